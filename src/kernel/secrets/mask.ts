// Puts a cover in the place of each secret. Quotes and line breaks stay, so a masked command parses as it did.

import { languageOf } from "../changes/diff/languages.ts";
import type { FileChange } from "../model/file-change.ts";
import { digest, oneLine } from "../text/strings.ts";
import * as places from "./places.ts";

/** The tag keeps two values apart, and is too short to name either. */
export const coverOf = (secret: string): string => `[masked-${digest(secret).slice(-3)}]`;

export const withoutTags = (text: string): string => text.replace(/\[masked-\w{0,3}(?:\]|(?=…))/g, "[masked]");

const MAX_SCRIPT = 8000;
const MAX_WORD = 400;
const MAX_REFERENCES = 16;
const COVERED = /^(?:\[masked(?:-\w{3})?\][.,…]?|(?:\[[a-z\d-]{0,10})?…)$/;
const REFERENCE = /^(?:\$(?:\{[\w[\]@]{1,80}\}|(?:[Ee]nv:|ENV:)?\w{1,80}|[?!@]|\{\{.{0,200})|["':])+$/;
const SWITCH = /^(?:[01]|true|false|yes|no|on|off|none|null|nil|undefined)[.,]?$/i;
const NUMBER = /^-?\d[\d.]{0,9}[a-z%]{0,2},?$/;
const PATH =
  /^(?:~|\.{1,2}|\$\w{1,40})?\/[a-z.][\w.-]{0,80}(?:\/|$)|^[\w./-]{1,200}(?:\/|\.(?:py|[cm]?[jt]sx?|go|rs|rb|sh|json|ya?ml|toml|md|txt|log|pem)(?:::\S{1,200})?)$/;
const RESULT_WORD = /^(?:ok|done|fixed|green|clean|pass(?:e[sd]|ing)?|fail(?:s|ed|ing)?|error|skipped|str|string)\W?$/i;
const COMMIT_ID = /^(?:[\da-f]{7,12}|[\da-f]{40})\W?$/;

const QUOTED = /\$?('\\''|'|\\?")((?:'\\''(?=\w)|(?!\1)(?:\\.|[^\\\n])){1,4000})(?:\1(?!\w)|(?<=…))/y;
/** PowerShell doubles a quote or escapes it with a backtick, and to it a backslash is a letter like any other. */
const POWERSHELL_QUOTED = /(')((?:[^'\n]|''){1,4000})'(?![\w\\])|(")((?:[^"`\n]|`.|""){1,4000})"(?!\w)/y;
const HERE_STRING = /@(['"])[ \t]{0,40}\r?\n([\s\S]{1,8000}?)\r?\n\1@/y;
const BARE = /(?:[^\s;&|<>()"'`\\]|\\[^"\n]|(["'])\w[^\s"']{0,200}\1){1,4000}/y;
const TO_QUOTE = /[^"'\n]{1,4000}(?=["'])/y;
/** The quote in front of a name holds just that word, unlike the one in `sh -c "A=b make"`. */
const QUOTES_ONE_WORD =
  /(?:\s(?:-e|-H|-var|--(?:env|set|header|build-arg))|\b(?:make(?: [\w=-]{1,40}){0,4}|env|export|echo)) ["'][\w.-]{1,80}[=:] ?$|\s["']-[\w.-]{1,80}=$/;

interface Value {
  readonly start: number;
  readonly text: string;
  readonly quote: string;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const before = (text: string, at: number): string => text.slice(Math.max(0, at - 120), at);

/** As the second quote of `grep "KEY=" .env` does. */
const closesString = (text: string, at: number, quote: string, after: string): boolean =>
  /^[\s;&|)]/.test(after) && (before(text, at).split("\n").at(-1) ?? "").split(quote).length % 2 === 0;

function readPowerShellString(text: string, at: number): Value | undefined {
  const [here = "", mark = "", lines] = matchAt(HERE_STRING, text, at) ?? [];
  if (lines) return { start: at + here.indexOf("\n") + 1, text: lines, quote: mark };
  const [, single, literal, double, expanding] = matchAt(POWERSHELL_QUOTED, text, at) ?? [];
  const [quote = "", inside = ""] = [single ?? double, literal ?? expanding];
  const differs = /''|""|`"|^[^\\]{0,400}\\$/.test(inside) && !/\\(?:''|"")/.test(inside) && inside !== "\\";
  return differs && !closesString(text, at, quote, inside) ? { start: at + 1, text: inside, quote } : undefined;
}

function readValue(text: string, at: number): Value | undefined {
  const string = readPowerShellString(text, at);
  if (string) return string;
  const [quoted = "", quote = "", inside] = matchAt(QUOTED, text, at) ?? [];
  if (inside && !closesString(text, at, quote, inside))
    return { start: at + quoted.indexOf(quote) + quote.length, text: inside, quote };
  const whole = QUOTES_ONE_WORD.test(before(text, at)) ? matchAt(TO_QUOTE, text, at) : null;
  const [bare] = whole ?? matchAt(BARE, text, at) ?? [];
  return bare ? { start: at, text: bare, quote: "" } : undefined;
}

/** What one masking has learnt. */
interface Findings {
  readonly secrets: string[];
  /** Variables that were used where a secret goes. */
  readonly references: string[];
}

type Rule = (value: Value, place: RegExpExecArray) => boolean;

function coverValues(text: string, pattern: RegExp, isSecret: Rule, found?: Findings): string {
  let [masked, done] = ["", 0];
  for (let place = matchAt(pattern, text, 0); place; place = pattern.exec(text)) {
    const value = readValue(text, pattern.lastIndex);
    // A place may be known only by what follows it.
    if (place[0] === "") pattern.lastIndex += 1;
    if (!value || COVERED.test(value.text)) continue;
    // No harmless word is this long, and to pass it over would mean reading it again for each name inside it.
    const isHuge = value.quote === "" && value.text.length > MAX_WORD;
    if (!isHuge && !isSecret(value, place)) continue;
    const end = value.start + value.text.length;
    const expands = !value.quote.endsWith("'");
    if (expands && text.slice(value.start, end + 1).includes("$(")) continue;
    if (expands && value.text.length < 200 && REFERENCE.test(value.text)) {
      found?.references.push(value.text);
      continue;
    }
    found?.secrets.push(value.text);
    masked += text.slice(done, value.start) + value.text.replace(/[^\r\n]+/g, coverOf);
    [done, pattern.lastIndex] = [end, end];
  }
  return masked + text.slice(done);
}

/** Unlike a word, a number, a path or a commit id. */
export const looksMadeUp = (text: string): boolean =>
  /^(?=.{0,80}[A-Za-z])(?=.{0,80}\d)[^\s/]{6,400}$/.test(text) && !PATH.test(text) && !COMMIT_ID.test(text);

function isNamedSecret({ start, text, quote }: Value, place: RegExpExecArray): boolean {
  const [, word = "", tie = ""] = place;
  const lead = before(place.input, place.index);
  const name = lead.slice(lead.search(/(?<![\w.-])[\w.-]*$/)) + word;
  if (SWITCH.test(text) || /^--(?:no|with|skip|use)-/.test(name)) return false;
  const isOption = /^--?[A-Za-z]/.test(name);
  const isEveryday = places.EVERYDAY_NAME.test(name);
  if (tie === "=" || tie === ":=") {
    if (isEveryday) return /[?&;]$/.test(lead) || (/^[A-Z]+$/.test(name) ? !NUMBER.test(text) : looksMadeUp(text));
    return text[0] !== "=";
  }
  const isSpaced = !/[=:]/.test(tie);
  const isOperand = text[0] === "-" || (PATH.test(text) && !/^passw/i.test(word));
  if (isSpaced && isOption) return name !== "--login" && (quote !== "" || !isOperand);
  if (isEveryday) return /^cookie$/i.test(name) && !isSpaced && text.includes("=");
  if (isSpaced) return text[0] !== "-" && looksMadeUp(text);
  return quote !== "" || isBareSecret(text, place.input[start + text.length]);
}

/** After a name and a colon it may be prose, a result or code: "token: tests pass", "test_auth: ok", `token = read(path)`. */
function isBareSecret(text: string, next = "\n"): boolean {
  if (next === "(" || /^[[{]/.test(text)) return false;
  return looksMadeUp(text) || (/["'\r\n]/.test(next) && !RESULT_WORD.test(text) && !/^\d{1,3}$|,$/.test(text));
}

function isSecretVariable({ text }: Value, place: RegExpExecArray, { references }: Findings): boolean {
  const name = place.slice(1).find(Boolean) ?? "";
  if (references.some((each) => each.match(/\w+/g)?.includes(name))) return true;
  if (SWITCH.test(text) || NUMBER.test(text) || PATH.test(text)) return false;
  if (places.SECRET_VARIABLE.test(name)) return true;
  if (places.SETTING.test(name)) return false;
  // The script goes on to run it, or to name files by it.
  const rest = place.input.slice(place.index, place.index + MAX_SCRIPT);
  const isUsed = rest.includes(`$${name}`) || rest.includes(`\${${name}`);
  return !isUsed || (looksMadeUp(text) && /[A-Z]/.test(text));
}

function isRandom(word: string): boolean {
  const mixesCases = /[a-z]/.test(word) && /[A-Z]/.test(word);
  // A commit id is 40 characters at most, and worth keeping.
  return (mixesCases || word.length > 40) && word.split(/\d+/, 4).length > 3;
}

function coverShapes(text: string, found?: Findings): string {
  const coverUser = (match: string) => {
    const user = match.slice("://".length);
    const secret = user.slice(user.indexOf(":") + 1);
    if (COVERED.test(secret)) return match;
    const isReference = secret.length < 200 && REFERENCE.test(secret);
    (isReference ? found?.references : found?.secrets)?.push(secret);
    return isReference ? match : `://${coverOf(user)}`;
  };
  return (text.includes("PRIVATE KEY") ? text.replace(places.PRIVATE_KEY, coverLines) : text)
    .replace(places.URL_USER, coverUser)
    .replace(places.KEY_SHAPE, coverOf)
    .replace(places.LONG_WORD, (word) => (isRandom(word) ? coverOf(word) : word));
}

/** A comment stays a comment, since a change to one is no change of behaviour. */
const coverLines = (text: string): string =>
  text.replace(/[^\s#][^\r\n]*/g, (line) => (COVERED.test(line) ? line : coverOf(line)));

/** Masks a command, or text that may hold one. `onSecret` is told of each value that stood where a secret goes. */
export function maskSecrets(text: string, onSecret?: (secret: string) => void): string {
  const found: Findings = { secrets: [], references: [] };
  const byOption = coverValues(text, places.BEFORE_SECRET, (value) => value.text[0] !== "-", found);
  const byName = coverValues(byOption, places.SECRET_NAME, isNamedSecret, found);
  const byShape = coverShapes(byName, found);
  if (onSecret) found.secrets.forEach(onSecret);
  found.references.splice(MAX_REFERENCES);
  return coverValues(byShape, places.VARIABLE, (value, place) => isSecretVariable(value, place, found));
}

/** One line of untrusted text, masked before it is cut. */
export const quoteLine = (text: string, limit: number): string =>
  oneLine(maskSecrets(oneLine(text, MAX_SCRIPT)), limit);

const COMMAND_IN_CODE = /[\s"'`](?:[A-Z][A-Z\d_]{0,63}=|--[\w.-]{1,40}[= ])$/;

/** In code only a string can be a secret, and the checks read the rest. */
function maskCode(text: string): string {
  const byPlace = coverValues(text, places.BEFORE_SECRET, (value) => looksMadeUp(value.text));
  const isInCommand = ({ start }: Value, { input }: RegExpExecArray) => COMMAND_IN_CODE.test(before(input, start));
  const isLiteral: Rule = (value, place) =>
    (value.quote !== "" || isInCommand(value, place)) && isNamedSecret(value, place);
  return coverShapes(coverValues(byPlace, places.SECRET_NAME, isLiteral));
}

function maskerFor(path: string): (text: string) => string {
  if (places.SECRET_FILE.test(path)) return coverLines;
  const language = languageOf(path);
  return language && !/^(?:shell|powershell|make|docker|markdown|json|yaml|toml|xml)$/.test(language)
    ? maskCode
    : maskSecrets;
}

export function maskChange(change: FileChange): FileChange {
  const mask = maskerFor(change.path);
  const hunks = change.hunks.map((hunk) => {
    const text = hunk.lines.map((line) => line.slice(1)).join("\n");
    const masked = mask(text);
    if (masked === text) return hunk;
    return { ...hunk, lines: masked.split("\n").map((line, at) => (hunk.lines[at]?.[0] ?? "") + line) };
  });
  return { ...change, hunks };
}

/** Masks text that is, or will be, in a file. */
export const maskContent = (path: string, text: string): string => maskerFor(path)(text);
