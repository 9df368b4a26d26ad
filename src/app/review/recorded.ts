import { readTurns } from "../../io/ledger/turns.ts";
import type { Gap } from "../../kernel/model/review.ts";
import type { RecordedTurn } from "../../kernel/policy/recorded.ts";

export interface Recorded {
  /** Each turn that the hook graded, oldest first, with what it decided. */
  readonly turns: readonly RecordedTurn[];
  readonly notChecked: readonly Gap[];
}

/** What the hook recorded for a session: a turn's diff cannot be had again later. Never throws. */
export function recordedFor(sessionId: string): Recorded {
  try {
    return { turns: readTurns(sessionId), notChecked: [] };
  } catch {
    const reason = "What the hook recorded for this session could not be read.";
    return { turns: [], notChecked: [{ code: "ledger.unreadable", reason }] };
  }
}
