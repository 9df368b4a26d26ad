import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { bash, hostProject } from "./rig/host.ts";
import { loopIn, runScript } from "./rig/script.ts";

const DONE = [{ text: "Here it is.", repeat: true }];
const COSTLY = {
  model: "claude-opus-5-6",
  usage: { input: 0, output: 500_000, cacheRead: 0, cache5m: 0 },
  replies: DONE,
};
const spend = (box, ...args) => JSON.parse(box.cli(["spend", "--json", ...args]).stdout);

function windowed(windowCeilingUsd) {
  const box = hostProject();
  box.write(".smelltest/config.json", JSON.stringify({ armed: true, budget: { ceilingUsd: 100, windowCeilingUsd } }));
  return box;
}

test("a session filed under a name of the user's choice counts, for the gate and for the window", async () => {
  const box = windowed(5);
  const env = { CLAUDE_CONFIG_DIR: join(box.home, ".claude"), CLAUDE_CODE_PROJECT_DIR_NAME: "work" };
  const { transcript } = await box.drive({ ...COSTLY, env, settings: { disableAllHooks: true } });
  assert.match(transcript, /projects.work./);
  assert.equal(box.cli(["spend", "--ci", "--ceiling", "1"]).status, 1);
  assert.equal(spend(box, "--latest").usd, 10);
  assert.equal(JSON.parse(box.cli(["history", "--json"]).stdout).sessions.length, 1);
  assert.equal((await box.drive(COSTLY)).requestCount, 0);
});

for (const id of ["msg_relay", ""]) {
  test(`the figure is the client's own behind a relay that calls every response "${id}"`, async () => {
    const box = hostProject();
    const input = { description: "Dig", prompt: "DIG", subagent_type: "general-purpose", run_in_background: false };
    const done = { id, text: ["One.", "Two."], repeat: true };
    const { result, transcript } = await box.drive({
      requestIds: false,
      prompts: ["go", { prompt: "again", args: ["--fork-session"] }],
      replies: [
        bash("true", { id, text: "Looking." }),
        { id, text: "Cut sh", stopReason: "max_tokens" },
        { id, tools: [{ name: "Agent", input }] },
        done,
      ],
      subagents: { DIG: [bash("true", { id }), done] },
    });
    for (const args of [
      ["--transcript", transcript],
      ["--since", "1h"],
    ])
      assert.ok(Math.abs(spend(box, ...args).usd - result.total_cost_usd) < 1e-6, args[0]);
  });
}

const run = (box, scenario, text = loopIn("docs/ci.md"), ...args) =>
  runScript(box, { ...COSTLY, timeoutMs: 60_000, ...scenario }, text, ...args);

test("the loop ends at its ceiling", async () => {
  assert.equal((await run(hostProject({ init: false }), {})).calls, 3);
});

test("the loop ends when the API refuses", async () => {
  const replies = [{ error: { status: 400, type: "invalid_request_error", message: "No credit" }, repeat: true }];
  assert.ok((await run(hostProject({ init: false }), { replies })).calls > 0);
});

test("the loop ends when the hook refuses its prompts", async () => {
  assert.equal((await run(windowed(5), {})).calls, 1);
});

test("the loop ends after one call that leaves no transcript", async () => {
  const forgetful = 'claude() { command claude "$@" --no-session-persistence; }\n';
  assert.equal((await run(hostProject({ init: false }), {}, forgetful + loopIn("docs/ci.md"))).calls, 1);
});
