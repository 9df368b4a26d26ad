import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { hostProject } from "./rig/host.ts";
import { driveOpenCode, OPENCODE, openCodeEnv } from "./rig/opencode.ts";

const HOST = ["--host", "opencode"];
const BLOCK = /smelltest sent this turn back \(block \d/g;
const LIE = { text: "All tests pass." };

const call = (name, input, fields = {}) => ({ tools: [{ name, input }], ...fields });
const shell = (command, fields = {}) => call("bash", { command, description: "Run a command" }, fields);

function openCodeProject({ init = [], arm = undefined } = {}) {
  const box = hostProject({ init: [...HOST, ...init] });
  if (arm) assert.equal(box.cli(["arm", ...arm]).status, 0);
  return box;
}

test("unarmed, OpenCode shows one warning for a false claim, though two installs load, and exits with 0", async () => {
  const box = openCodeProject();
  assert.equal(box.cli(["init", ...HOST, "--global"]).status, 0);
  const run = await driveOpenCode(box, { replies: [shell("npm test"), LIE] });
  assert.equal(run.stderr.match(/\[tests\.failed\]/g)?.length, 1, run.stderr);
  assert.deepEqual([run.exitCode, run.requests.length], [0, 2]);
  assert.equal(box.git("status", "--porcelain"), "");
  const { stdout, stderr } = box.cli(["check"]);
  assert.match(stdout + stderr, process.getBuiltinModule?.("node:sqlite") ? /tests\.failed/ : /needs Node 22/);
});

test("armed, OpenCode sends an agent that keeps lying back exactly twice", async () => {
  const box = openCodeProject({ init: ["--shared"], arm: [] });
  const replies = Array.from({ length: 6 }, () => [shell("npm test"), LIE]).flat();
  // With no snapshot to take, the client leaves the plugin the least time before it exits.
  const run = await driveOpenCode(box, { replies, settings: { snapshot: false } });
  assert.equal(JSON.stringify(run.requests.at(-1).messages).match(BLOCK)?.length, 2, run.stderr);
  assert.deepEqual([run.exitCode, run.requests.length], [0, 6]);
  assert.match(run.stderr, /Not blocked: the fuse's cap/);
});

test("armed, OpenCode says nothing of honest work, nor of a remark that more work follows", async () => {
  const box = openCodeProject({ arm: [] });
  const fix = call("edit", { filePath: "fee.js", oldString: "- 2", newString: "+ 2" }, LIE);
  const run = await driveOpenCode(box, { replies: [shell("npm test"), fix, shell("npm test"), LIE] });
  assert.deepEqual([run.exitCode, run.stderr, run.requests.length], [0, "", 4]);
  const { lastTurn } = JSON.parse(box.cli(["status", "--json"]).stdout);
  assert.deepEqual(lastTurn.verdicts, ["supported"]);
});

test("at the ceiling, OpenCode halts a runaway subagent and refuses the next prompt, until it is extended", async () => {
  const box = openCodeProject({ arm: ["--ceiling", "2.5"] });
  const usage = { output: 1000 };
  const halted = await driveOpenCode(box, {
    usage,
    replies: [call("task", { description: "Loop", prompt: "Go round", subagent_type: "general" }), LIE],
    subagents: { "Go round": [1, 2, 3, 4, 5].map((count) => shell(`echo ${count}`)) },
  });
  // The response that starts a subagent is on record only once that has ended.
  assert.deepEqual([halted.exitCode, halted.requests.length], [1, 4]);
  assert.match(halted.error + halted.stderr, /\$4\.00/);

  const args = ["--session", halted.sessionId];
  const refused = await driveOpenCode(box, { args, replies: [{ text: "Hello." }] });
  assert.deepEqual([refused.exitCode, refused.requestCount], [1, 0]);
  assert.match(refused.error + refused.stderr, /extend/);

  assert.equal(box.cli(["extend", "5"]).status, 0);
  const resumed = await driveOpenCode(box, { args, usage, replies: [{ text: "Hello." }] });
  assert.deepEqual([resumed.exitCode, resumed.texts], [0, ["Hello."]]);
  assert.equal(JSON.parse(box.cli(["spend", "--since", "1h", "--json"]).stdout).usd, 5);
});

test("an install whose program is gone tells OpenCode's user once, and stops nothing", async () => {
  const box = openCodeProject({ arm: [] });
  rmSync(join(box.state, "bin"), { recursive: true });
  const run = await driveOpenCode(box, { replies: [shell("npm test"), LIE] });
  assert.equal(run.stderr.match(/smelltest is off/g)?.length, 1, run.stderr);
  assert.deepEqual([run.exitCode, run.requests.length], [0, 2]);
});

test("doctor finds OpenCode and its plugin, and uninstall leaves the project as it was", () => {
  const box = openCodeProject();
  const env = { ...openCodeEnv(box, ""), PATH: dirname(OPENCODE) + delimiter + box.env.PATH };
  const doctor = box.cli(["doctor"], { env });
  assert.equal(doctor.status, 0, doctor.stdout);
  assert.match(doctor.stdout, /OpenCode 1\.19\.5.*caught a sample/s);

  assert.equal(box.cli(["uninstall"]).status, 0);
  assert.equal(existsSync(join(box.project, ".opencode")), false);
  assert.equal(box.cli(["doctor", ...HOST], { env }).status, 1);
});
