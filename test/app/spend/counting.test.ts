import assert from "node:assert/strict";
import { readdirSync, rmSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { accountOf } from "../../../src/app/meter/meter.ts";
import { append, dayStream } from "../../../src/io/ledger/streams.ts";
import { budgeted, HOUR, jsonl, response, spendBox } from "../../support/spend.ts";

let rows = 0;
const said = (id, usd, fields = {}) => response(id, usd, { uuid: `u${++rows}`, ...fields });
const called = (id, usd, fields = {}) => said(id, usd, { message: { stop_reason: "tool_use" }, ...fields });
const prompt = { type: "user", message: { role: "user", content: "Go on." } };
const result = {
  type: "user",
  message: { role: "user", content: [{ type: "tool_result", content: "x".repeat(3000) }] },
};
const spend = (box, ...args) => JSON.parse(box.cli(["spend", "--json", ...args]).stdout);
const reasons = ({ notChecked }) =>
  notChecked
    .filter(({ code }) => code === "spend.lower_bound")
    .map(({ reason }) => reason)
    .join();
const RANDOM = "msg_01AbCdEfGhIjKlMnOpQrStUv";
const input = (input_tokens) => ({ usage: { input_tokens } });

for (const id of ["relay", "", RANDOM]) {
  const THREADS = {
    "equal answers to two prompts": [2, said(id, 1), prompt, said(id, 1)],
    "two blocks of one answer": [1, said(id, 1), said(id, 1)],
    "a tool loop": [6, called(id, 1), result, called(id, 2), result, said(id, 3)],
    "two calls of one response, with a result between": [1, called(id, 1), result, called(id, 1)],
    "a placeholder, a result and the final count": [
      2,
      said(id, 0.1, { message: { stop_reason: null } }),
      result,
      called(id, 2),
    ],
    "a prompt that grows": [14, called(id, 1, input(1e6)), result, called(id, 1, input(2e6))],
    "two request ids": [2, said(id, 1, { requestId: "a" }), said(id, 1, { requestId: "b" })],
    "one request id too": [2, said(id, 1, { requestId: "a" }), prompt, said(id, 1, { requestId: "a" })],
    "block numbers that start again": [2, called(id, 1, { apiBlockIndex: 0 }), called(id, 1, { apiBlockIndex: 0 })],
  };
  for (const [name, [usd, ...thread]] of Object.entries(THREADS)) {
    test(`under the one id "${id}", ${name} cost $${usd}, read whole or a row at a time`, () => {
      const box = spendBox();
      const live = thread.map((row) => box.add("a", row) && accountOf(box.reading("a")).spent.session).at(-1);
      assert.deepEqual([live, spend(box, "--since", "1h").usd], [usd, usd]);
    });
  }
}

test("one id counts in each session and subagent that uses it, and a fork's copies count once", () => {
  const box = spendBox();
  const shared = [said("relay", 1), prompt, said("relay", 1)];
  box.add("a", ...shared);
  box.add("a/subagents/agent-x", said("relay", 1));
  box.add("a/subagents/agent-y", said("relay", 1));
  box.add("fork", ...shared, prompt, said("relay", 1));
  box.add("b", said("relay", 1));
  assert.equal(spend(box, "--since", "1h").usd, 6);
});

test("a subagent's response with no request id counts once, though its progress row is not its first", () => {
  const box = spendBox();
  const [first, second] = [called(RANDOM, 1), called(RANDOM, 1)];
  box.add("a", { type: "progress", sessionId: "a", data: { agentId: "x", message: second } });
  box.add("a/subagents/agent-x", first, second);
  assert.equal(spend(box, "--since", "1h").usd, 1);
});

test("a ledger's call with no request counts once beside its transcript, and still counts without one", () => {
  const box = spendBox();
  const at = Date.now() - 1000;
  const calls = ["kept", "gone"].map((id) => ({ id, at, model: "claude-opus-5-6", output: 50_000 }));
  append(dayStream(box.project, "spend", at), { type: "spend", at, project: box.project, session: "a", calls });
  const path = box.add("a", said("kept", 1, { at, requestRef: "r" }));
  assert.equal(spend(box, "--since", "1h").usd, 2);
  assert.equal(accountOf(box.reading("a", budgeted({ windowCeilingUsd: 2 }))).spent.window, 2);
  rmSync(path);
  assert.equal(spend(box, "--since", "1h").usd, 2);
});

test("a compaction with no record is a gap, even where another took two requests", () => {
  const box = spendBox();
  const ago = (hours) => new Date(Date.now() - hours * HOUR).toISOString();
  const boundary = (hours) => ({ type: "system", subtype: "compact_boundary", timestamp: ago(hours) });
  const came = (uuid) => ({ uuid, timestamp: ago(1), attachment: { came: { usage: { output_tokens: 9 } } } });
  const path = box.add("a", said("m1", 1), boundary(3), said("m2", 1), boundary(1));
  assert.match(reasons(spend(box, "--latest")), /^2 compactions left no record/);
  box.write(join(dirname(path), "a/subagents/model-calls/calls.jsonl.record"), jsonl([came("c1"), came("c2")]));
  assert.match(reasons(spend(box, "--since", "4h")), /^1 compaction left no record/);
  assert.equal(reasons(spend(box, "--since", "2h")), "");
});

test("a regional Bedrock id names its premium, for the models that have one, until the user sets the rates", () => {
  const box = spendBox();
  const others = ["global.anthropic.claude-opus-5-6", "claude-opus-5-6", "us.anthropic.claude-sonnet-4-20250514-v1:0"];
  box.add("a", ...others.map((model) => said(model, 1, { model })));
  assert.equal(reasons(spend(box, "--latest")), "");
  const regional = [
    "us.anthropic.claude-opus-5-6",
    "arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-opus-5-6",
  ];
  box.add("a", ...regional.map((model) => said(model, 10, { model })));
  assert.match(reasons(spend(box, "--since", "1h")), /^2 responses used a regional Bedrock model.*10%.*\$2\.00/);
  box.configure({ prices: { "claude-opus-5-6": { output: 22 } } });
  assert.equal(reasons(spend(box, "--latest")), "");
});

test("a folder of any name gives a project its own sessions, also those that come after it was read", () => {
  const box = spendBox();
  const other = join(box.root, "other");
  const home = dirname(dirname(box.pathOf("a")));
  const file = (path, cwd) => box.write(path, jsonl([said(path, 1, { cwd })]));
  file(join(home, "work/ours.jsonl"), box.project);
  file(join(home, "work/theirs.jsonl"), other);
  file(box.pathOf("first", other), other);
  for (const name of readdirSync(home)) utimesSync(join(home, name), 1000, 1000);
  assert.equal(spend(box, "--since", "1h").usd, 1);
  file(box.pathOf("lodger", other), box.project);
  assert.equal(spend(box, "--since", "1h").usd, 2);
});
