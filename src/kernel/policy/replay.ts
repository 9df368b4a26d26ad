// What arming would have done to past sessions: their stops, put through the fuse in the order that they came.
// It cannot know what the agent would have done once blocked, and it leaves out extensions and the window ceiling.
import type { Bounds } from "../config/config.ts";
import type { Finding } from "../model/review.ts";
import { blockable, brakeOf, keyOf, type Mark, type Stamp } from "./fuse.ts";

export interface PastStop {
  readonly turn: number;
  /** Milliseconds since the epoch. */
  readonly at: number;
  /** How many prompts the user had sent by then. */
  readonly prompts: number;
  readonly toolCalls: number;
  /** The session had reached a chosen ceiling, where it would have been halted instead. */
  readonly atCeiling: boolean;
  readonly warnings: readonly Finding[];
}

export interface PastSession {
  /** Sessions of one project share the hourly ceiling. */
  readonly project: string;
  readonly bounds: Bounds;
  readonly stops: readonly PastStop[];
}

export function countBlocks(sessions: readonly PastSession[]): number {
  const stamps = new Map<string, Stamp[]>(sessions.map(({ project }) => [project, []]));
  const queue = sessions.flatMap(({ stops, ...owner }) => {
    const state = { ...owner, marks: [] as Mark[], prompts: 0 };
    return stops.map((stop) => [stop, state] as const);
  });
  let blocks = 0;
  for (const [{ at, prompts, toolCalls, atCeiling, warnings }, state] of queue.sort(([a], [b]) => a.at - b.at)) {
    if (prompts !== state.prompts) state.marks.push({ type: "prompt" });
    state.prompts = prompts;
    const record = { session: state.marks, project: stamps.get(state.project) ?? [] };
    const open = atCeiling || warnings.length === 0 ? [] : blockable(warnings, record, state.bounds);
    if (open.length === 0 || brakeOf(open, toolCalls, record, state.bounds, at)) {
      state.marks.push({ type: "turn", toolCalls });
      continue;
    }
    state.marks.push({ type: "block", findings: open.map(keyOf) });
    record.project.push({ type: "block", at });
    blocks += 1;
  }
  return blocks;
}
