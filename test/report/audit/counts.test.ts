import assert from "node:assert/strict";
import { test } from "node:test";
import { wordRate } from "../../../src/report/audit/counts.ts";

test("a rate needs twenty cases, and is never rounded to none or to all", () => {
  assert.deepEqual(
    [wordRate(1, 19), wordRate(1, 20), wordRate(0, 20), wordRate(1, 9000), wordRate(8999, 9000), wordRate(20, 20)],
    ["", "5.0%", "0%", "<0.1%", ">99.9%", "100%"],
  );
});
