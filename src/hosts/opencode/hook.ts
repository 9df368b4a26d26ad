import { type JsonObject, listOf, objectOf, textOf } from "../../kernel/text/json.ts";
import { BLOCK_HEADING } from "../../report/block-heading.ts";
import type { Hook, HookEvent } from "../hook.ts";
import { PLUGIN_EVENTS, type PluginAnswer, readTypedText, UNATTENDED_VARIABLE } from "./plugin/protocol.ts";
import { takeHandedOver } from "./store/handed-over.ts";
import { nameLog } from "./store/log-names.ts";
import { type StoredSession, toStoredSession } from "./store/stored-session.ts";

const wasSentBack = ({ messages }: StoredSession): boolean =>
  readTypedText(messages.findLast(({ info }) => info.role === "user")?.parts ?? []).startsWith(BLOCK_HEADING);

function parseRequest(payload: JsonObject): HookEvent | undefined {
  const sessions = listOf(payload.sessions).map(objectOf).map(toStoredSession);
  const [name, main] = [textOf(payload.event), sessions[0]];
  const sessionId = textOf(main?.info.id);
  if (!main || !sessionId) return undefined;
  takeHandedOver(sessions);
  const common = { name, sessionId, transcript: nameLog(sessionId), cwd: textOf(payload.cwd) };
  switch (name) {
    case "chat.message":
      return { ...common, kind: PLUGIN_EVENTS[name], prompt: textOf(payload.prompt) };
    case "chat.params":
      return { ...common, kind: PLUGIN_EVENTS[name], agent: textOf(payload.agent), toolUseId: "" };
    case "session.idle":
      return { ...common, kind: PLUGIN_EVENTS[name], message: "", sentBack: wasSentBack(main), timers: [] };
    default:
      return undefined;
  }
}

export const openCodeHook: Hook = {
  events: { keys: ["event"], kinds: PLUGIN_EVENTS },
  parse: parseRequest,
  render(_, { message, ...decision }) {
    const answer: PluginAnswer = { ...decision, systemMessage: message };
    return { stdout: `${JSON.stringify(answer)}\n`, exitCode: 0 };
  },
  can: { haltMidTurn: true, showMessage: true },
  limits: [
    "OpenCode shows a warning for 30 seconds, and the status command keeps it.",
    "It records no cost for a session's title, and runs no plugin under --pure.",
  ],
  echoesBlocks: true,
  isAutomatic: (prompt) => prompt === "",
  commandPrefixes: [],
  readVariables: (env) => ({ inAgentShell: env.OPENCODE === "1", unattended: env[UNATTENDED_VARIABLE] === "1" }),
};
