import type { Call } from "./call.ts";

/** The thread of the client's own requests. */
export const COMPACTION = "model-calls";

// Older clients ran a compaction as a subagent.
const isCompaction = ({ agent }: Call): boolean => agent === COMPACTION || agent.startsWith("acompact");

/** Of the times at which a session was compacted, those for which it holds no usage. */
export function unrecordedCompactions(times: readonly number[], calls: Iterable<Call>): number[] {
  if (times.length === 0) return [];
  const recorded = [...calls].filter(isCompaction);
  if (times.includes(0) || recorded.some(({ at }) => at === 0)) return times.slice(recorded.length);
  // One compaction can take several requests, so to count them would hide another that has none.
  const nearestTo = ({ at }: Call) =>
    times.reduce((best, time) => (Math.abs(time - at) < Math.abs(best - at) ? time : best));
  const covered = new Set(recorded.map(nearestTo));
  return times.filter((time) => !covered.has(time));
}
