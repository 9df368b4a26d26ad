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

/** Grades the turn that is ending, decides what happens to it, and records both. */
export function stopTurn(stop: Stop & { readonly sentBack: boolean }): StopOutcome {
  const { project, sessionId, deadline } = stop;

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
    () => reviewStop({ ...stop, onNewPrompt }),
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
