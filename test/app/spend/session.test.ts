import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { test } from "node:test";
import { sessionSpend, spendFold } from "../../../src/app/spend/session.ts";
import { DEFAULT_HOST } from "../../../src/hosts/index.ts";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { PRICES_DATE } from "../../../src/kernel/spend/prices.ts";
import { jsonl, response, spendBox } from "../../support/spend.ts";

const now = Date.parse(PRICES_DATE);
const spendAt = (transcript, at = now) => sessionSpend({ transcript, config: DEFAULTS, now: at });
const spendOn = (...rows) => spendAt(spendBox().add("a", ...rows));
const codes = ({ notChecked }) => notChecked.map(({ code }) => code);
const split = (hour, minutes) => ({ ephemeral_1h_input_tokens: hour, ephemeral_5m_input_tokens: minutes });
const advisor = { type: "advisor_message", model: "claude-opus-4-6", output_tokens: 1e6 };

// Each figure is what the client charges for that usage.
const CHARGES = [
  ["input", { input_tokens: 1e6 }, 4],
  ["cache reads", { cache_read_input_tokens: 1e6 }, 0.2],
  ["cache writes with no split", { cache_creation_input_tokens: 1e6 }, 5],
  ["split cache writes", { cache_creation_input_tokens: 2e6, cache_creation: split(1e6, 1e6) }, 13],
  ["a split that exceeds its total", { cache_creation_input_tokens: 5e5, cache_creation: split(1e6, 1e6) }, 4],
  ["fast mode", { output_tokens: 1e6, speed: "fast" }, 40],
  ["fast mode on a model without it", { output_tokens: 1e6, speed: "fast" }, 15, "claude-sonnet-4-6"],
  ["fast mode on an unknown model", { output_tokens: 1e6, speed: "fast" }, 20, "acme-9"],
  [
    "the US, which spares searches",
    { output_tokens: 1e6, inference_geo: "us", server_tool_use: { web_search_requests: 3 } },
    22.03,
  ],
  ["a prompt at the long-context line", { input_tokens: 1e5 }, 0.01, "claude-haiku-5-5"],
  ["a prompt past it", { input_tokens: 1e5, cache_read_input_tokens: 1e5 }, 0.055, "claude-haiku-5-5"],
  ["an advisor, in the US but not fast", { speed: "fast", inference_geo: "us", iterations: [advisor] }, 27.5],
  ["a compaction iteration", { iterations: [{ type: "compaction", output_tokens: 1e6 }] }, 0],
  ["counts of the wrong type", { input_tokens: "9", output_tokens: -5, cache_creation: [] }, 0],
];

for (const [name, usage, usd, model] of CHARGES)
  test(`the charge for ${name}`, () => assert.equal(spendOn(response("m", 0, { usage, model })).usd, usd));

test("a response counts once, at its largest, in any order", () => {
  assert.equal(spendOn(response("m", 0.1), response("n", 1), response("m", 2), response("m", 0.5)).usd, 3);
});

test("the requested model is the one that is priced", () => {
  assert.equal(spendOn(response("m", 1, { requestedModel: "claude-haiku-4-5" })).usd, 0.25);
});

test("a subagent counts once, whether in progress rows, its own file or both", () => {
  const box = spendBox();
  const progress = (row) => ({ type: "progress", data: { agentId: "x", message: row } });
  box.add("a/subagents/workflows/w/agent-x", response("both", 2), response("filed", 4));
  const spend = spendAt(box.add("a", response("m"), progress(response("both", 0.1)), progress(response("nested", 8))));
  assert.deepEqual(
    spend.byGroup.map(({ name, usd }) => [name, usd]),
    [
      ["x", 14],
      ["", 1],
    ],
  );
});

