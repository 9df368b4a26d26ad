import type { Finding, Gap, Verdict } from "../model/review.ts";

/** What the hook made of one turn, as the ledger keeps it. */
export interface RecordedTurn {
  /** Milliseconds since the epoch. */
  readonly at: number;
  /** The host's id. The first release wrote none. */
  readonly host?: string;
  readonly turn: number;
  /** "allow", "warn", "block" or "halt". These two are plain text, since a later release may write other words. */
  readonly action: string;
  readonly brake: string | undefined;
  readonly toolCalls: number;
  /** One for each claim. */
  readonly verdicts: readonly Verdict[];
  readonly findings: readonly Finding[];
  /** Findings that `disabledCodes` switched off. */
  readonly silenced: readonly Finding[];
  readonly notChecked: readonly Gap[];
}
