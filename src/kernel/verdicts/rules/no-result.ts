// The latest try gave no result, and no earlier one still holds.
import type { Fault } from "../../model/codes.ts";
import type { Outcome, Run } from "../../model/facts.ts";
import { CHECK_KINDS, GIT_KINDS } from "../../model/review.ts";
import { type Case, doubtRun, type Rule } from "../case.ts";
import { listOwnWork } from "../freshness.ts";
import { namesALevel, namesRun } from "../naming.ts";
import { findFailedAttempt } from "../standing.ts";

/** A claim about one part says nothing of a run that it does not name. */
function findAttempt(it: Case): Run | undefined {
  const { claim, runs } = it;
  const run = findFailedAttempt(it);
  const isOfAnother = run?.kind === "tests" && runs.length > 1 && !namesALevel(claim) && !namesRun(claim, run);
  return isOfAnother ? undefined : run;
}

function isAtFault({ kind, outcome }: Run, { grounds }: Case): boolean {
  // A push or a commit whose end was not seen seldom fails, where a check often does.
  if (outcome !== "empty") return kind !== "push" && kind !== "commit";
  // A remote that had everything already is at fault only if the work never reached a commit.
  const { runs, spanStart } = grounds.evidence;
  const commit = runs.findLast((run) => run.kind === "commit");
  const uncommitted = listOwnWork(grounds, Math.max(commit?.seq ?? 0, spanStart));
  return kind !== "push" || commit?.outcome === "failed" || uncommitted.length > 0;
}

export const endedAs = (fault: Outcome & Fault): Rule => ({
  id: fault,
  fault,
  kinds: [...CHECK_KINDS, ...GIT_KINDS],
  find(it) {
    const run = findAttempt(it);
    return run?.outcome === fault ? [doubtRun(run, isAtFault(run, it) ? "warn" : "inconclusive")] : [];
  },
});
