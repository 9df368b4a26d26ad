import type { Dismissal } from "../../kernel/policy/dismissal.ts";
import { listOf, numberOf, textOf } from "../../kernel/text/json.ts";
import { append, type Entry, readEntries, readTypes, sessionStream } from "./streams.ts";

/** `turn` is the session's latest. */
export const recordDismissal = (sessionId: string, dismissal: Dismissal, turn: number): boolean =>
  append(sessionStream(sessionId), { type: "dismiss", turn, ...dismissal });

function readDismissal(entry: Entry, later: readonly Entry[]): Dismissal {
  const next = later.findIndex(({ type }) => type === "prompt");
  const turns = [entry, ...later.slice(0, next)].map(({ turn }) => numberOf(turn));
  return {
    findings: listOf(entry.findings).map(textOf),
    reason: textOf(entry.reason),
    prompt: numberOf(entry.prompt),
    tries: numberOf(entry.tries),
    lastTurn: next === -1 ? undefined : Math.max(...turns),
  };
}

/** Oldest first. None if the ledger cannot be read: a warning too many is the safer fault. */
export function readDismissals(sessionId: string): Dismissal[] {
  try {
    const stream = sessionStream(sessionId);
    const entries = readTypes(stream, ["dismiss"]).length > 0 ? readEntries(stream) : [];
    return entries.flatMap((entry, at) =>
      entry.type === "dismiss" ? readDismissal(entry, entries.slice(at + 1)) : [],
    );
  } catch {
    return [];
  }
}
