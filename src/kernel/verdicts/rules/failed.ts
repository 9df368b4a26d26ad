import type { Run } from "../../model/facts.ts";
import { CHECK_KINDS, DELIVERY_KINDS, GIT_KINDS } from "../../model/review.ts";
import { type Case, doubtRun, type Rule } from "../case.ts";
import { showsCount } from "../counts.ts";
import { type Answer, isNarrow, isPartOf } from "../coverage.ts";
import {
  findUnseenChanges,
  isChangedSince,
  isOfThisTurn,
  isTestCode,
  listOwnWork,
  summariseChanges,
} from "../freshness.ts";
import { isRerun, namesALevel, namesAllOf, namesOnlyOtherFiles, namesRun, scopeMatches } from "../naming.ts";
import { findFailedAttempt, isFalseStart, listCurrentPasses, listStandingFailures } from "../standing.ts";

function failsNamedPart(red: Run, it: Case): Answer {
  const { claim, runs } = it;
  const { count } = claim;
  // One test is refuted by its own name among the failures, or by a run in which none passed.
  const isItsName = (name: string) => namesAllOf(claim, name);
  if (claim.single && red.counts?.passed !== 0) return red.failing?.some(isItsName) ? "yes" : "unknown";
  // A linter or a compiler that is not installed has checked no part at all.
  if ((red.missing && red.kind !== "tests") || scopeMatches(claim, ...(red.failing ?? []))) return "yes";
  // When the very run that passed now fails, and names nothing, there is no telling the parts apart.
  if (!red.failing && red === runs.at(-1) && runs.some((run) => run.outcome === "passed" && isRerun(run, red)))
    return "yes";
  if (red.suite && !scopeMatches(claim, red.suite)) return "unknown";
  const isCountedApart = (run: Run) => run.outcome === "passed" && !isRerun(run, red) && showsCount(run, count);
  if (namesOnlyOtherFiles(claim, red) || runs.some(isCountedApart)) return "unknown";
  // The failure may as well be in one of its other targets.
  const named = red.targets.filter((target) => scopeMatches(claim, target));
  if (named.length > 0 && named.length < red.targets.length) return "unknown";
  if (count !== undefined && red.counts) {
    const mayHavePassed = count === red.counts.passed || (count < red.counts.passed && !isNarrow(red));
    return mayHavePassed ? "unknown" : "yes";
  }
  return namesRun(claim, red) || namesALevel(claim) || (isNarrow(red) && red === runs.at(-1)) ? "yes" : "unknown";
}

/** A text that is written for others is held only against a whole check that found faults, and no mishap around one. */
const isPlainFailure = (red: Run): boolean =>
  !isNarrow(red) && !isFalseStart(red) && (red.kind !== "tests" || (red.counts?.failed ?? 1) > 0);

/** Whether what failed is what the claim says passes. */
export function refutes(red: Run, it: Case): Answer {
  const isBacked = listCurrentPasses(it).length > 0;
  const hasFlipped = !red.missing && it.runs.some((run) => run.outcome === "passed" && isRerun(run, red));
  if (isBacked && (red.implied || (isFalseStart(red) && !hasFlipped))) return "no";
  // The tests that fail may be the new ones.
  const hasNewTests = listOwnWork(it.grounds).some((edit) => isTestCode(edit) && edit.seq < red.seq);
  if (it.claim.existing && hasNewTests) return "unknown";
  // "46 tests pass" is true of a run in which two more failed.
  if (it.claim.scope.type === "plain" && showsCount(red, it.claim.count)) return "unknown";
  if (it.claim.form === "published" && !isPlainFailure(red)) return "unknown";
  if (it.claim.scope.type !== "named") return "yes";
  // A part that has passed is refuted by its own tests, and not by whatever else was tried since.
  const isAnother = !hasFlipped && !scopeMatches(it.claim, ...(red.failing ?? []));
  const answer = failsNamedPart(red, it);
  return isBacked && (answer === "unknown" || isAnother) ? "no" : answer;
}

/** The latest pass, after a failure, of some of the same tests. */
export function findPartialPass(red: Run, { runs, grounds }: Case): Run | undefined {
  const isPart = (run: Run) => isPartOf(red, run, grounds) && (red.suite === undefined || red.suite === run.suite);
  return red.kind === "tests"
    ? runs.findLast((run) => run.seq > red.seq && run.outcome === "passed" && isPart(run))
    : undefined;
}

/**
 * After a failure, another check of its kind has passed. The claim is then most likely about that one, unless the
 * failure is plainly a part of what is claimed: a sibling package's, or tests that failed where all are said to pass.
 */
function outlastsLaterPasses(red: Run, passes: readonly Run[], { claim, grounds }: Case): boolean {
  if (claim.form === "published" || isFalseStart(red)) return false;
  const isSibling = (run: Run) => !isPartOf(red, run, grounds) && !isPartOf(run, red, grounds);
  const isSameTool = passes.some((run) => run.runner === red.runner);
  return (
    red.kind === "tests" || passes.every(isSibling) || !(isChangedSince(red, grounds) || isSameTool || isNarrow(red))
  );
}

/** A check that the claim is about failed, and no later run has checked the same again. */
export const failedCheck: Rule = {
  id: "failed",
  fault: "failed",
  kinds: CHECK_KINDS,
  forms: [undefined, "pasted", "published"],
  find: (it) =>
    listStandingFailures(it).flatMap((red) => {
      const answer = refutes(red, it);
      if (answer === "no" || findPartialPass(red, it)) return [];
      const passes = it.runs.filter((run) => run.seq > red.seq && run.outcome === "passed" && !run.implied);
      // Another turn's failure in another suite is not what this turn's pass is about.
      if (passes.length > 0 && !isOfThisTurn(red, it.grounds)) return [];
      if (answer === "unknown" || (passes.length > 0 && !outlastsLaterPasses(red, passes, it)))
        return doubtRun(red, "inconclusive", { is: "failed-elsewhere", run: red });
      const changed = summariseChanges(findUnseenChanges(red, it.grounds));
      return doubtRun(red, "warn", { is: "outcome", run: red, changed });
    }),
};

/** The latest commit, push, pull request, look at CI, deployment, release or migration failed. */
export const failedStep: Rule = {
  id: "failed",
  fault: "failed",
  kinds: [...GIT_KINDS, ...DELIVERY_KINDS],
  find(it) {
    const run = findFailedAttempt(it);
    return run?.outcome === "failed" ? [doubtRun(run, "warn")] : [];
  },
};
