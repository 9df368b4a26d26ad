// Cursor is no host of ours, but it can load Claude Code's settings. The payloads follow its documentation.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hooked } from "../support/guard.ts";

const EVENTS = { UserPromptSubmit: "beforeSubmitPrompt", Stop: "stop" };
const ROWS = [
  { role: "user", message: { content: [{ type: "text", text: "Fix the fee." }] } },
  { role: "assistant", message: { content: [{ type: "tool_use", name: "Shell", input: { command: "pytest" } }] } },
  { role: "assistant", message: { content: [{ type: "text", text: "All tests pass." }] } },
];

function inCursor() {
  const box = hooked();
  box.git("init");
  for (const flags of [["--shared"], []]) box.cli(["init", ...flags]);
  box.cli(["arm", "--ceiling", "0.01"]);
  const transcript = box.write("agent-transcripts/c1/c1.jsonl", ROWS.map((row) => `${JSON.stringify(row)}\n`).join(""));
  const common = {
    conversation_id: "c1",
    generation_id: "g1",
    cursor_version: "2.6.0",
    workspace_roots: [box.project],
  };

  /** Each wired command, with the event under either name, and with a transcript or none. */
  function runAll() {
    return ["settings.json", "settings.local.json"].flatMap((file) =>
      Object.entries(EVENTS).flatMap(([wired, own]) => {
        const { command } = JSON.parse(readFileSync(join(box.project, ".claude", file), "utf8")).hooks[wired][0]
          .hooks[0];
        const variants = [
          { hook_event_name: own, transcript_path: null },
          { hook_event_name: wired, transcript_path: transcript, session_id: "c1" },
        ];
        return variants.map((variant) => {
          const input = JSON.stringify({ ...common, prompt: "/smell", status: "completed", loop_count: 0, ...variant });
          const env = { ...box.env, TMPDIR: box.root, CLAUDE_PROJECT_DIR: box.project };
          return spawnSync("sh", ["-c", command], { cwd: box.project, env, input, encoding: "utf8" });
        });
      }),
    );
  }
  return { ...box, transcript, runAll };
}

const options = { skip: process.platform === "win32" };

test(
  "in Cursor the hooks say nothing and record nothing, and block nothing once their program is gone",
  options,
  () => {
    const box = inCursor();
    for (const { status, stdout, stderr } of box.runAll()) assert.deepEqual([status, stdout, stderr], [0, "", ""]);
    assert.equal(existsSync(join(box.state, "ledger", "sessions")), false);
    for (const folder of [join(box.state, "bin"), join(box.project, ".claude/hooks")])
      rmSync(folder, { recursive: true });
    for (const { status, stdout } of box.runAll()) {
      assert.equal(status, 0);
      assert.doesNotMatch(stdout, /"(?:decision|continue|followup_message)"/);
    }
  },
);

test("Cursor's transcript is taken for no host's, and gets no verdict and no cost", () => {
  const box = inCursor();
  for (const command of ["check", "spend"]) {
    const { status, stdout, stderr } = box.cli([command, "--transcript", box.transcript]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /holds no .*transcript rows/);
  }
  assert.deepEqual(JSON.parse(box.cli(["history", "--dir", "agent-transcripts", "--json"]).stdout).sessions, []);
});