test("overlapping compactions are each priced at their own model", () => {
  const box = spendBox();
  const transcript = box.add("a", response("m"));
  const sent = (uuid, model) => ({ type: "attachment", uuid, attachment: { sent: { model } } });
  const came = (parentUuid, output_tokens) => ({
    parentUuid,
    attachment: { came: { requestId: parentUuid, usage: { output_tokens } } },
  });
  const rows = [
    sent("1", "claude-haiku-4-5"),
    sent("2", "claude-opus-4-1"),
    { uuid: "3", parentUuid: "1" },
    came("3", 1e6),
    came("2", 2e6),
  ];
  box.write(transcript.replace(/\.jsonl$/, "/subagents/model-calls/calls.jsonl.record"), jsonl(rows));
  assert.equal(spendAt(transcript).usd, 1 + 5 + 150);
});

test("a fork carries all that its parent had spent by then, and nothing later", () => {
  const box = spendBox();
  box.add("a", response("first", 1, { at: 1000 }), response("later", 100, { at: 9000 }));
  box.add("a/subagents/agent-x", response("sub", 2, { at: 2000 }));
  const rows = [
    response("first", 1, { at: 1000, sessionId: "b", requestSessionId: "a" }),
    response("own", 4, { at: 5000 }),
  ];
  const transcript = box.add("b", ...rows);
  const fold = spendFold({ host: DEFAULT_HOST, path: transcript });
  for (const row of rows) fold.add(transcript, row);
  assert.deepEqual([spendAt(transcript).usd, fold.total({ config: DEFAULTS, now }).usd], [7, 7]);
});

test("forks that name each other, or a path, lead nowhere", () => {
  const box = spendBox();
  const fork = (name, parent) =>
    box.add(name, response(`${name}0`, 1, { at: 1, requestSessionId: parent }), response(`${name}1`, 1, { at: 2 }));
  fork("a", "b");
  assert.equal(spendAt(fork("b", "a")).usd, 3);
  assert.equal(spendAt(fork("c", "./a")).usd, 2);
});

test("a complete session has no gaps, and an API error is no unknown model", () => {
  assert.deepEqual(codes(spendOn(response("m"), response("e", 0, { model: "<synthetic>" }))), []);
});

test("an unknown model counts at the fallback rate, and is named", () => {
  const spend = spendOn(response("m", 1, { model: "acme-9" }));
  assert.deepEqual([spend.usd, codes(spend)], [1, ["spend.unknown_model"]]);
  assert.match(spend.notChecked[0].reason, /acme-9/);
});

test("usage that is known to be missing makes the figure a lower bound", () => {
  const using = (name) => ({ content: [{ type: "tool_use", name }] });
  for (const message of [
    { stop_reason: null },
    using("WebSearch"),
    using("Agent"),
    { content: [{ text: "word ".repeat(99) }] },
  ])
    assert.deepEqual(codes(spendOn(response("m", 0.0001, { message }))), ["spend.lower_bound"]);
});

test("a placeholder that a later row completes is no gap", () => {
  const early = (usd) => response("m", usd, { message: { stop_reason: null } });
  for (const usd of [0.01, 1]) assert.deepEqual(codes(spendOn(early(usd), response("m"))), []);
});

test("old prices are named", () => {
  assert.deepEqual(codes(spendAt(spendBox().add("a", response("m")), now + 91 * 86_400_000)), ["spend.stale_prices"]);
});

test("a BOM and CRLF are read, and damaged lines are counted", () => {
  const box = spendBox();
  const transcript = box.write("t.jsonl", `\ufeff${jsonl([response("m"), response("n")]).replaceAll("\n", "\r\n")}`);
  appendFileSync(transcript, Buffer.from('\xff\xfe\n{"type":"user","mess\n{"type":"assis', "latin1"));
  const spend = spendAt(transcript);
  assert.equal(spend.usd, 2);
  assert.match(spend.notChecked[0].reason, /^3 lines could not be read/);
});

test("a file that is no transcript is refused, not counted as $0", () => {
  for (const content of ["", "hello\n", '{"level":"info","text":"started"}\n'])
    assert.throws(() => spendAt(spendBox().write("t.jsonl", content)), /no Claude Code transcript rows/);
});
