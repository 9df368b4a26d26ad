import assert from "node:assert/strict";
import { test } from "node:test";
import { CallMark } from "../../../src/kernel/spend/call.ts";
import { gapsOf } from "../../../src/kernel/spend/gaps.ts";
import { markProvider, priceList } from "../../../src/kernel/spend/prices.ts";
import { tallyOf, totalOf } from "../../../src/kernel/spend/tally.ts";

const NONE = { input: 0, output: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0 };
const call = (model, more = {}) => ({ id: "a", at: 1, model, agent: "", marks: 0, webSearches: 0, ...NONE, ...more });
const usd = (calls, own = {}) => totalOf(tallyOf(calls, priceList(own)), priceList(own)).usd;
const output = 1e6;

test("a gateway's or a dated spelling has the price of its model", () => {
  assert.equal(usd([call("openai/gpt-5.5-2026-04-23", { output })]), 30);
  assert.equal(usd([call("models/gemini-3.1-pro-preview-customtools", { output })]), 12);
});

test("the long-context tier starts one token above its limit, and covers the whole request", () => {
  assert.equal(usd([call("gpt-5.5", { input: 272_000, output })]), 31.36);
  assert.equal(usd([call("gpt-5.5", { input: 272_000, cacheRead: 1, output })]), 47.720001);
  assert.equal(usd([call("gemini-2.5-pro", { input: 400_000, output })]), 16);
});

test("OpenAI's fast tier multiplies the long-context one", () => {
  assert.equal(usd([call("gpt-5.5", { input: 1e6, output, marks: CallMark.fast })]), 137.5);
});

test("responses on either side of a change of price each keep the price of their day", () => {
  const at = Date.parse("2027-01-01T00:00:00Z");
  const calls = [at - 1, at].map((at) => call("gemini-3.8-flash", { at, output }));
  assert.equal(usd(calls), 3.75 + 7.5);
  assert.equal(usd(calls, { "gemini-3.8-flash": { output: 1 } }), 2);
});

test("an unlisted model takes the rates of its own provider's stand-in, and a gap names it", () => {
  const prices = priceList({});
  const cases = { "gpt-9": [40, "gpt-6.3-astra"], "gemini-9": [12, "gemini-3.1-pro-preview"] };
  for (const [model, [cost, standIn]] of Object.entries(cases)) {
    assert.equal(usd([call(model, { output })]), cost);
    const [gap] = gapsOf(tallyOf([call(model)], prices), prices, 0, 0);
    assert.ok(gap.reason.includes(`the rates of ${standIn} stand in`), gap.reason);
  }
});

test("another provider's model takes rates that are nobody's, unless the user gives some, and a gap says so", () => {
  const ofAny = (model) => call(model, { input: 1e6, output, marks: markProvider(model) });
  for (const model of ["grok-9", "moonshotai/Kimi-K9", "qwen3:32b", ""]) assert.equal(usd([ofAny(model)]), 20);
  assert.equal(usd([ofAny("grok-9")], { "grok-9": { output: 1 }, "claude-opus-5-6": { input: 99 } }), 6);
  assert.deepEqual(["anthropic/claude-opus-9", "openai/gpt-9", "gemini-9"].map(markProvider), [0, 0, 0]);
  const prices = priceList({});
  assert.match(gapsOf(tallyOf([ofAny("grok-9")], prices), prices, 0, 0)[0].reason, /^grok-9 .* no provider's/);
});

test("rates that a user gives in full take no listed tier", () => {
  assert.equal(usd([call("gpt-5.5", { input: 1e6 })], { "gpt-5.5": { ...NONE, input: 1 } }), 1);
});
