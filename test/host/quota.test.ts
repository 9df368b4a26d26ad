import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { CLAUDE, clientEnv } from "./rig/client.ts";
import * as codex from "./rig/codex/client.ts";
import { startMock as startCodexMock } from "./rig/codex/mock.ts";
import { codexProject, shell } from "./rig/codex/project.ts";
import { runGuarded } from "./rig/guarded-run.ts";
import { bash, hostProject } from "./rig/host.ts";
import { startMock } from "./rig/mock.ts";
import { claudeQuota, codexQuota, inSeconds, ON_A_PLAN } from "./rig/plan.ts";
import { openTerminal } from "./rig/terminal.ts";

test("the terminal UI halts at 91% against a quota of 80%, refuses a prompt, and goes on after the reset", async (t) => {
  const box = hostProject({ init: false });
  box.write(join(box.home, ".claude/settings.json"), '{"statusLine":{"type":"command","command":"echo my own line"}}');
  box.cli(["init", "--statusline"]);
  box.cli(["arm", "--quota", "80%"]);
  // The tool waits for the test, as a real response would give the status line its time.
  const first = bash("until [ -e seen ]; do sleep 0.1; done");
  const mock = await startMock({ replies: [first, { text: "Back at work.", ...claudeQuota(2, inSeconds(18_000)) }] });
  const startedAt = Date.now();
  const terminal = openTerminal(box, clientEnv(box.home, mock.url, ON_A_PLAN), ["--allowedTools", "Bash"]);
  t.after(() => Promise.all([terminal.close(), mock.close()]));
  const requests = () => mock.requests.filter(({ thread }) => thread === "main").length;

  await terminal.sees("my own line");
  // Three times the client's own start is enough for the two prompts, on a slow machine too.
  const reset = inSeconds(Math.ceil(Math.max(8, (3 * (Date.now() - startedAt)) / 1000)));
  Object.assign(first, claudeQuota(91, reset));
  await terminal.send("Start.");
  await terminal.sees("91%");
  box.write("seen", "");
  await terminal.sees("91% of the plan's five-hour quota is used");
  await terminal.sees("Work is halted");
  await terminal.send("Carry on now.");
  await terminal.sees("After the reset, send a prompt");
  assert.equal(requests(), 1);

  await pause(reset * 1000 - Date.now());
  await terminal.send("Once more.");
  await terminal.sees("Back at work.");
  assert.equal(requests(), 2);
});

test("past the quota, Codex's tools are denied with the reset time, and so is a new session's prompt", async () => {
  const box = await codexProject();
  assert.doesNotMatch(box.cli(["arm", "--quota", "80"]).stdout, /cannot hold/);
  const full = codexQuota(91);
  const replies = [shell("true", full), shell("touch late", full), { text: "I was stopped.", ...full }];
  const { requests } = await box.drive({ replies });
  assert.equal(existsSync(join(box.project, "late")), false);
  assert.match(JSON.stringify(requests.at(-1).messages.at(-1)), /91% of the plan's five-hour quota.*resets/);
  const again = { replies: [{ text: "Yes." }] };
  assert.equal((await box.drive(again)).requestCount, 0);
  box.cli(["arm", "--quota", "95"]);
  assert.equal((await box.drive(again)).requestCount, 1);
});

async function runClaude(box, flags, replies, format = ["--output-format", "stream-json", "--verbose"]) {
  const mock = await startMock({ replies });
  const command = [CLAUDE, "-p", "--allowedTools", "Bash", ...format];
  return runGuarded(box, mock, { flags, command, env: clientEnv(box.home, mock.url, ON_A_PLAN), input: "Go." });
}

test("smelltest run warns once from stream-json, ends the call at the quota, and then starts no other", async () => {
  const box = hostProject({ init: false });
  box.cli(["arm", "--quota", "80%"]);
  const replies = [70, 72, 91].map((percent) => bash("sleep 0.2", { ...claudeQuota(percent), repeat: true }));
  const { requests, exitCode, stderr, report } = await runClaude(box, [], replies);
  assert.ok(requests >= 3 && requests <= 4, `${requests} requests`);
  assert.deepEqual([exitCode, report.ended, stderr.match(/nears the 80% ceiling/g).length], [1, "halted", 1]);
  assert.match(report.message, /^91% .* resets .* --quota 100%/);
  assert.doesNotMatch(stderr, /cannot hold/);

  const refused = await runClaude(box, [], replies, []);
  assert.deepEqual([refused.requests, refused.exitCode], [0, 1]);
  assert.match(refused.stderr, /cannot hold.*stream-json/);
});

test("under smelltest run an installed hook has the readings too, and reports no gap", async () => {
  const box = hostProject();
  box.cli(["arm", "--quota", "80%"]);
  const { exitCode, stdout, stderr } = await runClaude(box, [], [{ text: "Here it is.", ...claudeQuota(10) }]);
  assert.equal(exitCode, 0, stderr);
  assert.doesNotMatch(stdout + stderr, /cannot hold/);
});

test("smelltest run --quota ends a loop of Codex calls from its rollouts, with no init", async () => {
  const box = await codexProject({ init: false });
  const mock = await startCodexMock({
    replies: [50, 91].map((used) => ({ text: "Here it is.", ...codexQuota(used) })),
  });
  const { requests, exitCode, report } = await runGuarded(box, mock, {
    flags: ["--quota", "80", "--until", "false", "--times", "4"],
    command: [codex.CODEX, "exec", ...codex.clientArgs(mock.url), "Go."],
    env: codex.clientEnv(box.home, mock.url),
  });
  assert.deepEqual([requests, exitCode, report.ended], [2, 1, "halted"]);
});
