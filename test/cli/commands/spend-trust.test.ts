import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { recordExtension } from "../../../src/io/ledger/spend.ts";
import { NOTHING } from "../../../src/kernel/policy/budget.ts";
import { HOUR, response, spendBox } from "../../support/spend.ts";
import { spending } from "../../support/spending.ts";

/** A project that spent $12 two hours ago, with the user's own budget and the project's config. */
function overspent(budget, config) {
  const box = spendBox();
  box.write(join(box.state, "config.json"), JSON.stringify({ budget }));
  box.configure(config);
  box.add("a", response("m", 12, { at: Date.now() - 2 * HOUR }));
  return { ...box, gate: (...flags) => box.cli(["spend", "--ci", ...flags]).status };
}

for (const [route, config] of Object.entries({
  "a window ceiling": { budget: { windowCeilingUsd: 1000 } },
  "a window ceiling of 0": { budget: { windowCeilingUsd: 0 } },
  "a short window": { budget: { window: "1m" } },
  "a low ceiling on a short window": { budget: { windowCeilingUsd: 0.5, window: "1m" } },
  "a price": { prices: { "claude-opus-5-6": { output: 0 } } },
})) {
  test(`a project cannot open spend --ci with ${route}, however the user set the ceiling`, () => {
    const armed = overspent({}, config);
    armed.cli(["arm", "--ceiling", "1"]);
    const exits = [
      overspent({ ceilingUsd: 1 }, config).gate(),
      armed.gate(),
      overspent({}, config).gate("--ceiling", "1"),
    ];
    assert.deepEqual(exits, [1, 1, 1]);
  });
}

test("a project's window ceiling still tightens the gate, and decides alone when the user set none", () => {
  assert.equal(overspent({ ceilingUsd: 50 }, { budget: { windowCeilingUsd: 5 } }).gate(), 1);
  assert.equal(overspent({}, { budget: { windowCeilingUsd: 50 } }).gate(), 0);
});

test("the hooks go by the project's window as it is written", () => {
  const box = overspent({ ceilingUsd: 5 }, { armed: true, budget: { windowCeilingUsd: 6, window: "1h" } });
  assert.deepEqual(
    [4, 4, 4].map((usd) => spending(box).call(usd)),
    [true, true, false],
  );
});

test("extend raises the ceiling that the gate went by", () => {
  const box = overspent({ ceilingUsd: 1 }, { budget: { windowCeilingUsd: 1000 } });
  box.cli(["extend", "20"]);
  assert.equal(box.gate(), 0);
});

test("a longer window does not bring back an extension that has ended", () => {
  const box = overspent({ windowCeilingUsd: 5 }, { budget: { window: "30d" } });
  const then = Date.now() - 72 * HOUR;
  recordExtension({ project: box.project, sessionId: "" }, { ...NOTHING, window: 100 }, then, then + 24 * HOUR);
  assert.equal(box.gate(), 1);
});
