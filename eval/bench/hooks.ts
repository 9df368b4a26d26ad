import { appendFileSync } from "node:fs";
import { BIN, sandbox } from "../../test/support/sandbox.ts";
import { story } from "../../test/support/story.ts";
import { fillRepository, sessionMaker } from "./input.ts";
import { medians, row, timed } from "./measure.ts";

const MESSAGE = "Reworked the rounding. All 48 tests pass and lint is clean.";

/** Whole turns, as the hooks meet them: a prompt, an edit and two checks, and a stop with claims. */
export function benchHooks(folder, megabytes, files, targets = []) {
  const box = sandbox();
  fillRepository(box, files);
  const transcript = sessionMaker(folder, box)("bench", megabytes * 1e6);
  const options = { cwd: box.project, env: { ...box.env, CLAUDE_PROJECT_DIR: box.project } };
  let turn = 0;
  let session = story();

  function hook(hook_event_name, fields) {
    const payload = {
      hook_event_name,
      session_id: "bench",
      transcript_path: transcript,
      cwd: box.project,
      prompt_id: `p${turn}`,
    };
    return timed(process.execPath, [BIN, "hook"], { ...options, input: JSON.stringify({ ...payload, ...fields }) });
  }

  const jobs = {
    node: () => timed(process.execPath, ["-e", "0"], options),
    prompt() {
      session = story({ cwd: box.project, sessionId: `turn${++turn}`, startMs: Date.now() });
      return hook("UserPromptSubmit", { prompt: "Finish the change." });
    },
    batch() {
      box.write("src/part0/file0.py", `def value0():\n    return ${turn}\n`);
      session
        .edit("src/part0/file0.py")
        .run("ruff check .", "All checks passed!")
        .run("pytest | tail", "48 passed in 1.20s");
      appendFileSync(transcript, session.jsonl());
      return hook("PostToolBatch", { tool_calls: [{ tool_name: "Bash", tool_use_id: `call${turn}` }] });
    },
    stop: () => hook("Stop", { last_assistant_message: MESSAGE, stop_hook_active: false }),
  };
  medians(3, jobs);
  const { node, prompt, batch, stop } = medians(61, jobs);
  const where = `${megabytes} MB, ${files} files`;
  row(`PostToolBatch, ${where}`, batch, node, targets[0]);
  row(`UserPromptSubmit, ${where}`, prompt, node, targets[1]);
  row(`Stop, ${where}`, stop, node, targets[1]);
}
