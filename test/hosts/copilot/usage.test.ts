import assert from "node:assert/strict";
import { test } from "node:test";
import { scanSession } from "../../../src/app/sessions/scan-usage.ts";
import { sessionSpend } from "../../../src/app/spend/session.ts";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { CallMark } from "../../../src/kernel/spend/call.ts";
import { START_MS, writeSession } from "./rows.ts";

const SONNET = "claude-sonnet-4.6";
const record = (usage) => ["session.usage_record", { usage: { model: SONNET, apiCallId: "same", ...usage } }];
const message = (outputTokens, model = SONNET) => ["assistant.message", { content: "Hello.", model, outputTokens }];
const shutdown = (count, inputTokens, model = SONNET) => [
  "session.shutdown",
  { modelMetrics: { [model]: { requests: { count }, usage: { inputTokens } } } },
];

function spendOf(...rows) {
  const { usd, responses, notChecked } = sessionSpend({
    transcript: writeSession(rows).path,
    config: DEFAULTS,
    now: START_MS,
  });
  return [usd, responses, ...notChecked.map(({ code }) => code)];
}

test("input is counted without what was read from the cache or written to it", () =>
  assert.deepEqual(spendOf(record({ inputTokens: 3e6, cacheReadTokens: 1e6, cacheWriteTokens: 1e6 })), [7.05, 1]));

test("a response counts once, though its message and the totals repeat it and a relay repeats its id", () => {
  const response = [record({ inputTokens: 1e6, outputTokens: 1e5 }), message(1e5)];
  assert.deepEqual(spendOf(...response, ...response, shutdown(2, 2e6)), [9, 2]);
});

test("an unknown model is not free, and costs what was billed where that is on record", () => {
  const usage = { model: "kimi-k9", outputTokens: 1e6 };
  const [usd, , gap] = spendOf(record(usage));
  assert.deepEqual([usd, gap], [15, "spend.unknown_model"]);
  assert.deepEqual(spendOf(record({ ...usage, copilotUsage: { totalNanoAiu: 25e9 } })), [0.25, 1]);
});

test("a compaction is counted, and one with no usage is named", () => {
  const compactionTokensUsed = { model: SONNET, inputTokens: 1e6 };
  assert.deepEqual(spendOf(["session.compaction_complete", { success: true, compactionTokensUsed }]), [3, 1]);
  assert.deepEqual(spendOf(["session.compaction_complete", { success: true }]), [0, 0, "spend.lower_bound"]);
});

test("an older client's spend is a lower bound until it shuts down", () => {
  assert.deepEqual(spendOf(message(1e5), message(1e5)), [3, 2, "spend.lower_bound"]);
  assert.deepEqual(spendOf(message(1e5), message(1e5), shutdown(2, 1e6)), [6, 2]);
});

test("an older client's totals count once across a resume, whether they run on or begin again", () => {
  const first = [message(1e5), shutdown(1, 1e6), message(1e5)];
  assert.deepEqual(spendOf(...first, shutdown(2, 3e6)), [12, 2]);
  assert.deepEqual(spendOf(...first, shutdown(1, 2e6)), [12, 2]);
});

test("an older client's total does not put its responses in the long-context tier", () =>
  assert.deepEqual(spendOf(message(1e3, "gpt-5.4"), message(1e3, "gpt-5.4"), shutdown(2, 4e5, "gpt-5.4")), [1.03, 2]));

test("what a fork copied from its parent is marked as inherited", () => {
  const response = record({ outputTokens: 10 });
  const fork = writeSession([response, response], { startTime: new Date(START_MS + 1500).toISOString() });
  assert.deepEqual(
    [...scanSession(fork).calls.values()].map(({ marks }) => marks),
    [CallMark.inherited, 0],
  );
});
