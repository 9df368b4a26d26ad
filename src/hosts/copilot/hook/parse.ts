import { type JsonObject, numberOf, textOf } from "../../../kernel/text/json.ts";
import type { HookEvent } from "../../hook.ts";
import { locateTranscript, TRANSCRIPT_NAME } from "../home.ts";

/** The client spells a permission request's whole payload in camel case, however its hook is wired. */
export const EVENT_KINDS = { UserPromptSubmit: "prompt", permissionRequest: "before-more-work", Stop: "stop" } as const;

const SESSION_ID = /^[\w-]{1,128}$/;

export function parseEvent(payload: JsonObject): HookEvent | undefined {
  const name = textOf(payload.hook_event_name ?? payload.hookName);
  const sessionId = textOf(payload.session_id ?? payload.sessionId);
  const transcript = textOf(payload.transcript_path) || locateTranscript(sessionId);
  // VS Code reads the same hooks files, and has transcripts of its own.
  if (!SESSION_ID.test(sessionId) || !transcript.endsWith(TRANSCRIPT_NAME)) return undefined;
  const [common, agent] = [{ name, sessionId, transcript, cwd: textOf(payload.cwd) }, textOf(payload.agent_id)];
  // It names no call, so its time stands for one.
  if (name === "permissionRequest")
    return { ...common, kind: EVENT_KINDS[name], agent, toolUseId: `${numberOf(payload.timestamp) || ""}` };
  if (agent) return undefined;
  if (name === "UserPromptSubmit") return { ...common, kind: EVENT_KINDS[name], prompt: textOf(payload.prompt) };
  if (name !== "Stop") return undefined;
  return { ...common, kind: EVENT_KINDS[name], message: "", sentBack: payload.stop_hook_active === true, timers: [] };
}
