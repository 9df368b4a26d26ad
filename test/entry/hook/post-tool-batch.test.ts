import assert from "node:assert/strict";
import { execFile, execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { BIN } from "../../support/sandbox.ts";
import { response, spendBox } from "../../support/spend.ts";

function governed(budget) {
  const box = spendBox();
  box.configure({ armed: true, budget });
  const batch = (fields = {}) =>
    JSON.parse(box.cli(["hook"], { input: box.event("a", "PostToolBatch", fields) }).stdout || "{}");
  return { ...box, batch };
}

test("the hook is silent, warns once where the user sees it, then halts every thread", () => {
  const box = governed({ ceilingUsd: 3 });
  box.add("a", response("m", 2));
  assert.deepEqual(box.batch(), {});
  box.add("a/subagents/agent-x", response("n", 0.5));
  assert.deepEqual(box.batch({ agent_id: "x" }), {});
  assert.match(box.batch().systemMessage, /~\$2\.50 \/ 125k tokens \(est\.\), 83% of the\s\$3\.00/);
  assert.deepEqual(box.batch(), {});
  box.add("a/subagents/agent-x", response("o", 0.5));
  assert.deepEqual([box.batch({ agent_id: "x" }).continue, box.batch().continue], [false, false]);
});

test("the command in a halt can be pasted into a shell in any folder, and clears the halt", () => {
  const box = governed({ ceilingUsd: 3 });
  box.add("a", response("m", 7, { cwd: box.project }));
  const [command] = box.batch().stopReason.match(/node .* extend .*/);
  execSync(command, { cwd: box.home, env: box.env });
  assert.equal(box.batch().continue, undefined);
});

test("the command in a refusal of a new session's first prompt can be pasted into a shell", () => {
  const box = governed({ windowCeilingUsd: 3 });
  box.add("earlier", response("m", 4));
  const prompt = () => box.cli(["hook"], { input: box.event("a", "UserPromptSubmit", { prompt: "go" }) }).stdout;
  const [command] = JSON.parse(prompt()).reason.match(/node .* extend .*/);
  execSync(command, { cwd: box.project, env: box.env });
  assert.doesNotMatch(prompt(), /halted/);
});

test("twenty hooks at once, some of them killed, warn at most once and record the spend once", async () => {
  const box = governed({ ceilingUsd: 250 });
  const transcript = box.add("a");
  const outputs = Array.from({ length: 20 }, (_, hook) => {
    box.add("a", ...Array.from({ length: 12 }, (_, place) => response(`m${hook}.${place}`)));
    return new Promise((done) => {
      const options = { env: box.env, killSignal: "SIGKILL", timeout: hook % 4 ? 0 : 20 + hook * 15 };
      const child = execFile(process.execPath, [BIN, "hook"], options, (_error, stdout) => done(stdout));
      child.stdin.on("error", () => {}).end(box.event("a", "PostToolBatch", { tool_calls: [hook] }));
    });
  });
  assert.ok((await Promise.all(outputs)).filter(Boolean).length <= 1);
  box.add("a", response("last", 10));
  assert.match(box.batch().stopReason, /~\$250\.00/);
  rmSync(transcript);
  assert.equal(JSON.parse(box.cli(["spend", "--since", "1h", "--json"]).stdout).usd, 250);
});
