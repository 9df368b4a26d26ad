import { type JsonObject, textOf } from "../../kernel/text/json.ts";
import type { Hook, HookEvent, HookOutput, Reply } from "../hook.ts";
import { EVENT_KINDS } from "./layout.ts";
import { listThreadFiles } from "./sessions/files.ts";
import { readHead } from "./sessions/heads.ts";

/** A subagent's hooks get the main thread's id, and the subagent's own rollout. */
function findThreads(sessionId: string, path: string): { transcript: string; agent: string } {
  const head = path ? readHead(path) : undefined;
  if (!head?.isSubagent || head.id === sessionId) return { transcript: path, agent: "" };
  return { transcript: listThreadFiles(path, sessionId).at(-1) ?? path, agent: head.id };
}

function parse(payload: JsonObject): HookEvent | undefined {
  const [name, sessionId] = [textOf(payload.hook_event_name), textOf(payload.session_id)];
  if (!sessionId) return undefined;
  const { transcript, agent } = findThreads(sessionId, textOf(payload.transcript_path));
  const common = { name, sessionId, transcript, cwd: textOf(payload.cwd) };
  if (name === "PreToolUse") return { ...common, kind: EVENT_KINDS[name], agent, toolUseId: "" };
  if (agent) return undefined;
  if (name === "UserPromptSubmit") return { ...common, kind: EVENT_KINDS[name], prompt: textOf(payload.prompt) };
  if (name !== "Stop") return undefined;
  const [message, sentBack] = [textOf(payload.last_assistant_message), payload.stop_hook_active === true];
  return { ...common, kind: EVENT_KINDS[name], message, sentBack, timers: [] };
}

/** A key that the event does not take voids the whole answer: with `continue: false`, a denied tool runs. */
function listFields({ name }: HookEvent, reply: Reply): object {
  switch (reply.action) {
    case "allow":
      return {};
    case "block":
    case "refuse":
      return { decision: "block", reason: reply.reason };
    case "halt":
      return { continue: false, stopReason: reply.reason };
    case "deny":
      return {
        hookSpecificOutput: { hookEventName: name, permissionDecision: "deny", permissionDecisionReason: reply.reason },
      };
  }
}

const render = (event: HookEvent, reply: Reply): HookOutput => ({
  stdout: `${JSON.stringify({ ...listFields(event, reply), systemMessage: reply.message })}\n`,
  exitCode: 0,
});

export const hook: Hook = {
  events: { keys: ["hook_event_name"], kinds: EVENT_KINDS },
  parse,
  render,
  can: { haltMidTurn: false, showMessage: true },
  limits: [
    "A model that keeps trying denied tools is still billed for each try.",
    "codex exec shows no warning or reason, and exits 0 on a refused prompt: read them with the status command.",
  ],
  echoesBlocks: false,
  isAutomatic: (prompt) => /^<(?:heartbeat|hook_prompt|subagent_notification)\b/.test(prompt),
  commandPrefixes: [],
  noTranscriptOption: "--ephemeral",
  readVariables: (env) => ({ sessionId: env.CODEX_SESSION_ID ?? env.CODEX_THREAD_ID, installation: env.PLUGIN_ROOT }),
};
