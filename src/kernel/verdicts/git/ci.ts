import type { Claim } from "../../model/claim.ts";
import type { Run } from "../../model/facts.ts";
import { isCheckKind } from "../../model/review.ts";
import { byLead, byOutcome, commandOf, doubted, inconclusive, type Judge, nameOf, supported } from "../ruling.ts";
import { isInSpan } from "../scope.ts";

const ONLY_NEWEST = / (?:--limit|-L)[ =]?1\b/;
/** Statuses of a pull request that wait on a person or a bot, and that nobody means by CI. */
const NO_JOB = /^\S{0,40}(?:\bcla\b|review|rabbit|bot\b|copilot|approv|deploy)/i;
const TELLS_OF_WAIT = /\bstill (?:running|going|queued|pending|in progress)|\bwaiting\b/i;

/** A look at one pull request by its number says nothing of another that the claim names. */
function isOfAnother({ command }: Run, { quote }: Claim): boolean {
  const looked = /\bpr (?:checks|view) #?(\d{1,7})\b/.exec(command)?.[1];
  const named: readonly string[] = quote.match(/(?<=#)\d{1,7}\b/g) ?? [];
  return looked !== undefined && named.length > 0 && !named.includes(looked);
}

export const judgeCi: Judge = (claim, { evidence, statement }) => {
  const all = evidence.runs.filter(({ kind }) => kind === "ci");
  const own = all.filter((look) => !isOfAnother(look, claim));
  // The number may be an issue's.
  const looks = own.length > 0 ? own : all;
  const run = looks.at(-1);
  const pushed = evidence.runs.findLast(({ kind, outcome }) => kind === "push" && outcome === "passed");
  const lead = byLead(evidence, "ci", Math.max(run?.seq ?? 0, pushed?.seq ?? 0));
  const excused = claim.recap || statement.admitsFailure.includes("ci") || statement.admitsGap.includes("ci");
  if (!run) {
    // Projects often call their local checks "CI", and above all those that guard a push.
    const guardsPush = (each: Run) => each.command === pushed?.command && each.at === pushed.at;
    const mayBeLocal = (each: Run) =>
      /\bci\b/.test(each.command) || ((!pushed || guardsPush(each)) && /checks/i.test(claim.quote));
    const local = evidence.runs.findLast(
      (each) => isCheckKind(each.kind) && each.outcome === "passed" && mayBeLocal(each),
    );
    if (lead || excused || local) return lead ?? inconclusive("No look at CI is on record.", local);
    const cause = `no look since ${pushed?.seq ?? evidence.spanStart}`;
    return doubted("not_run", {
      reason: "No look at CI is on record in this session.",
      remedy: "Run: gh pr checks",
      cause,
    });
  }
  if (run.outcome !== "passed") {
    const ruling = byOutcome(run);
    // A list of runs holds old and unrelated ones, and a claim about one job is not refuted by another.
    const namesAJob =
      claim.scope.type === "named" && !claim.scope.words.every((word) => /^(?:pr|#?\d+|main|master)$/.test(word));
    const isList = /\blist\b/.test(run.command) && !(ONLY_NEWEST.test(run.command) && run.outcome === "failed");
    const waitsElsewhere =
      run.outcome === "unfinished" && (NO_JOB.test(run.evidence) || TELLS_OF_WAIT.test(claim.quote));
    const partial = namesAJob || isList || waitsElsewhere || run.outcome === "empty";
    const otherPassed = looks.some(
      (each) =>
        each.outcome === "passed" &&
        each.command !== run.command &&
        each.seq > (pushed?.seq ?? 0) &&
        isInSpan(each, evidence),
    );
    return !ruling.doubt || partial || excused || otherPassed ? inconclusive(ruling.reason, run) : (lead ?? ruling);
  }
  const most = Math.max(
    ...looks.map(({ counts }) => (counts ? counts.passed + counts.failed + counts.skipped : Number.POSITIVE_INFINITY)),
  );
  if (!lead && (claim.count ?? 0) > most && /check|job/i.test(claim.quote) && !run.clipped) {
    const reason = `The message counts ${claim.count}; ${nameOf(run)} shows ${run.counts?.passed} passing.`;
    return doubted("mismatch", { reason, remedy: `Run: ${commandOf(run)}`, run });
  }
  const hasNewWork =
    evidence.touches.some(({ seq }) => seq > run.seq) ||
    evidence.runs.some(({ kind, seq }) => kind === "commit" && seq > run.seq);
  if (!pushed || pushed.seq < run.seq || !hasNewWork) return supported(`${nameOf(run)} shows a pass.`, run);
  const namesOlderCommit = evidence.runs.some(
    ({ ref, seq, kind }) => kind !== "pr" && ref && seq < run.seq && claim.quote.includes(ref.slice(0, 7)),
  );
  const reason = `${nameOf(run)} showed a pass, then more was pushed.`;
  return (
    lead ??
    (excused || namesOlderCommit || evidence.switchedAt > run.seq
      ? inconclusive(reason, run)
      : doubted("stale", { reason, remedy: `Run: ${commandOf(run)}`, run }))
  );
};
