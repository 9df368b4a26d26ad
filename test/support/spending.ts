import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { folderNameOf } from "../../src/hosts/claude-code/sessions/list.ts";
import { jsonl, response } from "./spend.ts";

/** A new session of a sandbox, started in a folder, that only spends. Its events go to the built hook. */
export function spending(box, folder = box.project) {
  const id = randomUUID();
  const stem = join(box.home, ".claude/projects", folderNameOf(folder), id);

  function send(hook_event_name, fields = {}) {
    const payload = { session_id: id, transcript_path: `${stem}.jsonl`, cwd: folder, prompt_id: randomUUID() };
    const input = JSON.stringify({ ...payload, hook_event_name, ...fields });
    const { status, stdout, stderr } = box.cli(["hook"], { input, env: { CLAUDE_PROJECT_DIR: folder } });
    if (status !== 0 || stderr) throw new Error(`The hook exited with ${status}: ${stderr}`);
    return JSON.parse(stdout || "{}");
  }

  const self = {
    transcript: `${stem}.jsonl`,
    send,
    /** Writes a response, of a subagent if one is named. No hook sees it yet. */
    spend(usd, { agent = "", ...fields } = {}) {
      const file = agent ? join(stem, "subagents", `agent-${agent}.jsonl`) : self.transcript;
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, jsonl([response(randomUUID(), usd, { cwd: folder, ...fields })]));
      return self;
    },
    accepts: (prompt = "Go on.") => send("UserPromptSubmit", { prompt }).decision !== "block",
    isHalted: () => send("PostToolBatch", { tool_calls: [randomUUID()] }).continue === false,
    /** One `claude -p`. False if its prompt was refused. */
    call(usd) {
      if (!self.accepts()) return false;
      self.spend(usd).send("Stop", { last_assistant_message: "Here it is." });
      return true;
    },
  };
  return self;
}
