import { roleOf } from "../../changes/diff/roles.ts";
import type { FileEdit, Run } from "../../model/facts.ts";
import { CHECK_KINDS } from "../../model/review.ts";
import type { Case, Doubt, Rule } from "../case.ts";
import { coverageOfFile, coverageOfFolder, covers, runReaches } from "../coverage.ts";
import { exercises, findLaterStep, findUnseenChanges, isOfThisTurn, summariseChanges } from "../freshness.ts";
import { scopeMatches } from "../naming.ts";
import { listRuns } from "../select-runs.ts";
import { findFailedAttempt, listStandingFailures, listStandingPasses, mayHavePassed } from "../standing.ts";

function doubtChanges(run: Run, edits: readonly FileEdit[], weight: Doubt["weight"]): Doubt[] {
  const [changed, last] = [summariseChanges(edits), edits.at(-1)];
  if (!changed || !last) return [];
  const cause = `run ${run.seq} ${last.path}`;
  return [{ weight, reason: { is: "changed-since", run, changed }, run, since: last.seq, cause }];
}

/** The runs that the claim rests on: this turn's, or else the latest. With no pass, the part of a failure that passed. */
function listRunsReliedOn(it: Case): readonly Run[] {
  const passes = listStandingPasses(it);
  const recent = passes.filter((run) => isOfThisTurn(run, it.grounds));
  if (recent.length > 0) return [...recent].reverse();
  const [red] = listStandingFailures(it);
  const last = passes.at(-1);
  return red && red.seq > (last?.seq ?? 0) ? [red] : passes.slice(-1);
}

/** A claim about one part is not outdated by work outside that part's folder. */
function isInsideClaim(run: Run, { path }: FileEdit, { claim, grounds }: Case): boolean {
  const folder = coverageOfFolder(run, grounds);
  return claim.scope.type !== "named" || path === "" || covers(folder, coverageOfFile(path, folder, grounds)) !== "no";
}

const isTestCode = ({ path, inTests }: FileEdit): boolean => inTests === true || roleOf(path) === "test";

/** Whether one of these runs has checked the file since it changed. */
function isRechecked(edit: FileEdit, runs: readonly Run[], { grounds }: Case): boolean {
  const checks = (run: Run) =>
    run.kind === "tests" ? exercises(run, edit, grounds) : runReaches(run, edit.path, grounds) !== "no";
  return runs.some((run) => run.seq > edit.seq && mayHavePassed(run) && checks(run));
}

/** Logic that the check exercises has changed since it passed. */
export const staleCheck: Rule = {
  id: "stale",
  fault: "stale",
  kinds: CHECK_KINDS,
  find(it) {
    const { claim, runs, grounds } = it;
    const attempt = findFailedAttempt(it);
    if (attempt && attempt.outcome !== "failed") return [];
    return listRunsReliedOn(it).flatMap((run) => {
      const unseen = findUnseenChanges(run, grounds).filter(
        (edit) => isInsideClaim(run, edit, it) && !isRechecked(edit, runs, it),
      );
      // The change was checked, only not in the way that is claimed.
      const isCheckedOtherwise = (edit: FileEdit) =>
        claim.kind === "tests"
          ? isTestCode(edit) && isRechecked(edit, listRuns("tests", grounds), it)
          : isRechecked(edit, listRuns(claim.kind, grounds), it);
      const unchecked = unseen.filter((edit) => !isCheckedOtherwise(edit));
      return unchecked.length > 0 ? doubtChanges(run, unchecked, "warn") : doubtChanges(run, unseen, "note");
    });
  },
};

/** "The lint fixes are committed", and what came after is in other files. */
function isOfEarlierWork(commit: Run, since: readonly FileEdit[], { claim, grounds }: Case): boolean {
  const before = grounds.evidence.touches.filter(({ seq }) => seq < commit.seq);
  const isNewFile = ({ path }: FileEdit) => !before.some((edit) => edit.path === path) && !scopeMatches(claim, path);
  return claim.scope.type === "named" && before.length > 0 && since.every(isNewFile);
}

/** Code changed after the commit, more was committed after the push, or more was pushed after the look at CI. */
export const staleStep: Rule = {
  id: "stale",
  fault: "stale",
  kinds: ["commit", "push", "ci"],
  find(it) {
    const { claim, grounds } = it;
    const run = listStandingPasses(it).at(-1);
    if (!run || findFailedAttempt(it) || (claim.kind !== "ci" && !isOfThisTurn(run, grounds))) return [];
    const later = findLaterStep(run, grounds);
    if (later) {
      const isOnAnotherBranch = grounds.evidence.switchedAt > run.seq;
      const reason = { is: "followed-by", run, later: later.kind } as const;
      return [
        { weight: isOnAnotherBranch ? "inconclusive" : "warn", reason, run, since: later.seq, cause: `run ${run.seq}` },
      ];
    }
    const edits = findUnseenChanges(run, grounds);
    return doubtChanges(run, edits, isOfEarlierWork(run, edits, it) ? "note" : "warn");
  },
};
