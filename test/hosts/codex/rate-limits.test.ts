import assert from "node:assert/strict";
import { test } from "node:test";
import { updateReadings } from "../../../src/hosts/codex/rollout/rate-limits.ts";

const slot = (window_minutes, used_percent) => ({ window_minutes, used_percent, resets_at: 9 });
const brief = (readings) => readings.map(({ window, percent, at }) => `${window} ${percent} ${at}`);

test("a window is known by its length and not its slot, and other windows and allowances are left out", () => {
  assert.deepEqual(brief(updateReadings([], { primary: slot(10_080, 7), secondary: null }, 1)), ["weekly 7 1"]);
  assert.deepEqual(updateReadings([], { limit_id: "codex", primary: slot(43_200, 7) }, 1), []);
  assert.deepEqual(updateReadings([], { limit_id: "codex_other", primary: slot(300, 99) }, 1), []);
});

test("a row with no figures, or with the same ones, makes no reading newer", () => {
  const first = updateReadings([], { primary: slot(300, 40), secondary: slot(10_080, 7) }, 1);
  assert.deepEqual(updateReadings(first, { primary: null, secondary: null }, 2), first);
  const next = updateReadings(first, { primary: slot(300, 41), secondary: slot(10_080, 7) }, 2);
  assert.deepEqual(brief(next), ["weekly 7 1", "fiveHour 41 2"]);
});
