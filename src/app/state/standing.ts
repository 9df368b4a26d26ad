// Where a session stands: its warnings that nothing has settled, and the state of its work.
import { loadLastStop } from "../../io/cache/last-stop.ts";
import { readDismissals } from "../../io/ledger/dismissals.ts";
import { lastTurn } from "../../io/ledger/turns.ts";
import type { Config } from "../../kernel/config/config.ts";
import { applyDisabled } from "../../kernel/config/disabled.ts";
import type { Finding, Gap } from "../../kernel/model/review.ts";
import type { WorkRecord } from "../../kernel/model/work-state.ts";
import { applyDismissals, describeDismissed, findDismissal, keepUsersOwn } from "../../kernel/policy/dismissal.ts";
import type { RecordedTurn } from "../../kernel/policy/recorded.ts";

export type StandingWarning = Finding & { readonly turn: number };

export interface SessionState {
  readonly lastTurn: RecordedTurn | undefined;
  /** Oldest first. */
  readonly warnings: readonly StandingWarning[];
  readonly dismissed: readonly Gap[];
  readonly work: WorkRecord | undefined;
}

/** By what the hook stored, without opening the transcript. */
export function readStoredState(sessionId: string, { disabledCodes }: Config): SessionState {
  const [turn, stop] = [lastTurn(sessionId), loadLastStop(sessionId)];
  const dismissals = keepUsersOwn(readDismissals(sessionId), stop?.dismissTries);
  // A cache can be deleted, and then the ledger still has the last turn's own warnings.
  const isCurrent = stop && stop.turn >= (turn?.turn ?? 0);
  const ofLastTurn = isCurrent || !turn ? [] : turn.findings.map((finding) => ({ turn: turn.turn, ...finding }));
  const raised = [...(stop?.warnings.open.map(({ finding }) => finding) ?? []), ...ofLastTurn].filter(
    (finding) => finding.severity === "warn" && applyDisabled([finding], disabledCodes).findings.length > 0,
  );
  const fates = raised.map((finding) => ({ finding, dismissal: findDismissal(finding, finding.turn, dismissals) }));
  return {
    lastTurn: turn && applyDismissals(turn, dismissals),
    warnings: fates.flatMap(({ finding, dismissal }) => (dismissal ? [] : finding)),
    dismissed: fates.flatMap(({ finding, dismissal }) => (dismissal ? describeDismissed(finding, dismissal) : [])),
    work: stop?.work,
  };
}
