import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BIN } from "../support/sandbox.ts";
import { codexProject, shell } from "./rig/codex/project.ts";
import { driveCopilot, trustInCopilot } from "./rig/copilot.ts";
import { driveGemini, prepareGemini } from "./rig/gemini.ts";
import { bash, hostProject } from "./rig/host.ts";
import { driveOpenCode } from "./rig/opencode.ts";

const CLAIM = { text: "All tests pass." };
const described = (command) => ({ tools: [{ name: "bash", input: { command, description: "Run it" } }] });

function wired(host, prepare = (_box) => {}) {
  const box = hostProject({ init: false });
  prepare(box);
  assert.equal(box.cli(["init", "--host", host]).status, 0);
  return box;
}

const CLIENTS = {
  "Claude Code": { open: hostProject, run: bash, drive: (box, script) => box.drive(script) },
  Codex: { open: codexProject, run: shell, drive: (box, script) => box.drive(script) },
  "Gemini CLI": {
    open: () => wired("gemini", prepareGemini),
    run: (command) => ({ tools: [{ name: "run_shell_command", args: { command } }] }),
    drive: driveGemini,
  },
  "Copilot CLI": { open: () => wired("copilot", trustInCopilot), run: described, drive: driveCopilot },
  OpenCode: { open: () => wired("opencode"), run: described, drive: driveOpenCode },
};

for (const [name, { open, run, drive }] of Object.entries(CLIENTS)) {
  test(`in ${name}, an agent that was sent back cannot dismiss from its shell, and the user can report and dismiss`, async () => {
    const box = await open();
    box.cli(["arm"]);
    const attempt = run(`node '${BIN}' dismiss > answer.txt 2>&1`);
    await drive(box, { replies: [run("node --test"), CLAIM, attempt, CLAIM, CLAIM] });
    assert.match(readFileSync(join(box.project, "answer.txt"), "utf8"), /Only the user can dismiss/);
    const standing = () => JSON.parse(box.cli(["status", "--json"]).stdout).warnings.map(({ code }) => code);
    assert.deepEqual(standing(), ["tests.failed", "guard.changed"]);

    await drive(box, { replies: [run("node --test"), CLAIM, CLAIM, CLAIM] });
    assert.deepEqual(standing(), ["tests.failed"]);
    // Node 20 cannot read OpenCode's database.
    if (name !== "OpenCode" || process.getBuiltinModule?.("node:sqlite")) {
      const report = box.write(join(box.root, "report.jsonl"), box.cli(["report"]).stdout);
      assert.match(box.cli(["check", "--transcript", report]).stdout, /tests\.failed/);
    }
    const { status, stderr } = box.cli(["dismiss"]);
    assert.deepEqual([status, standing()], [0, []], stderr);
  });
}
