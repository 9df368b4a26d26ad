import type { LogStats } from "../../../io/fs/log-store.ts";
import { type JsonObject, listOf, objectOf } from "../../../kernel/text/json.ts";

export interface StoredMessage {
  readonly info: JsonObject;
  readonly parts: readonly JsonObject[];
}

/** A session as `opencode export` prints it. A subagent has one of its own, with a `parentID`. */
export interface StoredSession {
  readonly info: JsonObject;
  readonly messages: readonly StoredMessage[];
}

export const toStoredSession = ({ info, messages }: JsonObject): StoredSession => ({
  info: objectOf(info),
  messages: listOf(messages)
    .map(objectOf)
    .map((message) => ({ info: objectOf(message.info), parts: listOf(message.parts).map(objectOf) })),
});

/** One of the places that a session can be read from. */
export interface SessionSource {
  stat(log: string): LogStats;
  /** The session's `id`, `directory` and `parentID`, without the cost of its messages. */
  readHead(log: string): JsonObject;
  load(log: string): StoredSession;
  listChildren(log: string): string[];
}
