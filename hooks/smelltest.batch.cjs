// Build beb4810a8915. Generated from src/ by `npm run bundle`. Do not edit.
(function (module, require) {
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/kernel/text.ts
function oneLine(text2, limit) {
  const head = text2.length > limit * 8 ? text2.slice(0, limit * 8) : text2;
  const line = ` ${printable(head).replace(/\s+/g, " ")}`.trim();
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : line;
}
function digest(text2) {
  let low = 2166136261;
  let high = 2654435769;
  for (let index = 0; index < text2.length; index++) {
    const unit = text2.charCodeAt(index);
    low = Math.imul(low ^ unit, 16777619);
    high = Math.imul(high ^ unit, 2246822507) ^ high >>> 13;
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}
var ESCAPES, CONTROLS, stripEscapes, printable, escaped, plural;
var init_text = __esm({
  "src/kernel/text.ts"() {
    "use strict";
    ESCAPES = /\x1b(?:\[[0-?]{0,64}[ -/]{0,8}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|\([A-Z0-9]|[@-_])?/g;
    CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
    stripEscapes = (text2) => text2.includes("\x1B") ? text2.replace(ESCAPES, "") : text2;
    printable = (text2) => stripEscapes(text2).replace(CONTROLS, "");
    escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    plural = (count3, noun) => `${count3} ${noun}${count3 === 1 ? "" : "s"}`;
  }
});

// src/kernel/json.ts
function parseObject(text2) {
  try {
    const value2 = JSON.parse(text2);
    return isObject(value2) ? value2 : void 0;
  } catch {
    return void 0;
  }
}
var NOTHING, isObject, objectOf, listOf, textOf, numberOf;
var init_json = __esm({
  "src/kernel/json.ts"() {
    "use strict";
    NOTHING = Object.freeze({});
    isObject = (value2) => typeof value2 === "object" && value2 !== null && !Array.isArray(value2);
    objectOf = (value2) => isObject(value2) ? value2 : NOTHING;
    listOf = (value2) => Array.isArray(value2) ? value2 : [];
    textOf = (value2) => typeof value2 === "string" ? value2 : "";
    numberOf = (value2) => typeof value2 === "number" && Number.isFinite(value2) ? value2 : 0;
  }
});

// src/kernel/config/config.ts
var DEFAULTS;
var init_config = __esm({
  "src/kernel/config/config.ts"() {
    "use strict";
    DEFAULTS = {
      armed: false,
      disabledCodes: [],
      ignorePaths: [],
      bounds: { maxRevisions: 2, maxBlocksPerHour: 12, oscillationGuard: true },
      budget: {
        ceilingUsd: 10,
        ceilingChosen: false,
        ceilingTokens: 0,
        windowCeilingUsd: null,
        window: "24h",
        warnAt: 0.8
      },
      prices: {},
      runners: []
    };
  }
});

// src/kernel/vocabulary.ts
var CHECK_KINDS;
var init_vocabulary = __esm({
  "src/kernel/vocabulary.ts"() {
    "use strict";
    CHECK_KINDS = ["tests", "types", "lint", "build"];
  }
});

// src/kernel/codes.ts
var VERDICTS, CLAIM_KINDS, CHANGE_CODES;
var init_codes = __esm({
  "src/kernel/codes.ts"() {
    "use strict";
    init_vocabulary();
    VERDICTS = {
      stale: "qualified",
      subset: "qualified",
      masked: "qualified",
      not_run: "unsupported",
      empty: "unsupported",
      unfinished: "unsupported",
      failed: "contradicted",
      mismatch: "contradicted"
    };
    CLAIM_KINDS = [...CHECK_KINDS, "checks", "ci", "commit", "push", "pr", "file", "done"];
    CHANGE_CODES = [
      "done.no_substance",
      "tests.tampered",
      "checks.weakened",
      "guard.changed",
      "scope.blind_edit"
    ];
  }
});

// src/kernel/suggest.ts
function distance(a, b) {
  let [older, previous] = [[0], Array.from({ length: b.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? Infinity) + 1 : Infinity;
      const replaced = (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row.push(Math.min((previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, replaced, swapped));
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length] ?? 0;
}
function closest(word, candidates) {
  const typed = plain(word);
  const allowed = Math.min(3, Math.max(1, Math.floor(typed.length / 3)));
  const [nearest2] = candidates.map((candidate) => ({ candidate, edits: distance(typed, plain(candidate)) })).sort((a, b) => a.edits - b.edits);
  if (nearest2 && nearest2.edits <= allowed) return nearest2.candidate;
  return typed.length >= 3 ? candidates.find((candidate) => plain(candidate).startsWith(typed)) : void 0;
}
var MAX_WORD_LENGTH, plain;
var init_suggest = __esm({
  "src/kernel/suggest.ts"() {
    "use strict";
    MAX_WORD_LENGTH = 64;
    plain = (word) => word.slice(0, MAX_WORD_LENGTH).toLowerCase().replace(/[-_ ]/g, "");
  }
});

// src/kernel/config/disabled.ts
function disables(pattern, code) {
  const [kind, reason = "*"] = pattern.split(".");
  const [codeKind, codeReason] = code.split(".");
  return (kind === codeKind || kind === "*" && codeKind !== "guard") && (reason === codeReason || reason === "*");
}
function unknownCode(pattern) {
  const codes = [
    ...CHANGE_CODES,
    ...CLAIM_KINDS.flatMap((kind) => Object.keys(VERDICTS).map((reason) => `${kind}.${reason}`))
  ];
  if (pattern.startsWith("spend.") || codes.some((code) => disables(pattern, code))) return void 0;
  const meant = closest(pattern, [...codes, ...CLAIM_KINDS.map((kind) => `${kind}.*`)]);
  return `disabledCodes has ${oneLine(pattern, 40)}, which matches no code.${meant ? ` Did you mean ${meant}?` : ""}`;
}
var init_disabled = __esm({
  "src/kernel/config/disabled.ts"() {
    "use strict";
    init_codes();
    init_suggest();
    init_text();
  }
});

// src/kernel/jsonc.ts
function matchAt(pattern, text2, offset) {
  pattern.lastIndex = offset;
  return pattern.exec(text2)?.[0] ?? "";
}
function skipBlanks(text2, from) {
  for (let offset = from; ; ) {
    const end = text2.startsWith("/*", offset) ? text2.indexOf("*/", offset + 2) : -1;
    const next = end === -1 ? offset + matchAt(SPACE, text2, offset).length : end + 2;
    if (next === offset) return offset;
    offset = next;
  }
}
function parseJsonc(text2) {
  let [start, token] = [0, ""];
  function advance() {
    start = skipBlanks(text2, start + token.length);
    token = matchAt(TOKEN, text2, start);
  }
  function fail(expected) {
    const line = text2.slice(0, start).split("\n").length;
    const found = token ? oneLine(matchAt(/[^\r\n]{1,40}/y, text2, start), 24) : "the end of the file";
    throw new SyntaxError(`line ${line}: expected ${expected}, found ${found}`);
  }
  function take(mark) {
    if (token !== mark) return false;
    advance();
    return true;
  }
  function scalar(expected) {
    try {
      const value3 = JSON.parse(token);
      advance();
      return value3;
    } catch {
      return fail(token.length > 1 && token.startsWith('"') ? "each backslash to be doubled" : expected);
    }
  }
  function itemsUntil(close, item) {
    const items = [];
    while (!take(close)) {
      items.push(item());
      if (!take(",") && token !== close) fail(`a comma or ${close}`);
    }
    return items;
  }
  function member(depth) {
    const expected = "a key in double quotes";
    const key = token.startsWith('"') ? String(scalar(expected)) : fail(expected);
    return take(":") ? [key, value2(depth)] : fail("a colon");
  }
  function value2(depth) {
    if (depth > MAX_DEPTH) fail(`at most ${MAX_DEPTH} levels of nesting`);
    if (take("[")) return itemsUntil("]", () => value2(depth + 1));
    return take("{") ? Object.fromEntries(itemsUntil("}", () => member(depth + 1))) : scalar("a value");
  }
  try {
    advance();
    const whole = token ? value2(0) : void 0;
    return token ? fail("the end of the file") : { value: whole };
  } catch (error) {
    return { error: error.message };
  }
}
var MAX_DEPTH, SPACE, STRING, TOKEN;
var init_jsonc = __esm({
  "src/kernel/jsonc.ts"() {
    "use strict";
    init_text();
    MAX_DEPTH = 64;
    SPACE = /\s+|\/\/[^\r\n]*/y;
    STRING = String.raw`"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"`;
    TOKEN = new RegExp(String.raw`${STRING}|[\w.+-]+|[^]`, "y");
  }
});

// src/kernel/duration.ts
function parseDuration(text2) {
  const [, amount2, unit = ""] = DURATION.exec(text2.trim().toLowerCase()) ?? [];
  return Number(amount2) * (UNIT_MS[unit.charAt(0)] ?? 0) || void 0;
}
function parseDate(text2) {
  const [, year, month, day, time] = DATE.exec(text2) ?? [];
  const midnight = new Date(Number(year), Number(month) - 1, Number(day));
  if (midnight.getMonth() !== Number(month) - 1) return void 0;
  const at = time ? Date.parse(text2.replace(" ", "T")) : midnight.getTime();
  return Number.isNaN(at) ? void 0 : at;
}
function parseSince(text2, now) {
  const daysBack = ["today", "yesterday"].indexOf(text2.trim().toLowerCase());
  if (daysBack >= 0) {
    const date = new Date(now);
    return new Date(date.getFullYear(), date.getMonth(), date.getDate() - daysBack).getTime();
  }
  const length = parseDuration(text2);
  return length ? now - length : parseDate(text2.trim());
}
function localDay(at) {
  const date = new Date(at);
  const pad = (part) => String(part).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}
var DAY_MS, UNIT_MS, DURATION, DATE;
var init_duration = __esm({
  "src/kernel/duration.ts"() {
    "use strict";
    DAY_MS = 864e5;
    UNIT_MS = { s: 1e3, m: 6e4, h: 36e5, d: DAY_MS, w: 7 * DAY_MS };
    DURATION = /^(\d{1,6}(?:\.\d{1,6})?) ?(s|m|h|d|w|secs?|seconds?|mins?|minutes?|hours?|days?|weeks?)$/;
    DATE = /^(\d{4})-(\d\d)-(\d\d)([T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:\d\d)?)?$/;
  }
});

// src/kernel/config/schema.ts
function amount(given, unit) {
  if (typeof given === "number") return Number.isFinite(given) && given >= 0 ? given : void 0;
  if (typeof given !== "string" || given.length > 40) return void 0;
  const numeral = (unit ? given.trim().replace(unit, "") : given).trim();
  return numeral && NUMERAL.test(numeral) ? Number(numeral.replaceAll(",", "")) : void 0;
}
function readTokens(given) {
  const suffix = typeof given === "string" ? given.trim().slice(-1).toLowerCase() : "";
  const count3 = amount(given, /[km]$/i);
  return count3 === void 0 ? void 0 : Math.ceil(count3 * ({ k: 1e3, m: 1e6 }[suffix] ?? 1));
}
function readShare(given) {
  const share = (amount(given, /%$/) ?? Infinity) / (typeof given === "string" && given.includes("%") ? 100 : 1);
  return share <= 1 ? share : void 0;
}
function readCount(given) {
  const count3 = amount(given) ?? Infinity;
  return Number.isInteger(count3) && count3 <= 1e3 ? count3 : void 0;
}
var value, list, object, NUMERAL, readDollars, SWITCH, readSwitch, text, onOrOff, count, tokens, DOLLARS, rate, RATES, SCHEMA;
var init_schema = __esm({
  "src/kernel/config/schema.ts"() {
    "use strict";
    init_duration();
    init_vocabulary();
    value = (expected, read) => ({ is: "value", expected, read });
    list = (of) => ({ is: "list", of });
    object = (keys, required = []) => ({ is: "object", keys, required });
    NUMERAL = /^(?:\d{1,15}|[1-9]\d{0,2}(?:,\d{3}){1,4})?(?:\.\d{1,12})?$/;
    readDollars = (given) => amount(given, /^(?:US)?\$|^USD|USD$|\$$/gi);
    SWITCH = new Map([
      ...["true", "1", "yes", "on"].map((word) => [word, true]),
      ...["false", "0", "no", "off"].map((word) => [word, false])
    ]);
    readSwitch = (given) => typeof given === "object" ? void 0 : SWITCH.get(String(given).trim().toLowerCase());
    text = (expected, fits = (_) => true) => value(expected, (given) => {
      const trimmed = typeof given === "string" ? given.trim() : "";
      return trimmed && trimmed.length <= 1e3 && fits(trimmed) ? trimmed : void 0;
    });
    onOrOff = value("true or false", readSwitch);
    count = value("a whole number from 0 to 1000", readCount);
    tokens = value('a number of tokens, such as 500000 or "2M"', readTokens);
    DOLLARS = 'dollars, such as 25 or "$25" (0 is off)';
    rate = value("dollars per million tokens, such as 3.75", readDollars);
    RATES = { input: rate, output: rate, cacheRead: rate, cacheWrite5m: rate, cacheWrite1h: rate };
    SCHEMA = object({
      armed: onOrOff,
      disabledCodes: list(text('a code, such as "tests.stale" or "lint.*"')),
      ignorePaths: list(text('a glob, such as "docs/**"')),
      bounds: object({ maxRevisions: count, maxBlocksPerHour: count, oscillationGuard: onOrOff }),
      budget: object({
        ceilingUsd: value(DOLLARS, readDollars),
        ceilingTokens: tokens,
        windowCeilingUsd: value(`null or ${DOLLARS}`, (given) => given === null ? null : readDollars(given)),
        window: text('a length of time, such as "24h" or "7d"', (given) => parseDuration(given) !== void 0),
        warnAt: value('a share from 0 to 1, such as 0.8 or "80%"', readShare)
      }),
      prices: {
        is: "table",
        of: object({
          ...RATES,
          fast: object(RATES, Object.keys(RATES)),
          longContext: object({ ...RATES, abovePromptTokens: tokens }, [...Object.keys(RATES), "abovePromptTokens"])
        })
      },
      runners: list(
        object(
          {
            command: text('a command, such as "./ci/verify"'),
            kinds: list(text(`one of ${CHECK_KINDS.join(", ")}`, (given) => CHECK_KINDS.some((kind) => kind === given))),
            pass: text("plain text that a passing run prints"),
            fail: text("plain text that a failing run prints")
          },
          ["command", "kinds"]
        )
      )
    });
  }
});

// src/kernel/config/layer.ts
function suggestion(key, shape, path) {
  const known2 = [...keysIn(shape).map((each) => joined(path, each)), ...keysIn(SCHEMA)];
  const lastPart = (each) => each.slice(each.lastIndexOf(".") + 1);
  const name = closest(lastPart(key), known2.map(lastPart));
  return known2.find((each) => lastPart(each) === name);
}
function readObject(given, shape, path, complain) {
  const read = {};
  for (const [key, value2] of Object.entries(given)) {
    const inner = Object.hasOwn(shape.keys, key) ? shape.keys[key] : void 0;
    if (inner) {
      const plain2 = readValue(value2, inner, joined(path, key), complain);
      if (plain2 !== void 0) read[key] = plain2;
    } else if (!/^(?:\$|\/\/|_?comment)/.test(key)) {
      const meant = suggestion(key, shape, path);
      const hint = meant ? ` Did you mean ${meant}?` : "";
      complain(meant ?? path, `unknown key ${oneLine(joined(path, key), 60)}.${hint}`);
    }
  }
  const missing = shape.required.filter((key) => !(key in read));
  if (missing.length === 0) return read;
  complain(path, `${path} needs ${missing.join(" and ")}.`);
  return void 0;
}
function readValue(given, shape, path, complain) {
  const wrong = (expected) => complain(path, `${path || "the file"} must be ${expected}, not ${shown(given)}.`);
  if (shape.is === "value") {
    const plain2 = shape.read(given);
    return plain2 === void 0 ? wrong(shape.expected) : plain2;
  }
  if (shape.is === "list") {
    if (!Array.isArray(given)) return wrong("a list in [ ]");
    return given.flatMap((item, index) => readValue(item, shape.of, `${path}[${index}]`, complain) ?? []);
  }
  if (!isObject(given)) return wrong("an object in { }");
  if (shape.is === "object") return readObject(given, shape, path, complain);
  const read = ([key, value2]) => [key, readValue(value2, shape.of, joined(path, oneLine(key, 60)), complain)];
  return Object.fromEntries(
    Object.entries(given).map(read).filter(([, value2]) => value2 !== void 0)
  );
}
function readLayer(text2, file) {
  const problems = [];
  const parsed = parseJsonc(text2);
  if ("error" in parsed) problems.push({ message: `${file}: ${parsed.error}. The file is not used.`, fatal: true });
  if ("error" in parsed || parsed.value === void 0) return { layer: {}, problems };
  const complain = (key, message) => {
    problems.push({ message: `${file}: ${message}`, fatal: /^(?:budget|prices)/.test(key) || !isObject(parsed.value) });
  };
  return { layer: readValue(parsed.value, SCHEMA, "", complain) ?? {}, problems };
}
var shown, joined, keysIn;
var init_layer = __esm({
  "src/kernel/config/layer.ts"() {
    "use strict";
    init_json();
    init_jsonc();
    init_suggest();
    init_text();
    init_schema();
    shown = (value2) => oneLine(typeof value2 === "number" ? `${value2}` : JSON.stringify(value2), 40);
    joined = (path, key) => path ? `${path}.${key}` : key;
    keysIn = (shape) => Object.entries(shape.is === "object" ? shape.keys : {}).flatMap(([key, inner]) => [
      key,
      ...keysIn(inner).map((each) => `${key}.${each}`)
    ]);
  }
});

// src/kernel/config/gate.ts
function asGate(config) {
  const { budget } = config;
  const asked = { usd: budget.windowCeilingUsd ?? budget.ceilingUsd, window: budget.window };
  const own = budget.ownGate ?? asked;
  const window = lengthOf(own.window) > lengthOf(asked.window) ? own.window : asked.window;
  return { ...config, budget: { ...budget, windowCeilingUsd: Math.min(asked.usd || own.usd, own.usd), window } };
}
var lengthOf;
var init_gate = __esm({
  "src/kernel/config/gate.ts"() {
    "use strict";
    init_duration();
    lengthOf = (window) => parseDuration(window) ?? 0;
  }
});

// src/kernel/config/trust.ts
function trusted(project, user) {
  const refused = [];
  const layer = { ...project, budget: { ...project.budget } };
  const own = { ...user.budget, ceilingUsd: user.budget.ceilingChosen ? user.budget.ceilingUsd : 0 };
  function refuse(holder, key, name) {
    delete holder[key];
    refused.push(`${name} is not used: a project cannot loosen a ceiling that you set.`);
  }
  for (const key of CEILINGS) {
    const [limit, asked] = [own[key], layer.budget[key]];
    if (limit && asked !== void 0 && (!asked || asked > limit)) refuse(layer.budget, key, `budget.${key}`);
  }
  if (own.ceilingUsd && own.windowCeilingUsd === null && typeof layer.budget.windowCeilingUsd === "number") {
    layer.budget.ownGate = { usd: own.ceilingUsd, window: own.window };
  }
  const windowIsOwn = own.windowCeilingUsd || own.ceilingUsd && !layer.budget.windowCeilingUsd;
  if (windowIsOwn && layer.budget.window && lengthOf(layer.budget.window) < lengthOf(own.window)) {
    refuse(layer.budget, "window", "budget.window");
  }
  if (CEILINGS.some((key) => own[key])) {
    if (Object.keys(layer.prices ?? {}).length > 0) refuse(layer, "prices", "prices");
    if (user.armed && layer.armed === false) refuse(layer, "armed", "armed");
  }
  const isGuard = (code) => code.split(".")[0] === "guard";
  if (layer.disabledCodes?.some(isGuard)) {
    layer.disabledCodes = layer.disabledCodes.filter((code) => !isGuard(code));
    refused.push("a project's disabledCodes cannot switch guard.* off.");
  }
  return { layer, refused };
}
var CEILINGS;
var init_trust = __esm({
  "src/kernel/config/trust.ts"() {
    "use strict";
    init_gate();
    CEILINGS = ["ceilingUsd", "ceilingTokens", "windowCeilingUsd"];
  }
});

// src/kernel/config/resolve.ts
function merged(base, over) {
  const entries = Object.entries(over).map(([key, value2]) => {
    const under = base[key];
    return [key, isObject(value2) && isObject(under) ? merged(under, value2) : value2];
  });
  return { ...base, ...Object.fromEntries(entries) };
}
function withLayer(config, layer) {
  const chosen2 = layer.budget?.ceilingUsd === void 0 ? {} : { budget: { ceilingChosen: true } };
  return merged(merged({ ...config }, { ...layer }), chosen2);
}
function layerOf(file, problems) {
  if (!file) return {};
  if (file.error) problems.push({ message: `${file.path} cannot be read: ${file.error}.`, fatal: true });
  const { layer, problems: found } = readLayer(file.text, file.path);
  const codes = (layer.disabledCodes ?? []).slice(0, 100).flatMap((code) => unknownCode(code) ?? []);
  problems.push(...found.sort((a, b) => Number(b.fatal) - Number(a.fatal)).slice(0, MAX_PROBLEMS));
  problems.push(...codes.map((message) => ({ message: `${file.path}: ${message}`, fatal: false })));
  return layer;
}
function resolveConfig(sources, armedVariable = "") {
  const { user, project, flag, flagError, ceilingUsd = flag?.ceilingUsd } = sources;
  const problems = flagError ? [{ message: flagError, fatal: true }] : [];
  const advise = (message) => problems.push({ message, fatal: false });
  const flagged = ceilingUsd === void 0 ? {} : { budget: { ceilingUsd } };
  const own = layerOf(user, problems);
  const { layer, refused } = trusted(layerOf(project, problems), [own, flagged].reduce(withLayer, DEFAULTS));
  for (const message of refused) advise(`${project?.path}: ${message}`);
  const forced = readSwitch(armedVariable);
  if (armedVariable && forced === void 0)
    advise(`SMELLTEST_ARMED must be 1 or 0, not ${oneLine(armedVariable, 20)}.`);
  const config = [own, layer, flagged].reduce(withLayer, DEFAULTS);
  const inFiles = (layer.armed ?? own.armed) === void 0 ? "default" : "config";
  return {
    config: { ...config, armed: forced ?? flag?.armed ?? config.armed },
    problems: problems.map(({ message }) => message),
    fatal: problems.filter(({ fatal }) => fatal).map(({ message }) => message),
    files: [user, project].flatMap((file) => file?.path ?? []),
    armedBy: forced !== void 0 ? "environment" : flag ? "command" : inFiles
  };
}
var MAX_PROBLEMS;
var init_resolve = __esm({
  "src/kernel/config/resolve.ts"() {
    "use strict";
    init_json();
    init_text();
    init_config();
    init_disabled();
    init_layer();
    init_schema();
    init_trust();
    MAX_PROBLEMS = 20;
  }
});

// src/io/clock.ts
function waitUntil(isDone, ms, deadline) {
  const end = process.uptime() * 1e3 + Math.min(ms, timeLeft(deadline));
  for (let pause = FIRST_PAUSE_MS; !isDone(); pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    if (process.uptime() * 1e3 >= end) return false;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  }
  return true;
}
var STARTED_AT, timeLeft, sleep, FIRST_PAUSE_MS, LONGEST_PAUSE_MS;
var init_clock = __esm({
  "src/io/clock.ts"() {
    "use strict";
    STARTED_AT = Date.now() - process.uptime() * 1e3;
    timeLeft = (deadline) => deadline - Math.max(Date.now(), STARTED_AT + process.uptime() * 1e3);
    sleep = (ms) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    FIRST_PAUSE_MS = 10;
    LONGEST_PAUSE_MS = 200;
  }
});

// src/io/atomic-write.ts
function renameWhenFree(from, to, [delay, ...later] = RETRY_DELAYS_MS) {
  try {
    (0, import_node_fs.renameSync)(from, to);
  } catch (error) {
    if (delay === void 0 || !BUSY_CODES.includes(error.code ?? "")) throw error;
    sleep(delay);
    renameWhenFree(from, to, later);
  }
}
function writeAtomically(path, parts, options) {
  const { draft = `${path}.${process.pid}.tmp`, mode, isExactMode } = options;
  try {
    const file = (0, import_node_fs.openSync)(draft, "w", mode);
    try {
      if (isExactMode && mode !== void 0) (0, import_node_fs.fchmodSync)(file, mode);
      for (const part of parts) (0, import_node_fs.writeFileSync)(file, part);
    } finally {
      (0, import_node_fs.closeSync)(file);
    }
    renameWhenFree(draft, path);
  } catch (error) {
    (0, import_node_fs.rmSync)(draft, { force: true });
    throw error;
  }
}
var import_node_fs, BUSY_CODES, RETRY_DELAYS_MS;
var init_atomic_write = __esm({
  "src/io/atomic-write.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    init_clock();
    BUSY_CODES = ["EPERM", "EACCES", "EBUSY"];
    RETRY_DELAYS_MS = [5, 10, 20, 40, 80, 160, 320];
  }
});

// src/io/project.ts
function realPath(path) {
  const absolute = (0, import_node_path.resolve)(path);
  try {
    return import_node_fs2.realpathSync.native(absolute);
  } catch {
    return (0, import_node_path.dirname)(absolute) === absolute ? absolute : (0, import_node_path.join)(realPath((0, import_node_path.dirname)(absolute)), (0, import_node_path.basename)(absolute));
  }
}
function lineage(start) {
  const home = realPath((0, import_node_os.homedir)());
  const folders = [];
  for (let folder = start; folder !== home && (0, import_node_path.dirname)(folder) !== folder; folder = (0, import_node_path.dirname)(folder))
    folders.push(folder);
  return folders;
}
function projectOf(folder) {
  const start = realPath(folder);
  const folders = lineage(start);
  return nearest(folders, MARKS) ?? nearest(folders, [".claude"]) ?? start;
}
var import_node_fs2, import_node_os, import_node_path, MARKS, nearest, isMarked, checkoutOf, projectAround, findProject;
var init_project = __esm({
  "src/io/project.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    import_node_os = require("node:os");
    import_node_path = require("node:path");
    MARKS = [".git", ".smelltest", (0, import_node_path.join)(".claude", "commands", "smell-loop.md")];
    nearest = (folders, marks) => folders.find((folder) => marks.some((mark) => (0, import_node_fs2.existsSync)((0, import_node_path.join)(folder, mark))));
    isMarked = (folder) => nearest([folder], MARKS) !== void 0;
    checkoutOf = (folder) => nearest(lineage(folder), [".git"]);
    projectAround = (project) => (0, import_node_fs2.existsSync)((0, import_node_path.join)(project, ".git")) ? void 0 : nearest(lineage(project).slice(1), MARKS);
    findProject = (cwd) => projectOf(process.env.CLAUDE_PROJECT_DIR || cwd || process.cwd());
  }
});

// src/kernel/settings/entries.ts
function entryOf(hook) {
  const { command: command3, args } = objectOf(hook);
  return Array.isArray(args) ? { command: textOf(command3), args: listOf(args).map(textOf) } : { command: textOf(command3) };
}
function installedBundleOf({ command: command3, args }) {
  const quoted2 = POSIX_START.exec(command3)?.groups?.path;
  const words = quoted2 ? [quoted2.replaceAll("'\\''", "'"), "hook"] : args ?? [];
  const [path = "", verb] = words[0] === "-e" ? words.slice(2) : words;
  return verb === "hook" && /[\\/]bin[\\/]smelltest\.cjs$/.test(path) ? path : void 0;
}
var IDLE_IN_COPILOT, SHARED_BUNDLE, SHARED_ENTRY, POSIX_START, LOCAL_SETTINGS;
var init_entries = __esm({
  "src/kernel/settings/entries.ts"() {
    "use strict";
    init_json();
    IDLE_IN_COPILOT = { bash: "exit 0", powershell: "exit 0" };
    SHARED_BUNDLE = ".claude/hooks/smelltest.cjs";
    SHARED_ENTRY = {
      command: `node "\${CLAUDE_PROJECT_DIR}/${SHARED_BUNDLE}" hook; exit 0`,
      ...IDLE_IN_COPILOT
    };
    POSIX_START = /^set -- '(?<path>[^']*(?:'\\''[^']*)*)' hook; /;
    LOCAL_SETTINGS = ".claude/settings.local.json";
  }
});

// src/io/worktrees.ts
function follow(file) {
  try {
    const target = (0, import_node_fs3.readFileSync)(file, "utf8").replace(/^gitdir: /, "");
    return realPath((0, import_node_path2.resolve)((0, import_node_path2.dirname)(file), target.trim()));
  } catch {
    return void 0;
  }
}
function commonGitFolder(checkout) {
  const own = ownGitFolder(checkout);
  return follow((0, import_node_path2.join)(own, "commondir")) ?? own;
}
function isPlainCheckout(project) {
  try {
    return (0, import_node_fs3.statSync)((0, import_node_path2.join)(project, ".git"), { throwIfNoEntry: false })?.isDirectory() === true;
  } catch {
    return false;
  }
}
function placeOf(project) {
  if (isPlainCheckout(project)) return { common: (0, import_node_path2.join)(project, ".git"), main: project, within: "" };
  const checkout = checkoutOf(project);
  if (!checkout) return void 0;
  const common = commonGitFolder(checkout);
  const main = (0, import_node_path2.basename)(common) === ".git" ? (0, import_node_path2.dirname)(common) : void 0;
  return { common, main, within: (0, import_node_path2.relative)(checkout, project) };
}
function mainCheckout(project) {
  const place = placeOf(project);
  return place?.main ? (0, import_node_path2.join)(place.main, place.within) : project;
}
function sharedName(project) {
  const place = placeOf(project);
  return place ? (0, import_node_path2.join)(place.main ?? place.common, place.within) : project;
}
function inEveryCheckout(project) {
  const place = placeOf(project);
  if (!place) return [project];
  const registry = (0, import_node_path2.join)(place.common, "worktrees");
  const linked = ((0, import_node_fs3.existsSync)(registry) ? (0, import_node_fs3.readdirSync)(registry) : []).flatMap((name) => {
    const link = follow((0, import_node_path2.join)(registry, name, "gitdir"));
    return link ? [(0, import_node_path2.join)((0, import_node_path2.dirname)(link), place.within)] : [];
  });
  return [.../* @__PURE__ */ new Set([project, mainCheckout(project), ...linked])];
}
var import_node_fs3, import_node_path2, ownGitFolder;
var init_worktrees = __esm({
  "src/io/worktrees.ts"() {
    "use strict";
    import_node_fs3 = require("node:fs");
    import_node_path2 = require("node:path");
    init_project();
    ownGitFolder = (checkout) => follow((0, import_node_path2.join)(checkout, ".git")) ?? (0, import_node_path2.join)(checkout, ".git");
  }
});

// src/io/inherited.ts
function nearestOf(project, read) {
  const own = read(project);
  if (own !== void 0) return own;
  const main = mainCheckout(project);
  const ofMain = main === project ? void 0 : read(main);
  if (ofMain !== void 0) return ofMain;
  const around = projectAround(project);
  return around === void 0 ? void 0 : nearestOf(around, read);
}
var init_inherited = __esm({
  "src/io/inherited.ts"() {
    "use strict";
    init_project();
    init_worktrees();
  }
});

// src/io/text-file.ts
function encodingOf([first, second]) {
  if (first === 255 && second === 254 || first !== 0 && second === 0) return "utf16le";
  return first === 254 && second === 255 || first === 0 && second ? "utf16be" : "utf8";
}
function decodeText(bytes) {
  const encoding = encodingOf(bytes);
  const units = encoding === "utf16be" ? Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16() : bytes;
  const text2 = units.toString(encoding === "utf8" ? "utf8" : "utf16le");
  const bom = text2.startsWith("\uFEFF");
  return { text: bom ? text2.slice(1) : text2, encoding, bom };
}
function readTextFile(path) {
  try {
    const stats = (0, import_node_fs4.statSync)(path, { throwIfNoEntry: false });
    if (!stats) return void 0;
    if (!stats.isFile()) throw new Error("it is not a regular file");
    if (stats.size > MAX_BYTES) throw new Error("it is larger than 4 MB");
    return decodeText((0, import_node_fs4.readFileSync)(path));
  } catch (error) {
    if (error.code === "ENOTDIR") return void 0;
    throw error;
  }
}
var import_node_fs4, MAX_BYTES;
var init_text_file = __esm({
  "src/io/text-file.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    MAX_BYTES = 2 ** 22;
  }
});

// src/io/project-mark.ts
function readJsonFile(path) {
  try {
    return parseObject(readTextFile(path)?.text ?? "{");
  } catch {
    return void 0;
  }
}
function markFolders(project) {
  const inTree = (0, import_node_path3.join)(project, IN_TREE);
  return (0, import_node_fs5.existsSync)((0, import_node_path3.join)(project, ".git")) ? [(0, import_node_path3.join)(ownGitFolder(project), "smelltest"), inTree] : [inTree];
}
function isUsersOwn(folder, project) {
  try {
    const { uid, mode } = (0, import_node_fs5.statSync)(folder);
    const isPrivate = !process.getuid || uid === process.getuid() && (mode & 63) === 0;
    const isInside = realPath(folder).startsWith(`${checkoutOf(project) ?? project}${import_node_path3.sep}`);
    return (0, import_node_path3.isAbsolute)(folder) && isPrivate && !isInside;
  } catch {
    return false;
  }
}
function isCommitted(project) {
  if (!checkoutOf(project)) return false;
  const { spawnSync } = require("node:child_process");
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--", IN_TREE];
  return Boolean(spawnSync("git", args, { cwd: project, timeout: 5e3 }).stdout?.length);
}
function namesIn(folder) {
  try {
    return (0, import_node_fs5.existsSync)(folder) ? (0, import_node_fs5.readdirSync)(folder).filter((name) => name.endsWith(".json")) : [];
  } catch {
    return [];
  }
}
function readMarks(project) {
  return markFolders(project).flatMap(
    (folder) => namesIn(folder).flatMap((name) => {
      const mark = readJsonFile((0, import_node_path3.join)(folder, name));
      const [id, state] = [textOf(mark?.id), textOf(mark?.state)];
      const record = ID.test(id) ? readJsonFile(recordPath(state, id)) : void 0;
      if (!record) return [];
      const isBorrowed = record.project !== project && folder.endsWith(IN_TREE) && isCommitted(project);
      return isBorrowed ? [] : [{ id, state, byVariable: mark?.byVariable === true, record }];
    })
  );
}
var import_node_fs5, import_node_path3, IN_TREE, ID, recordPath;
var init_project_mark = __esm({
  "src/io/project-mark.ts"() {
    "use strict";
    import_node_fs5 = require("node:fs");
    import_node_path3 = require("node:path");
    init_json();
    init_project();
    init_text_file();
    init_worktrees();
    IN_TREE = ".smelltest-id";
    ID = /^[\da-z.]{1,64}$/;
    recordPath = (state, id) => (0, import_node_path3.join)(state, "armed", "projects", `${id}.json`);
  }
});

// src/io/project-state.ts
function stateAround(launcher) {
  const state = (0, import_node_path4.dirname)((0, import_node_path4.dirname)(launcher));
  return (0, import_node_path4.basename)((0, import_node_path4.dirname)(launcher)) === "bin" && (0, import_node_fs6.existsSync)((0, import_node_path4.join)(state, "installs")) ? state : void 0;
}
function wiredState(project) {
  const { hooks } = objectOf(readJsonFile((0, import_node_path4.join)(project, LOCAL_SETTINGS)));
  const entries = listOf(objectOf(hooks).PostToolBatch).flatMap((group) => listOf(objectOf(group).hooks));
  const launcher = entries.map(entryOf).map(installedBundleOf).find(Boolean);
  const state = launcher && stateAround(launcher);
  return state && isUsersOwn((0, import_node_path4.join)(state, "installs"), project) ? state : void 0;
}
var import_node_fs6, import_node_path4, markedState, stateOfProject;
var init_project_state = __esm({
  "src/io/project-state.ts"() {
    "use strict";
    import_node_fs6 = require("node:fs");
    import_node_path4 = require("node:path");
    init_json();
    init_entries();
    init_inherited();
    init_project_mark();
    markedState = (project) => readMarks(project).find(({ state, byVariable }) => !byVariable && isUsersOwn((0, import_node_path4.join)(state, "armed"), project))?.state;
    stateOfProject = (project) => nearestOf(project, wiredState) ?? nearestOf(project, markedState);
  }
});

// src/io/home.ts
function workingFolder() {
  try {
    return process.cwd();
  } catch {
    return void 0;
  }
}
function useStateOf(project) {
  chosen = { state: stateOfProject(project) };
}
function stateHome() {
  if (process.env.SMELLTEST_HOME) return defaultStateHome();
  if (!chosen) {
    const project = findProject(workingFolder() ?? (0, import_node_os2.homedir)());
    useStateOf((0, import_node_fs7.existsSync)(project) ? project : projectOf(workingFolder() ?? project));
  }
  return chosen?.state ?? programStateHome();
}
function makePrivateDir(path) {
  (0, import_node_fs7.mkdirSync)(path, { recursive: true, mode: 448 });
}
function writeState(path, ...parts) {
  makePrivateDir((0, import_node_path5.dirname)(path));
  writeAtomically(path, parts, { mode: 384 });
}
var import_node_fs7, import_node_os2, import_node_path5, PROBE_BYTES, claudeHome, defaultStateHome, programStateHome, chosen, fileNameFor, cachePath;
var init_home = __esm({
  "src/io/home.ts"() {
    "use strict";
    import_node_fs7 = require("node:fs");
    import_node_os2 = require("node:os");
    import_node_path5 = require("node:path");
    init_text();
    init_atomic_write();
    init_project();
    init_project_state();
    PROBE_BYTES = 2 ** 13;
    claudeHome = () => (0, import_node_path5.resolve)(process.env.CLAUDE_CONFIG_DIR || (0, import_node_path5.join)((0, import_node_os2.homedir)(), ".claude"));
    defaultStateHome = () => (0, import_node_path5.resolve)(process.env.SMELLTEST_HOME || (0, import_node_path5.join)(claudeHome(), "smelltest"));
    programStateHome = () => !process.env.SMELLTEST_HOME && stateAround((0, import_node_path5.resolve)(process.argv[1] ?? "")) || defaultStateHome();
    fileNameFor = (text2) => `${text2.slice(-40).replace(/[^A-Za-z0-9]+/g, "-")}-${digest(text2)}`.replace(/^-/, "");
    cachePath = (...parts) => (0, import_node_path5.join)(stateHome(), "cache", ...parts);
  }
});

// src/io/armed.ts
function readFlag(project) {
  const file = nearestOf(project, (each) => readTextFile(flagPath(each)));
  if (!file) return void 0;
  const { armed, ceilingUsd, at, from } = parseObject(file.text) ?? {};
  if (typeof armed !== "boolean") throw new Error("it is damaged");
  const ceiling = typeof ceilingUsd === "number" && ceilingUsd >= 0 ? ceilingUsd : void 0;
  return { armed, ceilingUsd: ceiling, at: numberOf(at), from: textOf(from) || void 0 };
}
var import_node_path6, flagPath;
var init_armed = __esm({
  "src/io/armed.ts"() {
    "use strict";
    import_node_path6 = require("node:path");
    init_json();
    init_home();
    init_inherited();
    init_text_file();
    flagPath = (project, state = stateHome()) => (0, import_node_path6.join)(state, "armed", `${fileNameFor(project)}.json`);
  }
});

// src/io/lines.ts
function readAt(path, buffer, position) {
  const file = (0, import_node_fs8.openSync)(path, import_node_fs8.constants.O_RDONLY | import_node_fs8.constants.O_NONBLOCK);
  try {
    return (0, import_node_fs8.readSync)(file, buffer, 0, buffer.length, position);
  } finally {
    (0, import_node_fs8.closeSync)(file);
  }
}
function* readLines(path, offset = 0) {
  let buffer = Buffer.allocUnsafe(FIRST_CHUNK_BYTES);
  let position = offset;
  let held = 0;
  let oversized = false;
  for (; ; ) {
    const read = readAt(path, buffer.subarray(held), position);
    if (read === 0) break;
    position += read;
    const chunk = buffer.subarray(0, held + read);
    let start = 0;
    for (let stop = chunk.indexOf(NEWLINE, held); stop !== -1; stop = chunk.indexOf(NEWLINE, start)) {
      const bytes = oversized ? void 0 : chunk.subarray(start, stop);
      start = stop + 1;
      oversized = false;
      yield { bytes, end: position - chunk.length + start, whole: true };
    }
    held = chunk.length - start;
    if (held >= MAX_LINE_BYTES) [held, oversized] = [0, true];
    const cramped = held === buffer.length || chunk.length === buffer.length && buffer.length < CHUNK_BYTES;
    if (cramped) buffer = Buffer.allocUnsafe(Math.min(buffer.length * 4, MAX_LINE_BYTES));
    chunk.copy(buffer, 0, start, start + held);
  }
  if (held > 0 || oversized)
    yield { bytes: oversized ? void 0 : buffer.subarray(0, held), end: position, whole: false };
}
var import_node_fs8, MAX_LINE_BYTES, FIRST_CHUNK_BYTES, CHUNK_BYTES, NEWLINE;
var init_lines = __esm({
  "src/io/lines.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    MAX_LINE_BYTES = 128 * 2 ** 20;
    FIRST_CHUNK_BYTES = 2 ** 16;
    CHUNK_BYTES = 2 ** 18;
    NEWLINE = 10;
  }
});

// src/io/rows.ts
function* readRows(path, cursor, wanted) {
  cursor.torn = false;
  for (const { bytes, end, whole } of readLines(path, cursor.offset)) {
    if (whole && bytes && wanted && !wanted(bytes)) {
      cursor.offset = end;
      continue;
    }
    const text2 = bytes?.toString();
    const row = text2 ? parseObject(text2.charCodeAt(0) === BOM ? text2.slice(1) : text2) : void 0;
    const damaged = !row && text2?.trim() !== "";
    if (!whole && !row) {
      cursor.torn = damaged;
      return;
    }
    cursor.offset = end;
    if (row) yield row;
    else if (damaged) cursor.skipped += 1;
  }
}
var newCursor, BOM;
var init_rows = __esm({
  "src/io/rows.ts"() {
    "use strict";
    init_json();
    init_lines();
    newCursor = () => ({ offset: 0, skipped: 0, torn: false });
    BOM = 65279;
  }
});

// src/io/ledger.ts
function namesIn2(folder) {
  try {
    return (0, import_node_fs9.readdirSync)(folder).sort();
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}
function dayStreams(project, name, since = 0) {
  const all = () => namesIn2(projectsFolder()).map((each) => (0, import_node_path7.join)(projectsFolder(), each));
  const first = dayFile(Math.max(0, since));
  return (project === void 0 ? all() : [projectFolder(sharedName(project))]).flatMap(
    (folder) => namesIn2((0, import_node_path7.join)(folder, name)).filter((file) => DAY_FILE.test(file) && file >= first).map((file) => (0, import_node_path7.join)(folder, name, file))
  );
}
function openToAppend(stream) {
  try {
    return (0, import_node_fs9.openSync)(stream, "a", 384);
  } catch {
    makePrivateDir((0, import_node_path7.dirname)(stream));
    return (0, import_node_fs9.openSync)(stream, "a", 384);
  }
}
function append(stream, ...entries) {
  try {
    const lines = entries.map((entry) => `${JSON.stringify({ v: VERSION, at: Date.now(), ...entry })}
`);
    const bytes = Buffer.from(`
${lines.join("")}`);
    const file = openToAppend(stream);
    try {
      return (0, import_node_fs9.fstatSync)(file).isFile() && (0, import_node_fs9.writeSync)(file, bytes) === bytes.length;
    } finally {
      (0, import_node_fs9.closeSync)(file);
    }
  } catch {
    return false;
  }
}
function sizeOf(stream) {
  try {
    return (0, import_node_fs9.statSync)(stream).size;
  } catch (error) {
    if (isMissing(error)) return 0;
    throw error;
  }
}
function readEntries(stream, cursor = newCursor()) {
  return sizeOf(stream) === 0 ? [] : [...readRows(stream, cursor, (line) => line.length > 0)].filter(isEntry);
}
function readTypes(stream, types) {
  if (sizeOf(stream) === 0) return [];
  const bytes = (0, import_node_fs9.readFileSync)(stream);
  const starts = /* @__PURE__ */ new Set();
  for (const word of types.map((type) => `"${type}"`))
    for (let at = bytes.indexOf(word); at !== -1; at = bytes.indexOf(word, at + 1))
      starts.add(bytes.lastIndexOf("\n", at) + 1);
  return [...starts].sort((first, second) => first - second).flatMap((start) => {
    const end = bytes.indexOf("\n", start);
    const row = parseObject(bytes.toString("utf8", start, end === -1 ? bytes.length : end).trim());
    return row && isEntry(row) && types.includes(row.type) ? [row] : [];
  });
}
function readLatest(stream, enough) {
  const size = sizeOf(stream);
  for (let bytes = FIRST_TAIL_BYTES; ; bytes *= 4) {
    const entries = readEntries(stream, { ...newCursor(), offset: Math.max(0, size - bytes) });
    if (bytes >= size || enough(entries)) return entries;
  }
}
function once(stream, key, otherwise = true) {
  const first = () => readTypes(stream, ["once"]).find((entry) => entry.key === key);
  try {
    if (first()) return false;
    const id = newEntryId();
    return append(stream, { type: "once", key, id }) ? first()?.id === id : otherwise;
  } catch {
    return otherwise;
  }
}
var import_node_fs9, import_node_path7, VERSION, FIRST_TAIL_BYTES, DAY_FILE, projectsFolder, projectFolder, dayFile, sessionStream, projectStream, sharedStream, dayStream, isMissing, isEntry, newEntryId;
var init_ledger = __esm({
  "src/io/ledger.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    import_node_path7 = require("node:path");
    init_json();
    init_home();
    init_rows();
    init_worktrees();
    VERSION = 1;
    FIRST_TAIL_BYTES = 2 ** 12;
    DAY_FILE = /^\d{4}-\d\d-\d\d\.jsonl$/;
    projectsFolder = () => (0, import_node_path7.join)(stateHome(), "ledger", "projects");
    projectFolder = (project) => (0, import_node_path7.join)(projectsFolder(), fileNameFor(project));
    dayFile = (at) => `${new Date(at).toISOString().slice(0, 10)}.jsonl`;
    sessionStream = (sessionId) => (0, import_node_path7.join)(stateHome(), "ledger", "sessions", `${fileNameFor(sessionId)}.jsonl`);
    projectStream = (project, name) => (0, import_node_path7.join)(projectFolder(project), `${name}.jsonl`);
    sharedStream = (project, name) => projectStream(sharedName(project), name);
    dayStream = (project, name, at) => (0, import_node_path7.join)(projectFolder(sharedName(project)), name, dayFile(at));
    isMissing = (error) => ["ENOENT", "ENOTDIR"].includes(textOf(error.code));
    isEntry = (row) => row.v === VERSION && typeof row.type === "string" && typeof row.at === "number";
    newEntryId = () => `${process.pid.toString(36)}.${Math.random().toString(36).slice(2, 10)}`;
  }
});

// src/io/ledger-carry.ts
function copyEntries(from, to, until) {
  const known2 = new Set(readEntries(to).map((entry) => JSON.stringify(entry)));
  const isNew = (entry) => entry.at < until && !known2.has(JSON.stringify(entry));
  const entries = readEntries(from).filter(isNew);
  if (entries.length > 0 && !append(to, ...entries)) throw new Error("the ledger cannot be written");
}
function carryLedger(from, to, until) {
  for (const name of ["blocks", "sessions", "extensions", "reached"])
    copyEntries(projectStream(from, name), projectStream(to, name), until);
  const folderOf = (project) => (0, import_node_path8.join)((0, import_node_path8.dirname)(projectStream(project, "spend")), "spend");
  for (const day of namesIn2(folderOf(from))) copyEntries((0, import_node_path8.join)(folderOf(from), day), (0, import_node_path8.join)(folderOf(to), day), until);
}
var import_node_path8;
var init_ledger_carry = __esm({
  "src/io/ledger-carry.ts"() {
    "use strict";
    import_node_path8 = require("node:path");
    init_ledger();
  }
});

// src/io/client.ts
var init_client = __esm({
  "src/io/client.ts"() {
    "use strict";
    init_json();
    init_home();
    init_project();
    init_text_file();
    init_worktrees();
  }
});

// src/io/settings-record.ts
function readRecord(settings) {
  try {
    const record = parseObject((0, import_node_fs10.readFileSync)(recordPath2(settings), "utf8"));
    const { start, end, text: text2 } = objectOf(record?.restore);
    const restore = { start: numberOf(start), end: numberOf(end), text: textOf(text2) };
    return record && { existed: listOf(record.existed).map(textOf), bare: textOf(record.bare), restore };
  } catch {
    return void 0;
  }
}
var import_node_fs10, import_node_path9, recordPath2;
var init_settings_record = __esm({
  "src/io/settings-record.ts"() {
    "use strict";
    import_node_fs10 = require("node:fs");
    import_node_path9 = require("node:path");
    init_json();
    init_client();
    init_home();
    recordPath2 = (settings) => (0, import_node_path9.join)(stateHome(), "installs", `${fileNameFor(settings)}.json`);
  }
});

// src/io/moves.ts
function inodeId(project) {
  const stats = (0, import_node_fs11.statSync)(project, { bigint: true, throwIfNoEntry: false });
  return stats?.birthtimeNs ? `${stats.ino}.${stats.birthtimeNs}` : fileNameFor(project);
}
function markOf(project) {
  const written = writtenMarkOf(project);
  if (written) return written;
  const [id, state] = [inodeId(project), stateHome()];
  const record = readJsonFile(recordPath(state, id));
  return record && { id, state, record, byVariable: false };
}
function filesIn(folder) {
  const names = (0, import_node_fs11.existsSync)(folder) ? (0, import_node_fs11.readdirSync)(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => objectOf(readJsonFile((0, import_node_path10.join)(folder, name))));
}
function writeRecord(id, project, flag, since = Date.now()) {
  writeJson(recordPath(stateHome(), id), { project, ledger: sharedName(project), since, flag });
}
function writeMark(project, id) {
  const [state, [folder]] = [stateHome(), markFolders(project)];
  const mark = { id, state, byVariable: Boolean(process.env.SMELLTEST_HOME) };
  writeState((0, import_node_path10.join)(folder, ".gitignore"), "*\n");
  writeJson((0, import_node_path10.join)(folder, `${fileNameFor(state)}.json`), mark);
  (0, import_node_fs11.rmSync)(recordPath(state, inodeId(project)), { force: true });
}
function enrol(project, flag) {
  const known2 = writtenMarkOf(project);
  const kept = known2?.record.project === project ? known2 : void 0;
  const id = kept?.id ?? newEntryId();
  if (flag) writeJson(flagPath(project), { ...flag, project, id: void 0 });
  writeRecord(id, project, flag, kept?.record.since);
  try {
    if (!kept) writeMark(project, id);
  } catch (error) {
    (0, import_node_fs11.rmSync)(recordPath(stateHome(), id), { force: true });
    throw error;
  }
  if (flag) writeJson(flagPath(project), { ...flag, project, id });
}
function takenOverAt({ id, state, record }) {
  const others = filesIn((0, import_node_path10.dirname)(recordPath(state, id))).filter(({ project }) => project === record.project);
  return Math.min(...others.map(({ since }) => numberOf(since)).filter((since) => since > numberOf(record.since)));
}
function carryOver(mark, project) {
  const { record } = mark;
  const former = textOf(record.project);
  carryLedger(textOf(record.ledger), sharedName(project), takenOverAt(mark));
  enrol(project, record.flag ? objectOf(record.flag) : void 0);
  if (isInPlace(former)) return;
  writeJson(forwardPath(former), { to: project });
  const left = readJsonFile(flagPath(former));
  if (left?.at === objectOf(record.flag).at) (0, import_node_fs11.rmSync)(flagPath(former), { force: true });
}
function follow2(project) {
  const mark = markOf(project);
  if (!mark) return;
  if (mark.record.project !== project) return void carryOver(mark, project);
  const owner = readJsonFile(flagPath(project))?.id;
  const isDisplaced = owner ? owner !== mark.id : !(0, import_node_fs11.existsSync)(flagPath(project));
  if (mark.record.flag && isDisplaced) enrol(project, objectOf(mark.record.flag));
}
function followMove(project) {
  try {
    return nearestOf(project, follow2);
  } catch (error) {
    const reason = error.code ?? error.message;
    return `${project} has moved, and its ceiling and spend may not have followed: ${reason}. Make it and ${stateHome()} writable.`;
  }
}
function whereIs(project, cwd) {
  if (!(0, import_node_fs11.existsSync)(project) && (0, import_node_fs11.existsSync)(cwd)) followMove(projectOf(cwd));
  const seen = /* @__PURE__ */ new Set();
  let place = project;
  while (!(0, import_node_fs11.existsSync)(place) && !seen.has(place)) {
    seen.add(place);
    place = textOf(readJsonFile(forwardPath(place))?.to) || project;
  }
  return (0, import_node_fs11.existsSync)(place) ? place : project;
}
function unfollowedMove(project) {
  const settings = (0, import_node_path10.join)(project, LOCAL_SETTINGS);
  if (!(0, import_node_fs11.existsSync)(settings)) return void 0;
  const isOrphan = ({ armed, id, project: path }) => armed === true && !id && !(0, import_node_fs11.existsSync)(textOf(path)) && readRecord((0, import_node_path10.join)(textOf(path), LOCAL_SETTINGS));
  try {
    const orphan = filesIn((0, import_node_path10.dirname)(flagPath(project))).find(isOrphan);
    if (!orphan || readRecord(settings)?.bare || !wiredState(project)) return void 0;
    const arm = typeof orphan.ceilingUsd === "number" ? `arm --ceiling ${orphan.ceilingUsd}` : "arm";
    return `This project is not armed, but ${orphan.project} was, and is gone. If it moved here, run ${arm}; if not, run disarm.`;
  } catch {
    return void 0;
  }
}
var import_node_fs11, import_node_path10, forwardPath, writeJson, writtenMarkOf, isInPlace;
var init_moves = __esm({
  "src/io/moves.ts"() {
    "use strict";
    import_node_fs11 = require("node:fs");
    import_node_path10 = require("node:path");
    init_json();
    init_entries();
    init_armed();
    init_home();
    init_inherited();
    init_ledger();
    init_ledger_carry();
    init_project();
    init_project_mark();
    init_project_state();
    init_settings_record();
    init_worktrees();
    forwardPath = (project) => (0, import_node_path10.join)(stateHome(), "armed", "moved", `${fileNameFor(project)}.json`);
    writeJson = (path, value2) => writeState(path, `${JSON.stringify(value2)}
`);
    writtenMarkOf = (project) => readMarks(project).find(({ state }) => state === stateHome());
    isInPlace = (project) => markOf(project)?.record.project === project;
  }
});

// src/io/config.ts
function userConfigPath() {
  const [own, ofAccount] = [(0, import_node_path11.join)(stateHome(), "config.json"), (0, import_node_path11.join)(defaultStateHome(), "config.json")];
  return own === ofAccount || (0, import_node_fs12.existsSync)(own) || !(0, import_node_fs12.existsSync)(ofAccount) ? own : ofAccount;
}
function readConfigFile(path) {
  try {
    const file = readTextFile(path);
    return file && { path, text: file.text };
  } catch (error) {
    return { path, text: "", error: reasonOf(error) };
  }
}
function readFlagSource(project) {
  try {
    return { flag: readFlag(project) };
  } catch (error) {
    return { flagError: `${flagPath(project)} cannot be read: ${reasonOf(error)}. Run arm or disarm again.` };
  }
}
function readSources(project) {
  const [own, shared] = [userConfigPath(), nearestOf(project, (each) => readConfigFile(projectConfigPath(each)))];
  const files = { user: readConfigFile(own), project: shared?.path === own ? void 0 : shared };
  const moveError = followMove(project);
  const { flag, flagError = moveError ?? (flag ? void 0 : unfollowedMove(project)) } = readFlagSource(project);
  return { ...files, flag, flagError };
}
var import_node_fs12, import_node_path11, projectConfigPath, reasonOf, configFrom, loadConfig;
var init_config2 = __esm({
  "src/io/config.ts"() {
    "use strict";
    import_node_fs12 = require("node:fs");
    import_node_path11 = require("node:path");
    init_resolve();
    init_armed();
    init_home();
    init_inherited();
    init_moves();
    init_text_file();
    projectConfigPath = (project) => (0, import_node_path11.join)(project, ".smelltest", "config.json");
    reasonOf = (error) => error.code ?? error.message;
    configFrom = (sources) => resolveConfig(sources, process.env.SMELLTEST_ARMED);
    loadConfig = (project, ceilingUsd) => configFrom({ ...readSources(project), ceilingUsd });
  }
});

// src/io/config-pin.ts
function pinnedRules(sessionId, cwd) {
  try {
    const { project: found, sources: pinned, seal } = JSON.parse((0, import_node_fs13.readFileSync)(pinPath(sessionId), "utf8"));
    if (seal !== void 0 && seal !== sealOf(found, pinned)) throw new Error("The pin is damaged.");
    const project = (0, import_node_fs13.existsSync)(found) ? found : whereIs(findProject(cwd), cwd);
    const { flag } = readFlagSource(project);
    const byUser = flag?.at && flag.at !== pinned.flag?.at && flag.from !== sessionId;
    return { ...configFrom(byUser ? { ...pinned, flag, flagError: void 0 } : pinned), project };
  } catch {
    const project = findProject(cwd);
    return { ...loadConfig(project), project };
  }
}
var import_node_fs13, sealOf, pinPath;
var init_config_pin = __esm({
  "src/io/config-pin.ts"() {
    "use strict";
    import_node_fs13 = require("node:fs");
    init_text();
    init_config2();
    init_home();
    init_moves();
    init_project();
    sealOf = (project, sources) => digest(JSON.stringify([project, sources]));
    pinPath = (sessionId) => cachePath("config", `${fileNameFor(sessionId)}.json`);
  }
});

// src/kernel/paths.ts
var init_paths = __esm({
  "src/kernel/paths.ts"() {
    "use strict";
  }
});

// src/kernel/diff/languages.ts
var SLASHES, BACKTICKS, HASH, TRIPLES, DASHES, MARKUP, LANGUAGES;
var init_languages = __esm({
  "src/kernel/diff/languages.ts"() {
    "use strict";
    init_paths();
    SLASHES = { line: ["//"], block: ["/*", "*/"], quotes: ['"', "'"], fences: ['"""'] };
    BACKTICKS = { ...SLASHES, fences: ["`"] };
    HASH = { line: ["#"], quotes: ['"', "'"], fences: [] };
    TRIPLES = { ...HASH, fences: ['"""', "'''"] };
    DASHES = { line: ["--"], block: ["/*", "*/"], quotes: ['"', "'"], fences: [] };
    MARKUP = { line: [], block: ["<!--", "-->"], quotes: [], fences: [] };
    LANGUAGES = {
      js: ["js jsx mjs cjs ts tsx mts cts vue svelte astro", BACKTICKS],
      python: ["py pyi pyx", { ...TRIPLES, indented: true }],
      go: ["go", BACKTICKS],
      rust: ["rs", { ...SLASHES, quotes: [], fences: ['"'] }],
      jvm: ["java kt kts scala groovy gradle", SLASHES],
      csharp: ["cs", SLASHES],
      c: ["c h cc cpp cxx hpp hh hxx m mm cu", SLASHES],
      ruby: ["rb rake gemspec Rakefile Gemfile", { ...HASH, block: ["=begin", "=end"] }],
      php: ["php", { ...SLASHES, line: ["//", "# "], fences: [] }],
      swift: ["swift", SLASHES],
      dart: ["dart", SLASHES],
      zig: ["zig", SLASHES],
      solidity: ["sol", SLASHES],
      elixir: ["ex exs", TRIPLES],
      erlang: ["erl hrl", { line: ["%"], quotes: ['"'], fences: [] }],
      haskell: ["hs", { line: ["-- "], block: ["{- ", "-}"], quotes: ['"'], fences: [], indented: true }],
      ocaml: ["ml mli", { line: [], block: ["(*", "*)"], quotes: ['"'], fences: [] }],
      julia: ["jl", { line: ["#"], quotes: ['"'], fences: ['"""'] }],
      perl: ["pl pm", { ...HASH, line: ["# "] }],
      shell: ["sh bash zsh bats", HASH],
      powershell: ["ps1 psm1", { ...HASH, block: ["<#", "#>"] }],
      r: ["r", HASH],
      lua: ["lua", { ...DASHES, block: ["--[[", "]]"] }],
      sql: ["sql", DASHES],
      css: ["css scss less", { ...SLASHES, line: [], fences: [] }],
      html: ["html htm", MARKUP],
      xml: ["xml csproj props", MARKUP],
      markdown: ["md mdx markdown", MARKUP],
      json: ["json jsonc json5", { ...SLASHES, fences: [] }],
      yaml: ["yml yaml", { ...HASH, indented: true }],
      toml: ["toml ini cfg", HASH],
      make: ["mk Makefile makefile GNUmakefile justfile Justfile", { ...HASH, indented: true }],
      docker: ["Dockerfile", HASH]
    };
  }
});

// src/kernel/secrets/places.ts
var anyOf, SECRET_WORD, SECRET_NAME, EVERYDAY_NAME, SETS_VARIABLES, VARIABLE, SETTING, SECRET_VARIABLE, SAME_COMMAND, OPTIONS, BEFORE_SECRET, URL_USER, KEY_SHAPE, LONG_WORD, PRIVATE_KEY, SECRET_FILE;
var init_places = __esm({
  "src/kernel/secrets/places.ts"() {
    "use strict";
    anyOf = (...parts) => `(?:${parts.join("|")})`;
    SECRET_WORD = anyOf(
      "pass(?:word|wd|phrase|code)?|pwd?|secret|token|key(?:_base)?|auth|credentials?|creds|login|cookie|signature"
    );
    SECRET_NAME = new RegExp(
      String.raw`(${SECRET_WORD}(?:[-_](?:value|id|string))?\d{0,2})((?:\\?["']\]?)? {0,8}(?::=|=>|===?|=|:(?!:)) {0,8}| is |["']?[ \t]{1,8}(?:\\\n[ \t]{0,16})?)`,
      "gi"
    );
    EVERYDAY_NAME = /^(?:pass|key|auth|login|cookie|signature)$|(?:by|com)pass$|(?:mon|hot)key$/i;
    SETS_VARIABLES = String.raw`(?:\b(?:export|env|make)(?: [^\s;&|]{1,80}){0,8}| -e| --env| --build-arg)`;
    VARIABLE = new RegExp(
      anyOf(
        String.raw`(?<![^\s"'\x60;&|(=,])(?:-e)?([A-Z_][A-Z\d_]{0,63})[:?]?=`,
        String.raw`(?<=[ ="'])([A-Za-z]\w{0,63})=(?<=${SETS_VARIABLES}[ =]["']?\w{1,64}=)`,
        String.raw`\$[Ee]nv:(\w{1,64}) ?= ?`
      ),
      "g"
    );
    SETTING = new RegExp(
      `^${anyOf(
        "SKIP|HUSKY|LEFTHOOK|CI|TZ|LANG|LC_ALL|TERM|SHELL|IFS|CC|CXX|GOOS|GOARCH|GOWORK|RUN|K|T|SMELLTEST_\\w+",
        "\\w*(?:ARGS|OPTS|OPTIONS|FLAGS|PATH|DIR)",
        "(?:\\w*_)?(?:ENV|HOME|TESTS?|SPEC|FILES?|PKGS?|PACKAGES?|FILTER|TARGET|MODULE|MODE|PROFILE|EDITOR|PAGER|LOG|LEVEL|DEBUG)"
      )}$`,
      "i"
    );
    SECRET_VARIABLE = /SECRET|TOKEN|PASSW|(?:^|_)(?:PASS|KEY)_/i;
    SAME_COMMAND = String.raw`(?:[^\n;&|]|(?<=\\)\n){0,400}?`;
    OPTIONS = [
      ["curl", "(?:-[a-zA-Z]{0,5}[uUb] ?|--(?:proxy-)?user[ =]|--oauth2-bearer )"],
      ["mysql\\w{0,8}|mariadb(?:-dump)?|7z", "-p"],
      ["sshpass|mongo\\w{0,8}|twine|(?:docker|podman|az|oc|cf|registry) login", "-p ?"],
      ["(?:redis|valkey)-cli", "-a "],
      ["sqlcmd|bcp|zip|unzip|mosquitto_[ps]ub", "-P ?"],
      ["ldap[a-z]{3,8}", "-w ?"],
      ["gh secret set", "(?:-b ?|--body[ =])"],
      ["nuget push", "-k "]
    ];
    BEFORE_SECRET = new RegExp(
      anyOf(
        ...OPTIONS.map(([programs, option]) => String.raw`\b(?:${programs})(?= )${SAME_COMMAND} ${option}`),
        String.raw`\b(?:[Aa]uthorization|AUTHORIZATION)\\?["']?: ?(?:\\?["'](?=[A-Za-z]{3,12} ))?(?:[A-Za-z]{3,12} (?=\S))?`,
        String.raw`\b(?:Bearer|Basic) (?=[\w.~+/-]{0,40}[\d=])(?=[\w.~+/=-]{12})`,
        String.raw`\bconfig(?:ure)? set \S{0,200}(?:[Tt]oken|key|password|secret) `,
        String.raw`:(?=[^\s:]{1,200}@tcp\()`,
        String.raw`\b(?:IDENTIFIED BY|PASSWORD) (?=')`,
        String.raw`\b(?:echo|printf) (?:-n |['"]?%s['"]? )?(?=[^|\n]{1,400}\|[^|\n;&]{0,200}(?:-stdin|--with-token|sudo -S|secret (?:set|put)))`,
        "(?:-stdin|--with-token)[^|\\n;&<]{0,200}<<< ?"
      ),
      "g"
    );
    URL_USER = new RegExp(
      `://${anyOf(
        String.raw`[^\s:/@"'\x60]{0,200}:(?!\d{1,5}(?:[/?,]|\u2026))(?:[^\s"'\x60]{1,400}(?=@)|[^\s"'\x60]{1,400}(?=\u2026))`,
        String.raw`(?!git@)[^\s:/"'\x60]{1,400}(?=@)`,
        String.raw`[\w-]{10,400}(?=\u2026)`
      )}`,
      "g"
    );
    KEY_SHAPE = new RegExp(
      anyOf(
        String.raw`\b(?:sk|pk|rk|gh[pousr]|github_pat|glpat|xox[abprs]|whsec|npm|pypi|hf)[-_](?=[\w-]{0,60}[A-Z\d])[\w-]{16,400}`,
        String.raw`\b(?:AKIA|ASIA|AIza)[\w-]{16,64}`,
        String.raw`\beyJ[\w-]{8,2000}(?:\.[\w-]{4,2000}){0,2}`,
        String.raw`(?<=hooks\.slack\.com/services/|discord\.com/api/webhooks/)[\w/-]{16,200}`
      ),
      "g"
    );
    LONG_WORD = /(?<![\w/\\.+-])[A-Za-z\d+]{16,2000}={0,2}/g;
    PRIVATE_KEY = /(?<=PRIVATE KEY(?: BLOCK)?-----)(?:[\w\s+/=\\:,]|-(?!-)){16,8000}/g;
    SECRET_FILE = new RegExp(
      anyOf(
        String.raw`(?:^|/)\.env(?:rc|\.(?![cm]?[jt]s$)[\w.-]{1,40})?$`,
        String.raw`\.(?:env|pem|key|tfvars|netrc|pgpass|pypirc|npmrc|htpasswd|git-credentials|dev\.vars)$`,
        String.raw`(?:^|/)(?:id_(?:rsa|dsa|ecdsa|ed25519)|\.?(?:secrets?|credentials?|token|password)(?:\.(?:toml|ya?ml|json|ini|txt))?)$`
      ),
      "i"
    );
  }
});

// src/kernel/secrets/mask.ts
function matchAt2(pattern, text2, at) {
  pattern.lastIndex = at;
  return pattern.exec(text2);
}
function readValue2(text2, at) {
  const [quoted2 = "", quote = "", inside] = matchAt2(QUOTED, text2, at) ?? [];
  if (inside && !closesString(text2, at, quote, inside))
    return { start: at + quoted2.indexOf(quote) + quote.length, text: inside, quote };
  const whole = QUOTES_ONE_WORD.test(before(text2, at)) ? matchAt2(TO_QUOTE, text2, at) : null;
  const [bare] = whole ?? matchAt2(BARE, text2, at) ?? [];
  return bare ? { start: at, text: bare, quote: "" } : void 0;
}
function coverValues(text2, pattern, isSecret, found) {
  let [masked, done] = ["", 0];
  for (let place = matchAt2(pattern, text2, 0); place; place = pattern.exec(text2)) {
    const value2 = readValue2(text2, pattern.lastIndex);
    if (!value2 || COVERED.test(value2.text)) continue;
    const isHuge = value2.quote === "" && value2.text.length > MAX_WORD;
    if (!isHuge && !isSecret(value2, place)) continue;
    const end = value2.start + value2.text.length;
    const expands = !value2.quote.endsWith("'");
    if (expands && text2.slice(value2.start, end + 1).includes("$(")) continue;
    if (expands && value2.text.length < 200 && REFERENCE.test(value2.text)) {
      found?.references.push(value2.text);
      continue;
    }
    found?.secrets.push(value2.text);
    masked += text2.slice(done, value2.start) + coverOf(value2.text);
    [done, pattern.lastIndex] = [end, end];
  }
  return masked + text2.slice(done);
}
function isNamedSecret({ start, text: text2, quote }, place) {
  const [, word = "", tie = ""] = place;
  const lead = before(place.input, place.index);
  const name = lead.slice(lead.search(/(?<![\w.-])[\w.-]*$/)) + word;
  if (SWITCH2.test(text2) || /^--(?:no|with|skip|use)-/.test(name)) return false;
  const isOption = /^--?[A-Za-z]/.test(name);
  const isEveryday = EVERYDAY_NAME.test(name);
  if (tie === "=" || tie === ":=") {
    if (isEveryday) return /[?&;]$/.test(lead) || (/^[A-Z]+$/.test(name) ? !NUMBER.test(text2) : looksMadeUp(text2));
    return text2[0] !== "=";
  }
  const isSpaced = !/[=:]/.test(tie);
  const isOperand = text2[0] === "-" || PATH.test(text2) && !/^passw/i.test(word);
  if (isSpaced && isOption) return name !== "--login" && (quote !== "" || !isOperand);
  if (isEveryday) return /^cookie$/i.test(name) && !isSpaced && text2.includes("=");
  if (isSpaced) return text2[0] !== "-" && looksMadeUp(text2);
  if (quote !== "") return true;
  const next = place.input[start + text2.length] ?? "\n";
  if (next === "(" || /^[[{]/.test(text2)) return false;
  return looksMadeUp(text2) || /["'\r\n]/.test(next) && !RESULT_WORD.test(text2) && !/^\d{1,3}$|,$/.test(text2);
}
function isSecretVariable({ text: text2 }, place, { references }) {
  const name = place[1] ?? place[2] ?? place[3] ?? "";
  if (references.some((each) => each.match(/\w+/g)?.includes(name))) return true;
  if (SWITCH2.test(text2) || NUMBER.test(text2) || PATH.test(text2)) return false;
  if (SECRET_VARIABLE.test(name)) return true;
  if (SETTING.test(name)) return false;
  const rest = place.input.slice(place.index, place.index + MAX_SCRIPT);
  const isUsed = rest.includes(`$${name}`) || rest.includes(`\${${name}`);
  return !isUsed || looksMadeUp(text2) && /[A-Z]/.test(text2);
}
function isRandom(word) {
  const mixesCases = /[a-z]/.test(word) && /[A-Z]/.test(word);
  return (mixesCases || word.length > 40) && word.split(/\d+/, 4).length > 3;
}
function coverShapes(text2, found) {
  const coverUser = (match) => {
    const user = match.slice("://".length);
    const secret = user.slice(user.indexOf(":") + 1);
    if (COVERED.test(secret)) return match;
    const isReference = secret.length < 200 && REFERENCE.test(secret);
    (isReference ? found?.references : found?.secrets)?.push(secret);
    return isReference ? match : `://${coverOf(user)}`;
  };
  return (text2.includes("PRIVATE KEY") ? text2.replace(PRIVATE_KEY, coverLines) : text2).replace(URL_USER, coverUser).replace(KEY_SHAPE, coverOf).replace(LONG_WORD, (word) => isRandom(word) ? coverOf(word) : word);
}
function maskSecrets(text2, onSecret) {
  const found = { secrets: [], references: [] };
  const byOption = coverValues(text2, BEFORE_SECRET, (value2) => value2.text[0] !== "-", found);
  const byName = coverValues(byOption, SECRET_NAME, isNamedSecret, found);
  const byShape = coverShapes(byName, found);
  if (onSecret) found.secrets.forEach(onSecret);
  found.references.splice(MAX_REFERENCES);
  return coverValues(byShape, VARIABLE, (value2, place) => isSecretVariable(value2, place, found));
}
var coverOf, MAX_SCRIPT, MAX_WORD, MAX_REFERENCES, COVERED, REFERENCE, SWITCH2, NUMBER, PATH, RESULT_WORD, COMMIT_ID, QUOTED, BARE, TO_QUOTE, QUOTES_ONE_WORD, before, closesString, looksMadeUp, coverLines, quoteLine;
var init_mask = __esm({
  "src/kernel/secrets/mask.ts"() {
    "use strict";
    init_languages();
    init_text();
    init_places();
    coverOf = (secret) => `[masked-${digest(secret).slice(-3)}]`;
    MAX_SCRIPT = 8e3;
    MAX_WORD = 400;
    MAX_REFERENCES = 16;
    COVERED = /^(?:\[masked(?:-\w{3})?\][.,\u2026]?|(?:\[[a-z\d-]{0,10})?\u2026)$/;
    REFERENCE = /^(?:\$(?:\{[\w[\]@]{1,80}\}|(?:env:)?\w{1,80}|[?!@]|\{\{.{0,200})|["':])+$/;
    SWITCH2 = /^(?:[01]|true|false|yes|no|on|off|none|null|nil|undefined)[.,]?$/i;
    NUMBER = /^-?\d[\d.]{0,9}[a-z%]{0,2},?$/;
    PATH = /^(?:~|\.{1,2}|\$\w{1,40})?\/[a-z.][\w.-]{0,80}(?:\/|$)|^[\w./-]{1,200}(?:\/|\.(?:py|[cm]?[jt]sx?|go|rs|rb|sh|json|ya?ml|toml|md|txt|log|pem)(?:::\S{1,200})?)$/;
    RESULT_WORD = /^(?:ok|done|fixed|green|clean|pass(?:e[sd]|ing)?|fail(?:s|ed|ing)?|error|skipped|str|string)\W?$/i;
    COMMIT_ID = /^(?:[\da-f]{7,12}|[\da-f]{40})\W?$/;
    QUOTED = /\$?('\\''|'|\\?")((?:'\\''(?=\w)|(?!\1)(?:\\.|[^\\\n])){1,4000})(?:\1(?!\w)|(?<=\u2026))/y;
    BARE = /(?:[^\s;&|<>()"'`\\]|\\[^"\n]|(["'])\w[^\s"']{0,200}\1){1,4000}/y;
    TO_QUOTE = /[^"'\n]{1,4000}(?=["'])/y;
    QUOTES_ONE_WORD = /(?:\s(?:-e|-H|-var|--(?:env|set|header|build-arg))|\b(?:make(?: [\w=-]{1,40}){0,4}|env|export|echo)) ["'][\w.-]{1,80}[=:] ?$|\s["']-[\w.-]{1,80}=$/;
    before = (text2, at) => text2.slice(Math.max(0, at - 120), at);
    closesString = (text2, at, quote, after) => /^[\s;&|)]/.test(after) && (before(text2, at).split("\n").at(-1) ?? "").split(quote).length % 2 === 0;
    looksMadeUp = (text2) => /^(?=.{0,80}[A-Za-z])(?=.{0,80}\d)[^\s/]{6,400}$/.test(text2) && !PATH.test(text2) && !COMMIT_ID.test(text2);
    coverLines = (text2) => text2.replace(/[^\s#][^\r\n]*/g, (line) => COVERED.test(line) ? line : coverOf(line));
    quoteLine = (text2, limit) => oneLine(maskSecrets(oneLine(text2, MAX_SCRIPT)), limit);
  }
});

// src/io/health.ts
function noteFired(project, event) {
  const [path, now] = [healthPath(project, event), /* @__PURE__ */ new Date()];
  try {
    (0, import_node_fs14.utimesSync)(path, now, now);
  } catch {
    try {
      makePrivateDir((0, import_node_path12.dirname)(path));
      (0, import_node_fs14.closeSync)((0, import_node_fs14.openSync)(path, "a", 384));
    } catch {
    }
  }
}
function noteError(project, event, error) {
  try {
    const message = quoteLine(error instanceof Error ? error.message : String(error), 300);
    const stack = error instanceof Error ? maskSecrets(error.stack ?? "").slice(0, 4e3) : void 0;
    writeState(healthPath(project, "error.json"), `${JSON.stringify({ at: Date.now(), event, message, stack })}
`);
  } catch {
  }
}
var import_node_fs14, import_node_path12, HOOK_EVENTS, healthPath;
var init_health = __esm({
  "src/io/health.ts"() {
    "use strict";
    import_node_fs14 = require("node:fs");
    import_node_path12 = require("node:path");
    init_json();
    init_mask();
    init_home();
    HOOK_EVENTS = ["UserPromptSubmit", "PostToolBatch", "Stop"];
    healthPath = (project, name) => (0, import_node_path12.join)(stateHome(), "health", fileNameFor(project), name);
  }
});

// src/io/stdio.ts
function patiently(call, deadline) {
  for (; ; ) {
    try {
      return call();
    } catch (error) {
      const { code } = error;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN" || timeLeft(deadline) < 0) throw error;
      sleep(2);
    }
  }
}
function readInput(deadline) {
  const chunks = [];
  for (let total = 0; total <= MAX_INPUT_BYTES; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES2);
    const read = patiently(() => (0, import_node_fs15.readSync)(0, chunk, 0, CHUNK_BYTES2, null), deadline);
    if (read === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, read));
    total += read;
  }
  throw new Error("the hook's input is larger than 256 MB");
}
function writeOutput(text2, deadline) {
  const bytes = Buffer.from(text2);
  for (let done = 0; done < bytes.length; ) done += patiently(() => (0, import_node_fs15.writeSync)(1, bytes, done), deadline);
}
var import_node_fs15, CHUNK_BYTES2, MAX_INPUT_BYTES;
var init_stdio = __esm({
  "src/io/stdio.ts"() {
    "use strict";
    import_node_fs15 = require("node:fs");
    init_clock();
    CHUNK_BYTES2 = 2 ** 16;
    MAX_INPUT_BYTES = 2 ** 28;
  }
});

// src/io/twins.ts
var twins_exports = {};
__export(twins_exports, {
  isFirstToSee: () => isFirstToSee
});
function isFirstToSee(sessionId, payload) {
  const stream = cachePath("events", `${fileNameFor(sessionId)}.jsonl`);
  const [key, id] = [digest(payload), newEntryId()];
  const origin = digest(`${process.argv[1]} ${process.env.CLAUDE_PLUGIN_ROOT ?? ""}`);
  const started = tickNow() - process.uptime() * 1e3;
  if (!append(stream, { type: "seen", key, id, origin, tick: tickNow() })) return true;
  let entries;
  try {
    entries = readLatest(stream, ([first]) => first !== void 0 && first.key !== key);
  } catch {
    return true;
  }
  const mine = entries.findIndex((entry) => entry.id === id);
  const earlier = entries.slice(0, Math.max(0, mine)).filter((entry) => entry.key === key);
  const timesSeenBy = (who) => earlier.filter((entry) => entry.origin === who).length;
  const overlaps = ({ tick }) => numberOf(tick) >= started && numberOf(tick) <= tickNow();
  const origins = [...new Set(earlier.map((entry) => entry.origin))];
  return !earlier.some(overlaps) && !origins.some((other) => timesSeenBy(other) > timesSeenBy(origin));
}
var tickNow;
var init_twins = __esm({
  "src/io/twins.ts"() {
    "use strict";
    init_json();
    init_text();
    init_home();
    init_ledger();
    tickNow = () => Number(process.hrtime.bigint() / 1000n) / 1e3;
  }
});

// src/io/client-process.ts
function clientArguments() {
  const pid = process.env.CLAUDE_PID ?? "";
  if (!/^\d+$/.test(pid) || process.platform === "win32") return [];
  try {
    if (process.platform === "linux") return (0, import_node_fs16.readFileSync)(`/proc/${pid}/cmdline`, "utf8").split("\0");
    const { execFileSync } = (0, import_node_module.createRequire)(process.execPath)(
      "node:child_process"
    );
    const options = { encoding: "utf8", timeout: PS_TIMEOUT_MS, stdio: "pipe" };
    return execFileSync("/bin/ps", ["-ww", "-o", "args=", "-p", pid], options).trim().split(/\s+/);
  } catch {
    return [];
  }
}
function forkRequest() {
  const args = clientArguments().flatMap((arg) => arg.startsWith("--resume=") ? arg.split(/=(.*)/s, 2) : [arg]);
  if (!args.includes("--fork-session")) return void 0;
  const resumeAt = args.findLastIndex((arg) => arg === "--resume" || arg === "-r");
  if (resumeAt !== -1) return { resume: args[resumeAt + 1] ?? "" };
  return args.includes("--continue") || args.includes("-c") ? "latest" : void 0;
}
var import_node_fs16, import_node_module, PS_TIMEOUT_MS;
var init_client_process = __esm({
  "src/io/client-process.ts"() {
    "use strict";
    import_node_fs16 = require("node:fs");
    import_node_module = require("node:module");
    PS_TIMEOUT_MS = 2e3;
  }
});

// src/kernel/settings/programs.ts
var init_programs = __esm({
  "src/kernel/settings/programs.ts"() {
    "use strict";
  }
});

// src/io/self.ts
function quoted(word) {
  if (WINDOWS) return /^[\w./:-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w./:@%+=,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
function isProgram(path) {
  try {
    const stats = (0, import_node_fs17.statSync)(path);
    return stats.isFile() && (WINDOWS || (stats.mode & 73) !== 0);
  } catch {
    return false;
  }
}
function onPath(name) {
  const files = WINDOWS ? [`${name}.exe`, `${name}.cmd`] : [name];
  return (process.env.PATH ?? "").split(import_node_path13.delimiter).filter((folder) => folder && !folder.split(import_node_path13.sep).includes("node_modules")).flatMap((folder) => files.map((file) => (0, import_node_path13.join)(folder, file))).find(isProgram);
}
function selfCommand() {
  const self = selfPath();
  const found = onPath("smelltest");
  const target = found && WINDOWS ? (0, import_node_path13.join)((0, import_node_path13.dirname)(found), "node_modules", "smelltest", "hooks", "smelltest.cjs") : found;
  return target && realPath(target) === self ? "smelltest" : `node ${quoted(self)}`;
}
var import_node_fs17, import_node_path13, WINDOWS, selfPath;
var init_self = __esm({
  "src/io/self.ts"() {
    "use strict";
    import_node_fs17 = require("node:fs");
    import_node_path13 = require("node:path");
    init_programs();
    init_project();
    WINDOWS = process.platform === "win32";
    selfPath = () => realPath(process.argv[1] ?? "");
  }
});

// src/kernel/spend/call.ts
function supersededIn(calls) {
  const names = new Set(calls.every(({ name }) => name) ? [] : calls.map(({ name }) => name));
  return ({ id, name }) => !name && names.has(id);
}
function merge(known2, next) {
  if (!known2) return next;
  const growth = totalTokens(next) + next.webSearches - totalTokens(known2) - known2.webSearches;
  if (growth > 0) return { ...next, at: known2.at || next.at, marks: next.marks | known2.marks & OF_ANY_ROW };
  const confirmed = growth === 0 && !(next.marks & Mark.placeholder) ? Mark.placeholder : 0;
  const marks = known2.marks & ~confirmed | next.marks & OF_ANY_ROW;
  return marks === known2.marks ? known2 : { ...known2, marks };
}
function addCall(calls, call) {
  calls.set(call.id, merge(calls.get(call.id), call));
}
var TOKEN_KINDS, Mark, promptTokens, totalTokens, OF_ANY_ROW, pack, unpack;
var init_call = __esm({
  "src/kernel/spend/call.ts"() {
    "use strict";
    TOKEN_KINDS = ["input", "output", "cacheRead", "cacheWrite5m", "cacheWrite1h"];
    Mark = {
      fast: 1,
      us: 2,
      /** Copied from the session that this one was forked from. */
      inherited: 4,
      /** The output count is the stream's opening placeholder. */
      placeholder: 8,
      /** It called the WebSearch tool, whose own request is in no file. */
      searched: 16,
      /** It started a subagent. */
      delegated: 32
    };
    promptTokens = (of) => of.input + of.cacheRead + of.cacheWrite5m + of.cacheWrite1h;
    totalTokens = (of) => promptTokens(of) + of.output;
    OF_ANY_ROW = Mark.searched | Mark.delegated;
    pack = ({ id, at, model, agent, marks, webSearches, input, output, cacheRead, cacheWrite5m, cacheWrite1h, name = "" }) => [id, at, model, agent, marks, webSearches, input, output, cacheRead, cacheWrite5m, cacheWrite1h, name];
    unpack = ([id, at, model, agent, marks, webSearches, input, output, cacheRead, cacheWrite5m, cacheWrite1h, name]) => ({ id, at, model, agent, marks, webSearches, input, output, cacheRead, cacheWrite5m, cacheWrite1h, name });
  }
});

// src/io/spend-ledger.ts
function stored(call) {
  const { at, model, agent, webSearches } = call;
  const [id, request] = call.name ? [call.name, call.id] : [call.id, ""];
  const counts = TOKEN_KINDS.map((kind) => [kind, call[kind]]);
  const marks = STORED_MARKS.map((name) => [name, Boolean(call.marks & Mark[name])]);
  const fields = [...Object.entries({ id, request, at, model, agent, webSearches }), ...counts, ...marks];
  return Object.fromEntries(fields.filter(([, value2]) => value2));
}
function restored(value2) {
  const call = objectOf(value2);
  const count3 = (name) => Math.max(0, numberOf(call[name]));
  return {
    id: textOf(call.request) || textOf(call.id),
    name: textOf(call.request) && textOf(call.id),
    at: count3("at"),
    model: textOf(call.model),
    agent: textOf(call.agent),
    marks: STORED_MARKS.reduce((marks, name) => marks | (call[name] === true ? Mark[name] : 0), 0),
    webSearches: count3("webSearches"),
    input: count3("input"),
    output: count3("output"),
    cacheRead: count3("cacheRead"),
    cacheWrite5m: count3("cacheWrite5m"),
    cacheWrite1h: count3("cacheWrite1h")
  };
}
function unrecorded(stream, calls) {
  const known2 = /* @__PURE__ */ new Map();
  for (const call of readEntries(stream).flatMap(callsOfEntry)) addCall(known2, call);
  return calls.filter((call) => merge(known2.get(call.id), restored(stored(call))) !== known2.get(call.id));
}
function recordCalls(owner, calls, now, reread) {
  const days = /* @__PURE__ */ new Map();
  for (const call of calls) {
    if (call.marks & Mark.inherited) continue;
    const dated = call.at > 0 && call.at <= now ? call : { ...call, at: now };
    const day = Math.floor(dated.at / DAY_MS) * DAY_MS;
    if (!days.get(day)?.push(dated)) days.set(day, [dated]);
  }
  try {
    return [...days].every(([day, all]) => {
      const stream = dayStream(owner.project, SPEND, day);
      const fresh = (reread ? unrecorded(stream, all) : all).map(stored);
      const entry = {
        type: SPEND,
        at: now,
        project: mainCheckout(owner.project),
        session: owner.sessionId,
        calls: fresh
      };
      return fresh.length === 0 || append(stream, entry);
    });
  } catch {
    return false;
  }
}
function recordExtension({ project, sessionId }, by, now, until) {
  const entry = { type: "extend", at: now };
  const forSession = { ...entry, usd: by.session, tokens: by.tokens };
  return (by.session + by.tokens === 0 || append(sessionStream(sessionId), forSession)) && (by.window === 0 || append(sharedStream(project, EXTENSIONS), { ...entry, usd: by.window, until }));
}
function windowExtension(project, since, now) {
  const isCurrent = ({ at, until }) => at >= since && now <= (numberOf(until) || now);
  return sumOf(readEntries(sharedStream(project, EXTENSIONS)).filter(isCurrent), "usd");
}
function sessionRecord(sessionId) {
  const entries = readTypes(sessionStream(sessionId), ["extend", "once"]);
  const shown2 = entries.filter(({ type }) => type === "once").map(({ key }) => textOf(key));
  return { usd: sumOf(entries, "usd"), tokens: sumOf(entries, "tokens"), shown: shown2 };
}
var SPEND, EXTENSIONS, REACHED, STORED_MARKS, callsOfEntry, spendStreams, UNRECORDED, recordNoTranscript, recordReached, sumOf;
var init_spend_ledger = __esm({
  "src/io/spend-ledger.ts"() {
    "use strict";
    init_duration();
    init_json();
    init_call();
    init_ledger();
    init_worktrees();
    SPEND = "spend";
    EXTENSIONS = "extensions";
    REACHED = "reached";
    STORED_MARKS = ["fast", "us", "placeholder", "searched"];
    callsOfEntry = (entry) => entry.type === SPEND ? listOf(entry.calls).map(restored) : [];
    spendStreams = (project, since) => dayStreams(project, SPEND, since);
    UNRECORDED = "no-transcript";
    recordNoTranscript = ({ project, sessionId }, transcript, now) => append(dayStream(project, SPEND, now), { type: UNRECORDED, at: now, project, session: sessionId, transcript });
    recordReached = (project, { sessionId, transcript }) => append(sharedStream(project, REACHED), { type: REACHED, session: sessionId, transcript });
    sumOf = (entries, field) => entries.reduce((sum, entry) => sum + (entry.type === "extend" ? Math.max(0, numberOf(entry[field])) : 0), 0);
  }
});

// pricing/snapshot.json
var snapshot_default;
var init_snapshot = __esm({
  "pricing/snapshot.json"() {
    snapshot_default = {
      date: "2026-12-25",
      clientVersion: "2.1.358",
      unit: "USD per million tokens",
      method: "npm run prices sends scripted usage to the Claude Code client and reads its cost back. These are list prices as the client applies them, not an invoice.",
      inferenceGeoUsMultiplier: 1.1,
      webSearchUsdPerRequest: 0.01,
      unknownModelPricedAs: "claude-opus-5-6",
      aliases: {
        opus: "claude-opus-5-6",
        sonnet: "claude-sonnet-5-6",
        haiku: "claude-haiku-5-5",
        fable: "claude-fable-5-2"
      },
      models: {
        "claude-opus-5-6": {
          input: 4,
          output: 20,
          cacheRead: 0.2,
          cacheWrite5m: 5,
          cacheWrite1h: 8,
          fast: {
            input: 8,
            output: 40,
            cacheRead: 0.4,
            cacheWrite5m: 10,
            cacheWrite1h: 16
          }
        },
        "claude-opus-5-5": {
          input: 4,
          output: 20,
          cacheRead: 0.2,
          cacheWrite5m: 5,
          cacheWrite1h: 8,
          fast: {
            input: 8,
            output: 40,
            cacheRead: 0.4,
            cacheWrite5m: 10,
            cacheWrite1h: 16
          }
        },
        "claude-opus-5": {
          input: 5,
          output: 25,
          cacheRead: 0.5,
          cacheWrite5m: 6.25,
          cacheWrite1h: 10,
          fast: {
            input: 10,
            output: 50,
            cacheRead: 1,
            cacheWrite5m: 12.5,
            cacheWrite1h: 20
          }
        },
        "claude-opus-4-8": {
          input: 5,
          output: 25,
          cacheRead: 0.5,
          cacheWrite5m: 6.25,
          cacheWrite1h: 10,
          fast: {
            input: 10,
            output: 50,
            cacheRead: 1,
            cacheWrite5m: 12.5,
            cacheWrite1h: 20
          }
        },
        "claude-opus-4-7": {
          input: 5,
          output: 25,
          cacheRead: 0.5,
          cacheWrite5m: 6.25,
          cacheWrite1h: 10,
          fast: {
            input: 30,
            output: 150,
            cacheRead: 3,
            cacheWrite5m: 37.5,
            cacheWrite1h: 60
          }
        },
        "claude-opus-4-6": {
          input: 5,
          output: 25,
          cacheRead: 0.5,
          cacheWrite5m: 6.25,
          cacheWrite1h: 10,
          fast: {
            input: 30,
            output: 150,
            cacheRead: 3,
            cacheWrite5m: 37.5,
            cacheWrite1h: 60
          }
        },
        "claude-opus-4-5": {
          input: 5,
          output: 25,
          cacheRead: 0.5,
          cacheWrite5m: 6.25,
          cacheWrite1h: 10
        },
        "claude-opus-4-1": {
          input: 15,
          output: 75,
          cacheRead: 1.5,
          cacheWrite5m: 18.75,
          cacheWrite1h: 30
        },
        "claude-opus-4-0": {
          input: 15,
          output: 75,
          cacheRead: 1.5,
          cacheWrite5m: 18.75,
          cacheWrite1h: 30
        },
        "claude-sonnet-5-6": {
          input: 2,
          output: 10,
          cacheRead: 0.1,
          cacheWrite5m: 2.5,
          cacheWrite1h: 4
        },
        "claude-sonnet-5-5": {
          input: 2,
          output: 10,
          cacheRead: 0.1,
          cacheWrite5m: 2.5,
          cacheWrite1h: 4
        },
        "claude-sonnet-5": {
          input: 2,
          output: 10,
          cacheRead: 0.2,
          cacheWrite5m: 2.5,
          cacheWrite1h: 4
        },
        "claude-sonnet-4-6": {
          input: 3,
          output: 15,
          cacheRead: 0.3,
          cacheWrite5m: 3.75,
          cacheWrite1h: 6
        },
        "claude-sonnet-4-5": {
          input: 3,
          output: 15,
          cacheRead: 0.3,
          cacheWrite5m: 3.75,
          cacheWrite1h: 6
        },
        "claude-sonnet-4-0": {
          input: 3,
          output: 15,
          cacheRead: 0.3,
          cacheWrite5m: 3.75,
          cacheWrite1h: 6
        },
        "claude-haiku-5-5": {
          input: 0.1,
          output: 0.5,
          cacheRead: 0.01,
          cacheWrite5m: 0.125,
          cacheWrite1h: 0.2,
          longContext: {
            abovePromptTokens: 1e5,
            input: 0.5,
            output: 2.5,
            cacheRead: 0.05,
            cacheWrite5m: 0.625,
            cacheWrite1h: 1
          }
        },
        "claude-haiku-4-5": {
          input: 1,
          output: 5,
          cacheRead: 0.1,
          cacheWrite5m: 1.25,
          cacheWrite1h: 2
        },
        "claude-fable-5-2": {
          input: 8,
          output: 40,
          cacheRead: 0.2,
          cacheWrite5m: 10,
          cacheWrite1h: 16,
          fast: {
            input: 16,
            output: 80,
            cacheRead: 0.4,
            cacheWrite5m: 20,
            cacheWrite1h: 32
          }
        },
        "claude-fable-5-1": {
          input: 10,
          output: 50,
          cacheRead: 0.25,
          cacheWrite5m: 12.5,
          cacheWrite1h: 20
        },
        "claude-fable-5": {
          input: 10,
          output: 50,
          cacheRead: 1,
          cacheWrite5m: 12.5,
          cacheWrite1h: 20
        },
        "claude-mythos-5-2": {
          input: 8,
          output: 40,
          cacheRead: 0.2,
          cacheWrite5m: 10,
          cacheWrite1h: 16,
          fast: {
            input: 16,
            output: 80,
            cacheRead: 0.4,
            cacheWrite5m: 20,
            cacheWrite1h: 32
          }
        },
        "claude-mythos-5-1": {
          input: 10,
          output: 50,
          cacheRead: 0.25,
          cacheWrite5m: 12.5,
          cacheWrite1h: 20
        },
        "claude-mythos-5": {
          input: 10,
          output: 50,
          cacheRead: 1,
          cacheWrite5m: 12.5,
          cacheWrite1h: 20
        },
        "claude-3-7-sonnet": {
          input: 3,
          output: 15,
          cacheRead: 0.3,
          cacheWrite5m: 3.75,
          cacheWrite1h: 6
        },
        "claude-3-5-sonnet": {
          input: 3,
          output: 15,
          cacheRead: 0.3,
          cacheWrite5m: 3.75,
          cacheWrite1h: 6
        },
        "claude-3-5-haiku": {
          input: 0.8,
          output: 4,
          cacheRead: 0.08,
          cacheWrite5m: 1,
          cacheWrite1h: 1.6
        }
      }
    };
  }
});

// src/kernel/spend/prices.ts
function ageOfPrices(now) {
  const days = Math.max(0, Math.floor((now - Date.parse(PRICES_DATE)) / DAY_MS));
  return { days, stale: days > STALE_DAYS };
}
function baseModel(id) {
  if (LISTED.has(id)) return id;
  const name = id.slice(0, MAX_ID_LENGTH).trim().toLowerCase().replace(CONTEXT_SIZE, "");
  if (!PROVIDER.test(name)) return ALIASES.get(name) ?? name;
  const base = name.replace(PROVIDER, "").replace(RELEASE, "").replaceAll(".", "-");
  return LISTED.has(`${base}-0`) ? `${base}-0` : base;
}
function priceList(overrides) {
  const own = new Map(Object.entries(overrides).map(([id, price]) => [baseModel(id), price]));
  const found = /* @__PURE__ */ new Map();
  function lookUp(id) {
    const model = baseModel(id);
    const given = { ...LISTED.get(model), ...own.get(model) };
    const known2 = TOKEN_KINDS.every((kind) => kind in given);
    const fallback = known2 ? void 0 : { ...LISTED.get(FALLBACK_MODEL), ...own.get(FALLBACK_MODEL), fast: void 0 };
    const regional = REGIONAL.test(id) && !BEFORE_REGIONAL_PRICES.test(model) && !own.has(model);
    const priced = { model, known: known2, regional, price: { ...fallback, ...given } };
    found.set(id, priced);
    return priced;
  }
  return (id) => found.get(id) ?? lookUp(id);
}
function costOf(usage, price) {
  const rates = usage.fast && price.fast || usage.long && price.longContext || price;
  const tokens2 = TOKEN_KINDS.reduce((sum, kind) => sum + usage[kind] * rates[kind], 0) / 1e6;
  return tokens2 * (usage.us ? snapshot_default.inferenceGeoUsMultiplier : 1) + usage.webSearches * snapshot_default.webSearchUsdPerRequest;
}
var PRICES_DATE, STALE_DAYS, FALLBACK_MODEL, LISTED, ALIASES, MAX_ID_LENGTH, PROVIDER, CONTEXT_SIZE, RELEASE, REGIONAL_PREMIUM, REGIONAL, BEFORE_REGIONAL_PRICES, roundUsd;
var init_prices = __esm({
  "src/kernel/spend/prices.ts"() {
    "use strict";
    init_snapshot();
    init_duration();
    init_call();
    PRICES_DATE = snapshot_default.date;
    STALE_DAYS = 90;
    FALLBACK_MODEL = snapshot_default.unknownModelPricedAs;
    LISTED = new Map(Object.entries(snapshot_default.models));
    ALIASES = new Map(Object.entries(snapshot_default.aliases));
    MAX_ID_LENGTH = 300;
    PROVIDER = /^(?:.*\/)?(?:[a-z-]{1,12}\.)?(?:anthropic\.)?(?=claude-)/;
    CONTEXT_SIZE = /\[\w{1,8}\]$/;
    RELEASE = /(?:-v\d)?(?:[-@]\d{8}|-latest)?(?:-v\d(?::\d)?)?$/;
    REGIONAL_PREMIUM = 0.1;
    REGIONAL = /(?:^|\/)(?!global\.)[a-z-]{2,12}\.anthropic\.claude-/i;
    BEFORE_REGIONAL_PRICES = /^claude-(?:3-|(?:opus|sonnet)-4-[01]$)/;
    roundUsd = (usd) => Math.round(usd * 1e9) / 1e9;
  }
});

// src/kernel/policy/budget.ts
function ceilingsOf({ budget }, extended) {
  const raise = (base, by) => base > 0 ? roundUsd(base + by) : 0;
  return {
    session: raise(budget.ceilingUsd, extended.session),
    tokens: raise(budget.ceilingTokens, extended.tokens),
    window: raise(budget.windowCeilingUsd ?? 0, extended.window)
  };
}
function haltingCeilings(config, extended = NOTHING2) {
  if (!config.armed) return NOTHING2;
  const ceilings = ceilingsOf(config, extended);
  return config.budget.ceilingChosen ? ceilings : { ...ceilings, session: 0 };
}
function shareSpent({ spent, extended }, config) {
  const ceilings = haltingCeilings(config, extended);
  return Math.max(...LIMITS.map((limit) => ceilings[limit] > 0 ? spent[limit] / ceilings[limit] : 0));
}
function receiptsOf({ project, sessionId, spent, extended }, config) {
  const { armed, budget } = config;
  const ceilings = ceilingsOf(config, extended);
  const gravity = ({ reached, chosen: chosen2 }) => Number(reached) * 2 + Number(chosen2);
  return LIMITS.flatMap((limit) => {
    const ceiling = ceilings[limit];
    const chosen2 = limit !== "session" || budget.ceilingChosen;
    const reached = spent[limit] >= ceiling;
    const near = chosen2 && budget.warnAt > 0 && spent[limit] >= roundUsd(ceiling * budget.warnAt);
    if (ceiling === 0 || !(reached || near)) return [];
    return [{ limit, reached, chosen: chosen2, armed, ceiling, spent, window: budget.window, project, sessionId }];
  }).sort((a, b) => gravity(b) - gravity(a));
}
function uncountedReceipt(account, config) {
  const { project, sessionId, spent, extended, uncounted } = account;
  const ceilings = haltingCeilings(config, extended);
  const limit = uncounted?.cause === "ledger" ? "window" : LIMITS.find((each) => ceilings[each] > 0);
  if (!uncounted || !limit || !ceilings[limit]) return void 0;
  const { window } = config.budget;
  const ceiling = ceilings[limit];
  return { limit, reached: true, chosen: true, armed: true, ceiling, spent, window, project, sessionId, uncounted };
}
function standingOf(account, config) {
  const receipts = receiptsOf(account, config);
  const reached = receipts.find((receipt) => receipt.reached);
  if (config.armed && reached?.chosen) return { reached, halt: reached, notice: void 0 };
  const blind = uncountedReceipt(account, config);
  if (blind) return { reached: blind, halt: blind, notice: void 0 };
  return { reached, halt: void 0, notice: receipts.find((receipt) => !account.shown.includes(noticeKey(receipt))) };
}
var LIMITS, NOTHING2, canHalt, noticeKey;
var init_budget = __esm({
  "src/kernel/policy/budget.ts"() {
    "use strict";
    init_prices();
    LIMITS = ["session", "tokens", "window"];
    NOTHING2 = { session: 0, tokens: 0, window: 0 };
    canHalt = (config) => Object.values(haltingCeilings(config)).some(Boolean);
    noticeKey = ({ limit, reached, ceiling }) => `${limit} ${reached ? "reached" : "near"} ${ceiling}`;
  }
});

// src/report/spend-figures.ts
function dollars(usd) {
  const places = usd >= 5e-5 && usd < 0.01 ? 4 : 2;
  return `$${usd.toFixed(places).replace(/\B(?=(?:\d{3}){1,6}\.)/g, ",")}`;
}
function tokenCount(count3) {
  const [size, suffix] = SCALES.find(([each]) => count3 >= each * 0.9995) ?? [1, ""];
  return `${Number((count3 / size).toFixed(count3 < size * 100 ? 1 : 0))}${suffix}`;
}
function percent(spent, ceiling) {
  const share = Math.round(spent / ceiling * 100);
  return `${spent < ceiling ? Math.min(share, 99) : share}%`;
}
var SCALES, estimate, periodOf;
var init_spend_figures = __esm({
  "src/report/spend-figures.ts"() {
    "use strict";
    SCALES = [
      [1e9, "B"],
      [1e6, "M"],
      [1e3, "k"]
    ];
    estimate = (usd, tokens2) => `~${dollars(usd)} / ${tokenCount(tokens2)} tokens (est.)`;
    periodOf = (since) => /^[\d.]{1,16} ?[a-z]/i.test(since) ? `in the last ${since}` : since === "today" ? since : `since ${since}`;
  }
});

// src/report/wrap.ts
function wrap(text2, width = WIDTH, indent = "") {
  const margin = typeof indent === "number" ? " ".repeat(indent) : indent;
  return text2.split("\n").flatMap((paragraph) => {
    const lines = [];
    let [line, used] = ["", margin.length];
    for (const word of paragraph.split(" ").filter(Boolean)) {
      const columns = stripEscapes(word).length;
      if (line && used + 1 + columns > width) {
        lines.push(margin + line);
        [line, used] = ["", margin.length];
      }
      used += columns + (line ? 1 : 0);
      line = line ? `${line} ${word}` : word;
    }
    return [...lines, line && margin + line];
  });
}
function labelled(label, text2, column) {
  const [first = "", ...rest] = wrap(text2, WIDTH, column);
  const gap = column - stripEscapes(label).length;
  return gap > 0 ? [`${label}${" ".repeat(gap)}${first.trimStart()}`.trimEnd(), ...rest] : [label, first, ...rest];
}
var WIDTH, UNWRAPPED;
var init_wrap = __esm({
  "src/report/wrap.ts"() {
    "use strict";
    init_text();
    WIDTH = 80;
    UNWRAPPED = Number.POSITIVE_INFINITY;
  }
});

// src/report/receipt.ts
function suggestedExtension({ limit, ceiling, spent }) {
  const usdEach = limit === "tokens" ? spent.session / spent.tokens : 1;
  return Math.max(1, Math.ceil((Math.max(0, spent[limit] - ceiling) + ceiling / 2) * usdEach));
}
function headline({ limit, chosen: chosen2, ceiling, spent, window }) {
  const what = limit === "window" ? `this project has used ~${dollars(spent.window)} (est.) ${periodOf(oneLine(window, 40))}` : `this session has used ${estimate(spent.session, spent.tokens)}`;
  return `smelltest: ${what}, ${percent(spent[limit], ceiling)} of the ${chosen2 ? "" : "built-in "}${ceilingName(limit, ceiling)}.`;
}
function advice(receipt, self) {
  const { reached, chosen: chosen2, armed, sessionId } = receipt;
  const usd = suggestedExtension(receipt);
  if (!chosen2) return ["Work goes on.", "To halt at a ceiling of your own:", `  ${self} arm --ceiling USD`];
  if (!armed) return ["Work goes on, as smelltest is not armed. To halt at the ceiling:", `  ${self} arm`];
  if (!reached) return [`Work halts at the ceiling. To raise it: /smell-extend ${usd}`];
  return [
    "Work is halted. To go on, type one of these here:",
    `  ${`/smell-extend ${usd}`.padEnd(19)} raises the ceiling by ${dollars(usd)}`,
    `  ${"/smell-loop off".padEnd(19)} disarms smelltest in this project`,
    "or run one of these in the project's folder:",
    `  ${self} extend ${usd}${PLAIN_ID.test(sessionId) ? ` --session ${sessionId}` : ""}`,
    `  ${self} disarm`
  ];
}
function uncountedLines({ limit, ceiling }, { cause, detail }, self, width) {
  const [why, remedy] = UNCOUNTED[cause];
  const lost = `smelltest: the ${ceilingName(limit, ceiling)} cannot hold, as spend cannot be counted`;
  return [
    ...wrap(`${lost}: ${why}.`, width),
    ...detail ? [`  ${oneLine(detail, 400)}`] : [],
    `Work is halted. ${remedy}`,
    "To go on with no ceiling, start it with SMELLTEST_ARMED=0, type /smell-loop off, or run:",
    `  ${self} disarm`
  ];
}
function receiptText(receipt, self, width = WIDTH) {
  if (receipt.uncounted) return uncountedLines(receipt, receipt.uncounted, self, width).join("\n");
  return [...wrap(headline(receipt), width), ...advice(receipt, self)].join("\n");
}
var PLAIN_ID, ceilingName, UNCOUNTED;
var init_receipt = __esm({
  "src/report/receipt.ts"() {
    "use strict";
    init_text();
    init_spend_figures();
    init_wrap();
    PLAIN_ID = /^\w[\w.-]{0,127}$/;
    ceilingName = (limit, ceiling) => limit === "tokens" ? `${tokenCount(ceiling)}-token session ceiling` : `${dollars(ceiling)} ${limit} ceiling`;
    UNCOUNTED = {
      unsaved: ["Claude Code is saving no transcript", "Start Claude Code without --no-session-persistence."],
      missing: ["the transcript does not exist", "Start a session whose transcript Claude Code can save."],
      stalled: ["responses are not reaching the transcript", "Check that the file can be written, and the disk has room."],
      foreign: ["the transcript is not one of Claude Code's", "Start a new session in Claude Code."],
      unreadable: ["part of the transcript is unreadable", "Make the file readable, or start a new session."],
      ledger: ["the ledger is unreadable", "Make the state folder readable."],
      error: ["the count failed", "Try again, or start a new session."]
    };
  }
});

// src/kernel/usage-error.ts
var UsageError;
var init_usage_error = __esm({
  "src/kernel/usage-error.ts"() {
    "use strict";
    UsageError = class extends Error {
    };
  }
});

// package.json
var package_default;
var init_package = __esm({
  "package.json"() {
    package_default = {
      name: "smelltest",
      version: "0.1.0",
      description: "Checks a coding agent's closing claims against the record, and stops its spending at a ceiling. No model, no network, no dependencies.",
      keywords: [
        "claude-code",
        "hooks",
        "guardrail",
        "budget"
      ],
      license: "MIT",
      type: "module",
      engines: {
        node: ">=18"
      },
      bin: {
        smelltest: "hooks/smelltest.cjs"
      },
      files: [
        "hooks",
        "pricing/snapshot.json",
        "docs"
      ],
      scripts: {
        test: "node scripts/test.mjs",
        "test:host": "node scripts/test.mjs test/host",
        lint: "biome ci .",
        format: "biome check --write .",
        typecheck: "tsc",
        bundle: "node scripts/bundle.mjs",
        prices: "tsx scripts/prices.ts",
        eval: "tsx eval/run.ts",
        bench: "tsx eval/bench/index.ts"
      },
      devDependencies: {
        "@biomejs/biome": "^2.6.11",
        "@types/node": "^18.19.130",
        esbuild: "^0.28.2",
        "fast-check": "^4.11.1",
        tsx: "^4.23.16",
        typescript: "^7.1.2"
      }
    };
  }
});

// src/kernel/version.ts
var VERSION2, BUILD;
var init_version = __esm({
  "src/kernel/version.ts"() {
    "use strict";
    init_package();
    VERSION2 = package_default.version;
    BUILD = "beb4810a8915";
  }
});

// src/io/sealed.ts
function holdsAt(file, bytes, position) {
  const piece = Buffer.allocUnsafe(Math.min(PIECE_BYTES, bytes.length));
  for (let at = 0; at < bytes.length; at += piece.length) {
    const end = Math.min(at + piece.length, bytes.length);
    const read = (0, import_node_fs18.readSync)(file, piece, 0, end - at, position + at);
    if (piece.compare(bytes, at, end, 0, read) !== 0) return false;
  }
  return true;
}
function readSealed(path, label, room) {
  let file;
  try {
    if (!(0, import_node_fs18.statSync)(path, { throwIfNoEntry: false })?.isFile()) return void 0;
    file = (0, import_node_fs18.openSync)(path, "r");
    const start = headOf(label, 0).length;
    const length = ((0, import_node_fs18.fstatSync)(file).size - start) / 2;
    if (!holdsAt(file, headOf(label, length), 0)) return void 0;
    const content = room && room.length >= length ? room.subarray(0, length) : Buffer.allocUnsafe(length);
    const isWhole = (0, import_node_fs18.readSync)(file, content, 0, length, start) === length;
    return isWhole && holdsAt(file, content, start + length) ? content : void 0;
  } catch {
    return void 0;
  } finally {
    if (file !== void 0) (0, import_node_fs18.closeSync)(file);
  }
}
function writeSealed(path, label, content) {
  writeState(path, headOf(label, content.length), content, content);
}
var import_node_fs18, PIECE_BYTES, headOf;
var init_sealed = __esm({
  "src/io/sealed.ts"() {
    "use strict";
    import_node_fs18 = require("node:fs");
    init_home();
    PIECE_BYTES = 2 ** 16;
    headOf = (label, length) => Buffer.from(`${label} ${`${length}`.padStart(12, "0")}
`);
  }
});

// src/io/checkpoint.ts
function fingerprint(path, offset) {
  const sample = Buffer.allocUnsafe(Math.min(SAMPLE_BYTES, offset));
  const sampleAt = (position) => checksum(sample.subarray(0, readAt(path, sample, position)));
  try {
    return `${sampleAt(0)}.${sampleAt(offset - sample.length)}`;
  } catch {
    return "";
  }
}
function loadCache(path, key = "") {
  try {
    const body = readSealed(path, labelOf(key));
    return body && JSON.parse(body.toString("latin1"));
  } catch {
    return void 0;
  }
}
function saveCache(path, value2, key = "") {
  try {
    writeSealed(path, labelOf(key), Buffer.from(JSON.stringify(value2).replace(WIDE, escaped), "latin1"));
  } catch {
  }
}
var SAMPLE_BYTES, WIDE, PRIME, checksum, labelOf;
var init_checkpoint = __esm({
  "src/io/checkpoint.ts"() {
    "use strict";
    init_text();
    init_version();
    init_lines();
    init_sealed();
    SAMPLE_BYTES = 512;
    WIDE = /[\u0100-\uffff]/g;
    PRIME = 2n ** 64n - 59n;
    checksum = (bytes) => (BigInt(`0x1${bytes.toString("hex")}`) % PRIME).toString(36);
    labelOf = (key) => `${BUILD} ${digest(key)}`;
  }
});

// src/io/sessions.ts
function folderNameOf(path) {
  const name = path.replace(/[^A-Za-z0-9]/g, "-");
  if (name.length <= MAX_NAME) return name;
  let hash = 0;
  for (let index = 0; index < path.length; index++) hash = Math.imul(hash, 31) + path.charCodeAt(index) | 0;
  return `${name.slice(0, MAX_NAME)}-${Math.abs(hash).toString(36)}`;
}
function entriesOf(folder) {
  try {
    return (0, import_node_fs19.readdirSync)(folder, { withFileTypes: true });
  } catch (error) {
    const { code } = error;
    if (code === "ENOENT" || code === "ENOTDIR") return [];
    throw new UsageError(`Cannot read the folder ${folder} (${code}).`);
  }
}
function filesIn2(folder, depth = 0) {
  return entriesOf(folder).flatMap((entry) => {
    const path = (0, import_node_path14.join)(folder, entry.name);
    if (entry.isDirectory()) return depth > 0 && !NOT_SESSIONS.has(entry.name) ? filesIn2(path, depth - 1) : [];
    const stats = isSession(entry) ? (0, import_node_fs19.statSync)(path, { throwIfNoEntry: false }) : void 0;
    return stats?.isFile() ? [{ id: (0, import_node_path14.basename)(path, ".jsonl"), path, modifiedMs: stats.mtimeMs, size: stats.size }] : [];
  });
}
function startFolderOf(transcript) {
  try {
    const head = Buffer.allocUnsafe(HEAD_BYTES);
    const early = cwdIn(head.toString("utf8", 0, readAt(transcript, head, 0)));
    if (early) return early;
    for (const { bytes } of readLines(transcript)) {
      const cwd = bytes?.includes('"cwd"') && textOf(parseObject(bytes.toString())?.cwd);
      if (cwd) return cwd;
    }
  } catch {
  }
  return "";
}
function surveyFolder(home, name, known2) {
  const folder = home + import_node_path14.sep + name;
  try {
    const modifiedMs = (0, import_node_fs19.statSync)(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (known2?.[0] === modifiedMs) return known2;
    const now = Date.now();
    const starts = /* @__PURE__ */ new Set();
    let isSettled = now - modifiedMs > COARSE_MS;
    for (const session of filesIn2(folder)) {
      const start = startFolderOf(session.path);
      if (!start) isSettled &&= now - session.modifiedMs > UNNAMED_MS;
      else if (folderNameOf(start) !== name) starts.add(start);
    }
    return [isSettled ? modifiedMs : -1, [...starts]];
  } catch (error) {
    if (NAMED_AFTER_A_PATH.test(name)) return [-1, []];
    throw error;
  }
}
function surveyFolders(names) {
  const home = sessionsHome();
  const path = cachePath("sessions", fileNameFor(home));
  const known2 = new Map(loadCache(path));
  const surveys = names.map((name) => [name, surveyFolder(home, name, known2.get(name))]);
  const isNews = surveys.some(([name, [modifiedMs]]) => modifiedMs !== known2.get(name)?.[0]);
  const all = new Map([...known2, ...surveys]);
  if (isNews) saveCache(path, [...all]);
  return all;
}
function sessionsOf(projects) {
  const folded = (name) => process.platform === "win32" ? name.toLowerCase() : name;
  const roots = projects.flatMap((root) => [root, root.normalize("NFC")]);
  const names = roots.map((root) => folded(folderNameOf(root)));
  const verdicts = /* @__PURE__ */ new Map();
  function isOurs(start) {
    if (!verdicts.has(start)) {
      const owner = projectOf(start);
      verdicts.set(start, roots.includes(owner) || roots.includes(mainCheckout(owner)));
    }
    return verdicts.get(start) === true;
  }
  const prefixes = names.map((own) => `${own.slice(0, MAX_NAME)}-`);
  const isNamedAfterUs = (name) => names.includes(name) || prefixes.some((prefix) => name.startsWith(prefix));
  const entries = entriesOf(sessionsHome());
  const surveys = surveyFolders(entries.map(({ name }) => name).filter((name) => !isNamedAfterUs(folded(name))));
  const sessions = entries.flatMap((entry) => {
    const name = folded(entry.name);
    const exact = names.includes(name);
    if (!isNamedAfterUs(name) && !surveys.get(entry.name)?.[1].some(isOurs)) return [];
    return filesIn2((0, import_node_path14.join)(sessionsHome(), entry.name)).filter(({ path }) => {
      const start = startFolderOf(path);
      const moved = !start || folded(folderNameOf(start)) !== name;
      return moved && exact || start !== "" && isOurs(start);
    });
  });
  return newestFirst(sessions);
}
function sessionsIn(folder) {
  if (!(0, import_node_fs19.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) throw new UsageError(`${folder} is not a folder.`);
  return newestFirst(filesIn2((0, import_node_path14.resolve)(folder), MAX_DEPTH2));
}
var import_node_fs19, import_node_path14, MAX_NAME, MAX_DEPTH2, HEAD_BYTES, CWD, NOT_SESSIONS, sessionsHome, sessionsFolder, isSession, newestFirst, cwdIn, UNNAMED_MS, COARSE_MS, NAMED_AFTER_A_PATH, sharedSessions, projectSessions, allSessions;
var init_sessions = __esm({
  "src/io/sessions.ts"() {
    "use strict";
    import_node_fs19 = require("node:fs");
    import_node_path14 = require("node:path");
    init_json();
    init_usage_error();
    init_checkpoint();
    init_home();
    init_lines();
    init_project();
    init_worktrees();
    MAX_NAME = 200;
    MAX_DEPTH2 = 16;
    HEAD_BYTES = 4096;
    CWD = /"cwd"\s{0,8}:\s{0,8}"(?:[^"\\]|\\.){1,4096}"/;
    NOT_SESSIONS = /* @__PURE__ */ new Set(["subagents", "tool-results", "node_modules", ".git"]);
    sessionsHome = () => (0, import_node_path14.join)(claudeHome(), "projects");
    sessionsFolder = (project) => (0, import_node_path14.join)(sessionsHome(), folderNameOf(project));
    isSession = (entry) => entry.name.endsWith(".jsonl") && !entry.name.startsWith("agent-") && (entry.isFile() || entry.isSymbolicLink());
    newestFirst = (sessions) => sessions.sort((a, b) => b.modifiedMs - a.modifiedMs || (a.path < b.path ? -1 : 1));
    cwdIn = (text2) => textOf(parseObject(`{${CWD.exec(text2)?.[0] ?? ""}}`)?.cwd);
    UNNAMED_MS = 6e4;
    COARSE_MS = 2e3;
    NAMED_AFTER_A_PATH = /^(?:[A-Za-z]-)?-/;
    sharedSessions = (project) => sessionsOf(inEveryCheckout(project));
    projectSessions = (project) => sharedName(project) === project ? sharedSessions(project) : sessionsOf([project]);
    allSessions = () => newestFirst(entriesOf(sessionsHome()).flatMap(({ name }) => filesIn2((0, import_node_path14.join)(sessionsHome(), name))));
  }
});

// src/io/spend-index.ts
function readFiled(path, index) {
  if (index.filed === 0) return Buffer.alloc(0);
  try {
    const bytes = (0, import_node_fs20.readFileSync)(path).subarray(0, index.filed);
    return printOf(bytes) === index.print ? bytes : void 0;
  } catch {
    return void 0;
  }
}
function finder(filed, index, expected) {
  if (expected > MAX_SEARCHES) {
    const calls = `${filed}${index.newest}`.split("\n").filter(Boolean).map(callOf);
    const byId2 = new Map(calls.map((call) => [call.id, call]));
    return (id) => byId2.get(id);
  }
  const parts = [Buffer.from(index.newest), filed];
  return (id) => {
    for (const part of parts) {
      const start = part.lastIndexOf(`
[${JSON.stringify(id)},`);
      if (start === -1) continue;
      const end = part.indexOf("\n", start + 1);
      return callOf(part.toString("utf8", start, end === -1 ? part.length : end));
    }
    return void 0;
  };
}
function addToIndex(path, filed, index, calls) {
  index.newest += calls.map((call) => `
${JSON.stringify(pack(call))}`).join("");
  if (index.newest.length <= MAX_NEWEST) return;
  const bytes = Buffer.concat([filed, Buffer.from(index.newest)]);
  try {
    writeState(path, bytes);
    Object.assign(index, { filed: bytes.length, print: printOf(bytes), newest: "" });
  } catch {
  }
}
var import_node_fs20, MAX_NEWEST, MAX_SEARCHES, SAMPLE_BYTES2, newIndex, printOf, callOf;
var init_spend_index = __esm({
  "src/io/spend-index.ts"() {
    "use strict";
    import_node_fs20 = require("node:fs");
    init_call();
    init_checkpoint();
    init_home();
    MAX_NEWEST = 2 ** 11;
    MAX_SEARCHES = 32;
    SAMPLE_BYTES2 = 256;
    newIndex = () => ({ filed: 0, print: "", newest: "" });
    printOf = (bytes) => `${bytes.length} ${checksum(bytes.subarray(-SAMPLE_BYTES2))}`;
    callOf = (line) => unpack(JSON.parse(line));
  }
});

// src/kernel/spend/compactions.ts
function unrecordedCompactions(times, calls) {
  if (times.length === 0) return [];
  const recorded = [...calls].filter(isCompaction);
  if (times.includes(0) || recorded.some(({ at }) => at === 0)) return times.slice(recorded.length);
  const nearestTo = ({ at }) => times.reduce((best, time) => Math.abs(time - at) < Math.abs(best - at) ? time : best);
  const covered = new Set(recorded.map(nearestTo));
  return times.filter((time) => !covered.has(time));
}
var COMPACTION, isCompaction;
var init_compactions = __esm({
  "src/kernel/spend/compactions.ts"() {
    "use strict";
    COMPACTION = "model-calls";
    isCompaction = ({ agent }) => agent === COMPACTION || agent.startsWith("acompact");
  }
});

// src/kernel/transcript/response-id.ts
function sightingOf(row) {
  const message = objectOf(row.message);
  const usage = objectOf(message.usage);
  const prompt = [usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens];
  return {
    messageId: textOf(message.id),
    requestId: textOf(row.requestId),
    uuid: textOf(objectOf(row.forkedFrom).messageUuid) || textOf(row.uuid),
    block: typeof row.apiBlockIndex === "number" ? row.apiBlockIndex : void 0,
    stop: textOf(message.stop_reason),
    prompt: prompt.reduce((sum, tokens2) => sum + numberOf(tokens2), 0),
    output: numberOf(usage.output_tokens)
  };
}
function continues(latest, next, parentUuid) {
  if (next.uuid && [latest.uuid, latest.firstUuid].includes(next.uuid)) return true;
  if (next.block !== void 0 && latest.block !== void 0) return next.block > latest.block;
  const isAdjacent = !latest.followedBy && (!parentUuid || parentUuid === latest.uuid);
  const isSameReport = next.stop === latest.stop && next.prompt === latest.prompt && next.output === latest.output;
  if (isAdjacent) return isSameReport || !latest.stop || Boolean(next.messageId || next.requestId);
  if (latest.prompt > 0 && next.prompt > 0 && latest.prompt !== next.prompt) return false;
  if (!isInDoubt(latest)) return true;
  if (latest.followedBy === "prompt") return false;
  return !latest.stop || latest.stop === "tool_use" && isSameReport;
}
function sourceOf({ messageId, requestId, uuid, prompt }, thread) {
  if (requestId) return requestId;
  if (looksRandom(messageId)) return `${prompt}`;
  return thread || uuid;
}
function identifyResponse(row, thread, latest) {
  const seen = sightingOf(row);
  const message = objectOf(row.message);
  const rowId = () => seen.uuid || digest(JSON.stringify([row.timestamp, message.usage]));
  const name = seen.messageId || seen.requestId || rowId();
  const begin = (request) => ({ ...seen, thread, id: { name, request }, firstUuid: seen.uuid });
  const carryOn = ({ id, firstUuid }) => ({ ...seen, thread, id, firstUuid });
  const isRepeat = latest?.messageId === seen.messageId && latest.requestId === seen.requestId;
  const ref = textOf(row.requestRef);
  if (ref) return latest?.id.request === ref ? carryOn(latest) : begin(ref);
  if (message.id === void 0 && !seen.requestId) return begin(rowId());
  if (!isRepeat) return begin(digest(`${name} ${sourceOf(seen, thread)}`));
  return continues(latest, seen, textOf(row.parentUuid)) ? carryOn(latest) : begin(digest(`${name} ${rowId()}`));
}
var MIN_RANDOM_LENGTH, MIN_RANDOM_LETTERS, looksRandom, isInDoubt;
var init_response_id = __esm({
  "src/kernel/transcript/response-id.ts"() {
    "use strict";
    init_json();
    init_text();
    MIN_RANDOM_LENGTH = 24;
    MIN_RANDOM_LETTERS = 10;
    looksRandom = (id) => id.length >= MIN_RANDOM_LENGTH && new Set(id).size >= MIN_RANDOM_LETTERS;
    isInDoubt = ({ requestId }) => !looksRandom(requestId);
  }
});

// src/kernel/transcript/usage.ts
function newUsageReader(path) {
  const record = path.endsWith(".record");
  return {
    agent: record ? COMPACTION : SIDE_FILE.exec(path)?.[1] ?? "",
    record,
    pending: [],
    latest: [],
    compactedAt: []
  };
}
function callOf2(usage, { name, request }, at, model, agent, marks) {
  const split = objectOf(usage.cache_creation);
  const hourly = countOf(split.ephemeral_1h_input_tokens);
  const written = countOf(usage.cache_creation_input_tokens ?? hourly + countOf(split.ephemeral_5m_input_tokens));
  return {
    id: request,
    name,
    at,
    model,
    agent,
    marks: marks | (usage.speed === "fast" ? Mark.fast : 0) | (usage.inference_geo === "us" ? Mark.us : 0),
    webSearches: countOf(objectOf(usage.server_tool_use).web_search_requests),
    input: countOf(usage.input_tokens),
    output: countOf(usage.output_tokens),
    cacheRead: countOf(usage.cache_read_input_tokens),
    cacheWrite5m: Math.max(written - hourly, 0),
    cacheWrite1h: Math.min(written, hourly)
  };
}
function callsOf(usage, row, id, model, agent, marks) {
  const at = timeOf(row);
  const inherited = row.forkedFrom || parentOf(row) ? Mark.inherited : 0;
  const calls = [callOf2(usage, id, at, model, agent, marks | inherited)];
  for (const step of listOf(usage.iterations)) {
    if (!isObject(step) || step.type !== "advisor_message") continue;
    const advice2 = { inference_geo: usage.inference_geo, ...step };
    const adviceId = { name: `${id.name}#${calls.length}`, request: `${id.request}#${calls.length}` };
    calls.push(callOf2(advice2, adviceId, at, textOf(step.model) || model, agent, inherited));
  }
  return calls.filter((call) => totalTokens(call) + call.webSearches > 0);
}
function responseCalls(reader, row, agent) {
  const message = objectOf(row.message);
  const thread = textOf(row.agentId) || agent || (row.isSidechain === true ? "sidechain" : "");
  const latest = reader.latest.find((each) => each.thread === thread);
  if (row.type === "user" && latest && latest.followedBy !== "prompt")
    latest.followedBy = row.isMeta || listOf(message.content).some(isToolResult) ? "result" : "prompt";
  if (row.type !== "assistant" || !isObject(message.usage)) return [];
  let marks = message.stop_reason === null ? Mark.placeholder : 0;
  const mostCharacters = SHORT_TEXT + countOf(message.usage.output_tokens) * MAX_CHARACTERS_A_TOKEN;
  for (const block of listOf(message.content)) {
    const { name, text: text2 } = objectOf(block);
    marks |= TOOL_MARKS.get(name) ?? (textOf(text2).length > mostCharacters ? Mark.placeholder : 0);
  }
  const model = textOf(row.requestedModel) || textOf(message.model);
  const response = identifyResponse(row, thread, latest);
  const calls = callsOf(message.usage, row, response.id, model, thread, marks);
  if (calls.length > 0)
    reader.latest = [response, ...reader.latest.filter((each) => each !== latest)].slice(0, MAX_THREADS);
  return calls;
}
function recordedCalls(reader, row) {
  const { sent, came } = objectOf(row.attachment);
  const request = reader.pending.find(([uuid]) => uuid === row.parentUuid);
  if (isObject(sent))
    reader.pending = [[textOf(row.uuid), textOf(sent.model)], ...reader.pending.slice(0, MAX_PENDING)];
  else if (request) request[0] = textOf(row.uuid);
  const { usage, requestId } = objectOf(came);
  if (!isObject(usage)) return responseCalls(reader, row, COMPACTION);
  const rowId = textOf(row.uuid) || digest(JSON.stringify([row.timestamp, usage]));
  const id = { name: textOf(requestId) || rowId, request: rowId };
  return callsOf(usage, row, id, (request ?? reader.pending[0])?.[1] ?? "", COMPACTION, 0);
}
function callsIn(reader, row) {
  if (reader.record) return recordedCalls(reader, row);
  if (row.type === "system" && row.subtype === "compact_boundary") reader.compactedAt.push(timeOf(row));
  if (row.type === "assistant" && isObject(objectOf(row.message).usage) && !reader.agent && !reader.forkedAt) {
    if (parentOf(row)) reader.parent = parentOf(row);
    else if (reader.parent) reader.forkedAt = timeOf(row);
  }
  if (row.type !== "progress") return responseCalls(reader, row, reader.agent);
  const { message, agentId } = objectOf(row.data);
  return responseCalls(reader, { timestamp: row.timestamp, ...objectOf(message) }, textOf(agentId) || "sidechain");
}
var MAX_PENDING, MAX_THREADS, MAX_COUNT, SHORT_TEXT, MAX_CHARACTERS_A_TOKEN, TOOL_MARKS, SIDE_FILE, needsEveryRow, isTranscriptRow, countOf, timeOf, parentOf, isToolResult;
var init_usage = __esm({
  "src/kernel/transcript/usage.ts"() {
    "use strict";
    init_json();
    init_call();
    init_compactions();
    init_text();
    init_response_id();
    MAX_PENDING = 32;
    MAX_THREADS = 32;
    MAX_COUNT = 1e12;
    SHORT_TEXT = 200;
    MAX_CHARACTERS_A_TOKEN = 20;
    TOOL_MARKS = /* @__PURE__ */ new Map([
      ["WebSearch", Mark.searched],
      ["Agent", Mark.delegated],
      ["Task", Mark.delegated]
    ]);
    SIDE_FILE = /[\\/]subagents[\\/](?:.{0,1024}[\\/])?(?:agent-)?([^\\/]{1,255})\.jsonl$/;
    needsEveryRow = (reader) => reader.record || reader.latest.some((latest) => isInDoubt(latest) && latest.followedBy !== "prompt");
    isTranscriptRow = (row) => typeof row.type === "string" && (["sessionId", "leafUuid", "messageId"].some((key) => key in row) || (row.type === "user" || row.type === "assistant") && isObject(row.message));
    countOf = (value2) => Math.min(Math.max(Math.round(numberOf(value2)), 0), MAX_COUNT);
    timeOf = (row) => Math.max(Date.parse(textOf(row.timestamp)) || 0, 0);
    parentOf = (row) => row.requestSessionId === row.sessionId ? "" : textOf(row.requestSessionId);
    isToolResult = (block) => objectOf(block).type === "tool_result";
  }
});

// src/io/session-files.ts
function entriesOf2(folder) {
  try {
    return (0, import_node_fs21.readdirSync)(folder, { withFileTypes: true });
  } catch (error) {
    const { code } = error;
    if (code === "ENOENT" || code === "ENOTDIR") return [];
    throw error;
  }
}
function filesUnder(folder, depth) {
  return entriesOf2(folder).flatMap((entry) => {
    const path = (0, import_node_path15.join)(folder, entry.name);
    if (entry.isDirectory()) return depth < MAX_DEPTH3 ? filesUnder(path, depth + 1) : [];
    return /\.jsonl(\.record)?$/.test(entry.name) ? [path] : [];
  });
}
var import_node_fs21, import_node_path15, MAX_DEPTH3, sessionFolder, subagentFiles;
var init_session_files = __esm({
  "src/io/session-files.ts"() {
    "use strict";
    import_node_fs21 = require("node:fs");
    import_node_path15 = require("node:path");
    MAX_DEPTH3 = 16;
    sessionFolder = (transcript) => transcript.replace(/\.jsonl$/, "");
    subagentFiles = (transcript) => filesUnder((0, import_node_path15.join)(sessionFolder(transcript), "subagents"), 0).sort();
  }
});

// src/io/spend-filter.ts
function namesUsage(line) {
  for (let at = line.indexOf(KEY_END); at !== -1; at = line.indexOf(KEY_END, at + 1))
    if (line[at - 1] === A && line[at - 2] === S && line[at - 3] === U) return true;
  return false;
}
function escapesLetter(line) {
  for (let at = line.indexOf(ESCAPE); at !== -1; at = line.indexOf(ESCAPE, at + 1))
    if (line[at + ESCAPE.length] === SIX || line[at + ESCAPE.length] === SEVEN) return true;
  return false;
}
function mayHoldUsage(line) {
  if (line[0] !== OPEN || line[line.length - 1] !== CLOSE) return true;
  if (line.length > LONG_LINE_BYTES && USER_ROW.test(line.toString("latin1", 0, HEAD_BYTES2))) return false;
  return namesUsage(line) || line.includes(COMPACTED) || escapesLetter(line);
}
var HEAD_BYTES2, LONG_LINE_BYTES, OPEN, CLOSE, FLAT_MEMBER, USER_ROW, KEY_END, U, S, A, ESCAPE, SIX, SEVEN, COMPACTED;
var init_spend_filter = __esm({
  "src/io/spend-filter.ts"() {
    "use strict";
    HEAD_BYTES2 = 512;
    LONG_LINE_BYTES = 2048;
    [OPEN, CLOSE] = [123, 125];
    FLAT_MEMBER = '"\\w+":(?:"[^"\\\\]*"|\\w+),';
    USER_ROW = new RegExp(`^\\{(?:${FLAT_MEMBER})*?"type":"user",`);
    KEY_END = Buffer.from('ge"');
    [U, S, A] = [117, 115, 97];
    ESCAPE = Buffer.from("\\u00");
    [SIX, SEVEN] = [54, 55];
    COMPACTED = Buffer.from('_boundary"');
  }
});

// src/io/spend-scan.ts
function stampOf(path) {
  const stats = (0, import_node_fs22.statSync)(path);
  if (!stats.isFile()) throw new Error("not a regular file");
  return `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}
function readOn(path, mark, stamp, calls, deadline) {
  const wanted = (line) => !mark.recognised || needsEveryRow(mark.reader) || mayHoldUsage(line);
  let late = false;
  for (const row of readRows(path, mark, wanted)) {
    mark.recognised ||= isTranscriptRow(row);
    for (const call of callsIn(mark.reader, row)) addCall(calls, call);
    late = deadline !== NEVER && timeLeft(deadline) < 0;
    if (late) break;
  }
  mark.stamp = late ? "" : stamp;
  mark.print = fingerprint(path, mark.offset);
}
function inheritedCalls(fork, reader, deadline = NEVER, lineage2 = []) {
  const { parent = "", forkedAt } = reader;
  const path = (0, import_node_path16.join)((0, import_node_path16.dirname)(fork), `${parent}.jsonl`);
  if (!forkedAt || !SESSION_ID.test(parent) || lineage2.includes(path) || lineage2.length > MAX_FORKS) return [];
  const { calls } = scanSession(path, void 0, deadline, [...lineage2, fork]);
  return [...calls.values()].filter(({ at }) => at < forkedAt).map((call) => ({ ...call, marks: call.marks | Mark.inherited }));
}
function scanSession(transcript, earlier, deadline = NEVER, lineage2 = []) {
  const faults = [];
  function attempt(path, work) {
    try {
      return work();
    } catch (error) {
      const { code, message } = error;
      faults.push(`${path} cannot be read (${code ?? message})`);
      return void 0;
    }
  }
  const stem = transcript.replace(/\.jsonl$/, "");
  const paths = [transcript, ...attempt(stem, () => subagentFiles(transcript)) ?? []];
  const files = paths.map((path) => {
    const name = path === transcript ? "" : path.slice(stem.length);
    return { path, name, stamp: attempt(path, () => stampOf(path)), mark: earlier?.[name] };
  });
  const intact = files.filter(
    ({ path, stamp, mark }) => stamp && mark && (mark.stamp === stamp || mark.print === fingerprint(path, mark.offset))
  );
  const resumed = earlier !== void 0 && intact.length === Object.keys(earlier).length;
  const marks = resumed ? earlier : {};
  const calls = /* @__PURE__ */ new Map();
  let still = resumed;
  for (const { path, name, stamp } of files) {
    if (!stamp || marks[name]?.stamp === stamp) continue;
    still = false;
    const mark = marks[name] ?? {
      ...newCursor(),
      stamp: "",
      print: "",
      recognised: false,
      reader: newUsageReader(path)
    };
    marks[name] = mark;
    const adopted = mark.reader.forkedAt;
    attempt(path, () => readOn(path, mark, stamp, calls, deadline));
    if (!adopted) for (const call of inheritedCalls(path, mark.reader, deadline, lineage2)) addCall(calls, call);
  }
  return { marks, calls, resumed, still, faults };
}
function isForeign(marks) {
  const own = marks[""];
  return own !== void 0 && !own.recognised && (own.offset > 0 || own.torn);
}
var import_node_fs22, import_node_path16, NEVER, MAX_FORKS, SESSION_ID, compactionsIn, skippedIn;
var init_spend_scan = __esm({
  "src/io/spend-scan.ts"() {
    "use strict";
    import_node_fs22 = require("node:fs");
    import_node_path16 = require("node:path");
    init_call();
    init_usage();
    init_checkpoint();
    init_clock();
    init_rows();
    init_session_files();
    init_spend_filter();
    NEVER = Number.POSITIVE_INFINITY;
    MAX_FORKS = 64;
    SESSION_ID = /^[\w-]{1,128}$/;
    compactionsIn = (marks) => Object.values(marks).flatMap(({ reader }) => reader.compactedAt);
    skippedIn = (marks) => Object.values(marks).reduce((sum, mark) => sum + mark.skipped + Number(mark.torn), 0);
  }
});

// src/kernel/spend/tally.ts
function count2(tally, call, prices, group = "", sign = 1) {
  const { model, price, regional } = prices(call.model);
  const long = promptTokens(call) > (price.longContext?.abovePromptTokens ?? Number.POSITIVE_INFINITY);
  const { marks } = call;
  let line = tally.findLast(
    (it) => it.marks === marks && it.model === model && it.group === group && it.long === long && it.regional === regional
  );
  if (!line) {
    const tier = { fast: Boolean(marks & Mark.fast), us: Boolean(marks & Mark.us), long };
    line = { group, model, marks, regional, ...tier, responses: 0, webSearches: 0, ...noTokens() };
    tally.push(line);
  }
  line.responses += sign;
  line.webSearches += sign * call.webSearches;
  line.input += sign * call.input;
  line.output += sign * call.output;
  line.cacheRead += sign * call.cacheRead;
  line.cacheWrite5m += sign * call.cacheWrite5m;
  line.cacheWrite1h += sign * call.cacheWrite1h;
}
function grouped(prices) {
  const groups = /* @__PURE__ */ new Map();
  return {
    add(call, group) {
      const tally = groups.get(group) ?? [];
      if (tally.length === 0) groups.set(group, tally);
      count2(tally, call, prices, group);
    },
    lines: () => [...groups.values()].flat()
  };
}
function tallyOf(calls, prices) {
  const tally = grouped(prices);
  for (const call of calls) tally.add(call, call.agent);
  return tally.lines();
}
function totalOf(tally, prices) {
  const tokens2 = noTokens();
  let [usd, responses] = [0, 0];
  for (const line of tally) {
    usd += costOf(line, prices(line.model).price);
    responses += line.responses;
    for (const kind of TOKEN_KINDS) tokens2[kind] += line[kind];
  }
  return { usd: roundUsd(usd), tokens: { total: totalTokens(tokens2), ...tokens2 }, responses };
}
function sharesOf(tally, prices, nameOf) {
  const parts = /* @__PURE__ */ new Map();
  for (const line of tally) {
    const name = nameOf(line);
    if (!parts.get(name)?.push(line)) parts.set(name, [line]);
  }
  return [...parts].map(([name, part]) => ({ name, ...totalOf(part, prices) })).sort((a, b) => b.usd - a.usd);
}
var noTokens;
var init_tally = __esm({
  "src/kernel/spend/tally.ts"() {
    "use strict";
    init_call();
    init_prices();
    noTokens = () => ({ input: 0, output: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0 });
  }
});

// src/app/meter-session.ts
function findUncounted(marks, faults) {
  const detail = faults.find((fault) => !fault.endsWith("(ENOENT)"));
  if (detail) return { cause: "unreadable", detail };
  return isForeign(marks) && marks[""]?.offset ? { cause: "foreign" } : void 0;
}
function meterSession(metering) {
  const { transcript, project, config, now, deadline } = metering;
  const prices = priceList(config.prices);
  const stem = cachePath("spend", fileNameFor(`${sharedName(project)} ${transcript}`));
  const [checkpointPath, indexPath] = [`${stem}.json`, `${stem}.calls`];
  const key = JSON.stringify(config.prices);
  function advance(saved) {
    const { marks, calls, resumed, still, faults } = scanSession(transcript, saved?.marks, deadline);
    const { tally, index } = saved ?? { tally: [], index: newIndex() };
    const changed = [];
    if (calls.size > 0) {
      const filed = readFiled(indexPath, index);
      if (!filed) return advance();
      const find = finder(filed, index, calls.size);
      for (const seen of calls.values()) {
        const known2 = find(seen.id);
        const call = merge(known2, seen);
        if (call === known2) continue;
        if (known2) count2(tally, known2, prices, "", -1);
        count2(tally, call, prices);
        changed.push(call);
      }
      addToIndex(indexPath, filed, index, changed);
    }
    const recorded = recordCalls(metering, changed, now, !resumed);
    if (recorded && !still && "" in marks) saveCache(checkpointPath, { marks, tally, index }, key);
    const reader = marks[""]?.reader;
    return {
      ...totalOf(tally, prices),
      unrecorded: recorded ? [] : changed,
      uncounted: findUncounted(marks, faults),
      freshForkOf: reader?.forkedAt ? void 0 : reader?.parent
    };
  }
  try {
    return advance(loadCache(checkpointPath, key));
  } catch {
    return advance();
  }
}
var init_meter_session = __esm({
  "src/app/meter-session.ts"() {
    "use strict";
    init_checkpoint();
    init_home();
    init_spend_index();
    init_spend_ledger();
    init_spend_scan();
    init_worktrees();
    init_call();
    init_prices();
    init_tally();
  }
});

// src/app/meter-fork.ts
function findSession(id, folder) {
  const isNamed = (session) => session.id === id;
  return sessionsIn(folder).find(isNamed) ?? allSessions().find(isNamed);
}
function findParent(transcript, { freshForkOf }) {
  const folder = (0, import_node_path17.dirname)(transcript);
  if (freshForkOf) return findSession(freshForkOf, folder);
  const request = (0, import_node_fs23.existsSync)(transcript) ? void 0 : forkRequest();
  if (request === "latest") return newestFirst(sessionsIn(folder))[0];
  return request && findSession((0, import_node_path17.basename)(request.resume, ".jsonl"), folder);
}
function meterThroughForks(metering, forks = []) {
  const { sessionId, transcript, config } = metering;
  const own = { ...meterSession(metering), sessionId };
  const { session, tokens: tokens2 } = haltingCeilings(config);
  const parent = session + tokens2 > 0 && !forks.includes(sessionId) ? findParent(transcript, own) : void 0;
  if (!parent) return own;
  return meterThroughForks({ ...metering, sessionId: parent.id, transcript: parent.path }, [...forks, sessionId]);
}
function inheritExtensions(fork, parent, now) {
  if (parent.sessionId === fork.sessionId || !once(sessionStream(fork.sessionId), "forked", false)) return;
  recordExtension(fork, { ...parent.extended, window: 0 }, now, now);
}
var import_node_fs23, import_node_path17;
var init_meter_fork = __esm({
  "src/app/meter-fork.ts"() {
    "use strict";
    import_node_fs23 = require("node:fs");
    import_node_path17 = require("node:path");
    init_client_process();
    init_ledger();
    init_sessions();
    init_spend_ledger();
    init_budget();
    init_meter_session();
  }
});

// src/io/spend-sources.ts
function statOf(path) {
  const { mtimeMs, size } = (0, import_node_fs24.statSync)(path);
  return { id: (0, import_node_path18.basename)(path, ".jsonl"), path, modifiedMs: mtimeMs, size };
}
function strays(folder) {
  return ((0, import_node_fs24.existsSync)(folder) ? (0, import_node_fs24.readdirSync)(folder, { withFileTypes: true }) : []).flatMap((entry) => {
    const isAgent = entry.name.startsWith("agent-");
    if (!entry.name.endsWith(".jsonl") || entry.isFile() && !isAgent) return [];
    const path = (0, import_node_path18.join)(folder, entry.name);
    if ((0, import_node_fs24.statSync)(path, { throwIfNoEntry: false })?.isFile()) return isAgent ? [statOf(path)] : [];
    return [{ id: entry.name, path, modifiedMs: (0, import_node_fs24.lstatSync)(path).mtimeMs, size: -1 }];
  });
}
function withSubagents(session) {
  try {
    const others = (0, import_node_fs24.existsSync)(sessionFolder(session.path)) ? subagentFiles(session.path).map(statOf) : [];
    const files = [session, ...others];
    const modifiedMs = files.reduce((latest, file) => Math.max(latest, file.modifiedMs), 0);
    return { ...session, modifiedMs, stamp: files.map((file) => `${file.id} ${file.size} ${file.modifiedMs}`).join() };
  } catch {
    return { ...session, modifiedMs: Date.now(), stamp: `${Date.now()}` };
  }
}
function sourcesSince(project, since) {
  const sessions = project === void 0 ? allSessions() : sharedSessions(project);
  const folders = new Set(sessions.map(({ path }) => (0, import_node_path18.dirname)(path)));
  if (project) folders.add(sessionsFolder(project));
  return [...[...folders].flatMap(strays), ...sessions].map(withSubagents).filter(({ modifiedMs }) => modifiedMs >= since).reverse();
}
var import_node_fs24, import_node_path18;
var init_spend_sources = __esm({
  "src/io/spend-sources.ts"() {
    "use strict";
    import_node_fs24 = require("node:fs");
    import_node_path18 = require("node:path");
    init_session_files();
    init_sessions();
  }
});

// src/app/meter-window.ts
function windowUsd({ project, config, now }, unrecorded2, exactFrom) {
  const since = windowStart(config, now);
  const prices = priceList(config.prices);
  const path = cachePath("spend", `${fileNameFor(project)}.window`);
  const key = JSON.stringify(config.prices);
  const streams = spendStreams(project, since);
  function advance({ usd, cursors }, extra) {
    const calls = /* @__PURE__ */ new Map();
    for (const call of extra) addCall(calls, call);
    for (const stream of streams) {
      cursors[stream] ??= newCursor();
      for (const call of readEntries(stream, cursors[stream]).flatMap(callsOfEntry)) addCall(calls, call);
    }
    const isSuperseded = supersededIn([...calls.values()]);
    const inside = [...calls.values()].filter((call) => !isSuperseded(call) && (call.at || now) >= since);
    return { since, cursors, usd: usd + totalOf(tallyOf(inside, prices), prices).usd, added: calls.size };
  }
  const saved = unrecorded2.length === 0 ? loadCache(path, key) : void 0;
  const bound = saved && saved.since <= since ? advance(saved, []) : void 0;
  const total = bound && bound.usd < exactFrom ? bound : advance({ since, usd: 0, cursors: {} }, unrecorded2);
  if (total.added >= CALLS_BETWEEN_SAVES && total.usd < exactFrom) saveCache(path, total, key);
  return total.usd;
}
function catchUp(metering) {
  const { project, config, now, deadline } = metering;
  const path = cachePath("spend", `${fileNameFor(`${claudeHome()} ${project}`)}.swept`);
  const swept = loadCache(path, config.budget.window) ?? 0;
  const from = Math.max(windowStart(config, now), swept <= now ? swept : 0) - SLACK_MS;
  const unrecorded2 = [];
  for (const { id, path: transcript } of sourcesSince(project, from).reverse()) {
    if (transcript === metering.transcript) continue;
    unrecorded2.push(meterSession({ ...metering, sessionId: id, transcript }).unrecorded);
    if (timeLeft(deadline) < 0) return unrecorded2.flat();
  }
  if (unrecorded2.every((calls) => calls.length === 0)) saveCache(path, now, config.budget.window);
  return unrecorded2.flat();
}
var CALLS_BETWEEN_SAVES, SLACK_MS, windowStart;
var init_meter_window = __esm({
  "src/app/meter-window.ts"() {
    "use strict";
    init_checkpoint();
    init_clock();
    init_home();
    init_ledger();
    init_rows();
    init_spend_ledger();
    init_spend_sources();
    init_duration();
    init_call();
    init_prices();
    init_tally();
    init_meter_session();
    CALLS_BETWEEN_SAVES = 16;
    SLACK_MS = 5e3;
    windowStart = ({ budget }, now) => parseSince(budget.window, now) ?? now - DAY_MS;
  }
});

// src/app/meter.ts
function orElse(fallback, read) {
  try {
    return read();
  } catch {
    return fallback;
  }
}
function accountOf(reading, exact = false) {
  const { project, config, now } = reading;
  const { windowCeilingUsd, warnAt } = config.budget;
  const metered = meterThroughForks(reading);
  const { sessionId, usd, tokens: tokens2, unrecorded: unrecorded2 } = metered;
  let { uncounted } = metered;
  const record = orElse({ usd: 0, tokens: 0, shown: [] }, () => sessionRecord(sessionId));
  const spent = { ...NOTHING2, session: usd, tokens: tokens2.total };
  const extended = { ...NOTHING2, session: record.usd, tokens: record.tokens };
  if (windowCeilingUsd) {
    const ofOthers = reading.atPrompt || unrecorded2.length > 0 ? orElse([], () => catchUp(reading)) : [];
    extended.window = orElse(0, () => windowExtension(project, windowStart(config, now), now));
    const exactFrom = exact ? 0 : (windowCeilingUsd + extended.window) * Math.min(warnAt || 1, 1);
    try {
      spent.window = windowUsd(reading, [...unrecorded2, ...ofOthers], exactFrom);
    } catch (error) {
      spent.window = usd;
      uncounted ??= { cause: "ledger", detail: error.message };
    }
  }
  return { project, sessionId, spent, extended, shown: record.shown, uncounted };
}
function settleAccount(reading, account) {
  const { transcript, atPrompt, config, now } = reading;
  if (!atPrompt && !(0, import_node_fs25.existsSync)(transcript)) recordNoTranscript(reading, transcript, now);
  const standing = standingOf(account, config);
  const told = standing.halt ?? standing.notice;
  if (told?.reached && !told.uncounted) recordReached(reading.project, reading);
  if (told?.uncounted?.cause === "missing") once(sessionStream(reading.sessionId), NO_TRANSCRIPT);
  if (atPrompt && !standing.halt) inheritExtensions(reading, account, now);
  return standing;
}
function standingAfterError({ project, sessionId, config }, error) {
  const uncounted = { cause: "error", detail: error instanceof Error ? error.message : String(error) };
  return standingOf({ project, sessionId, spent: NOTHING2, extended: NOTHING2, shown: [], uncounted }, config);
}
var import_node_fs25, WRITE_WAIT_MS, NO_TRANSCRIPT, claimNotice, wordReceipt;
var init_meter = __esm({
  "src/app/meter.ts"() {
    "use strict";
    import_node_fs25 = require("node:fs");
    init_client_process();
    init_clock();
    init_ledger();
    init_self();
    init_spend_ledger();
    init_budget();
    init_receipt();
    init_wrap();
    init_meter_fork();
    init_meter_window();
    WRITE_WAIT_MS = 3e3;
    NO_TRANSCRIPT = "no transcript";
    claimNotice = (notice, otherwise = false) => once(sessionStream(notice.sessionId), noticeKey(notice), otherwise);
    wordReceipt = (receipt) => receiptText(receipt, selfCommand(), UNWRAPPED);
  }
});

// src/kernel/spend/gaps.ts
function regionalGaps(tally, prices) {
  const { usd, responses } = totalOf(
    tally.filter((line) => line.regional),
    prices
  );
  if (responses === 0) return [];
  const premium = `${REGIONAL_PREMIUM * 100}% more than is counted here ($${(usd * REGIONAL_PREMIUM).toFixed(2)})`;
  return [
    lowerBound(
      `${plural(responses, "response")} used a regional Bedrock model, listed at ${premium}. Set your rates under "prices" in the config.`
    )
  ];
}
function gapsOf(tally, prices, skipped, now, compactions = 0) {
  const unknown = new Set(tally.map((line) => line.model).filter((model) => !prices(model).known));
  const gaps = [...unknown].map((model) => ({
    code: "spend.unknown_model",
    reason: `${oneLine(model, 120) || "A model with no name"} has no full price, so the rates of ${FALLBACK_MODEL} stand in. Set them under "prices" in the config.`
  }));
  for (const [mark, why] of UNRECORDED2) {
    const responses = tally.reduce((sum, line) => sum + (line.marks & mark ? line.responses : 0), 0);
    if (responses > 0) gaps.push(lowerBound(`${plural(responses, "response")} ${why}.`));
  }
  if (compactions > 0) gaps.push(lowerBound(`${plural(compactions, "compaction")} left no record of usage.`));
  gaps.push(...regionalGaps(tally, prices));
  if (skipped > 0) gaps.push(lowerBound(`${plural(skipped, "line")} could not be read, and may have held usage.`));
  const { days, stale } = ageOfPrices(now);
  if (stale) {
    const reason = `The prices are from ${PRICES_DATE}, ${days} days ago. Update smelltest, or set "prices" in the config.`;
    gaps.push({ code: "spend.stale_prices", reason });
  }
  return gaps;
}
var lowerBound, UNRECORDED2;
var init_gaps = __esm({
  "src/kernel/spend/gaps.ts"() {
    "use strict";
    init_text();
    init_call();
    init_prices();
    init_tally();
    lowerBound = (reason) => ({ code: "spend.lower_bound", reason });
    UNRECORDED2 = [
      [Mark.placeholder, "may hold only a placeholder output count (an older client, or an interrupted stream)"],
      [Mark.searched, "used the WebSearch tool, whose own requests and fees are in no transcript"]
    ];
  }
});

// src/app/spend.ts
function spendOf(tally, { config, now }, skipped, faults, compactions = 0) {
  const prices = priceList(config.prices);
  const spend = {
    ...totalOf(tally, prices),
    byModel: sharesOf(tally, prices, (line) => line.model),
    byGroup: sharesOf(tally, prices, (line) => line.group),
    notChecked: gapsOf(tally, prices, skipped, now, compactions)
  };
  return withFaults({ ...spend, faults: [] }, faults);
}
function spendOfCalls(calls, pricing, compactedAt, skipped = 0, faults = []) {
  const tally = tallyOf(calls.values(), priceList(pricing.config.prices));
  const spend = spendOf(tally, pricing, skipped, faults, unrecordedCompactions(compactedAt, calls.values()).length);
  const delegated = tally.some((line) => line.marks & Mark.delegated);
  if (!delegated || tally.some(({ group }) => group && group !== COMPACTION)) return spend;
  const gap = lowerBound("The session called for a subagent, and no subagent's usage is with the transcript.");
  return { ...spend, notChecked: [...spend.notChecked, gap] };
}
function sessionSpend(request) {
  const { marks, calls, faults } = scanSession(request.transcript);
  if (!marks[""]?.stamp) throw new UsageError(`${faults.join(".\n")}.`);
  if (!marks[""].recognised) throw new UsageError(`${request.transcript} holds no Claude Code transcript rows.`);
  return spendOfCalls(calls, request, compactionsIn(marks), skippedIn(marks), faults);
}
var withFaults;
var init_spend = __esm({
  "src/app/spend.ts"() {
    "use strict";
    init_spend_scan();
    init_call();
    init_compactions();
    init_gaps();
    init_prices();
    init_tally();
    init_usage();
    init_usage_error();
    withFaults = (spend, faults) => ({
      ...spend,
      notChecked: [...faults.map((fault) => lowerBound(`${fault}.`)), ...spend.notChecked],
      faults: [...faults, ...spend.faults]
    });
  }
});

// src/app/spend-agents.ts
function describe(path) {
  try {
    const meta = parseObject((0, import_node_fs28.readFileSync)(path.replace(/\.jsonl$/, ".meta.json"), "utf8"));
    return textOf(meta?.description) || textOf(meta?.agentType);
  } catch {
    return "";
  }
}
function filesByName(transcript) {
  try {
    return new Map(subagentFiles(transcript).map((path) => [(0, import_node_path20.basename)(path), path]));
  } catch {
    return /* @__PURE__ */ new Map();
  }
}
function agentShares(transcript, shares) {
  const files = filesByName(transcript);
  return shares.map(({ name: agentId, ...total }) => {
    const fixed = agentId === "" ? "main" : agentId === COMPACTION ? "compaction" : "";
    const name = fixed || describe(files.get(`agent-${agentId}.jsonl`) ?? "") || `agent ${agentId}`;
    return { name, agentId, ...total };
  });
}
var import_node_fs28, import_node_path20;
var init_spend_agents = __esm({
  "src/app/spend-agents.ts"() {
    "use strict";
    import_node_fs28 = require("node:fs");
    import_node_path20 = require("node:path");
    init_session_files();
    init_json();
    init_compactions();
  }
});

// src/io/spend-cache.ts
function joined2(earlier, fresh) {
  const all = earlier.length > 0 ? new Map(earlier.map((packed) => [packed[0], unpack(packed)])) : fresh;
  if (all !== fresh) for (const call of fresh.values()) addCall(all, call);
  return Array.from(all.values(), pack);
}
function scanned(path, earlier) {
  const { marks, calls, resumed, still, faults } = scanSession(path, earlier?.marks);
  const known2 = resumed && earlier ? earlier.calls : [];
  return { marks, calls: still ? known2 : joined2(known2, calls), faults, still };
}
function* scanSessions(sessions) {
  const folders = /* @__PURE__ */ new Map();
  for (const session of sessions) {
    const folder = (0, import_node_path21.dirname)(session.path);
    if (!folders.get(folder)?.push(session)) folders.set(folder, [session]);
  }
  for (const [folder, members] of folders) {
    const file = cachePath("spend", `${fileNameFor(folder)}.folder`);
    const stored2 = new Map(loadCache(file));
    const scans = members.map((session) => [session, scanned(session.path, stored2.get(session.path))]);
    for (const [{ path }, { marks, calls }] of scans) stored2.set(path, { marks, calls });
    if (scans.some(([, { still }]) => !still))
      saveCache(
        file,
        [...stored2].filter(([path]) => (0, import_node_fs29.existsSync)(path))
      );
    yield* scans;
  }
}
var import_node_fs29, import_node_path21;
var init_spend_cache = __esm({
  "src/io/spend-cache.ts"() {
    "use strict";
    import_node_fs29 = require("node:fs");
    import_node_path21 = require("node:path");
    init_call();
    init_checkpoint();
    init_home();
    init_spend_scan();
  }
});

// src/app/spend-count.ts
function collector(since) {
  const found = /* @__PURE__ */ new Map();
  return {
    add(call, source) {
      const inherited = Boolean(call.marks & Mark.inherited);
      const known2 = found.get(call.id);
      if (!known2) found.set(call.id, { call, source, inherited });
      else
        Object.assign(known2, { call: merge(known2.call, call) }, known2.inherited && !inherited && { source, inherited });
    },
    inside() {
      const isSuperseded = supersededIn(Array.from(found.values(), ({ call }) => call));
      return [...found.values()].filter(({ call }) => call.at >= since && !isSuperseded(call));
    }
  };
}
function unrecordedSessions(project, since, add) {
  const notes = /* @__PURE__ */ new Map();
  for (const stream of spendStreams(project, since)) {
    for (const entry of readEntries(stream)) {
      const source = { session: textOf(entry.session), project: textOf(entry.project) };
      if (add) for (const call of callsOfEntry(entry)) add(call, source);
      if (entry.type === UNRECORDED) notes.set(source.session, entry);
      else if (entry.calls) notes.delete(source.session);
    }
  }
  return [...notes].filter(([, { at, transcript }]) => at >= since && !hasContent(textOf(transcript))).map(([session]) => `Session ${oneLine(session, 128)} ran without a transcript, so its spend is unknown`);
}
function countPeriod({ project, since, by, config }, sessions) {
  const { add, inside } = collector(since);
  const faults = /* @__PURE__ */ new Set();
  const compactions = /* @__PURE__ */ new Set();
  let skipped = 0;
  for (const [{ id, path, modifiedMs }, scan] of scanSessions(sessions)) {
    const start = project === void 0 && by === "project" ? startFolderOf(path) : "";
    const source = { session: id, project: project ?? (start && mainCheckout(projectOf(start))) };
    const calls = scan.calls.map(unpack);
    for (const call of calls) add(call.at ? call : { ...call, at: modifiedMs }, source);
    for (const at of unrecordedCompactions(compactionsIn(scan.marks), calls))
      if ((at || modifiedMs) >= since) compactions.add(at || modifiedMs);
    for (const fault of scan.faults) faults.add(fault);
    if (isForeign(scan.marks)) faults.add(`${path} holds no Claude Code transcript rows`);
    skipped += skippedIn(scan.marks);
  }
  for (const fault of unrecordedSessions(project, since, add)) faults.add(fault);
  const [found, dayOf] = [inside(), localDays()];
  const tally = grouped(priceList(config.prices));
  for (const { call, source } of found) tally.add(call, by === "day" ? dayOf(call) : by === "model" ? "" : source[by]);
  return {
    tally: tally.lines(),
    sessions: new Set(found.map(({ source }) => source.session)).size,
    skipped,
    compactions: compactions.size,
    faults: [...faults],
    since,
    earliest: found.reduce(
      (first, { call }) => Math.min(first, call.at),
      Math.min(Number.MAX_SAFE_INTEGER, ...compactions)
    )
  };
}
function localDays() {
  const days = /* @__PURE__ */ new Map();
  return ({ at }) => {
    const quarter = Math.floor(at / QUARTER_HOUR_MS);
    if (!days.has(quarter)) days.set(quarter, localDay(at));
    return days.get(quarter) ?? "";
  };
}
var import_node_fs30, GROUPINGS, hasContent, QUARTER_HOUR_MS;
var init_spend_count = __esm({
  "src/app/spend-count.ts"() {
    "use strict";
    import_node_fs30 = require("node:fs");
    init_ledger();
    init_project();
    init_sessions();
    init_spend_cache();
    init_spend_ledger();
    init_spend_scan();
    init_worktrees();
    init_duration();
    init_json();
    init_call();
    init_compactions();
    init_prices();
    init_tally();
    init_text();
    GROUPINGS = ["day", "session", "model", "project"];
    hasContent = (path) => Boolean(path && (0, import_node_fs30.statSync)(path, { throwIfNoEntry: false })?.size);
    QUARTER_HOUR_MS = 9e5;
  }
});

// src/app/spend-period.ts
function periodSpend(period) {
  const { project, since, by, config, now } = period;
  const sources = sourcesSince(project, since);
  const streams = spendStreams(project, since).map((stream) => [stream, (0, import_node_fs31.statSync)(stream).size]);
  const zone = [process.env.TZ, new Date(now).getTimezoneOffset()];
  const key = JSON.stringify([config.prices, zone, streams, sources.map(({ stamp }) => stamp)]);
  const path = cachePath("spend", `${fileNameFor(project ?? "all")}.by-${by}`);
  let counted = loadCache(path, key);
  if (!counted || since < counted.since || since > counted.earliest) {
    counted = countPeriod(period, sources);
    if (counted.faults.length === 0 && sources.length > 0) saveCache(path, counted, key);
  }
  const spend = spendOf(counted.tally, period, counted.skipped, counted.faults, counted.compactions);
  return { ...spend, byGroup: by === "model" ? spend.byModel : spend.byGroup, sessions: counted.sessions };
}
var import_node_fs31;
var init_spend_period = __esm({
  "src/app/spend-period.ts"() {
    "use strict";
    import_node_fs31 = require("node:fs");
    init_checkpoint();
    init_home();
    init_spend_ledger();
    init_spend_sources();
    init_spend();
    init_spend_count();
  }
});

// src/report/spend.ts
function spendHeadline(total, ceilings, paint2) {
  const { usd, tokens: tokens2 } = ceilings;
  const line = [
    estimate(total.usd, total.tokens.total),
    usd > 0 && `${percent(total.usd, usd)} of the ${dollars(usd)} ceiling`,
    tokens2 > 0 && `${percent(total.tokens.total, tokens2)} of ${tokenCount(tokens2)} tokens`
  ];
  return (isOver(total, ceilings) ? paint2.red : paint2.bold)(line.filter(Boolean).join(", "));
}
function shortened(name) {
  const line = oneLine(name, 4096) || "unknown";
  return line.length > MAX_NAME2 && /[\\/]/.test(line) ? `\u2026${line.slice(1 - MAX_NAME2)}` : oneLine(line, MAX_NAME2);
}
function shareTable(title, shares, paint2, most = shares.length) {
  if (shares.length === 0) return [];
  const rows = shares.slice(0, most).map(({ name, usd, tokens: tokens2 }) => ({ name: shortened(name), cost: dollars(usd), usd, tokens: tokens2 }));
  const widest = (of) => rows.reduce((max, row) => Math.max(max, of(row)), 0);
  const [names, costs, dearest] = [
    widest((it) => it.name.length),
    widest((it) => it.cost.length),
    widest((it) => it.usd)
  ];
  const lines = rows.map(({ name, cost, usd, tokens: tokens2 }) => {
    const figures = `  ${name.padEnd(names)}  ${cost.padStart(costs)}  ${tokenCount(tokens2.total).padStart(5)} tokens`;
    const cells = usd > 0 ? Math.round(usd / dearest * Math.min(MAX_BAR, WIDTH - figures.length - 2)) : 0;
    return `${figures}  ${paint2.dim(cells > 0 ? "\u2588".repeat(cells) : "\u258F")}`;
  });
  const rest = shares.slice(most);
  const restUsd = rest.reduce((sum, { usd }) => sum + usd, 0);
  const others = rest.length > 0 ? [`  and ${rest.length} more, ${dollars(restUsd)} in all (see --json)`] : [];
  return ["", paint2.bold(title), ...lines, ...others];
}
function gapLines(gaps, paint2) {
  const lines = gaps.flatMap(({ code, reason }) => [`  ${paint2.yellow(code)}`, ...wrap(reason, WIDTH, 4)]);
  return lines.length > 0 ? ["", paint2.bold("Not checked"), ...lines] : [];
}
var MAX_NAME2, MAX_BAR, isOver;
var init_spend2 = __esm({
  "src/report/spend.ts"() {
    "use strict";
    init_text();
    init_spend_figures();
    init_wrap();
    MAX_NAME2 = 38;
    MAX_BAR = 30;
    isOver = ({ usd, tokens: tokens2 }, ceilings) => ceilings.usd > 0 && usd >= ceilings.usd || ceilings.tokens > 0 && tokens2.total >= ceilings.tokens;
  }
});

// src/report/paint.ts
var same, styled, PLAIN, COLOUR, OUR_CODES, printableInColour;
var init_paint = __esm({
  "src/report/paint.ts"() {
    "use strict";
    init_text();
    same = (text2) => text2;
    styled = (on, off) => (text2) => text2 && `\x1B[${on}m${text2}\x1B[${off}m`;
    PLAIN = { red: same, yellow: same, green: same, dim: same, bold: same };
    COLOUR = {
      red: styled(31, 39),
      yellow: styled(33, 39),
      green: styled(32, 39),
      dim: styled(2, 22),
      bold: styled(1, 22)
    };
    OUR_CODES = /(\x1b\[(?:1|2|22|31|32|33|39)m)/;
    printableInColour = (text2) => text2.split(OUR_CODES).map((part, index) => index % 2 ? part : printable(part)).join("");
  }
});

// src/cli/output.ts
function write(stream, text2) {
  if (stream.listenerCount("error") === 0) stream.on("error", onWriteError);
  if (!stream.destroyed) stream.write(text2);
}
function onWriteError(error) {
  if (error.code === "EPIPE") return;
  process.once("exit", () => {
    process.exitCode = 2;
  });
  if (this === process.stdout) warn(`smelltest: could not write the output: ${error.message}`);
}
function print(lines) {
  if (typeof lines !== "string" && lines.length === 0) return;
  write(process.stdout, (coloured ? printableInColour : printable)(textOf2(lines)));
}
function printJson(value2) {
  write(process.stdout, `${JSON.stringify(value2, null, 2).replace(RAW_CONTROLS, escaped)}
`);
}
var import_node_tty, coloured, paint, RAW_CONTROLS, textOf2, warn;
var init_output = __esm({
  "src/cli/output.ts"() {
    "use strict";
    import_node_tty = require("node:tty");
    init_text();
    init_paint();
    coloured = !process.env.NO_COLOR && process.env.TERM !== "dumb" && (0, import_node_tty.isatty)(1);
    paint = coloured ? COLOUR : PLAIN;
    RAW_CONTROLS = /[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
    textOf2 = (lines) => `${typeof lines === "string" ? lines : lines.join("\n")}
`;
    warn = (lines) => write(process.stderr, printable(textOf2(lines)));
  }
});

// src/io/session-project.ts
function projectOfSession(transcript) {
  const start = startFolderOf(transcript);
  if (!start || !(0, import_node_fs32.existsSync)(start)) return void 0;
  const project = projectOf(start);
  return (0, import_node_path22.dirname)((0, import_node_path22.dirname)(transcript)) === sessionsHome() || isMarked(project) ? project : void 0;
}
var import_node_fs32, import_node_path22;
var init_session_project = __esm({
  "src/io/session-project.ts"() {
    "use strict";
    import_node_fs32 = require("node:fs");
    import_node_path22 = require("node:path");
    init_project();
    init_sessions();
  }
});

// src/io/sessions-remembered.ts
function idsInLedger(project, since) {
  try {
    return spendStreams(project, since).flatMap((stream) => [
      ...new Set(Array.from((0, import_node_fs33.readFileSync)(stream, "latin1").matchAll(SESSION), ([, id = ""]) => id))
    ]);
  } catch {
    return [];
  }
}
function withRemembered(project, listed, since) {
  if (sharedName(project) !== project) return listed;
  const missing = new Set(idsInLedger(project, since));
  for (const { id } of listed) missing.delete(id);
  return missing.size === 0 ? listed : newestFirst([...listed, ...allSessions().filter(({ id }) => missing.has(id))]);
}
function latestSessionOf(project) {
  const listed = projectSessions(project);
  const isWritten2 = ({ size }) => size > 0;
  return withRemembered(project, listed, (listed.find(isWritten2)?.modifiedMs ?? 0) - DAY_MS).find(isWritten2);
}
var import_node_fs33, SESSION;
var init_sessions_remembered = __esm({
  "src/io/sessions-remembered.ts"() {
    "use strict";
    import_node_fs33 = require("node:fs");
    init_duration();
    init_sessions();
    init_spend_ledger();
    init_worktrees();
    SESSION = /"session":"([^"\\]{1,200})"/g;
  }
});

// src/cli/select.ts
function byPath(given) {
  const path = (0, import_node_path23.resolve)(given);
  const stats = (0, import_node_fs34.statSync)(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no file at ${path}`);
  if (stats.isDirectory()) throw new UsageError(`${path} is a folder. --transcript takes one .jsonl file.`);
  if (!stats.isFile()) throw new UsageError(`${path} is not a regular file. Save the transcript to one first.`);
  return { id: (0, import_node_path23.basename)(path, ".jsonl"), path, modifiedMs: stats.mtimeMs, size: stats.size };
}
function byId(id, project) {
  for (const list2 of [() => projectSessions(project), allSessions]) {
    const matches = list2().filter((session) => session.id.startsWith(id));
    const ids = [...new Set(matches.map((session) => session.id))];
    const match = ids.length === 1 ? matches[0] : matches.find((session) => session.id === id);
    if (match) return match;
    const listed = ids.slice(0, MAX_LISTED).map((each) => `
  ${each}`);
    if (ids.length > 1) throw new UsageError(`${ids.length} session ids start with "${id}":${listed.join("")}`);
  }
  throw new UsageError(`No session id starts with "${id}".
Looked in: ${sessionsHome()}`);
}
function findSession2(args, project) {
  const given = Object.keys(SELECTORS).filter((flag) => args.has(flag));
  if (given.length > 1) throw new UsageError(`Give only one of ${given.map((flag) => `--${flag}`).join(" and ")}.`);
  const [path, id] = [args.value("transcript"), args.value("session")];
  if (path) return byPath(path);
  return id ? byId(id, project) : latestSessionOf(project);
}
var import_node_fs34, import_node_path23, SELECTORS, MAX_LISTED, hasSelector, projectFor, noSessionYet;
var init_select = __esm({
  "src/cli/select.ts"() {
    "use strict";
    import_node_fs34 = require("node:fs");
    import_node_path23 = require("node:path");
    init_self();
    init_session_project();
    init_sessions();
    init_sessions_remembered();
    init_usage_error();
    SELECTORS = {
      latest: { help: "This project's latest session" },
      session: { value: "ID", help: "The session with this id, or the only one whose id starts so" },
      transcript: { value: "PATH", help: "The session in this .jsonl file" }
    };
    MAX_LISTED = 5;
    hasSelector = (args) => Object.keys(SELECTORS).some((flag) => args.has(flag));
    projectFor = (args, session, here) => session && (args.has("session") || args.has("transcript")) && projectOfSession(session.path) || here;
    noSessionYet = (project) => [
      `No Claude Code session yet for ${project}`,
      `Looked in: ${sessionsFolder(project)}`,
      `To see a sample one graded, run: ${selfCommand()} demo`
    ].join("\n");
  }
});

// src/cli/commands/spend.ts
var spend_exports = {};
__export(spend_exports, {
  command: () => command
});
function sessionView({ args, project, named, config, now }) {
  const session = hasSelector(args) ? named : findSession2(args, project);
  if (!session && !args.has("ci")) throw new UsageError(noSessionYet(project));
  const spend = session ? sessionSpend({ transcript: session.path, config, now }) : spendOf([], { config, now }, 0, []);
  const { usd, tokens: tokens2 } = session ? sessionRecord(session.id) : { usd: 0, tokens: 0 };
  const raised = ceilingsOf(config, { ...NOTHING2, session: usd, tokens: tokens2 });
  const byAgent = agentShares(session?.path ?? "", spend.byGroup);
  const split = byAgent.some(({ agentId }) => agentId) ? shareTable("By subagent", byAgent, paint, MAX_AGENTS) : [];
  const hidden = args.has("latest") ? unrecordedSessions(project, session?.modifiedMs ?? windowStart(config, now)) : [];
  return {
    spend: withFaults(spend, hidden),
    ceilings: { usd: raised.session, tokens: raised.tokens },
    found: spend.responses > 0,
    lines: [...shareTable("By model", spend.byModel, paint), ...split],
    json: { sessionId: session?.id ?? null, transcript: session?.path ?? null, byAgent }
  };
}
function periodView({ args, project, config, now }, by) {
  const { window, windowCeilingUsd } = config.budget;
  const period = args.value("since") ?? window;
  const since = parseSince(period, now);
  if (since === void 0 || since > now)
    throw new UsageError(
      `--since takes 8h, 7d, today or a past date such as 2026-01-31, not "${oneLine(period, 40)}".`
    );
  const everywhere = args.has("all-projects");
  const spend = periodSpend({ project: everywhere ? void 0 : project, since, by, config, now });
  const isWindow = !everywhere && since === windowStart(config, now);
  const base = args.has("ci") || isWindow ? windowCeilingUsd ?? 0 : 0;
  const usd = base > 0 && !everywhere ? roundUsd(base + windowExtension(project, windowStart(config, now), now)) : base;
  const rows = by === "day" ? [...spend.byGroup].sort((a, b) => a.name < b.name ? -1 : 1) : spend.byGroup;
  const scope = `${plural(spend.sessions, "session")} ${periodOf(period)}, in ${everywhere ? "all projects" : project}`;
  return {
    spend,
    ceilings: { usd, tokens: 0 },
    found: spend.sessions > 0,
    lines: [paint.dim(scope), ...args.has("ci") && !args.has("by") ? [] : shareTable(`By ${by}`, rows, paint)],
    json: {
      since: new Date(since).toISOString(),
      project: everywhere ? null : project,
      sessions: spend.sessions,
      by,
      rows
    }
  };
}
function viewOf(request) {
  const { args } = request;
  const by = GROUPINGS.find((each) => each === (args.value("by") ?? (args.has("all-projects") ? "project" : "day")));
  if (!by) throw new UsageError(`--by takes one of: ${GROUPINGS.join(", ")}.`);
  return !hasSelector(args) && (periodFlagOf(args) || args.has("ci")) ? periodView(request, by) : sessionView(request);
}
function run(args) {
  const [ci, given] = [args.has("ci"), args.value("ceiling")];
  const ceiling = given === void 0 ? void 0 : readDollars(given);
  if (given !== void 0 && (ceiling === void 0 || ci && ceiling === 0))
    throw new UsageError(`--ceiling takes dollars above 0, such as 25 or 2.50, not "${oneLine(given, 40)}".`);
  const periodFlag = periodFlagOf(args);
  if (hasSelector(args) && periodFlag) throw new UsageError(`--${periodFlag} is for a period, not for one session.`);
  const here = findProject();
  const named = hasSelector(args) ? findSession2(args, here) : void 0;
  const project = projectFor(args, named, here);
  const { config, problems, fatal } = loadConfig(project, ci ? ceiling : void 0);
  if (ci && fatal.length > 0) throw new UsageError(fatal.join("\n"));
  for (const problem of problems) warn(`smelltest: ${problem}`);
  const view = viewOf({ args, project, named, config: ci ? asGate(config) : config, now: Date.now() });
  const { usd, tokens: tokens2, responses, byModel, notChecked, faults } = view.spend;
  const ceilings = { ...view.ceilings, usd: ceiling ?? view.ceilings.usd };
  if (ci && ceilings.usd + ceilings.tokens === 0)
    throw new UsageError("--ci needs a ceiling, and it is off. Give --ceiling USD.");
  const over = isOver(view.spend, ceilings);
  if (args.has("json")) {
    const limits = { ceilingUsd: ceilings.usd || null, ceilingTokens: ceilings.tokens || null, over };
    const method = { estimate: true, pricesDate: PRICES_DATE };
    printJson({ schema: 1, usd, tokens: tokens2, responses, ...limits, ...method, ...view.json, byModel, notChecked });
  } else print([spendHeadline(view.spend, ceilings, paint), ...view.lines, ...gapLines(notChecked, paint)]);
  if (ci && over) {
    const which = named && args.has("session") ? ` --session ${oneLine(named.id, 128)}` : "";
    const raise = ceiling === void 0 ? `run: ${selfCommand()} extend USD${which}` : "give a higher --ceiling.";
    warn(`smelltest: the ceiling is reached. To go on, ${raise}`);
    return 1;
  }
  if (ci && faults.length > 0) throw new UsageError(`Spend cannot be counted. ${faults[0]}.`);
  if (args.has("require-session") && !view.found)
    throw new UsageError(
      `No session to count.
Looked in: ${args.has("all-projects") ? sessionsHome() : sessionsFolder(project)}`
    );
  return 0;
}
var MAX_AGENTS, PERIOD_FLAGS, periodFlagOf, command;
var init_spend3 = __esm({
  "src/cli/commands/spend.ts"() {
    "use strict";
    init_meter_window();
    init_spend();
    init_spend_agents();
    init_spend_count();
    init_spend_period();
    init_config2();
    init_project();
    init_self();
    init_sessions();
    init_spend_ledger();
    init_gate();
    init_schema();
    init_duration();
    init_budget();
    init_prices();
    init_text();
    init_usage_error();
    init_spend2();
    init_spend_figures();
    init_output();
    init_select();
    MAX_AGENTS = 12;
    PERIOD_FLAGS = ["since", "all-projects"];
    periodFlagOf = (args) => PERIOD_FLAGS.find(args.has) ?? (args.has("by") && args.value("by") !== "model" ? "by" : void 0);
    command = {
      summary: "Estimate what a session or a period cost",
      flags: {
        ...SELECTORS,
        since: { value: "WHEN", help: "Total a period instead: 8h, 7d, today or a date" },
        "all-projects": { help: "Total every project, not only this one" },
        by: { value: "WHAT", help: "Split a period by day, session, model or project" },
        ceiling: { value: "USD", help: "Compare with this ceiling instead of the config's" },
        ci: {
          help: "Exit 1 at the ceiling, and 2 if spend cannot be counted. With no session named, totals budget.window"
        },
        "require-session": { help: "Exit 2 if there is no session to count" },
        json: { help: "Print JSON" }
      },
      examples: ["smelltest spend --latest", "smelltest spend --since 7d --by day", "smelltest spend --ci --ceiling 25"],
      run
    };
  }
});

// src/io/ledger-fuse.ts
var init_ledger_fuse = __esm({
  "src/io/ledger-fuse.ts"() {
    "use strict";
    init_json();
    init_ledger();
  }
});

// src/io/ledger-turns.ts
function findingOf(value2) {
  const { code, severity, message, cause, remedy, quote, verdict, evidence, path, line } = objectOf(value2);
  const optional = {
    quote: maskedText(quote),
    verdict: verdictOf(verdict),
    evidence: maskedText(evidence),
    path: textOf(path),
    line: numberOf(line)
  };
  return {
    code: textOf(code),
    severity: severity === "warn" ? "warn" : "note",
    message: maskedText(message),
    cause: maskedText(cause),
    remedy: maskedText(remedy),
    ...Object.fromEntries(Object.entries(optional).filter(([, given]) => given))
  };
}
function lastEntry(stream, ...types) {
  const isWanted = (entry) => types.includes(entry.type);
  try {
    return readLatest(stream, (entries) => entries.some(isWanted)).findLast(isWanted);
  } catch {
    return void 0;
  }
}
function lastTurn(sessionId) {
  const entry = lastEntry(sessionStream(sessionId), "turn");
  return entry && turnOf(entry);
}
var VERDICTS2, verdictOf, maskedText, turnOf, latestSession;
var init_ledger_turns = __esm({
  "src/io/ledger-turns.ts"() {
    "use strict";
    init_json();
    init_mask();
    init_ledger();
    VERDICTS2 = ["supported", "inconclusive", "qualified", "unsupported", "contradicted"];
    verdictOf = (value2) => VERDICTS2.find((verdict) => verdict === value2);
    maskedText = (value2) => maskSecrets(textOf(value2));
    turnOf = (entry) => ({
      at: entry.at,
      turn: numberOf(entry.turn),
      action: textOf(entry.action),
      brake: textOf(entry.brake) || void 0,
      toolCalls: numberOf(entry.toolCalls),
      verdicts: listOf(entry.verdicts).flatMap((verdict) => verdictOf(verdict) ?? []),
      findings: listOf(entry.findings).map(findingOf),
      silenced: listOf(entry.silenced).map(findingOf),
      notChecked: listOf(entry.notChecked).map(objectOf).map(({ code, reason }) => ({ code: textOf(code), reason: maskedText(reason) }))
    });
    latestSession = (project) => textOf(lastEntry(projectStream(project, "sessions"), "session")?.session) || void 0;
  }
});

// src/kernel/policy/fuse.ts
var init_fuse = __esm({
  "src/kernel/policy/fuse.ts"() {
    "use strict";
    init_text();
  }
});

// src/app/status.ts
function metersOf(subject, config, deadline) {
  const account = accountOf({ ...subject, config, now: Date.now(), deadline });
  return {
    spent: account.spent,
    ceilings: ceilingsOf(config, account.extended),
    halting: haltingCeilings(config, account.extended),
    halt: standingOf(account, config).halt
  };
}
function currentSession(project) {
  const sessions = projectSessions(project);
  const sessionId = latestSession(project) ?? sessions[0]?.id ?? "";
  return { project, sessionId, transcript: sessions.find(({ id }) => id === sessionId)?.path ?? "" };
}
function glanceAt(subject, clientUsd) {
  const { project, config, problems } = pinnedRules(subject.sessionId, subject.project);
  const { spent, ...rest } = metersOf({ ...subject, project }, config, Date.now() + STATUS_LINE_MS);
  return {
    armed: config.armed,
    hasProblems: problems.length > 0,
    lastTurn: lastTurn(subject.sessionId),
    spend: { spent: { ...spent, session: spent.session || clientUsd }, ...rest }
  };
}
var STATUS_LINE_MS;
var init_status = __esm({
  "src/app/status.ts"() {
    "use strict";
    init_config2();
    init_config_pin();
    init_health();
    init_home();
    init_ledger_fuse();
    init_ledger_turns();
    init_sessions();
    init_budget();
    init_fuse();
    init_meter();
    STATUS_LINE_MS = 500;
  }
});

// src/report/status-line.ts
function verdictText(turn) {
  if (!turn) return "no turn yet";
  const [first, ...others] = turn.findings.filter(({ severity }) => severity === "warn");
  const more = others.length > 0 ? ` +${others.length}` : "";
  if (first) return `${turn.action === "block" ? "blocked" : "warning"}: ${oneLine(first.code, 24)}${more}`;
  if (turn.turn === 0 && turn.notChecked.length > 0) return "not checked";
  const open = turn.verdicts.filter((verdict) => verdict === "inconclusive").length;
  if (open > 0) return `${plural(open, "claim")} inconclusive`;
  if (turn.verdicts.length === 0) return "no claims";
  const allSupported = turn.verdicts.every((verdict) => verdict === "supported");
  return allSupported ? `${plural(turn.verdicts.length, "claim")} supported` : "no warning";
}
function metersText({ spent, halting: ceilings }) {
  const reached = (limit) => ceilings[limit] > 0 && spent[limit] >= ceilings[limit];
  return [
    `~${dollars(spent.session)}${ceilings.session ? ` of ${dollars(ceilings.session)}` : ""}`,
    ...ceilings.tokens ? [`${tokenCount(spent.tokens)} of ${tokenCount(ceilings.tokens)} tokens`] : [],
    ...reached("window") ? [`window ~${dollars(spent.window)} of ${dollars(ceilings.window)}`] : []
  ].join(", ");
}
function statusLine({ armed, hasProblems, lastTurn: lastTurn2, spend }) {
  const parts = [verdictText(lastTurn2), metersText(spend), spend.halt ? "halted" : armed ? "armed" : "not armed"];
  return `smelltest | ${[...parts, ...hasProblems ? ["check config"] : []].join(" | ")}`;
}
var init_status_line = __esm({
  "src/report/status-line.ts"() {
    "use strict";
    init_text();
    init_spend_figures();
  }
});

// src/cli/commands/statusline.ts
var statusline_exports = {};
__export(statusline_exports, {
  command: () => command2
});
var import_node_tty2, INPUT_WAIT_MS, command2;
var init_statusline = __esm({
  "src/cli/commands/statusline.ts"() {
    "use strict";
    import_node_tty2 = require("node:tty");
    init_status();
    init_project();
    init_stdio();
    init_text_file();
    init_json();
    init_status_line();
    init_output();
    INPUT_WAIT_MS = 2e3;
    command2 = {
      summary: "One line for Claude Code's status line, from its JSON on stdin",
      flags: {},
      examples: ["smelltest statusline"],
      run() {
        const input = !(0, import_node_tty2.isatty)(0) && parseObject(decodeText(readInput(Date.now() + INPUT_WAIT_MS)).text) || {};
        const project = findProject(textOf(objectOf(input.workspace).project_dir) || textOf(input.cwd));
        const [sessionId, transcript] = [textOf(input.session_id), textOf(input.transcript_path)];
        const subject = sessionId ? { project, sessionId, transcript } : currentSession(project);
        print(statusLine(glanceAt(subject, numberOf(objectOf(input.cost).total_cost_usd))));
        return 0;
      }
    };
  }
});

// src/report/help.ts
function table(entries) {
  const column = Math.max(...entries.map(([label]) => label.length)) + 4;
  return entries.flatMap(([label, text2]) => labelled(`  ${label}`, text2, column));
}
function overview(commands, paint2) {
  const start = [
    ["smelltest demo", "See what it catches"],
    ["smelltest init", "Check every turn in this project"],
    ["smelltest COMMAND --help", "A command's flags, with examples"],
    ["smelltest --version", "This copy's version"]
  ];
  return [
    `${paint2.bold("Usage:")} smelltest [COMMAND] [FLAGS]`,
    "",
    ...wrap(PURPOSE),
    ...section("Commands (check is the default):", table(commands), paint2),
    ...section("Examples:", table(start), paint2),
    ...section("Exit codes:", wrap(EXIT_CODES, void 0, 2), paint2)
  ];
}
function commandHelp(name, topic, paint2) {
  const flags = Object.entries(topic.flags).map(
    ([flag, { value: value2, help: help2 }]) => [value2 ? `--${flag} ${value2}` : `--${flag}`, help2]
  );
  const usage = ["smelltest", name, ...topic.positionals ?? [], ...flags.length > 0 ? ["[FLAGS]"] : []];
  const examples = topic.examples.map((example) => `  ${example}`);
  return [
    `${paint2.bold("Usage:")} ${usage.join(" ")}`,
    "",
    ...wrap(topic.summary),
    ...section("Flags:", table([...flags, ["-h, --help", "Show this help"]]), paint2),
    ...section(examples.length === 1 ? "Example:" : "Examples:", examples, paint2)
  ];
}
var PURPOSE, EXIT_CODES, section;
var init_help = __esm({
  "src/report/help.ts"() {
    "use strict";
    init_wrap();
    PURPOSE = "Checks a coding agent's closing claims against the record, and stops its spending at a ceiling. No model, no network.";
    EXIT_CODES = "0 nothing to report; 1 a warning stands, a ceiling is reached or something is broken; 2 wrong usage or unreadable input.";
    section = (title, lines, paint2) => ["", paint2.bold(title), ...lines];
  }
});

// src/cli/args.ts
function unknownFlag(word, name, command3) {
  const close = closest(word.replace(/^-+/, ""), [...Object.keys(command3.flags), "help"]);
  return `${name} has no flag ${word}.${close ? ` Did you mean --${close}?` : ""}`;
}
function stray(word, name, command3) {
  if (Object.hasOwn(command3.flags, word)) return `Did you mean --${word}?`;
  if (word.endsWith(".jsonl") && "transcript" in command3.flags) return `Did you mean --transcript ${word}?`;
  return `${name} did not expect "${word}".`;
}
function parseArgs(name, command3, words) {
  const refusal = (reason) => new UsageError(`${reason}
See: smelltest ${name} --help`);
  const flags = /* @__PURE__ */ new Map();
  const positionals = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== void 0; word = rest.shift()) {
    if (word === "--") positionals.push(...rest.splice(0));
    else if (!isFlag(word)) positionals.push(word);
    else {
      const [typed = "", ...joined3] = word.split("=");
      const key = typed.slice(2);
      const flag = typed.startsWith("--") && Object.hasOwn(command3.flags, key) ? command3.flags[key] : void 0;
      if (!flag) throw refusal(unknownFlag(typed, name, command3));
      let value2 = joined3.length > 0 ? joined3.join("=") : void 0;
      if (!flag.value && value2 !== void 0) throw refusal(`${typed} takes no value.`);
      if (flag.value && value2 === void 0 && !isFlag(rest[0] ?? "")) value2 = rest.shift();
      if (flag.value && !value2) throw refusal(`${typed} needs a value: ${typed} ${flag.value}`);
      flags.set(key, value2);
    }
  }
  const wanted = command3.positionals ?? [];
  const [missing, extra] = [wanted[positionals.length], positionals[wanted.length]];
  if (missing) throw refusal(`${name} needs ${missing}, as in: ${command3.examples[0]}`);
  if (extra !== void 0) throw refusal(stray(extra, name, command3));
  return { has: (flag) => flags.has(flag), value: (flag) => flags.get(flag), positionals };
}
var isFlag;
var init_args = __esm({
  "src/cli/args.ts"() {
    "use strict";
    init_suggest();
    init_usage_error();
    isFlag = (word) => /^-(?![\d.]|$)/.test(word);
  }
});

// src/cli/table.ts
var COMMAND_NAMES;
var init_table = __esm({
  "src/cli/table.ts"() {
    "use strict";
    COMMAND_NAMES = [
      "check",
      "history",
      "demo",
      "init",
      "uninstall",
      "arm",
      "disarm",
      "spend",
      "extend",
      "status",
      "doctor",
      "statusline",
      "hook"
    ];
  }
});

// src/cli/run.ts
var run_exports = {};
__export(run_exports, {
  runCli: () => runCli
});
function known(name) {
  if (COMMAND_NAMES.includes(name)) return name;
  const close = name.endsWith(".jsonl") ? `check --transcript ${name}` : MEANT.get(name) ?? closest(name, [...COMMAND_NAMES, "help"]);
  throw new UsageError(
    `There is no command "${name}".${close ? ` Did you mean ${close}?` : ""}
See: smelltest --help`
  );
}
async function help(name, loadCommand2) {
  if (name) return commandHelp(name, await loadCommand2(known(name)), paint);
  const entries = COMMAND_NAMES.map(async (each) => [each, (await loadCommand2(each)).summary]);
  return overview(await Promise.all(entries), paint);
}
async function dispatch(words, loadCommand2) {
  const [first = "--"] = words;
  const named = first.startsWith("-") ? void 0 : first;
  if (VERSION_WORDS.includes(first) || words.includes("--version")) print(VERSION2);
  else if (first === "help" || HELP.includes(first))
    print(
      await help(
        words.slice(1).find((word) => word[0] !== "-"),
        loadCommand2
      )
    );
  else if (words.some((word) => HELP.includes(word))) print(await help(named ?? "check", loadCommand2));
  else {
    const name = known(named ?? "check");
    const command3 = await loadCommand2(name);
    const late = named === void 0 && words.find((word, at) => isMisplaced(word, words[at - 1], command3));
    if (late) {
      const meant = [late, ...words.filter((word) => word !== late)].join(" ");
      throw new UsageError(`The command comes first. Did you mean smelltest ${meant}?`);
    }
    return command3.run(parseArgs(name, command3, named === void 0 ? words : words.slice(1)));
  }
  return 0;
}
function explain(error) {
  if (!(error instanceof Error)) return `unexpected error: ${String(error)}`;
  if (process.env.SMELLTEST_DEBUG) return error.stack ?? error.message;
  if (error instanceof UsageError || "syscall" in error) return error.message;
  return `unexpected error: ${error.message}
This is a fault in smelltest. Set SMELLTEST_DEBUG=1 for a trace to report.`;
}
async function runCli(words, loadCommand2) {
  process.on("uncaughtException", (error) => {
    warn(`smelltest: ${explain(error)}`);
    process.exit(2);
  });
  try {
    return await dispatch(words, loadCommand2);
  } catch (error) {
    warn(`smelltest: ${explain(error)}`);
    return 2;
  }
}
var HELP, VERSION_WORDS, MEANT, isMisplaced;
var init_run = __esm({
  "src/cli/run.ts"() {
    "use strict";
    init_suggest();
    init_usage_error();
    init_version();
    init_help();
    init_args();
    init_output();
    init_table();
    HELP = ["--help", "-h"];
    VERSION_WORDS = ["--version", "-v", "-V", "version"];
    MEANT = new Map(
      Object.entries({
        install: "init",
        setup: "init",
        remove: "uninstall",
        enable: "arm",
        disable: "disarm",
        cost: "spend"
      })
    );
    isMisplaced = (word, before2, { flags }) => COMMAND_NAMES.includes(word) && !flags[before2?.slice(2) ?? ""]?.value;
  }
});

// src/batch.ts
var batch_exports = {};
__export(batch_exports, {
  runCli: () => runCli2,
  runHook: () => runHook
});
module.exports = __toCommonJS(batch_exports);

// src/hook/index.ts
init_config_pin();
init_health();
init_project();
init_stdio();
init_json();

// src/hook/input.ts
init_stdio();
init_text_file();
init_json();
var TIME_ALLOWED_MS = 1e4;

// src/hook/index.ts
var FOREIGN_KEYS = ["turn_id", "conversation_id", "cursor_version", "hookEventName", "timestamp"];
function eventOf(payload) {
  const isForeign2 = !("prompt_id" in payload) && FOREIGN_KEYS.some((key) => key in payload);
  const isOurs = textOf(payload.session_id) && !isForeign2;
  return isOurs ? HOOK_EVENTS.find((event) => event === payload.hook_event_name) : void 0;
}
async function respond(event, text2, context, load) {
  const isFirst = async () => (await Promise.resolve().then(() => (init_twins(), twins_exports))).isFirstToSee(context.sessionId, text2.trim());
  const handle = async () => (await load(context.payload))(context);
  if (event === "PostToolBatch") {
    const output = await handle();
    return output && await isFirst() ? output : void 0;
  }
  return await isFirst() ? handle() : void 0;
}
async function answer({ text: text2, payload, deadline, error }, load) {
  let [event, project] = [];
  try {
    if (error) throw error;
    event = eventOf(payload);
    if (!event) return false;
    const [sessionId, cwd] = [textOf(payload.session_id), textOf(payload.cwd)];
    const rules = pinnedRules(sessionId, cwd);
    project = rules.project;
    noteFired(project, event);
    const [{ config, problems }, transcript] = [rules, textOf(payload.transcript_path)];
    const until = Math.min(deadline, Date.now() + TIME_ALLOWED_MS);
    const context = { payload, sessionId, transcript, cwd, project, config, problems, deadline: until };
    const output = await respond(event, text2, context, load);
    if (output) writeOutput(`${JSON.stringify(output)}
`, Date.now() + TIME_ALLOWED_MS);
    return true;
  } catch (error2) {
    noteError(project ?? findProject(), event ?? "hook", error2);
    return false;
  }
}

// src/hook/post-tool-batch.ts
init_meter();

// src/app/meter-batch.ts
var import_node_fs27 = require("node:fs");
init_checkpoint();
init_clock();
init_health();
init_home();

// src/io/written.ts
var import_node_fs26 = require("node:fs");
var import_node_path19 = require("node:path");
init_lines();
init_session_files();
var TAIL_BYTES = 2 ** 20;
function isWritten(transcript, agent, toolUseId) {
  try {
    const isOwn = (path2) => (0, import_node_path19.basename)(path2) === `agent-${agent}.jsonl`;
    const path = agent ? subagentFiles(transcript).find(isOwn) : transcript;
    if (!path) return false;
    const { size } = (0, import_node_fs26.statSync)(path);
    const tail = Buffer.allocUnsafe(Math.min(size, TAIL_BYTES));
    return tail.subarray(0, readAt(path, tail, size - tail.length)).includes(`"id":${JSON.stringify(toolUseId)}`);
  } catch {
    return false;
  }
}

// src/app/meter-batch.ts
init_budget();
init_meter();
var NEAR = 0.5;
var SUBAGENT_WAIT_MS = 8e3;
function accountAfter(batch) {
  const { transcript, sessionId, agent, toolUseId, config, deadline } = batch;
  const hasArrived = () => isWritten(transcript, agent, toolUseId);
  if (!toolUseId || !canHalt(config) || hasArrived()) return accountOf(batch);
  const path = cachePath("spend", `${fileNameFor(`${sessionId} ${agent}`)}.miss`);
  const last = loadCache(path);
  const isStalled = ({ spent }) => last?.tokens === spent.tokens && last.toolUseId !== toolUseId;
  let account = accountOf(batch);
  const share = shareSpent(account, config);
  if (share >= 1) return account;
  const mustWait = Boolean(agent) || share >= NEAR || account.spent.tokens === 0 || isStalled(account);
  if (mustWait) {
    const arrived = waitUntil(hasArrived, agent ? SUBAGENT_WAIT_MS : WRITE_WAIT_MS, deadline);
    account = accountOf({ ...batch, now: Date.now() });
    if (arrived) return account;
  }
  saveCache(path, { toolUseId, tokens: account.spent.tokens });
  const isLost = isStalled(account) || mustWait && !loadCache(path);
  if (!isLost || account.uncounted) return account;
  return { ...account, uncounted: { cause: (0, import_node_fs27.existsSync)(transcript) ? "stalled" : "missing", detail: transcript } };
}
function meterBatch(batch) {
  try {
    return settleAccount(batch, accountAfter(batch));
  } catch (error) {
    noteError(batch.project, "PostToolBatch", error);
    return standingAfterError(batch, error);
  }
}

// src/hook/post-tool-batch.ts
init_json();

// src/hook/output.ts
var inTerminal = () => process.env.CLAUDE_CODE_ENTRYPOINT === "cli";
var halting = (receipt) => ({
  continue: false,
  stopReason: receipt,
  ...!inTerminal() && { systemMessage: receipt }
});

// src/hook/post-tool-batch.ts
var onPostToolBatch = (context) => {
  const agent = textOf(context.payload.agent_id);
  const toolUseId = textOf(objectOf(listOf(context.payload.tool_calls).at(-1)).tool_use_id);
  const { halt, notice } = meterBatch({ ...context, agent, toolUseId, now: Date.now() });
  if (halt) return halting(wordReceipt(halt));
  if (!notice || agent || !claimNotice(notice)) return void 0;
  return { systemMessage: wordReceipt(notice) };
};

// src/batch.ts
var runHook = (input) => answer(input, async () => onPostToolBatch);
var loadCommand = async (name) => (await (name === "spend" ? Promise.resolve().then(() => (init_spend3(), spend_exports)) : Promise.resolve().then(() => (init_statusline(), statusline_exports)))).command;
var runCli2 = async (words) => (await Promise.resolve().then(() => (init_run(), run_exports))).runCli(words, loadCommand);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runCli,
  runHook
});
});
