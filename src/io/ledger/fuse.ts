import type { FuseRecord, Mark, Stamp } from "../../kernel/policy/fuse.ts";
import { listOf, numberOf, textOf } from "../../kernel/text/json.ts";
import {
  append,
  type Entry,
  readEntries,
  readLatest,
  readTypes,
  type Stream,
  sessionStream,
  sharedStream,
} from "./streams.ts";

export interface FuseKey {
  readonly project: string;
  readonly sessionId: string;
}

export const blocksStream = (project: string): Stream => sharedStream(project, "blocks");

function markOf(entry: Entry): Mark[] {
  const { type } = entry;
  if (type === "prompt" || type === "lost") return [{ type }];
  if (type === "block") return [{ type, findings: listOf(entry.findings).map(textOf) }];
  // A blocked turn's own work came before its block.
  return type === "turn" && entry.action !== "block" ? [{ type, toolCalls: numberOf(entry.toolCalls) }] : [];
}

const stampOf = ({ type, at }: Entry): Stamp[] => (type === "block" || type === "clock" ? [{ type, at }] : []);

function before(entries: readonly Entry[], id: string | undefined): readonly Entry[] {
  const index = id === undefined ? -1 : entries.findIndex((entry) => entry.id === id);
  return index === -1 ? entries : entries.slice(0, index);
}

/** What the fuse counts; given the id of a block, only what was recorded before it. Nothing if it cannot be read. */
export function readFuse({ project, sessionId }: FuseKey, perHour: number, id?: string): FuseRecord | undefined {
  const enough = (entries: readonly Entry[]) => before(entries, id).length > 4 * perHour;
  try {
    return {
      session: before(readEntries(sessionStream(sessionId)), id).flatMap(markOf),
      project: before(readLatest(blocksStream(project), enough), id).flatMap(stampOf),
    };
  } catch {
    return undefined;
  }
}

export const recordPrompt = (sessionId: string): boolean => append(sessionStream(sessionId), { type: "prompt" });

/** The keys of the prompts that timers were due to send, as of the session's last stop. */
export function readSchedule(sessionId: string): string[] {
  try {
    const entry = readTypes(sessionStream(sessionId), ["schedule"]).at(-1);
    return listOf(entry?.prompts).map(textOf);
  } catch {
    return [];
  }
}

export function recordSchedule(sessionId: string, prompts: readonly string[]): void {
  if (`${prompts}` !== `${readSchedule(sessionId)}`) append(sessionStream(sessionId), { type: "schedule", prompts });
}
