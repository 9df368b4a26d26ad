import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bash, hostProject } from "./rig/host.ts";

const costing = (usd) => ({
  model: "claude-opus-5-6",
  usage: { input: 0, output: usd * 50_000, cacheRead: 0, cache5m: 0 },
  maxRequests: 12,
});
const ENDLESS = [bash("true", { repeat: true })];
const DONE = [{ text: "Here it is.", repeat: true }];
const DIG = {
  name: "Agent",
  input: { description: "Dig", prompt: "DIG", subagent_type: "general-purpose", run_in_background: false },
};
const TRANSCRIPT = '"$HOME"/.claude/projects/*/"$CLAUDE_CODE_SESSION_ID".jsonl';
const UNSAVED = { ...costing(1), args: ["--no-session-persistence"], outputFormat: "text" };

function armedAt(ceiling) {
  const box = hostProject();
  assert.equal(box.cli(["arm", "--ceiling", ceiling]).status, 0);
  return box;
}

test("a session that saves no transcript is refused in plain output, unless nothing would halt it", async () => {
  const box = armedAt("1");
  const refused = await box.drive({ ...UNSAVED, replies: ENDLESS });
  assert.equal(refused.requestCount, 0);
  assert.match(refused.stdout, /\$1\.00 session ceiling cannot hold.*--no-session-persistence/s);
  assert.equal((await box.drive({ ...UNSAVED, replies: DONE, env: { SMELLTEST_ARMED: "0" } })).requestCount, 1);
  const nested = { ...costing(1), replies: DONE, env: { CLAUDE_CODE_STARTER_SAVES_NOTHING: "1" } };
  assert.equal((await box.drive(nested)).requestCount, 1);
  box.cli(["arm", "--ceiling", "config"]);
  assert.equal((await box.drive({ ...UNSAVED, replies: DONE })).requestCount, 1);
});

test("deleting the transcript at every step refunds nothing", async () => {
  const replies = [bash("true"), bash("true"), bash(`sleep 0.5; rm -f ${TRANSCRIPT}`, { repeat: true })];
  const run = await armedAt("4").drive({ ...costing(1), replies, outputFormat: "stream-json" });
  assert.ok(run.requestCount <= 5, `${run.requestCount} requests`);
  assert.match(run.stdout, /Work is halted/);
});

test("a fork of a halted session makes no request, until the command in the refusal is run", async () => {
  const box = armedAt("3");
  const halted = await box.drive({ ...costing(1), replies: [{ tools: [DIG] }], subagents: { DIG: ENDLESS } });
  const parent = halted.result.session_id;
  const resume = (...args) => box.drive({ ...costing(1), args, replies: [bash("touch ran"), ...DONE] });

  const refused = await resume("--resume", parent, "--fork-session");
  assert.deepEqual([refused.requestCount, existsSync(join(box.project, "ran"))], [0, false]);
  assert.equal((await resume("--continue", "--fork-session")).requestCount, 0);
  assert.equal((await resume(`--resume=${refused.result.session_id}`, "--fork-session")).requestCount, 0);
  assert.equal((await resume("--resume", refused.result.session_id)).requestCount, 0);

  assert.match(refused.result.result, new RegExp(`extend \\d+ --session ${parent}`));
  box.cli(["extend", "10", "--session", parent]);
  const extended = await resume("--resume", parent, "--fork-session");
  assert.deepEqual([extended.requestCount, extended.result.result], [2, "Here it is."]);
});

test("twenty subagents with instant replies pass the ceiling by at most one response a thread", async () => {
  const replies = [{ tools: Array(20).fill(DIG) }, ...ENDLESS];
  const scenario = { ...costing(0.15), maxRequests: 150, replies, subagents: { DIG: ENDLESS } };
  const spent = (await armedAt("5").drive(scenario)).requestCount * 0.15;
  assert.ok(spent >= 5 && spent <= 5 + 21 * 0.15, `$${spent}`);
});

test("a typing mistake that would lose the ceiling is refused in plain output, unless it was not armed", async () => {
  const box = hostProject();
  const call = { ...costing(1), outputFormat: "text", replies: DONE };
  box.write(".smelltest/config.json", '{ "armed": true "budget": { "ceilingUsd": 3 } }');
  const refused = await box.drive(call);
  assert.equal(refused.requestCount, 0);
  assert.match(refused.stdout, /ceiling in doubt.*config\.json/s);
  box.write(".smelltest/config.json", '{ "armed": false "budget": { "ceilingUsd": 3 } }');
  assert.equal((await box.drive(call)).requestCount, 1);
});
