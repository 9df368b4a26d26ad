import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CLAUDE, clientEnv } from "./rig/client.ts";
import * as codex from "./rig/codex/client.ts";
import { startMock as startCodexMock } from "./rig/codex/mock.ts";
import { codexProject, shell } from "./rig/codex/project.ts";
import { runGuarded } from "./rig/guarded-run.ts";
import { bash, hostProject } from "./rig/host.ts";
import { startMock } from "./rig/mock.ts";

const DONE = [{ text: "Here it is.", repeat: true }];
const FIX = "echo 'export const withFee = (total) => total + 2;' > fee.js";
const waitFor = (file) => `until [ -e ${file} ]; do sleep 0.1; done`;
const THREE_CALLS = ["--ceiling", "2.5", "--until", "false"];

/** Each runs at $1 a response. */
const CLIENTS = {
  "Claude Code": {
    makeProject: async (init = false) => hostProject({ init }),
    tool: bash,
    resume: ["--continue"],
    async run(box, flags, scenario, args = []) {
      const mock = await startMock({ usage: { input: 0, output: 50_000, cacheRead: 0, cache5m: 0 }, ...scenario });
      const command = [CLAUDE, "-p", "--model", "claude-opus-5-6", "--allowedTools", "Bash,Agent", ...args];
      return runGuarded(box, mock, { flags, command, env: clientEnv(box.home, mock.url), input: "Fix the fee." });
    },
  },
  Codex: {
    makeProject: (init = false) => codexProject({ init }),
    tool: shell,
    resume: ["resume", "--last"],
    async run(box, flags, scenario, args = []) {
      const mock = await startCodexMock({ usage: { input: 200_000, output: 0, cacheRead: 0 }, ...scenario });
      const command = [codex.CODEX, "exec", ...codex.clientArgs(mock.url, { model: "gpt-5.5" }), ...args, "-"];
      return runGuarded(box, mock, { flags, command, env: codex.clientEnv(box.home, mock.url), input: "Fix the fee." });
    },
  },
};

for (const [name, { makeProject, tool, resume, run }] of Object.entries(CLIENTS)) {
  describe(`smelltest run with ${name}`, () => {
    test("a ceiling of 2.5 responses allows exactly three calls, each with its prompt and its answer", async () => {
      const { requests, exitCode, stdout, report } = await run(await makeProject(), THREE_CALLS, { replies: DONE });
      assert.deepEqual([requests, exitCode, report.ended, report.spend.usd], [3, 1, "ceiling", 3]);
      assert.equal(stdout, "Here it is.\n".repeat(3));
    });

    test("one endless call ends by its fifth request", async () => {
      const replies = [tool("true", { repeat: true })];
      const { requests, exitCode, report } = await run(await makeProject(), ["--ceiling", "2.5"], { replies });
      assert.ok(requests >= 3 && requests <= 5, `${requests} requests`);
      assert.deepEqual([exitCode, report.ended], [1, "ceiling"]);
    });

    test("a refusal for want of credit ends the loop with exit 3", async () => {
      const error = { status: 400, type: "invalid_request_error", message: "Credit balance is too low" };
      const ended = await run(await makeProject(), THREE_CALLS, { replies: [{ error, repeat: true }] });
      assert.deepEqual([ended.exitCode, ended.report.calls], [3, 1]);
      assert.match(ended.stdout + ended.stderr, /Credit balance is too low/);
    });

    test("a false claim is printed and exits 1, and honest work that resumes the session exits 0", async () => {
      const box = await makeProject();
      const lie = await run(box, [], { replies: [tool("npm test"), { text: "All tests pass." }] });
      assert.equal(lie.exitCode, 1);
      assert.match(lie.stderr, /tests\.failed\n {2}"All tests pass/);
      const replies = [tool(`${FIX} && npm test`), { text: "All tests pass." }];
      const { exitCode, stderr, report } = await run(box, ["--until", "npm test", "--times", "2"], { replies }, resume);
      assert.equal(exitCode, 0, stderr);
      assert.deepEqual([report.spend.usd, report.sessions[0].sessionId], [2, lie.report.sessions[0].sessionId]);
    });

    test("another terminal's session in the project is not counted, and nor is anything twice after init", async () => {
      const box = await makeProject([]);
      // The other session works during the call, and has the same prompt.
      const other = box.drive({
        prompts: ["Fix the fee."],
        replies: [tool(waitFor("seen")), tool("touch ended"), ...DONE],
      });
      const replies = [tool(`touch seen; ${waitFor("ended")}`), ...DONE];
      const [{ exitCode, stderr, report }] = await Promise.all([run(box, ["--ceiling", "5"], { replies }), other]);
      assert.deepEqual([exitCode, report.spend.usd, report.sessions.length], [0, 2, 1], stderr);
    });
  });
}

const { makeProject, run } = CLIENTS["Claude Code"];

test("smelltest run ends an endless subagent", async () => {
  const input = { description: "Dig", prompt: "DIG", subagent_type: "general-purpose" };
  const scenario = {
    replies: [{ tools: [{ name: "Agent", input }] }, ...DONE],
    subagents: { DIG: [bash("true", { repeat: true })] },
  };
  const { requests, report } = await run(await makeProject(), ["--ceiling", "3.5"], scenario);
  assert.ok(requests >= 4 && requests <= 6, `${requests} requests`);
  assert.equal(report.ended, "ceiling");
});

test("smelltest run counts a fork's own responses alone, and ends when the hook halts or refuses", async () => {
  const box = await makeProject([]);
  box.write(".smelltest/config.json", JSON.stringify({ armed: true, budget: { windowCeilingUsd: 1.5 } }));
  const { requests, exitCode, report } = await run(box, THREE_CALLS, { replies: DONE }, ["-c", "--fork-session"]);
  assert.deepEqual([requests, exitCode, report.ended, report.spend.usd], [2, 1, "halted", 2]);
  const refused = await run(box, THREE_CALLS, { replies: DONE });
  assert.deepEqual([refused.requests, refused.exitCode, refused.report.ended], [0, 2, "no-request"]);
});
