import { readTurns } from "../io/ledger-turns.ts";
import { keyOf } from "../kernel/policy/fuse.ts";
import type { RecordedTurn } from "../kernel/policy/recorded.ts";
import type { Finding, Gap } from "../kernel/vocabulary.ts";

export interface Recorded {
  /** Each turn that the hook graded, oldest first, with what it decided. */
  readonly turns: readonly RecordedTurn[];
  /** Their findings, each once a turn. Those that were switched off at the time are only in `turns`. */
  readonly findings: readonly (Finding & { readonly turn: number })[];
  readonly notChecked: readonly Gap[];
}

/** What the hook recorded for a session: a turn's diff cannot be had again later. Never throws. */
export function recordedFor(sessionId: string): Recorded {
  try {
    const turns = readTurns(sessionId);
    const all = turns.flatMap(({ turn, findings }) => findings.map((finding) => ({ ...finding, turn })));
    const findings = [...new Map(all.map((finding) => [`${finding.turn} ${keyOf(finding)}`, finding])).values()];
    return { turns, findings, notChecked: [] };
  } catch {
    const reason = "What the hook recorded for this session could not be read.";
    return { turns: [], findings: [], notChecked: [{ code: "ledger.unreadable", reason }] };
  }
}
