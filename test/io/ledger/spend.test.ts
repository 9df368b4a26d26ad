import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { accountOf, meter } from "../../../src/app/meter/meter.ts";
import { periodSpend } from "../../../src/app/spend/period.ts";
import { lastReached, spendStreams } from "../../../src/io/ledger/spend.ts";
import { budgeted, response, spendBox } from "../../support/spend.ts";

// Version 1 of the stored format, names and all. Every release must read it: add to this, and change nothing in it.
const PROJECT = "/srv/shop";
const AT = 1767607200000;
const SPEND =
  '{"v":1,"at":1767607200000,"type":"spend","project":"/srv/shop","session":"a","calls":[{"id":"m","at":1767607199000,"model":"claude-opus-4-6","agent":"x","webSearches":2,"input":1000,"output":2000,"cacheRead":3000,"cacheWrite5m":4000,"cacheWrite1h":5000,"fast":true,"us":true}]}';
const FILES = {
  "projects/srv-shop-13zw14dlrc0/spend/2026-01-05.jsonl": [
    SPEND,
    '{"v":1,"at":1767607200000,"type":"spe',
    SPEND,
    '{"v":1,"at":1767607200000,"type":"from-a-later-release","calls":[{"id":"z","output":9}]}',
    '{"v":1,"at":1767607200000,"type":"no-transcript","project":"/srv/shop","session":"b","transcript":"/gone/b.jsonl"}',
  ],
  "projects/srv-shop-13zw14dlrc0/extensions.jsonl": ['{"v":1,"at":1767607200000,"type":"extend","usd":7}'],
  "projects/srv-shop-13zw14dlrc0/reached.jsonl": [
    '{"v":1,"at":1767607200000,"type":"reached","session":"a","transcript":"/gone/a.jsonl"}',
  ],
  "sessions/a-2e4g6ngqo8c.jsonl": [
    '{"v":1,"at":1767607200000,"type":"extend","usd":5,"tokens":900}',
    '{"v":1,"at":1767607200000,"type":"once","key":"session near 3","id":"1.x"}',
  ],
};

test("a version 1 ledger is read", () => {
  const box = spendBox();
  for (const [name, lines] of Object.entries(FILES))
    box.write(join(box.state, "ledger", name), `${lines.join("\n")}\n`);
  const config = budgeted({ windowCeilingUsd: 1 });
  const spend = periodSpend({ project: PROJECT, since: AT - 5000, by: "session", config, now: AT });
  assert.deepEqual(
    spend.byGroup.map(({ name, usd }) => [name, usd]),
    [["a", 0.8879]],
  );
  assert.match(spend.faults.join(), /Session b ran without a transcript/);
  assert.deepEqual(lastReached(PROJECT), [{ sessionId: "a", transcript: "/gone/a.jsonl" }]);
  const { extended, shown, spent } = accountOf({ ...box.reading("a", config, AT), project: PROJECT });
  assert.deepEqual(
    [extended, shown, spent.window],
    [{ session: 5, tokens: 900, window: 7 }, ["session near 3"], 0.8879],
  );
});

test("spend is written as version 1", () => {
  const box = spendBox();
  const usage = {
    ...{ input_tokens: 1000, output_tokens: 2000, cache_read_input_tokens: 3000, speed: "fast", inference_geo: "us" },
    cache_creation: { ephemeral_5m_input_tokens: 4000, ephemeral_1h_input_tokens: 5000 },
    server_tool_use: { web_search_requests: 2 },
  };
  box.add("a", response("m", 0, { at: AT - 1000, model: "claude-opus-4-6", usage, agentId: "x", requestRef: "r" }));
  meter({ ...box.reading("a", budgeted(), AT), project: PROJECT });
  const expected = JSON.parse(SPEND);
  expected.calls[0].request = "r";
  assert.deepEqual(JSON.parse(readFileSync(spendStreams(PROJECT, 0)[0], "utf8")), expected);
});
