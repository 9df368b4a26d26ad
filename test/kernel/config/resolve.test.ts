import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { applyDisabled } from "../../../src/kernel/config/disabled.ts";
import { resolveConfig } from "../../../src/kernel/config/resolve.ts";
import { fuzz } from "../../support/fuzz.ts";
import { finding } from "../../support/guard.ts";

const file = (path, value) => value && { path, text: typeof value === "string" ? value : JSON.stringify(value) };
const load = (user, project, flag, variable) =>
  resolveConfig({ user: file("user.json", user), project: file("project.json", project), flag }, variable);

test("with no file the defaults hold, and the built-in ceiling is not a chosen one", () => {
  assert.deepEqual(load(), { config: DEFAULTS, problems: [], fatal: [], files: [], armedBy: "default" });
  assert.equal(load({ budget: { ceilingUsd: 10 } }).config.budget.ceilingChosen, true);
});

test("objects merge, and lists replace", () => {
  const user = { bounds: { maxRevisions: 1 }, ignorePaths: ["a"], prices: { m: { input: 1, output: 2 } } };
  const { config } = load(user, { bounds: { maxBlocksPerHour: 3 }, ignorePaths: ["b"], prices: { m: { output: 9 } } });
  assert.deepEqual(config.bounds, { maxRevisions: 1, maxBlocksPerHour: 3, oscillationGuard: true });
  assert.deepEqual([config.ignorePaths, config.prices], [["b"], { m: { input: 1, output: 9 } }]);
});

test("arm overrides the files, and SMELLTEST_ARMED overrides both", () => {
  const armed = (...rest) => load(undefined, { armed: true }, ...rest).config.armed;
  const off = { armed: false };
  assert.deepEqual([armed(), armed(off), armed(off, "1"), armed({ armed: true }, "0")], [true, false, true, false]);
  assert.deepEqual(load({}, {}, undefined, "maybe").problems, ["SMELLTEST_ARMED must be 1 or 0, not maybe."]);
});

for (const [key, given, read] of [
  ["ceilingUsd", "$25", 25],
  ["ceilingUsd", " $1,000.50 ", 1000.5],
  ["ceilingUsd", "25 USD", 25],
  ["ceilingTokens", "1.5M", 1_500_000],
  ["warnAt", "80%", 0.8],
  ["windowCeilingUsd", null, null],
  ["window", "7 days", "7 days"],
]) {
  test(`budget.${key} reads ${JSON.stringify(given)}`, () => {
    const { config, problems } = load({ budget: { [key]: given } });
    assert.deepEqual([config.budget[key], problems], [read, []]);
  });
}

test("a ceiling that cannot be read is fatal, and is not guessed at", () => {
  for (const ceilingUsd of ["2,50", "lots", "", "$", "€5", -1, null, true, [5]]) {
    const { config, fatal } = load({ budget: { ceilingUsd } });
    assert.deepEqual(config.budget, DEFAULTS.budget);
    assert.match(fatal[0], /^user\.json: budget\.ceilingUsd must be dollars, such as 25/);
  }
  for (const text of ['{"budget": 5}', "[]", "{", '{"budget": {"celingUsd": 5}}', '{"ceilingUsd": 5}']) {
    assert.equal(load(text).fatal.length, 1, text);
  }
});

test("any other mistake is named, and the rest of the file still holds", () => {
  const project = {
    armed: true,
    disabledCode: [],
    maxRevisions: 1,
    disabledCodes: ["test.stale", 5],
    runners: [{ command: "x" }],
  };
  const { config, problems, fatal } = load(undefined, project);
  assert.deepEqual([config.armed, config.runners, fatal], [true, [], []]);
  assert.deepEqual(problems, [
    "project.json: unknown key disabledCode. Did you mean disabledCodes?",
    "project.json: unknown key maxRevisions. Did you mean bounds.maxRevisions?",
    'project.json: disabledCodes[1] must be a code, such as "tests.stale" or "lint.*", not 5.',
    "project.json: runners[0] needs kinds.",
    "project.json: disabledCodes has test.stale, which matches no code. Did you mean tests.stale?",
  ]);
});

test("a project may tighten the user's ceilings, and cannot loosen them in any way", () => {
  const user = { armed: true, budget: { ceilingUsd: 5, ceilingTokens: 1000, windowCeilingUsd: 20 } };
  for (const project of [
    ...[6, 0].map((ceilingUsd) => ({ budget: { ceilingUsd } })),
    { budget: { ceilingTokens: 0 } },
    { budget: { windowCeilingUsd: null } },
    { budget: { window: "1m" } },
    { prices: { "claude-opus-4-6": { output: 0 } } },
    { armed: false },
  ]) {
    const { config, problems } = load(user, project);
    assert.deepEqual(config, load(user).config);
    assert.match(problems.join(), /a project cannot loosen a ceiling/);
  }
  assert.equal(load(user, { budget: { ceilingUsd: 2 } }).config.budget.ceilingUsd, 2);
  assert.equal(load({}, { budget: { ceilingUsd: 50 } }).config.budget.ceilingUsd, 50);
  assert.equal(load({}, { budget: { ceilingUsd: 50 } }, { armed: true, ceilingUsd: 3 }).config.budget.ceilingUsd, 3);
});

test("only the user's own file can switch guard codes off", () => {
  const all = ["guard.changed", "lint.failed", "tests.stale"].map((code) => finding(code));
  const left = ({ config }) => applyDisabled(all, config.disabledCodes).findings.map(({ code }) => code);
  assert.deepEqual(left(load({}, { disabledCodes: ["*", "*.changed", "guard.*", " guard"] })), ["guard.changed"]);
  assert.deepEqual(left(load({ disabledCodes: ["guard.changed", "lint.*"] })), ["tests.stale"]);
});

test("a finding that is switched off is listed as not checked", () => {
  const { silenced, notChecked } = applyDisabled([finding("tests.stale"), finding("lint.failed")], ["*.stale"]);
  assert.deepEqual(silenced, [finding("tests.stale")]);
  assert.deepEqual(notChecked, [{ code: "tests.stale", reason: "Switched off by disabledCodes. m" }]);
});

test("any text gives a usable config, and none lifts the user's ceiling", () => {
  const key = fc.constantFrom(
    ...Object.keys({ ...DEFAULTS, ...DEFAULTS.budget, ...DEFAULTS.bounds }),
    "__proto__",
    "constructor",
  );
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(99));
  const settings = fc.dictionary(key, fc.oneof(value, fc.dictionary(key, value))).map((each) => JSON.stringify(each));
  const cut = fc
    .tuple(settings, fc.nat(), fc.string())
    .map(([text, at, junk]) => text.slice(0, at % text.length) + junk);
  const holds = (text) => {
    const { budget, bounds, armed, runners } = load({ budget: { ceilingUsd: 5 } }, text).config;
    assert.ok(budget.ceilingChosen && budget.ceilingUsd > 0 && budget.ceilingUsd <= 5);
    assert.ok(Number.isInteger(bounds.maxRevisions) && typeof armed === "boolean" && Array.isArray(runners));
  };
  const runs = fuzz(1000);
  fc.assert(fc.property(fc.oneof(settings, cut, fc.string({ unit: "binary" })), holds), runs);
});
