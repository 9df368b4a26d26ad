// A message holds a whole response, with its calls and their results. As rows, those can be merged with a subagent's.
import { type JsonObject, numberOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import type { StoredMessage, StoredSession } from "./stored-session.ts";

export type RowType = "session" | "prompt" | "text" | "call" | "result" | "response";

const rowOf = (type: RowType, fields: JsonObject): JsonObject => ({ type, ...fields });

export const SESSION_ROW = rowOf("session", {});

export const createdAt = (info: JsonObject): number => numberOf(objectOf(info.time).created);
export const completedAt = (info: JsonObject): number => numberOf(objectOf(info.time).completed);

function toolRows(part: JsonObject, id: string, message: JsonObject, isSettled: boolean): JsonObject[] {
  const { status, time } = objectOf(part.state);
  // Its arguments are still being streamed.
  if (status === "pending") return [];
  const start = numberOf(objectOf(time).start) || createdAt(message);
  const call = rowOf("call", { id, at: start, message, part });
  if (status === "running" && !isSettled) return [call];
  return [call, rowOf("result", { id, at: Math.max(start, numberOf(objectOf(time).end)), message, part })];
}

/** Nothing more will be written to a message that `isSettled`. */
export function rowsOfMessage({ info: message, parts }: StoredMessage, session: StoredSession, isSettled: boolean) {
  const at = createdAt(message);
  const id = `${at} ${textOf(message.id)}`;
  if (message.role === "user") return [rowOf("prompt", { id, at, message, parts })];
  // A provider may give every call the same id, so a part goes by its place.
  const texts = parts.flatMap((part, index) => {
    const isWhole = isSettled || objectOf(part.time).end !== undefined;
    return part.type === "text" && isWhole ? [rowOf("text", { id: `${id} ${index}`, at, message, part })] : [];
  });
  const tools = parts
    .flatMap((part, index) => (part.type === "tool" ? toolRows(part, `${id} ${index}`, message, isSettled) : []))
    .sort((a, b) => numberOf(a.at) - numberOf(b.at));
  const end = { id, at: completedAt(message) || at, message, parts, session: session.info };
  return [...texts, ...tools, rowOf("response", end)];
}
