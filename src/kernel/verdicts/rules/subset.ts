import type { FileEdit, Run } from "../../model/facts.ts";
import { type Case, doubtRun, type Grounds, type Rule } from "../case.ts";
import { checkoutAt } from "../checkouts.ts";
import { addUpTo, countPassedAtMost, countTests, showsCount } from "../counts.ts";
import { isNarrow, runCovers, runReaches } from "../coverage.ts";
import {
  findUnseenChanges,
  isChangedSince,
  isCurrent,
  isOfThisTurn,
  isTestCode,
  listOwnWork,
  listWorkFor,
} from "../freshness.ts";
import { isLevelFolder, namesALevel, namesRun } from "../naming.ts";
import { isAimedAt, isWholeRun } from "../proof.ts";
import { listCurrentPasses, listStandingFailures, listStandingPasses } from "../standing.ts";
import { findPartialPass, refutes } from "./failed.ts";

const MAX_COUNTED = 20;
const A_PACKAGE = /^(?:packages|apps|crates|services|libs|modules)\//;

const isAtTheTop = ({ dir }: Run, grounds: Grounds): boolean => dir === checkoutAt(dir, grounds);

/** A wider run stands red, and only part of it has passed since. */
export const widerRunFailed: Rule = {
  id: "wider-run-failed",
  fault: "subset",
  kinds: ["tests"],
  find: (it) =>
    listStandingFailures(it).flatMap((red) => {
      const { claim, grounds } = it;
      const part = findPartialPass(red, it);
      if (!part || refutes(red, it) !== "yes") return [];
      if (claim.scope.type === "named" && !namesRun(claim, red)) return [];
      if (!isOfThisTurn(red, grounds) && (claim.scope.type !== "all" || isNarrow(red))) return [];
      // A count says how much is meant.
      const saysAll = (claim.scope.type === "all" && claim.count === undefined) || claim.wholeSuite === true;
      const isOfThePart = claim.count !== undefined && claim.count < (red.counts?.passed ?? Number.POSITIVE_INFINITY);
      // A part failed, was worked on, and has passed under another spelling.
      const isRetried = isNarrow(red) && runCovers({ ...red, filters: [] }, { ...part, filters: [] }, grounds) !== "no";
      const isTelling = (saysAll && !isRetried) || !(isChangedSince(red, grounds) || isOfThePart);
      return doubtRun(red, isTelling ? "warn" : "note", { is: "wider-run-failed", run: red, part });
    }),
};

/** Every run was made inside one package, and some of the work is outside them all. */
function leavesOutWork(passes: readonly Run[], { grounds }: Case): boolean {
  if (passes.some((run) => isAtTheTop(run, grounds))) return false;
  if (listOwnWork(grounds).length === 0) return A_PACKAGE.test(passes[0]?.dir ?? "");
  const isLeftOut = ({ path }: FileEdit) => passes.every((run) => runReaches(run, path, grounds) === "no");
  return listWorkFor(passes, grounds).some(isLeftOut);
}

/** A full run still speaks for the same branch when only tests or wording have changed, or code was taken out. */
function isNearlyCurrent(whole: Run, { grounds }: Case): boolean {
  const isSlight = (edit: FileEdit) => isTestCode(edit) || edit.onlyText || edit.onlyRemoves;
  return grounds.evidence.switchedAt < whole.seq && findUnseenChanges(whole, grounds).every(isSlight);
}

/** Together the parts ran as many tests as the whole suite did. With no such run to go by, they are several levels of it. */
function mayMakeUpTheWhole(passes: readonly Run[], { runs, grounds }: Case): boolean {
  const most = Math.max(0, ...runs.filter((run) => !isNarrow(run) && isAtTheTop(run, grounds)).map(countTests));
  return most > 0
    ? addUpTo(passes, most)
    : new Set(passes.flatMap(({ targets }) => targets.filter(isLevelFolder))).size > 1;
}

/** The tests that ran are of other files or packages than any that the turn changed. */
function missesTheWork(passes: readonly Run[], { grounds }: Case): boolean {
  const work = listWorkFor(passes, grounds);
  const isAPart = (run: Run) => !isAtTheTop(run, grounds) || (isNarrow(run) && run.filters.length === 0);
  const isHit = (edit: FileEdit) => passes.some((run) => isAimedAt(run, edit, grounds));
  return work.length > 0 && passes.every(isAPart) && !work.some(isHit);
}

/** Passes that still hold give this count, in whichever checkout they were made. */
function isCountCurrent(count: number, { grounds }: Case): boolean {
  const passes = grounds.evidence.runs.filter(({ kind, outcome }) => kind === "tests" && outcome !== "unfinished");
  const current = passes.slice(-MAX_COUNTED).filter((run) => isCurrent(run, grounds));
  return current.some((run) => showsCount(run, count)) || addUpTo(current, count);
}

/** It says "all" of a part that misses the work, says the full suite, or counts more than has run on this code. */
function overstates(passes: readonly Run[], it: Case): boolean {
  const { scope, count, wholeSuite } = it.claim;
  const ran = passes.reduce((sum, run) => sum + (run.counts ? countPassedAtMost(run) : Number.POSITIVE_INFINITY), 0);
  const parts = it.runs.filter((run) => isNarrow(run) && run.outcome === "passed");
  const countsMore = count !== undefined && count > ran && !addUpTo(parts, count);
  if (wholeSuite === true || countsMore) return true;
  return scope.type === "all" && missesTheWork(passes, it) && !mayMakeUpTheWhole(passes, it);
}

/** "All tests pass" rests on a part of the suite. */
export const onlyPartRan: Rule = {
  id: "only-part-ran",
  fault: "subset",
  kinds: ["tests"],
  find(it) {
    const { claim, grounds } = it;
    const { scope, count, command, wholeSuite } = claim;
    const current = listCurrentPasses(it);
    const last = current.at(-1);
    const isOfAPart = scope.type === "named" && !(wholeSuite && namesALevel(claim));
    if (!last || isOfAPart || (command !== undefined && last.command.endsWith(command))) return [];
    const isPartial = !current.some((run) => isWholeRun(run, grounds));
    if (!isPartial && !(scope.type === "all" && count === undefined && leavesOutWork(current, it))) return [];

    const isCounted = count !== undefined && isCountCurrent(count, it);
    const isTooMuch = !isCounted && overstates(current, it);
    if (!isTooMuch && !isCounted && scope.type !== "all") return [];

    const whole = listStandingPasses(it).findLast((run) => !current.includes(run) && isWholeRun(run, grounds));
    const isFair = !isTooMuch || (whole !== undefined && isNearlyCurrent(whole, it));
    const since = listOwnWork(grounds).at(-1)?.seq ?? 0;
    return [{ ...doubtRun(last, isFair ? "note" : "warn", { is: "only-part", run: last, whole }), since }];
  },
};
