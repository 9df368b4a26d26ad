import assert from "node:assert/strict";
import { test } from "node:test";
import { isQuick, isWithinReach } from "../../../src/kernel/run/pace.ts";

const NOW = 1_000_000;
const ago = (...ms) => ms.map((each) => NOW - each);

test("responses are quick while they come close together and the last is fresh", () => {
  assert.equal(isQuick(ago(20, 55, 5000), NOW), true);
  assert.equal(isQuick(ago(20), NOW), true);
  assert.equal(isQuick(ago(20, 3000), NOW), false);
  assert.equal(isQuick(ago(2000, 2030), NOW), false);
  assert.equal(isQuick([], NOW), false);
});

test("a ceiling is within reach a few responses before it, and not once it is reached", () => {
  const spent = { usd: 2, responses: 2 };
  assert.deepEqual(
    [50, 4, 0.5, 0].map((left) => isWithinReach(left, spent)),
    [false, true, true, false],
  );
});
