// Which results still stand.
import type { Run } from "../model/facts.ts";
import { isCheckKind } from "../model/review.ts";
import { skipsHooks } from "../runners/git-hooks.ts";
import { byObject } from "../text/memo.ts";
import type { Case, Grounds } from "./case.ts";
import { countTests } from "./counts.ts";
import { coverageOfFolder, coverageOfRun, covers, isNarrow, runCovers } from "./coverage.ts";
import { findUnseenChanges, isCurrent, isOfThisTurn } from "./freshness.ts";
import { isRerun } from "./naming.ts";

/** A suite grows as tests are added. Far more than before is another set of tests, or the first run was cut short. */
const MOST_GROWTH = 1.5;
const OF_ONE_LANGUAGE = /^(?:npm|pnpm|yarn|bun|composer)\b/;

/** It passed, or it finished and may have. */
export const mayHavePassed = ({ outcome }: Run): boolean => outcome === "passed" || outcome === "unknown";

/** A failure that never got as far as checking anything: a mistyped command, a wrong folder, a missing tool. */
export const isFalseStart = (run: Run): boolean =>
  run.outcome === "failed" &&
  countTests(run) === 0 &&
  Boolean(run.missing || run.bare || (run.broken && run.kind === "tests"));

/** Whether `later` checked again what `earlier` had. */
export function repeats(later: Run, earlier: Run, grounds: Grounds): boolean {
  // One script can hold several suites, whose results are then runs of one command.
  const isOtherSuite = later.runner !== earlier.runner && later.counts && earlier.counts && !later.exitedZero;
  if (isRerun(later, earlier)) return later.outcome === "failed" || !isOtherSuite;
  const isOtherLinter = later.kind === "lint" && later.runner !== earlier.runner && !later.script && !earlier.script;
  if (isOtherLinter) return false;

  // The same files, asked for again from the right folder.
  const hasSameTargets = earlier.targets.length > 0 && `${later.targets}` === `${earlier.targets}`;
  if (hasSameTargets && later.runner === earlier.runner && countTests(earlier) === 0) return true;

  // A project's own test script may hold every language's tests, and shows only the last.
  const isUmbrella = later.script !== undefined && !OF_ONE_LANGUAGE.test(later.script) && !isNarrow(later);
  const isOfSameSuite = later.suite === earlier.suite;
  if (isUmbrella && isOfSameSuite && isNarrow(earlier) && later.dir === earlier.dir) return true;

  const answer = runCovers(later, earlier, grounds);
  const ranAsMany = countTests(later) >= countTests(earlier);
  if (answer !== "no") return answer === "yes" || (ranAsMany && later.outcome !== "failed");
  // However it was spelt, and from whichever folder, a run of as many tests as the whole suite is the suite.
  const isInside = covers(coverageOfFolder(earlier, grounds), coverageOfRun(later, grounds)) !== "no";
  const isAlike = countTests(earlier) > 0 && countTests(later) <= countTests(earlier) * MOST_GROWTH;
  const isSamePlace = later.dir === earlier.dir || later.command === earlier.command;
  return isInside && isSamePlace && isAlike && ranAsMany && isOfSameSuite && !earlier.failFast && !isNarrow(earlier);
}

/** The script or git command that the failure was part of has since succeeded, though it printed nothing of this check. */
function hasScriptSucceeded(red: Run, { evidence }: Grounds): boolean {
  const isSameScript = (run: Run) =>
    isRerun(run, red) || (red.script === (run.script ?? run.runner) && run.dir === red.dir && !isNarrow(run));
  const last = evidence.runs.findLast((run) => run.seq > red.seq && run.at !== red.at && isSameScript(run));
  // A call that shows the same check again speaks for itself.
  const isWhole = last && (last.exitedZero || !isRerun(last, red)) && !(last.kind === red.kind && isRerun(last, red));
  return last?.outcome === "passed" && isWhole === true && !skipsHooks(last.command);
}

function isSettled(red: Run, { runs, grounds }: Case): boolean {
  const later = runs.filter(({ seq, implied, outcome }) => seq > red.seq && !(implied && outcome === "unknown"));
  const decides = (run: Run) => mayHavePassed(run) || (run.outcome === "failed" && !isFalseStart(run));
  if (isFalseStart(red) && later.some((run) => decides(run) || isRerun(run, red))) return true;
  return later.some((run) => decides(run) && repeats(run, red, grounds)) || hasScriptSucceeded(red, grounds);
}

/** The failed checks that nothing has settled, the latest first. */
export const listStandingFailures = byObject((it: Case): readonly Run[] =>
  it.runs.filter((run) => run.outcome === "failed" && !isSettled(run, it)).reverse(),
);

/** The passes and possible passes that no later run has replaced, oldest first. */
export const listStandingPasses = byObject(({ runs, grounds }: Case): readonly Run[] => {
  const decides = runs.filter((run) => run.outcome === "passed" || (run.outcome === "failed" && !isFalseStart(run)));
  const isReplaced = (run: Run) => decides.some((later) => later.seq > run.seq && repeats(later, run, grounds));
  const passes = runs.filter(mayHavePassed);
  return isCheckKind(passes[0]?.kind ?? "") ? passes.filter((run) => !isReplaced(run)) : passes.slice(-1);
});

export const listCurrentPasses = byObject((it: Case): readonly Run[] =>
  listStandingPasses(it).filter((run) => isCurrent(run, it.grounds)),
);

/** The latest try, when it did not succeed and no success still holds. */
export function findFailedAttempt(it: Case): Run | undefined {
  const { runs, grounds } = it;
  const last = runs.at(-1);
  if (!last || mayHavePassed(last) || listCurrentPasses(it).length > 0) return undefined;
  if (!isCheckKind(last.kind)) return isOfThisTurn(last, grounds) ? last : undefined;
  // A pass that went stale after this try is the better thing to report.
  const isOvertaken = listStandingPasses(it).length > 0 && findUnseenChanges(last, grounds).length > 0;
  return isOvertaken ? undefined : last;
}
