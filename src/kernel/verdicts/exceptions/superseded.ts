// A failure that later events have overtaken, though the same run was never made again.
import { roleOf } from "../../changes/diff/roles.ts";
import type { FileEdit, Run } from "../../model/facts.ts";
import { isCheckKind } from "../../model/review.ts";
import { isUnder } from "../../text/paths.ts";
import type { Exception } from "../case.ts";
import { addUpTo, countTests } from "../counts.ts";
import { isNarrow, isPartOf, runCovers, runReaches } from "../coverage.ts";
import { findUnseenChanges, isCurrent } from "../freshness.ts";
import { isRerun } from "../naming.ts";
import { listCurrentPasses, listStandingFailures } from "../standing.ts";

const FORMATTER = /fmt|format|prettier|black|isort|whitespace|end of file/i;
const ONLY_FAILURES = /^--(?:lf|last-failed|failed|only-failures|onlyFailures)$/;

/** Agents break code on purpose, or try a scratch test, and then take it back. That failure was of code that is gone. */
export const ranOnOtherCode: Exception = {
  id: "ran-on-other-code",
  softens: ["failed", "subset", "stale"],
  applies({ runs, grounds }, { run: red }) {
    if (red?.outcome !== "failed") return undefined;
    const isBackAt = (run: Run) => run.seq < red.seq && run.outcome === "passed" && isCurrent(run, grounds);
    const wasUndone = !isCurrent(red, grounds) && runs.some(isBackAt);

    const { touches } = grounds.evidence;
    const isScratch = ({ created, path }: FileEdit) =>
      created && touches.some((each) => each.removed && isUnder(each.path, path));
    const isOfIt = ({ path }: FileEdit) =>
      (red.filters.length > 0 && roleOf(path) === "test") || red.targets.some((target) => path.endsWith(target));
    return wasUndone || touches.filter(isOfIt).some(isScratch) ? { is: "other-code", run: red } : undefined;
  },
};

/** Every test of it has since passed in parts, or only tests were changed and those have been run again. */
export const failedTestsLaterPassed: Exception = {
  id: "failed-tests-later-passed",
  softens: ["failed", "subset"],
  applies(it, { run, weight, reason }) {
    const { grounds } = it;
    // The whole suite and its retest together are no mere part.
    const red = reason.is === "only-part" && weight === "warn" ? listStandingFailures(it)[0] : run;
    if (red?.outcome !== "failed" || red.kind !== "tests" || red.failFast) return undefined;
    const later = listCurrentPasses(it).filter((run) => run.seq > red.seq && isPartOf(red, run, grounds));
    const isOfWholeFiles = ({ filters }: Run) => filters.every((each) => ONLY_FAILURES.test(each));
    const isRunAgain = (path: string) =>
      later.some((run) => isOfWholeFiles(run) && runReaches(run, path, grounds) === "yes");
    const changed = findUnseenChanges(red, grounds).map(({ path }) => path);
    const failed = red.failing?.map((name) => `${red.dir && `${red.dir}/`}${name.split(/::| > /)[0]}`);
    const isRetested =
      changed.length > 0
        ? changed.every((path) => roleOf(path) === "test" && isRunAgain(path))
        : failed?.every(isRunAgain);
    return isRetested || addUpTo(later, countTests(red)) ? { is: "failure-retested", run: red } : undefined;
  },
};

/** Agents try a stricter flag or another variable, to see what it would break. The claim is of the usual run, which passes. */
export const trialRun: Exception = {
  id: "trial-run",
  softens: ["failed", "subset"],
  applies({ claim, runs, grounds }, { run: red }) {
    if (red?.outcome !== "failed" || !isCheckKind(red.kind)) return undefined;
    const isVariant = (run: Run) => !isRerun(run, red) || `${run.variables}` !== `${red.variables}`;
    const passes = runs.filter(({ outcome, runner }) => outcome === "passed" && runner === red.runner);
    const usual = passes.every(isVariant)
      ? passes.findLast((run) => runCovers(run, red, grounds) === "yes")
      : undefined;
    // What the claim names is no trial, nor are tests that fail in part after they passed as a whole.
    const isNamed = [claim.command, ...(claim.options ?? [])].some((word) => word && !usual?.command.includes(word));
    const isTrial = usual && !isNamed && (red.kind !== "tests" || !(isNarrow(red) || red.script));
    return isTrial && isCurrent(usual, grounds) ? { is: "failed-elsewhere", run: red } : undefined;
  },
};

/** A formatter that has rewritten the files leaves them formatted, and nobody checks that again. */
export const formatterRewrote: Exception = {
  id: "formatter-rewrote",
  softens: ["failed", "not_run", "stale"],
  applies({ claim, grounds }, { run, since }) {
    // In a hook runner, a formatter fails by rewriting.
    const isHook = run?.runner === "pre-commit";
    const hasFormatterFailed = run?.outcome === "failed" && FORMATTER.test(isHook ? run.evidence : run.runner);
    const isOfFormat = hasFormatterFailed || (claim.aspect === "formatting" && !isHook);
    const wasRewritten = isHook || grounds.evidence.rewrites.some(({ seq, fixes }) => fixes && seq > since);
    return claim.kind === "lint" && isOfFormat && wasRewritten ? { is: "formatter-ran" } : undefined;
  },
};
