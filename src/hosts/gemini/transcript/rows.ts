// What the readers of events and of usage both know of a row.
import { isObject, type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";

export const readTime = (row: JsonObject): number => Date.parse(textOf(row.timestamp)) || 0;

export const isHeader = (row: JsonObject): boolean =>
  typeof row.sessionId === "string" && typeof row.projectHash === "string";

/** The texts of a string, or of a list of parts, without the model's thoughts. */
export function listTexts(content: unknown): string[] {
  if (typeof content === "string") return [content];
  const parts = listOf(content).map((part) => (typeof part === "string" ? { text: part } : objectOf(part)));
  return parts.flatMap(({ text, thought }) => (typeof text === "string" && !thought ? text : []));
}

/** A compression writes the history that it keeps again, under new ids and as bare parts. */
export const isCopiedResponse = (row: JsonObject): boolean =>
  row.type === "gemini" && Array.isArray(row.content) && !row.model && !isObject(row.tokens) && !row.toolCalls;

export const isResponse = (row: JsonObject): boolean =>
  row.type === "gemini" && typeof row.id === "string" && !isCopiedResponse(row);

/** Older clients gave each subagent a tool of its own. */
export const SUBAGENT_TOOLS: readonly unknown[] = ["invoke_agent", "delegate_to_agent", "generalist"];
