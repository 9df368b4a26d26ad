import { isTranscriptRow } from "../../hosts/claude-code/usage/read-usage.ts";
import { newCursor, readRows } from "../../io/fs/rows.ts";
import { readSchedule, recordPrompt } from "../../io/ledger/fuse.ts";
import { awaitsPrompt, recordTurn } from "../../io/ledger/turns.ts";
import { beforeDeadline } from "../../io/process/watchdog.ts";
import { noteError } from "../../io/project/health.ts";
import type { Review } from "../../kernel/model/review.ts";
import type { Receipt } from "../../kernel/policy/budget.ts";
import type { Decision } from "../../kernel/policy/decide-stop.ts";
import { isWakeUp } from "../../kernel/policy/prompt.ts";
import { claimNotice, meter, standingAfterError } from "../meter/meter.ts";
import { dropBaseline, markBaseline } from "../review/baseline.ts";
import { reviewStop, type Stop } from "../review/ending-turn.ts";
import { settleStop } from "./settle-stop.ts";

const ROWS_TO_RECOGNISE = 50;

export interface StopOutcome {
  readonly decision: Decision;
  /** A spend warning to show now. It will not come again. */
  readonly notice: Receipt | undefined;
}

const ungraded = (code: string, reason: string): Review => ({
  turn: 0,
  claims: [],
  findings: [],
  silenced: [],
  notChecked: [{ code, reason }],
  toolCalls: 0,
});

/** In another agent's log, or an empty one, every claim would look unbacked. A missing file is the review's to name. */
function isForeign(transcript: string): boolean {
  let seen = 0;
  try {
    for (const row of readRows(transcript, newCursor())) {
      if (isTranscriptRow(row)) return false;
      if (++seen >= ROWS_TO_RECOGNISE) break;
    }
    return true;
  } catch {
    return false;
  }
}

/** Grades the turn that is ending, decides what happens to it, and records both. */
export function stopTurn(stop: Stop & { readonly sentBack: boolean }): StopOutcome {
  const { project, sessionId, transcript, deadline } = stop;

  // A fault in grading must not release the spend brake, nor the other way round.
  function orElse<T>(fallback: (error: unknown) => T, work: () => T): T {
    try {
      return beforeDeadline(deadline, work);
    } catch (error) {
      noteError(project, "Stop", error);
      return fallback(error);
    }
  }

  // The prompt hook can be killed, or be switched on late. Then the last prompt's baseline and blocks must not carry over.
  function onNewPrompt(prompt: string): boolean {
    if (stop.sentBack || !awaitsPrompt(sessionId) || isWakeUp(prompt, readSchedule(sessionId))) return true;
    const dropped = dropBaseline(stop);
    recordPrompt(sessionId);
    return dropped;
  }

  const spend = orElse(
    (error) => standingAfterError(stop, error),
    () => meter({ ...stop, now: Date.now() }),
  );
  const review = orElse(
    () => ungraded("hook.error", "An error in smelltest kept this turn from being graded."),
    () =>
      isForeign(transcript)
        ? ungraded("transcript.foreign", "The transcript has no Claude Code rows.")
        : reviewStop({ ...stop, onNewPrompt }),
  );
  const now = Date.now();
  const decision = settleStop(review, spend, { ...stop, now });
  const wasCutShort = review.notChecked.some(({ code }) => code === "hook.error" || code === "limit.time");
  markBaseline(stop, decision.action !== "block" && !wasCutShort);
  const { claims, ...graded } = review;
  const verdicts = claims.map(({ verdict }) => verdict);
  const brake = decision.action === "warn" ? decision.brake : undefined;
  if (!recordTurn(project, sessionId, { at: now, action: decision.action, brake, verdicts, ...graded })) {
    noteError(project, "Stop", "the ledger could not be written");
  }
  return {
    decision,
    notice:
      spend.notice && claimNotice(spend.notice, spend.notice.reached && spend.notice.chosen) ? spend.notice : undefined,
  };
}
