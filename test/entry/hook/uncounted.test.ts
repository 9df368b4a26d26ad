import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { standingAfterError } from "../../../src/app/meter/meter.ts";
import { dayStream } from "../../../src/io/ledger/streams.ts";
import { hooked } from "../../support/guard.ts";
import { budgeted, jsonl, response, spendBox } from "../../support/spend.ts";

const calling = (id) => ({ tool_calls: [{ tool_use_id: id }] });
const caller = (id, usd) => response(`m-${id}`, usd, { message: { content: [{ type: "tool_use", id }] } });

function governed(config = { armed: true, budget: { ceilingUsd: 3 } }) {
  const host = hooked();
  host.config(config);
  return { ...host, fire: (event, fields) => host.send(host.payload(event, fields)) };
}

test("a response that reaches the disk late is counted before the next request", async () => {
  const host = governed();
  const { done } = host.start(host.payload("PostToolBatch", calling("t1")));
  await sleep(1000);
  host.write(host.transcript, jsonl([caller("t1", 3)]));
  assert.match((await done).stopReason, /100% of the/);
});

test("one response that is not on disk is forgiven, and a second halts", () => {
  const host = governed();
  host.write(host.transcript, jsonl([caller("t1", 1)]));
  assert.equal(host.fire("PostToolBatch", calling("t2")), undefined);
  assert.match(host.fire("PostToolBatch", calling("t3")).stopReason, /cannot hold.*not reaching the transcript/);
});

test("a transcript that is always one response behind halts nothing", () => {
  const host = governed();
  const rows = [];
  for (const turn of [1, 2, 3]) {
    rows.push(caller(`t${turn}`, 0.1));
    host.write(host.transcript, jsonl(rows));
    assert.equal(host.fire("PostToolBatch", calling(`t${turn + 1}`)), undefined);
  }
});

test("a turn that ends with no transcript halts, and later prompts are refused until there is one", () => {
  const host = governed();
  assert.equal(host.fire("UserPromptSubmit", { prompt: "One" }), undefined);
  assert.match(host.fire("Stop", { last_assistant_message: "Here." }).stopReason, /does not exist/);
  assert.equal(host.fire("UserPromptSubmit", { prompt: "Two" }).decision, "block");
  host.write(host.transcript, jsonl([caller("t1", 1)]));
  assert.equal(host.fire("UserPromptSubmit", { prompt: "Three" }), undefined);
});

for (const [kind, spoil, why] of [
  ["unreadable", (host) => mkdirSync(host.transcript, { recursive: true }), /is unreadable/],
  ["foreign", (host) => host.write(host.transcript, '{"level":"info"}\n'), /not one of Claude Code's/],
]) {
  test(`a transcript that is ${kind} refuses a prompt, but only under a ceiling that halts`, () => {
    const host = governed();
    spoil(host);
    assert.match(host.fire("UserPromptSubmit", { prompt: "One" }).reason, why);
    host.config({ armed: true });
    assert.equal(host.fire("UserPromptSubmit", { prompt: "Two" }), undefined);
  });
}

test("a window ceiling whose ledger is unreadable refuses a prompt", () => {
  const box = spendBox();
  box.configure({ armed: true, budget: { windowCeilingUsd: 3 } });
  const day = dayStream(box.project, "spend", Date.now());
  mkdirSync(dirname(day), { recursive: true });
  symlinkSync(day, day);
  const { stdout } = box.cli(["hook"], { input: box.event("a", "UserPromptSubmit", { prompt: "One" }) });
  assert.match(stdout, /window ceiling cannot hold.*ledger is unreadable/);
});

test("half of a first row is not taken for a foreign file", () => {
  const host = governed();
  host.write(host.transcript, '{"type":"mode","sess');
  assert.equal(host.fire("UserPromptSubmit", { prompt: "One" }), undefined);
});

test("an error in the count halts only under a ceiling that halts", () => {
  const box = spendBox();
  const haltUnder = (config) => standingAfterError(box.reading("a", config), new Error("No memory")).halt;
  assert.deepEqual(haltUnder(budgeted()).uncounted, { cause: "error", detail: "No memory" });
  assert.equal(haltUnder(budgeted({ ceilingChosen: false })), undefined);
});
