import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { resolveConfig } from "../../../src/kernel/config/resolve.ts";
import { NOTHING, noticeKey, standingOf } from "../../../src/kernel/policy/budget.ts";
import { currentReadings, makeReading } from "../../../src/kernel/policy/quota.ts";
import { receiptText } from "../../../src/report/spend/receipt.ts";

const [MINUTE, HOUR, NOW] = [60_000, 3_600_000, Date.parse("2027-01-04T12:00:00Z")];
const reading = (percent, more = {}) => ({ window: "fiveHour", percent, resetsAt: NOW + HOUR, at: NOW, ...more });
const holding = (...readings) => currentReadings(readings, NOW).map(({ percent }) => percent);

const file = (value) => ({ path: "config.json", text: JSON.stringify(value) });
const withQuota = (quota, rest = {}) => file({ budget: { quota }, ...rest });

function standing(readings, quota = { fiveHour: 80, weekly: 80 }, { armed = true, shown = [] } = {}) {
  const account = { project: "/p", sessionId: "s", spent: NOTHING, extended: NOTHING, shown };
  const config = { ...DEFAULTS, armed, budget: { ...DEFAULTS.budget, quota } };
  return standingOf({ ...account, quota: { readings, now: NOW } }, config);
}

test("a quota is read as a percentage or a share, for both windows or for each", () => {
  for (const given of ["80%", " 80 % ", "80", 80, 0.8])
    assert.deepEqual(resolveConfig({ user: withQuota(given) }).config.budget.quota, { fiveHour: 80, weekly: 80 });
  const apart = resolveConfig({ user: withQuota({ weekly: "0.5%" }), project: withQuota({ fiveHour: 100 }) });
  assert.deepEqual([apart.config.budget.quota, apart.problems], [{ fiveHour: 100, weekly: 0.5 }, []]);
});

test("a quota that is wrong, or could mean two things, is named and leaves the ceiling in doubt", () => {
  for (const given of [1, "101%", -5, "lots", "", true, [80], { weekly: "8O%" }, { week: 80 }]) {
    const { config, fatal } = resolveConfig({ user: withQuota(given) });
    assert.deepEqual([config.budget.quota, fatal.length], [DEFAULTS.budget.quota, 1], JSON.stringify(given));
    assert.match(fatal[0], /budget\.quota/);
  }
});

test("a project can lower the user's quota, and cannot raise it, remove it or disarm it", () => {
  const user = withQuota("80%", { armed: true });
  const { config, problems } = resolveConfig({ user, project: withQuota({ fiveHour: 50, weekly: 90 }) });
  assert.deepEqual(config.budget.quota, { fiveHour: 50, weekly: 80 });
  assert.match(problems.join(), /budget\.quota\.weekly is not used/);
  const lifted = resolveConfig({ user, project: withQuota(0, { armed: false }) });
  assert.deepEqual([lifted.config.armed, lifted.config.budget.quota], [true, { fiveHour: 80, weekly: 80 }]);
  const flagged = resolveConfig({ flag: { armed: true, quota: 70, at: 1 }, project: withQuota(0) });
  assert.deepEqual([flagged.config.budget.quota, flagged.problems.length], [{ fiveHour: 70, weekly: 70 }, 2]);
});

test("a reading holds until its reset and not at it", () => {
  assert.deepEqual(holding(reading(91, { resetsAt: NOW + 1 })), [91]);
  assert.deepEqual(holding(reading(91, { resetsAt: NOW })), []);
});

test("a lower reading that is older, undated or from the same minutes does not replace a higher one", () => {
  for (const at of [0, NOW - HOUR, NOW + MINUTE]) assert.deepEqual(holding(reading(91), reading(40, { at })), [91]);
  assert.deepEqual(holding(reading(91), reading(40, { resetsAt: NOW + HOUR + 2000 })), [91]);
});

test("a lower reading replaces a higher one when it is of a later window, or plainly later", () => {
  assert.deepEqual(holding(reading(91), reading(3, { resetsAt: NOW + 5 * HOUR })), [3]);
  const old = reading(91, { at: NOW - HOUR });
  assert.deepEqual([holding(old, reading(20)), holding(reading(20), old)], [[20], [20]]);
});

test("figures that are missing or no numbers give no reading, and rounding dust is dropped", () => {
  for (const [percent, reset] of [
    [null, 9],
    ["91", 9],
    [91, undefined],
    [-1, 9],
    [91, 1e300],
  ])
    assert.deepEqual(makeReading("weekly", percent, reset), []);
  assert.equal(makeReading("weekly", 0.58 * 100, 9)[0].percent, 58);
});

test("each window halts at its own ceiling, and only when armed", () => {
  const readings = [reading(80), reading(60, { window: "weekly" })];
  assert.equal(standing(readings).halt.reading.window, "fiveHour");
  assert.equal(standing(readings, { fiveHour: 0, weekly: 60 }).halt.reading.window, "weekly");
  assert.equal(standing(readings, { fiveHour: 81, weekly: 61 }).halt, undefined);
  const unarmed = standing(readings, undefined, { armed: false });
  assert.deepEqual([unarmed.halt, unarmed.notice.reached], [undefined, true]);
});

test("the warning comes once for a window, and again for the next", () => {
  assert.equal(standing([reading(63)]).notice, undefined);
  const shown = [noticeKey(standing([reading(64)]).notice)];
  assert.equal(standing([reading(75)], undefined, { shown }).notice, undefined);
  assert.ok(standing([reading(75, { resetsAt: NOW + 6 * HOUR })], undefined, { shown }).notice);
});

test("the halt names the reset that work must wait for, and a quota that clears both windows", () => {
  const say = (...readings) => receiptText(standing(readings).halt, "smelltest", { name: "Acme" }, 999);
  const text = say(reading(91), reading(82, { window: "weekly", resetsAt: NOW + 50 * HOUR }));
  assert.match(text, /82% of the plan's weekly quota.* on 2027-01-0\d at \d\d:\d\d, in 2 d 2 h\..*arm --quota 100%/s);
  assert.match(say(reading(104)), /in 1 h\..*arm --quota 0$/ms);
});
