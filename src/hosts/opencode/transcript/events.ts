import type { Happening } from "../../../kernel/model/event.ts";
import { type JsonObject, listOf, numberOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { BLOCK_HEADING } from "../../../report/block-heading.ts";
import type { EventFormat } from "../../sessions.ts";
import { readTypedText } from "../plugin/protocol.ts";
import { completedAt } from "../store/rows.ts";
import { readToolOutcome, readToolPart } from "./tools.ts";
import { nameResponse } from "./usage.ts";

/** The client's own message before a command that the user ran with `!`. */
const USERS_COMMAND = "The following tool was executed by the user";

interface Conversation {
  cwd: string;
  /** When the latest response ended, if it called tools and so left the turn open. Otherwise 0. */
  openSince: number;
  isUsersCommand: boolean;
}

function readPrompt(row: JsonObject, state: Conversation): Happening[] {
  const parts = listOf(row.parts)
    .map(objectOf)
    .filter(({ ignored, type }) => !ignored && type !== "compaction");
  state.isUsersCommand = parts.some(({ synthetic, text }) => synthetic && text === USERS_COMMAND);
  if (parts.length === 0 || state.isUsersCommand) return [];
  const text = readTypedText(parts);
  if (text.startsWith(BLOCK_HEADING)) return [{ type: "input", from: "hook", text }];
  // After a compaction in mid-turn, the client tells the agent to go on.
  if (!text) return [{ type: "input", from: "wake-up", text, queued: state.openSince > 0 }];
  return [{ type: "input", from: "user", text, queued: numberOf(row.at) < state.openSince }];
}

function readResponseEnd(message: JsonObject, parts: unknown, state: Conversation): Happening[] {
  if (message.summary === true) return [{ type: "summary" }];
  const has = (type: string) => listOf(parts).some((part) => objectOf(part).type === type);
  state.openSince = has("tool") && !message.error && !state.isUsersCommand ? completedAt(message) : 0;
  // A refused prompt leaves an empty response with an error, which takes nothing from the turn before.
  return message.error && has("text") ? [{ type: "interrupt" }] : [];
}

function readHappenings(row: JsonObject, state: Conversation): Happening[] {
  const [id, message, part] = [textOf(row.id), objectOf(row.message), objectOf(row.part)];
  switch (row.type) {
    case "prompt":
      return readPrompt(row, state);
    case "text":
      return message.summary === true || !textOf(part.text).trim() ? [] : [{ type: "say", text: textOf(part.text) }];
    case "call": {
      const cwd = textOf(objectOf(objectOf(part.state).input).workdir) || undefined;
      return [{ type: "call", id, tool: readToolPart(part, state.cwd), byUser: state.isUsersCommand, cwd }];
    }
    case "result":
      return [{ type: "result", ...readToolOutcome(id, part) }];
    case "response":
      return readResponseEnd(message, row.parts, state);
    default:
      return [];
  }
}

export const openCodeEvents: EventFormat<Conversation> = {
  newState: () => ({ cwd: "", openSince: 0, isUsersCommand: false }),
  eventIn(row, state) {
    state.cwd = textOf(objectOf(objectOf(row.message).path).cwd) || state.cwd;
    const happenings = readHappenings(row, state);
    if (happenings.length === 0) return undefined;
    return { uuid: `${row.type} ${row.id}`, at: numberOf(row.at), cwd: state.cwd, bySubagent: false, happenings };
  },
  responseIn: (row) => (row.type === "response" ? nameResponse(row) : undefined),
};
