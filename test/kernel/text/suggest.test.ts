import assert from "node:assert/strict";
import { test } from "node:test";
import { closest } from "../../../src/kernel/text/suggest.ts";

const WORDS = ["arm", "disarm", "status", "history", "ceilingUsd", "ceilingTokens"];

for (const [typed, meant] of [
  ["stauts", "status"],
  ["amr", "arm"],
  ["hist", "history"],
  ["ceiling_usd", "ceilingUsd"],
  ["ceiling", "ceilingUsd"],
  ["banana", undefined],
  ["", undefined],
]) {
  test(`"${typed}" suggests ${meant ?? "nothing"}`, () => assert.equal(closest(typed, WORDS), meant));
}
