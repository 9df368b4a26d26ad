import { type JsonObject, listOf, numberOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import type { HookEvent, HostVariables, StatusInput } from "../../hook.ts";
import { readStatusQuota } from "../quota.ts";

export const EVENT_KINDS = { UserPromptSubmit: "prompt", PostToolBatch: "before-more-work", Stop: "stop" } as const;

/** Other agents borrow Claude Code's settings and event names, and give themselves away by these. */
const FOREIGN_KEYS = ["turn_id", "conversation_id", "cursor_version", "hookEventName", "timestamp"];

/** Claude Code's own prompt_id outweighs them, or the day that it adds one the guard would go quiet. */
const isFromAnotherHost = (payload: JsonObject): boolean =>
  !("prompt_id" in payload) && FOREIGN_KEYS.some((key) => key in payload);

export function parseEvent(payload: JsonObject): HookEvent | undefined {
  const [name, sessionId] = [textOf(payload.hook_event_name), textOf(payload.session_id)];
  if (!sessionId || isFromAnotherHost(payload)) return undefined;
  const common = { name, sessionId, transcript: textOf(payload.transcript_path), cwd: textOf(payload.cwd) };
  switch (name) {
    case "UserPromptSubmit":
      return { ...common, kind: EVENT_KINDS[name], prompt: textOf(payload.prompt) };
    case "PostToolBatch":
      return {
        ...common,
        kind: EVENT_KINDS[name],
        agent: textOf(payload.agent_id),
        toolUseId: textOf(objectOf(listOf(payload.tool_calls).at(-1)).tool_use_id),
      };
    case "Stop":
      return {
        ...common,
        kind: EVENT_KINDS[name],
        message: textOf(payload.last_assistant_message),
        sentBack: payload.stop_hook_active === true,
        timers: listOf(payload.session_crons).map((cron) => textOf(objectOf(cron).prompt)),
      };
    default:
      return undefined;
  }
}

export const parseStatus = (input: JsonObject): StatusInput => ({
  folder: textOf(objectOf(input.workspace).project_dir) || textOf(input.cwd),
  sessionId: textOf(input.session_id),
  transcript: textOf(input.transcript_path),
  usd: numberOf(objectOf(input.cost).total_cost_usd),
  quota: readStatusQuota(input),
});

export const readVariables = (env: NodeJS.ProcessEnv): HostVariables => ({
  projectFolder: env.CLAUDE_PROJECT_DIR,
  sessionId: env.CLAUDE_CODE_SESSION_ID,
  installation: env.CLAUDE_PLUGIN_ROOT,
  // `claude -p` or the SDK.
  unattended: env.CLAUDE_CODE_ENTRYPOINT?.startsWith("sdk-"),
});
