import type { Reply, StopEvent } from "../../hosts/hook.ts";
import { recordPrompt, recordSchedule } from "../../io/ledger/fuse.ts";
import { awaitsPrompt, recordTurn } from "../../io/ledger/turns.ts";
import { beforeDeadline } from "../../io/process/watchdog.ts";
import { noteError } from "../../io/project/health.ts";
import type { Finding, Review } from "../../kernel/model/review.ts";
import type { Receipt } from "../../kernel/policy/budget.ts";
import type { Decision } from "../../kernel/policy/decide-stop.ts";
import { scheduleKey } from "../../kernel/policy/prompt.ts";
import { blockText, brakeText, warningText } from "../../report/hook.ts";
import { claimNotice, meter, standingAfterError } from "../meter/meter.ts";
import { dropBaseline, markBaseline } from "../review/baseline.ts";
import { reviewStop } from "../review/ending-turn.ts";
import { configNotice } from "./config-notice.ts";
import { ALLOW, addMessages, type HookContext } from "./context.ts";
import { isOwnPrompt } from "./own-prompt.ts";
import { claimQuotaGap } from "./quota-gap.ts";
import { settleStop } from "./settle-stop.ts";
import { wordHint, wordReceipt } from "./wording.ts";

interface StopOutcome {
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
function stopTurn(stop: HookContext<StopEvent>): StopOutcome {
  const { project, sessionId, deadline } = stop;

  // A fault in grading must not release the spend brake, nor the other way round.
  function orElse<T>(fallback: (error: unknown) => T, work: () => T): T {
    try {
      return beforeDeadline(deadline, work);
    } catch (error) {
      noteError(project, stop.name, error);
      return fallback(error);
    }
  }

  // The prompt hook can be killed, or be switched on late. Then the last prompt's baseline and blocks must not carry over.
  function onNewPrompt(prompt: string): boolean {
    if (stop.sentBack || !awaitsPrompt(sessionId) || !isOwnPrompt(prompt, sessionId, stop.host.hook)) return true;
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
  if (
    !recordTurn(project, sessionId, {
      at: now,
      host: stop.host.id,
      action: decision.action,
      brake,
      verdicts,
      ...graded,
    })
  ) {
    noteError(project, stop.name, "the ledger could not be written");
  }
  return {
    decision,
    notice:
      spend.notice && claimNotice(spend.notice, spend.notice.reached && spend.notice.chosen) ? spend.notice : undefined,
  };
}

function wordDecision(decision: Decision, { host, config: { bounds } }: HookContext): Reply {
  const wordWarnings = (findings: readonly Finding[], brake?: string) =>
    findings.length > 0 ? warningText(findings, wordHint(host), brake && brakeText(brake, bounds)) : undefined;
  switch (decision.action) {
    case "allow":
      return ALLOW;
    case "warn":
      return addMessages(ALLOW, wordWarnings(decision.findings, decision.brake));
    case "halt":
      return addMessages(
        { action: "halt", reason: wordReceipt(decision.receipt, host) },
        wordWarnings(decision.findings),
      );
    case "block":
      return addMessages(
        { action: "block", reason: blockText(decision, bounds) },
        wordWarnings(decision.spent, "repeat"),
      );
  }
}

export async function answerStop(stop: HookContext<StopEvent>): Promise<Reply> {
  const { host, sessionId, timers, problems } = stop;
  const { decision, notice } = stopTurn(stop);
  recordSchedule(sessionId, timers.map(scheduleKey));
  return addMessages(
    wordDecision(decision, stop),
    notice && wordReceipt(notice, host),
    configNotice(sessionId, problems),
    await claimQuotaGap(stop),
  );
}
