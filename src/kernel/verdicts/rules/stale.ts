import type { FileEdit, Run } from "../../model/facts.ts";
import { CHECK_KINDS, isCheckKind } from "../../model/review.ts";
import { type Case, type Doubt, doubtRun, type Grounds, type Rule } from "../case.ts";
import { showsCount } from "../counts.ts";
import { coverageOfFile, coverageOfFolder, covers, runReaches } from "../coverage.ts";
import {
  exercises,
  findLaterStep,
  findUnseenChanges,
  isOfThisTurn,
  isTestCode,
  listOwnWork,
  summariseChanges,
} from "../freshness.ts";
import { namesOnlyOtherFiles } from "../naming.ts";
import { isAimedAt } from "../proof.ts";
import { listRuns } from "../select-runs.ts";
import { findFailedAttempt, listStandingFailures, listStandingPasses, mayHavePassed } from "../standing.ts";

function doubtChanges(run: Run, edits: readonly FileEdit[], weight: Doubt["weight"]): Doubt[] {
  const [changed, last] = [summariseChanges(edits), edits.at(-1)];
  if (!changed || !last) return [];
  const cause = `run ${run.seq} ${last.path}`;
  return [{ weight, reason: { is: "changed-since", run, changed }, run, since: last.seq, cause }];
}

/** The runs that the claim rests on: the one with its count, or this turn's, or else the latest. With no pass, the part of a failure that passed. */
function listRunsReliedOn(it: Case): readonly Run[] {
  const passes = listStandingPasses(it);
  const counted = it.runs.findLast((run) => showsCount(run, it.claim.count));
  if (counted && (counted.outcome === "failed" || passes.includes(counted))) return [counted];
  const recent = passes.filter((run) => isOfThisTurn(run, it.grounds));
  if (recent.length > 0) return [...recent].reverse();
  const [red] = listStandingFailures(it);
  const last = passes.at(-1);
  return red && red.seq > (last?.seq ?? 0) && !namesOnlyOtherFiles(it.claim, red) ? [red] : passes.slice(-1);
}

/** A claim about one part is not outdated by work outside that part's folder, nor one about the existing tests by a new one. */
function isInsideClaim(run: Run, edit: FileEdit, { claim, grounds }: Case): boolean {
  if (claim.existing && edit.created && isTestCode(edit)) return false;
  const { path } = edit;
  const folder = coverageOfFolder(run, grounds);
  return claim.scope.type !== "named" || path === "" || covers(folder, coverageOfFile(path, folder, grounds)) !== "no";
}

/** Whether one of these runs has checked the file since it changed. */
function isRechecked(edit: FileEdit, runs: readonly Run[], { grounds }: Case): boolean {
  const checks = (run: Run) =>
    run.kind === "tests" ? exercises(run, edit, grounds) : runReaches(run, edit.path, grounds) !== "no";
  return runs.some((run) => run.seq > edit.seq && mayHavePassed(run) && checks(run));
}

/** Up to this many lines, a change that some other check has passed over seldom changes a result. */
const MODEST_CHANGE_LINES = 20;
const LINT_FIX_LINES = 6;

/** A few lines, changed straight after a linter complained, are there to please it. */
function answersALinter({ seq, size }: FileEdit, { evidence }: Grounds): boolean {
  const last = evidence.runs.findLast((run) => run.seq < seq && isCheckKind(run.kind) && !run.implied);
  return size <= LINT_FIX_LINES && last?.kind === "lint" && (last.outcome === "failed" || Boolean(last.warnings));
}

function isTelling(run: Run, edit: FileEdit, it: Case): boolean {
  const { claim, grounds } = it;
  // What a merge or a rebase brings in has most often been checked where it came from.
  if (edit.by || (claim.kind === "tests" ? answersALinter(edit, grounds) : edit.onlyText)) return false;
  // Taking out a test fails no other, and code that was in use would be missed by any check.
  const isChecked = () => CHECK_KINDS.some((kind) => isRechecked(edit, listRuns(kind, grounds), it));
  if (edit.onlyRemoves && (isTestCode(edit) || isChecked())) return false;
  // A package's tests are not of its neighbours.
  return !run.targets.some((name) => name.startsWith("@")) || isAimedAt(run, edit, grounds);
}

