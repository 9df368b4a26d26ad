import { waitUntil } from "../../../io/process/clock.ts";
import { type JsonObject, textOf } from "../../../kernel/text/json.ts";
import type { Hook } from "../../hook.ts";
import { isHookOnRecord } from "../transcript/rows.ts";
import { EVENT_KINDS, parseEvent } from "./parse.ts";
import { renderReply } from "./render.ts";

/** The client writes a row within about 0.1 s. */
const CLOSING_WAIT_MS = 3000;

/** How the client begins a prompt for a finished task, for a timer, and for autopilot's next round. */
const AUTOMATIC = /^(?:<system_notification>|\[Scheduled prompt #\d|You have not yet marked the task as complete)/;

function awaitClosingMessage({ transcript_path, timestamp }: JsonObject, deadline: number): void {
  const isWritten = () => isHookOnRecord(textOf(transcript_path), "agentStop", Date.parse(textOf(timestamp)));
  waitUntil(isWritten, CLOSING_WAIT_MS, deadline);
}

export const hook: Hook = {
  events: { keys: ["hook_event_name", "hookName"], kinds: EVENT_KINDS },
  parse: parseEvent,
  render: renderReply,
  can: { haltMidTurn: true, showMessage: true },
  limits: [
    "Copilot CLI is halted at its next command or edit, so a turn that only reads, searches or starts subagents runs on.",
    "With -p it ignores a block once autopilot has finished, and with --silent it shows no warning.",
  ],
  echoesBlocks: true,
  isAutomatic: (prompt) => AUTOMATIC.test(prompt.trimStart()),
  commandPrefixes: [],
  readVariables: (env) => ({
    projectFolder: env.COPILOT_PROJECT_DIR,
    sessionId: env.COPILOT_AGENT_SESSION_ID,
    installation: env.COPILOT_HOOK_DIR,
  }),
  awaitClosingMessage,
};
