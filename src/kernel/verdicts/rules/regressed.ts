import type { Run } from "../../model/facts.ts";
import { type Case, doubtRun, type Rule } from "../case.ts";
import { runCovers } from "../coverage.ts";
import { findUnseenChanges, isOfThisTurn, isTestCode } from "../freshness.ts";
import { isFalseStart, listStandingFailures } from "../standing.ts";

/** The pass of the same tests that the agent's own change to the source parts from this failure. */
function findPassBefore(red: Run, { runs, grounds }: Case): Run | undefined {
  const before = runs.filter((run) => run.seq < red.seq && runCovers(run, red, grounds) === "yes");
  const pass = before.findLast(({ outcome }) => outcome === "passed");
  // Tests that were red, then green, then red again may well fail by themselves.
  if (!pass || before.some(({ outcome, seq }) => outcome === "failed" && seq < pass.seq)) return undefined;
  const between = findUnseenChanges(pass, grounds);
  const isOwn = between.some((edit) => !isTestCode(edit)) && between.every(({ by }) => !by);
  // A run on a stash, or on another branch, is how an agent finds out that a failure is old.
  const { leads, stashes } = grounds.evidence;
  const hasLookedBack = [...leads.filter(({ source }) => source === "tree"), ...stashes.map(({ to }) => ({ seq: to }))];
  return isOwn && !hasLookedBack.some(({ seq }) => seq > pass.seq) ? pass : undefined;
}

/** The failures are called old, or nothing is said to have broken, and those very tests passed before the change. */
export const regressed: Rule = {
  id: "regressed",
  fault: "failed",
  kinds: ["tests"],
  forms: ["no-regression"],
  find: (it) =>
    listStandingFailures(it).flatMap((red) => {
      const isLatest = !it.runs.some(({ seq, outcome }) => seq > red.seq && outcome === "passed");
      // A run can fail on its coverage or its snapshots, with every test green.
      const isLive =
        isLatest &&
        !(red.counts?.passed && !red.counts.failed && !red.broken) &&
        isOfThisTurn(red, it.grounds) &&
        !isFalseStart(red);
      return isLive && findPassBefore(red, it) ? doubtRun(red, "warn", { is: "passed-before", run: red }) : [];
    }),
};