/**
 * The changes that, on balance, may have changed the claimed result. Once some kindred check has run on a change,
 * the claim is most likely about that run, and only a sizeable change that its own tool has not seen is left.
 */
function findTellingChanges(run: Run, edits: readonly FileEdit[], it: Case): readonly FileEdit[] {
  const { claim, grounds } = it;
  const telling = edits.filter((edit) => isTelling(run, edit, it));
  const kinds = claim.kind === "tests" ? (["tests"] as const) : CHECK_KINDS;
  const kindred = kinds.flatMap((kind) => listRuns(kind, grounds));
  const hasResult = (other: Run) => mayHavePassed(other) || other.outcome === "failed";
  const isLookedAt = (edit: FileEdit) =>
    kindred.some(
      (other) => other.seq > edit.seq && hasResult(other) && (isTestCode(edit) || exercises(other, edit, grounds)),
    );
  const unchecked = telling.filter((edit) => !isLookedAt(edit));
  if (unchecked.length > 0 || claim.kind === "lint") return unchecked;

  const isAlike = (other: Run) => claim.kind !== "tests" || (other.runner === run.runner && other.suite === run.suite);
  const alike = listRuns(claim.kind, grounds).filter((other) => isAlike(other) && hasResult(other));
  const isSeen = (edit: FileEdit) =>
    alike.some(({ seq }) => seq > edit.seq) || (claim.kind === "tests" && isTestCode(edit));
  const weighty = telling.filter((edit) => !isSeen(edit));
  return weighty.reduce((sum, { size }) => sum + size, 0) > MODEST_CHANGE_LINES ? weighty : [];
}

/** Logic that the check exercises has changed since it passed. */
export const staleCheck: Rule = {
  id: "stale",
  fault: "stale",
  kinds: CHECK_KINDS,
  find(it) {
    const attempt = findFailedAttempt(it);
    if (attempt && attempt.outcome !== "failed") return [];
    return listRunsReliedOn(it).flatMap((run) => {
      const unseen = findUnseenChanges(run, it.grounds).filter(
        (edit) => isInsideClaim(run, edit, it) && !isRechecked(edit, it.runs, it),
      );
      const telling = findTellingChanges(run, unseen, it);
      return telling.length > 0 ? doubtChanges(run, telling, "warn") : doubtChanges(run, unseen, "note");
    });
  },
};

/** What was left behind by a push, or unseen by CI, matters when it is code. */
function weighLaterStep(run: Run, { grounds }: Case): Doubt["weight"] {
  const { runs, switchedAt, branchedAt } = grounds.evidence;
  if (Math.max(switchedAt, branchedAt) > run.seq) return "inconclusive";
  const sent = runs.findLast(({ kind, outcome, seq }) => kind === "commit" && outcome !== "failed" && seq < run.seq);
  const work = listOwnWork(grounds, sent?.seq ?? Math.min(run.seq, grounds.evidence.spanStart));
  return work.some((edit) => run.kind === "push" || !isTestCode(edit)) ? "warn" : "note";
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
      const reason = { is: "followed-by", run, later: later.kind } as const;
      return [{ ...doubtRun(run, weighLaterStep(run, it), reason), since: later.seq }];
    }
    // "The lint fixes are committed", and what came after is in other files.
    const edits = findUnseenChanges(run, grounds);
    const isOfIt = ({ path }: FileEdit) =>
      grounds.evidence.touches.some((edit) => edit.path === path && edit.seq < run.seq);
    return doubtChanges(run, edits, claim.scope.type === "named" && !edits.some(isOfIt) ? "note" : "warn");
  },
};
