import assert from "node:assert/strict";
import { test } from "node:test";
import { timeLeft } from "../../../src/io/process/clock.ts";

test("a clock that is set back adds no time, and one that is set forward ends it", (context) => {
  const start = Date.now();
  let shift = -3_600_000;
  context.mock.method(Date, "now", () => start + shift);
  const left = timeLeft(start + 60_000);
  assert.ok(left > 0 && left < 61_000, `${left}`);
  shift = 3_600_000;
  assert.ok(timeLeft(start + 60_000) < 0);
});
