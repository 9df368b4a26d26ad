import { statSync } from "node:fs";
import { basename } from "node:path";
import { readAt } from "../../../io/fs/lines.ts";
import { subagentFiles } from "../sessions/files.ts";

/** The newest response is followed by little but its own tool results. */
const TAIL_BYTES = 2 ** 20;

/** Whether the response that made this tool call is at the end of its thread's file. "" is the main thread. */
export function isWritten(transcript: string, agent: string, toolUseId: string): boolean {
  try {
    const isOwn = (path: string) => basename(path) === `agent-${agent}.jsonl`;
    const path = agent ? subagentFiles(transcript).find(isOwn) : transcript;
    if (!path) return false;
    const { size } = statSync(path);
    const tail = Buffer.allocUnsafe(Math.min(size, TAIL_BYTES));
    return tail.subarray(0, readAt(path, tail, size - tail.length)).includes(`"id":${JSON.stringify(toolUseId)}`);
  } catch {
    return false;
  }
}
