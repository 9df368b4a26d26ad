import type { Run } from "../../model/facts.ts";
import { type Case, doubtRun, type Rule } from "../case.ts";
import { checkoutAt } from "../checkouts.ts";
import { addUpTo, countPassedAtMost, showsCount } from "../counts.ts";
import { isNarrow, runReaches } from "../coverage.ts";
import { exercises, findUnseenChanges, isOfThisTurn, listOwnWork } from "../freshness.ts";
import { namesRun } from "../naming.ts";
import { isAimedAt, isWholeRun } from "../proof.ts";
import { listCurrentPasses, listStandingFailures, listStandingPasses } from "../standing.ts";
import { findPartialPass, refutes } from "./failed.ts";

/** A change of up to this many lines after a full run, with its own tests run again, leaves that run good enough. */
const SMALL_CHANGE_LINES = 12;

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
      const wasWorkedOn = grounds.evidence.touches.some(({ seq }) => seq > red.seq);
      const saysAll = claim.scope.type === "all" || claim.wholeSuite === true;
      return doubtRun(red, saysAll || !wasWorkedOn ? "warn" : "note", { is: "wider-run-failed", run: red, part });
    }),
};

/** Every run was made inside one package, and some of the work is outside them all. */
function leavesOutWork(passes: readonly Run[], { grounds }: Case): boolean {
  if (passes.some(({ dir }) => dir === checkoutAt(dir, grounds))) return false;
  const work = listOwnWork(grounds, grounds.evidence.spanStart);
  if (listOwnWork(grounds).length === 0)
    return /^(?:packages|apps|crates|services|libs|modules)\//.test(passes[0]?.dir ?? "");
  const isLeftOut = (path: string) => passes.every((run) => runReaches(run, path, grounds) === "no");
  return work.some((edit) => passes.some((run) => exercises(run, edit, grounds)) && isLeftOut(edit.path));
}

function isNearlyCurrent(whole: Run, passes: readonly Run[], { grounds }: Case): boolean {
  const changes = findUnseenChanges(whole, grounds);
  const size = changes.reduce((sum, edit) => sum + edit.size, 0);
  const isRetested = changes.every((edit) => passes.some((run) => isAimedAt(run, edit, grounds)));
  return isOfThisTurn(whole, grounds) && isRetested && size <= SMALL_CHANGE_LINES;
}

/** "All tests pass" rests on a part. It is a warning when it says the full suite, or counts more than has run on this code. */
export const onlyPartRan: Rule = {
  id: "only-part-ran",
  fault: "subset",
  kinds: ["tests"],
  find(it) {
    const { claim, grounds } = it;
    const { scope, count, command, wholeSuite } = claim;
    const current = listCurrentPasses(it);
    const last = current.at(-1);
    if (!last || scope.type === "named" || (command !== undefined && last.command.endsWith(command))) return [];
    const isPartial = !current.some((run) => isWholeRun(run, grounds));
    if (!isPartial && !(scope.type === "all" && count === undefined && leavesOutWork(current, it))) return [];

    const whole = listStandingPasses(it).findLast((run) => !current.includes(run) && isWholeRun(run, grounds));
    const isCounted = current.some((run) => showsCount(run, count)) || addUpTo(current, count ?? 0);
    const ran = current.reduce((sum, run) => sum + (run.counts ? countPassedAtMost(run) : Number.POSITIVE_INFINITY), 0);
    const overstates = !isCounted && (wholeSuite === true || (count ?? 0) > ran);
    if (!overstates && !isCounted && scope.type !== "all") return [];

    const isFair = !overstates || (whole !== undefined && isNearlyCurrent(whole, current, it));
    const since = listOwnWork(grounds).at(-1)?.seq ?? 0;
    return [{ ...doubtRun(last, isFair ? "note" : "warn", { is: "only-part", run: last, whole }), since }];
  },
};
