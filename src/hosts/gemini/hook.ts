import { type JsonObject, textOf } from "../../kernel/text/json.ts";
import type { Hook, HookEvent, HookOutput, Reply } from "../hook.ts";
import { isAutomatic } from "./transcript/automatic-input.ts";

const EVENT_KINDS = { BeforeAgent: "prompt", BeforeModel: "before-more-work", AfterAgent: "stop" } as const;

function parseEvent(payload: JsonObject): HookEvent | undefined {
  const [name, sessionId] = [textOf(payload.hook_event_name), textOf(payload.session_id)];
  if (!sessionId) return undefined;
  const common = { name, sessionId, transcript: textOf(payload.transcript_path), cwd: textOf(payload.cwd) };
  switch (name) {
    case "BeforeAgent":
      return { ...common, kind: EVENT_KINDS[name], prompt: textOf(payload.prompt) };
    case "BeforeModel":
      return { ...common, kind: EVENT_KINDS[name], agent: "", toolUseId: "" };
    case "AfterAgent": {
      // `prompt_response` joins rejected answers to the last one, and repeats parts of each.
      const sentBack = payload.stop_hook_active === true;
      return { ...common, kind: EVENT_KINDS[name], message: "", sentBack, timers: [] };
    }
    default:
      return undefined;
  }
}

function renderFields(reply: Reply): object {
  if (reply.action === "allow") return { systemMessage: reply.message };
  // Where there is a message, the client shows it in place of the reason.
  const systemMessage = reply.message && `${reply.reason}\n\n${reply.message}`;
  return reply.action === "block" || reply.action === "refuse"
    ? { decision: "block", reason: reply.reason, systemMessage }
    : { continue: false, stopReason: reply.reason, systemMessage };
}

export const hook: Hook = {
  events: { keys: ["hook_event_name"], kinds: EVENT_KINDS },
  parse: parseEvent,
  render: (_, reply): HookOutput => ({ stdout: `${JSON.stringify(renderFields(reply))}\n`, exitCode: 0 }),
  can: { haltMidTurn: true, showMessage: true },
  limits: [
    "Gemini CLI records no usage for its model router, its loop check or a compression, so no ceiling counts them.",
    "It runs no hook in an untrusted folder, and with --skip-trust none of the project's.",
  ],
  echoesBlocks: true,
  isAutomatic,
  commandPrefixes: ["/"],
  readVariables: (env) => ({
    projectFolder: env.GEMINI_PROJECT_DIR,
    sessionId: env.GEMINI_SESSION_ID,
    inAgentShell: env.GEMINI_CLI === "1",
  }),
};
