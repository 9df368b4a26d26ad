import assert from "node:assert/strict";
import { test } from "node:test";
import { baseModel, priceList } from "../../../src/kernel/spend/prices.ts";

const SPELLINGS = {
  "claude-sonnet-4-5-20250929": "claude-sonnet-4-5",
  "us.anthropic.claude-sonnet-4-5-20250929-v1:0": "claude-sonnet-4-5",
  "global.anthropic.claude-opus-4-6-v1": "claude-opus-4-6",
  "us-gov.anthropic.claude-3-5-haiku-20241022-v1:0": "claude-3-5-haiku",
  "anthropic.claude-opus-4-1-20250805-v1:0": "claude-opus-4-1",
  "arn:aws:bedrock:us-east-1:1:inference-profile/eu.anthropic.claude-haiku-4-5-20251001-v1:0": "claude-haiku-4-5",
  "claude-sonnet-4-5@20250929": "claude-sonnet-4-5",
  "claude-3-5-sonnet-v2@20241022": "claude-3-5-sonnet",
  "claude-3-7-sonnet-latest": "claude-3-7-sonnet",
  "anthropic/claude-sonnet-4.5": "claude-sonnet-4-5",
  "claude-opus-5-5[1m]": "claude-opus-5-5",
  "claude-opus-4-20250514": "claude-opus-4-0",
  "claude-opus-5": "claude-opus-5",
  "sonnet[1m]": "claude-sonnet-5-6",
};

for (const [spelling, base] of Object.entries(SPELLINGS))
  test(`${spelling} is ${base}`, () => assert.equal(baseModel(spelling), base));

test("a version that is not listed is unknown, whatever it starts with", () => {
  for (const id of ["claude-opus-4-9", "claude-opus-4-10", "claude-haiku-5-5-1", "constructor", "__proto__", ""])
    assert.deepEqual([priceList({})(id).known, priceList({})(id).price.output], [false, 20], id);
});

test("an override changes only the rates that it gives, under any spelling", () => {
  const { price, known } = priceList({ "claude-sonnet-4-5-20250929": { output: 1 } })("claude-sonnet-4-5@20250929");
  assert.deepEqual([price.input, price.output, known], [3, 1, true]);
});

test("a model of one's own is known once all five rates are given", () => {
  const rates = { input: 0, output: 0, cacheRead: 0, cacheWrite5m: 0 };
  assert.equal(priceList({ local: rates })("local").known, false);
  assert.equal(priceList({ local: { ...rates, cacheWrite1h: 0 } })("local").known, true);
});
