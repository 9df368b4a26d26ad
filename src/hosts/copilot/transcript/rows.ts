import { statSync } from "node:fs";
import { readRows } from "../../../io/fs/rows.ts";
import { isObject, type JsonObject, objectOf, textOf } from "../../../kernel/text/json.ts";

/** A hook's own row is followed by little but those of the calls beside it. */
const TAIL_BYTES = 2 ** 20;

export const isCopilotRow = (row: JsonObject): boolean =>
  textOf(row.type).includes(".") && isObject(row.data) && "parentId" in row;

export const readTime = (row: JsonObject): number => Math.max(Date.parse(textOf(row.timestamp)) || 0, 0);

/** The subagent that wrote a row, or "". Older clients name only the call that started it. */
export const readAgent = (row: JsonObject): string =>
  textOf(row.agentId) || textOf(objectOf(row.data).parentToolCallId);

/** Rows reach the file late, but in order. So once a hook's start is there, so is all that came before the hook. */
export function isHookOnRecord(transcript: string, hookType: string, startedAt: number): boolean {
  const isThisHook = ({ type, data }: JsonObject) =>
    type === "hook.start" &&
    objectOf(data).hookType === hookType &&
    objectOf(objectOf(data).input).timestamp === startedAt;
  try {
    const tail = { offset: Math.max(0, statSync(transcript).size - TAIL_BYTES), skipped: 0, torn: false };
    return [...readRows(transcript, tail, (line) => line.includes(`${startedAt}`))].some(isThisHook);
  } catch {
    return false;
  }
}
