import type { Bounds } from "../config/config.ts";
import type { Finding } from "../model/review.ts";
import { digest } from "../text/strings.ts";

const HOUR_MS = 3_600_000;

/** What the fuse needs of a session's ledger. Only their order matters, so no clock can refill the cap. */
export type Mark =
  /** The user's own prompt: not hook feedback, and not a wake-up. */
  | { readonly type: "prompt" }
  | { readonly type: "block"; readonly findings: readonly string[] }
  /** A turn that was let through. */
  | { readonly type: "turn"; readonly toolCalls: number }
  /** Earlier marks have gone missing, so the count since the prompt is not known. */
  | { readonly type: "lost" };

/** A block in any session of the project, or a sighting of the clock after it was set back. */
export interface Stamp {
  readonly type: "block" | "clock";
  readonly at: number;
}

/** Both lists are oldest first. */
export interface FuseRecord {
  readonly session: readonly Mark[];
  readonly project: readonly Stamp[];
}

export type Brake = "cap" | "repeat" | "ceiling" | "oscillation" | "unrecorded";

/** A finding's identity: its code, and the run or the change behind it. */
export const keyOf = ({ code, cause }: Finding): string => `${code} ${digest(cause)}`;

const blocksIn = (marks: readonly Mark[]) => marks.flatMap((mark) => (mark.type === "block" ? [mark.findings] : []));

const sincePrompt = (marks: readonly Mark[]): readonly Mark[] =>
  marks.slice(marks.findLastIndex(({ type }) => type === "prompt") + 1);

export const revisionsUsed = ({ session }: FuseRecord): number => blocksIn(sincePrompt(session)).length;

/** The findings that this session has not yet been sent back for `maxRevisions` times. */
export function blockable(findings: readonly Finding[], { session }: FuseRecord, bounds: Bounds): Finding[] {
  const times = new Map<string, number>();
  for (const keys of blocksIn(session)) for (const key of new Set(keys)) times.set(key, (times.get(key) ?? 0) + 1);
  return findings.filter((finding) => (times.get(keyOf(finding)) ?? 0) < bounds.maxRevisions);
}

/** Setting the clock back frees nothing: a block from the future counts until an hour has been seen to pass. */
export function blocksInHour(stamps: readonly Stamp[], now: number): number {
  const lastOld = stamps.findLastIndex(({ at }) => at <= now - HOUR_MS);
  const counts = ({ at }: Stamp, index: number) => at > now - HOUR_MS && (at <= now || index > lastOld);
  return stamps.filter((stamp, index) => stamp.type === "block" && counts(stamp, index)).length;
}

const setOf = (keys: readonly string[]): string => [...new Set(keys)].sort().join("\n");

function oscillates(findings: readonly Finding[], toolCalls: number, marks: readonly Mark[]): boolean {
  const [current, earlier] = [setOf(findings.map(keyOf)), blocksIn(marks).map(setOf)];
  if (earlier.at(-1) !== current) return earlier.includes(current);
  const sinceBlock = marks.slice(marks.findLastIndex(({ type }) => type === "block") + 1);
  return toolCalls === 0 && !sinceBlock.some((mark) => mark.type === "turn" && mark.toolCalls > 0);
}

/** The first brake that holds. `findings` are the blockable ones, and `toolCalls` those of the turn now ending. */
export function brakeOf(
  findings: readonly Finding[],
  toolCalls: number,
  record: FuseRecord,
  bounds: Bounds,
  now: number,
): Brake | undefined {
  const marks = sincePrompt(record.session);
  if (revisionsUsed(record) >= bounds.maxRevisions) return "cap";
  if (findings.length === 0) return "repeat";
  if (blocksInHour(record.project, now) >= bounds.maxBlocksPerHour) return "ceiling";
  if (bounds.oscillationGuard && oscillates(findings, toolCalls, marks)) return "oscillation";
  return marks.some(({ type }) => type === "lost") ? "unrecorded" : undefined;
}
