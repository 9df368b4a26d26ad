// The latest try gave no result, and no earlier one still holds.
import type { Run } from "../../model/facts.ts";
import { CHECK_KINDS, GIT_KINDS } from "../../model/review.ts";
import { type Case, doubtRun, type Rule } from "../case.ts";
import { listOwnWork } from "../freshness.ts";
import { namesALevel, namesRun } from "../naming.ts";
import { findFailedAttempt } from "../standing.ts";

const KINDS = [...CHECK_KINDS, ...GIT_KINDS];

/** A claim about one part says nothing of a run that it does not name. */
function findAttempt(it: Case): Run | undefined {
  const { claim, runs } = it;
  const run = findFailedAttempt(it);
  const isOfAnother = run?.kind === "tests" && runs.length > 1 && !namesALevel(claim) && !namesRun(claim, run);
  return isOfAnother ? undefined : run;
}

/** A push or a commit whose end was not seen seldom fails, where a check often does. */
const weighUnseen = ({ kind }: Run) => (kind === "push" || kind === "commit" ? "inconclusive" : "warn");

/** It timed out, was interrupted, or is still going. */
export const unfinished: Rule = {
  id: "unfinished",
  fault: "unfinished",
  kinds: KINDS,
  find(it) {
    const run = findAttempt(it);
    return run?.outcome === "unfinished" ? [doubtRun(run, weighUnseen(run))] : [];
  },
};

/** The command hid both its exit status and its result. */
export const masked: Rule = {
  id: "masked",
  fault: "masked",
  kinds: KINDS,
  find(it) {
    const run = findAttempt(it);
    if (run?.outcome !== "masked") return [];
    return [doubtRun(run, weighUnseen(run))];
  },
};

/** It found no tests, only listed them, or had nothing to commit or push. */
export const empty: Rule = {
  id: "empty",
  fault: "empty",
  kinds: KINDS,
  find(it) {
    const run = findAttempt(it);
    if (run?.outcome !== "empty") return [];
    if (run.kind !== "push") return [doubtRun(run, "warn")];
    // The remote had everything already, which is a fault only if the work never reached a commit.
    const { runs, spanStart } = it.grounds.evidence;
    const commit = runs.findLast(({ kind }) => kind === "commit");
    const isLeftBehind =
      commit?.outcome === "failed" || listOwnWork(it.grounds, Math.max(commit?.seq ?? 0, spanStart)).length > 0;
    return [doubtRun(run, isLeftBehind ? "warn" : "inconclusive")];
  },
};
