import assert from "node:assert/strict";
import { test } from "node:test";
import { NOTHING, noticeKey, standingOf } from "../../../src/kernel/policy/budget.ts";
import { budgeted } from "../../support/spend.ts";

function outcome(spent, config, { extended = {}, shown = [] } = {}) {
  const amounts = { spent: { ...NOTHING, ...spent }, extended: { ...NOTHING, ...extended } };
  const { halt, notice } = standingOf({ project: "/srv/shop", sessionId: "a", shown, ...amounts }, config);
  return halt ? `halt ${halt.limit}` : notice ? noticeKey(notice) : "silent";
}

const THREE = budgeted({ ceilingUsd: 3 });

test("a chosen ceiling is silent, then warns, then halts", () => {
  const outcomes = [2.39, 2.4, 3].map((session) => outcome({ session }, THREE));
  assert.deepEqual(outcomes, ["silent", "session near 3", "halt session"]);
});

test("a warning is shown once, and a halt every time", () => {
  const shown = ["session near 3", "session reached 3"];
  assert.equal(outcome({ session: 2.9 }, THREE, { shown }), "silent");
  assert.equal(outcome({ session: 3 }, THREE, { shown }), "halt session");
});

test("unarmed, the ceiling only warns", () => {
  assert.equal(outcome({ session: 9 }, { ...THREE, armed: false }), "session reached 3");
});

test("the built-in ceiling gives one receipt and never halts", () => {
  const config = budgeted({ ceilingChosen: false });
  assert.deepEqual(
    [9, 99].map((session) => outcome({ session }, config)),
    ["silent", "session reached 10"],
  );
});

test("the built-in ceiling does not hide a chosen one", () => {
  const config = budgeted({ ceilingChosen: false, ceilingTokens: 100, windowCeilingUsd: 50 });
  assert.equal(outcome({ session: 20, tokens: 100 }, config), "halt tokens");
  assert.equal(outcome({ session: 20, window: 50 }, config), "halt window");
  assert.equal(outcome({ session: 20, window: 45 }, config, { shown: ["session reached 10"] }), "window near 50");
});

test("an extension moves the ceiling and earns a new warning", () => {
  assert.equal(
    outcome({ session: 4.5 }, THREE, { extended: { session: 2 }, shown: ["session near 3"] }),
    "session near 5",
  );
});

test("0 is off, and extending does not turn it on", () => {
  assert.equal(outcome({ session: 99 }, budgeted({ ceilingUsd: 0 }), { extended: { session: 5 } }), "silent");
  assert.equal(outcome({ session: 2.9 }, budgeted({ ceilingUsd: 3, warnAt: 0 })), "silent");
});
