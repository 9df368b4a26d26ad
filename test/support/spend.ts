import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { folderNameOf } from "../../src/hosts/claude-code/sessions/list.ts";
import { DEFAULTS } from "../../src/kernel/config/config.ts";
import { sandbox } from "./sandbox.ts";

export const HOUR = 3_600_000;

/** An assistant row that costs `usd` in output tokens, at $20 a million. */
export const response = (
  id,
  usd = 1,
  { at = Date.now() - 1000, model = "claude-opus-5-6", usage = {}, message = {}, ...fields } = {},
) => ({
  type: "assistant",
  timestamp: new Date(at).toISOString(),
  message: {
    id,
    model,
    stop_reason: "end_turn",
    usage: { output_tokens: Math.round(usd * 50_000), ...usage },
    ...message,
  },
  ...fields,
});

export const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** An armed config in which the session ceiling is a chosen one. */
export const budgeted = (budget = {}, rest = {}) => ({
  ...DEFAULTS,
  armed: true,
  budget: { ...DEFAULTS.budget, ceilingChosen: true, ...budget },
  ...rest,
});

/** A sandbox whose sessions lie where the client keeps them. It also becomes this process's home for state. */
export function spendBox() {
  const box = sandbox();
  process.env.CLAUDE_CONFIG_DIR = join(box.home, ".claude");
  process.env.SMELLTEST_HOME = box.state;
  const pathOf = (name, project = box.project) =>
    join(box.home, ".claude/projects", folderNameOf(project), `${name}.jsonl`);
  return {
    ...box,
    pathOf,
    /** Appends rows to a session, or to a file of it such as "a/subagents/agent-x". */
    add(name, ...rows) {
      mkdirSync(dirname(pathOf(name)), { recursive: true });
      appendFileSync(pathOf(name), jsonl(rows));
      return pathOf(name);
    },
    configure: (config) => box.write(".smelltest/config.json", JSON.stringify(config)),
    reading: (sessionId, config = budgeted(), now = Date.now()) => ({
      project: box.project,
      sessionId,
      transcript: pathOf(sessionId),
      config,
      now,
      deadline: Number.POSITIVE_INFINITY,
    }),
    event: (sessionId, hook_event_name = "PostToolBatch", fields = {}) =>
      JSON.stringify({
        session_id: sessionId,
        transcript_path: pathOf(sessionId),
        cwd: box.project,
        hook_event_name,
        ...fields,
      }),
  };
}
