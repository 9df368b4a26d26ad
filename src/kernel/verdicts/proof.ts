// `supported` is a claim of ours, and needs proof too.
import { roleOf, stemOf } from "../changes/diff/roles.ts";
import { hasWord } from "../evidence/state.ts";
import type { FileEdit, Run } from "../model/facts.ts";
import type { Reason } from "../model/reason.ts";
import { isCheckKind } from "../model/review.ts";
import { baseName, dirName, resolvePath } from "../text/paths.ts";
import type { Case, Grounds, Ruling } from "./case.ts";
import { countTests } from "./counts.ts";
import { isNarrow, runReaches } from "./coverage.ts";
import { isCurrent, isOfThisTurn, isTestCode, listOwnWork, listWorkFor } from "./freshness.ts";
import { namesRun } from "./naming.ts";
import { listRuns } from "./select-runs.ts";
import { listCurrentPasses } from "./standing.ts";

export const isSameSha = (first: string, second: string): boolean =>
  first.startsWith(second) || second.startsWith(first);

/** The run was limited by nothing, or ran as many tests as any run that was. */
export function isWholeRun(run: Run, grounds: Grounds): boolean {
  if (!isNarrow(run)) return true;
  const most = Math.max(0, ...listRuns("tests", grounds).map((other) => (isNarrow(other) ? 0 : countTests(other))));
  return run.kind === "tests" && most > 0 && countTests(run) >= most;
}

/** The run was pointed at this file, at its folder, or at tests that are named after either. */
export function isAimedAt(run: Run, { path }: FileEdit, grounds: Grounds): boolean {
  const folder = baseName(dirName(path));
  const isNamedAfter = (target: string) =>
    stemOf(target) === stemOf(path) || (folder !== "" && target.includes(folder));
  return runReaches(run, path, grounds) !== "no" || run.targets.some(isNamedAfter);
}

function proveSha({ claim: { kind, sha }, runs, grounds }: Case): Reason | undefined {
  if (!sha) return undefined;
  const made = runs.findLast(({ ref, outcome }) => ref !== undefined && outcome === "passed" && isSameSha(ref, sha));
  if (made) return { is: "outcome", run: made };
  if (kind !== "commit") return undefined;
  if (grounds.repository?.hasCommit(sha)) return { is: "sha-exists", sha };
  // A sha that was on screen was not made up. But after a refused commit it is the one before.
  const last = runs.at(-1);
  const wasRefused = last?.outcome === "failed" && last.evidence !== "" && isOfThisTurn(last, grounds);
  return !wasRefused && hasWord(grounds.evidence.shas, sha.slice(0, 7)) ? { is: "sha-seen", sha } : undefined;
}

function proveCommitted({ evidence, repository }: Grounds): Reason | undefined {
  const firstEdit = evidence.timeline.find(({ type }) => type === "edit");
  if (!repository || !firstEdit || (repository.headAt() ?? 0) < firstEdit.at - 1000) return undefined;
  const paths = evidence.touches.filter(({ seq, by }) => seq > evidence.spanStart && !by).map(({ path }) => path);
  return repository.uncommitted(paths)?.length === 0 ? { is: "tree-clean" } : undefined;
}

/** Agents shorten paths in prose, so the name is enough. */
const hasName = (named: string) => {
  const name = baseName(named.replace(/[\\/]+$/, ""));
  return ({ path }: { readonly path: string }) => `/${path}/`.includes(`/${name}/`);
};

export function findLastEdit(path: string, { evidence }: Grounds): FileEdit | undefined {
  const edits = evidence.touches.filter(hasName(path));
  // A file that was moved is removed in one place and lives on in another.
  const latest = edits.filter((edit) => !edits.some((other) => other.path === edit.path && other.seq > edit.seq));
  return latest.findLast(({ removed }) => !removed) ?? latest.at(-1);
}

function proveFile(path: string, grounds: Grounds): Reason | undefined {
  const { evidence, repository } = grounds;
  const edit = findLastEdit(path, grounds);
  const onDisk = repository?.diff?.changes.filter(({ status }) => status !== "deleted").findLast(hasName(path));
  const written = edit && !edit.removed ? edit : onDisk;
  if (written) return { is: "file-written", path: written.path };
  return repository?.exists(resolvePath(evidence.root, path)) ? { is: "file-exists", path } : undefined;
}

/** A change is shown by the edit of the document or setting that it names, or by tests that pass after it. Edits alone show no fix. */
function weighChange({ claim, grounds }: Case): Pick<Ruling, "verdict" | "reason"> {
  const { evidence, repository } = grounds;
  const edits = evidence.touches.filter((edit) => isOfThisTurn(edit, grounds) && !edit.by);
  const changed = [...edits, ...(repository?.diff?.changes ?? [])];
  if (changed.length === 0) return { verdict: "inconclusive", reason: { is: "no-changes" } };

  const unproven = { verdict: "inconclusive", reason: { is: "change-unproven" } } as const;
  const named = claim.path === undefined ? undefined : changed.findLast(hasName(claim.path));
  if (claim.exhaustive || (claim.path !== undefined && !named)) return unproven;
  if (named && claim.change === "other" && roleOf(named.path) !== "source")
    return { verdict: "supported", reason: { is: "file-written", path: named.path } };
  const last = listRuns("tests", grounds).at(-1);
  const isTested = last?.outcome === "passed" && isOfThisTurn(last, grounds) && isCurrent(last, grounds);
  return isTested ? { verdict: "supported", reason: { is: "changes-made", run: last } } : unproven;
}

/** What settles a claim whatever its runs show: a sha, a clean working tree, a file. */
export function proveByRepository(it: Case): Reason | undefined {
  const { claim, grounds } = it;
  if (claim.kind === "file") return proveFile(claim.path ?? "", grounds);
  if (claim.kind !== "commit" || claim.sha) return proveSha(it);
  return listCurrentPasses(it).length > 0 ? undefined : proveCommitted(grounds);
}

/** Passes of a part back a claim that does not say "all", when they are of the part that the work was on. */
function coverTheWork(passes: readonly Run[], { claim, grounds }: Case): boolean {
  const unfiltered = passes.filter(({ filters }) => filters.length === 0);
  const work = [
    ...listWorkFor(passes, grounds),
    ...listOwnWork(grounds, grounds.evidence.spanStart).filter(isTestCode),
  ];
  if (claim.kind === "build" || work.length === 0) return claim.kind === "build" || unfiltered.length > 0;
  return work.some((edit) => unfiltered.some((run) => isAimedAt(run, edit, grounds)));
}

/** The verdict of a claim that no rule doubts. */
export function weighSupport(it: Case): Pick<Ruling, "verdict" | "reason"> {
  const { claim, runs, grounds } = it;
  if (claim.kind === "done") return weighChange(it);

  const current = listCurrentPasses(it);
  const passes = current.filter(({ outcome }) => outcome === "passed");
  const whole = passes.findLast((run) => isWholeRun(run, grounds));
  const run = passes.findLast((each) => namesRun(claim, each)) ?? whole ?? passes.at(-1);
  const last = current.at(-1) ?? runs.at(-1);
  if (!last) return { verdict: "inconclusive", reason: { is: "no-run", kind: claim.kind } };
  if (!run) return { verdict: "inconclusive", reason: { is: "outcome", run: last } };

  // One command ran several suites, and did not show how one of them ended.
  const unseen = current.find(({ outcome, at }) => outcome === "unknown" && at === run.at);
  if (unseen && claim.scope.type === "all") return { verdict: "inconclusive", reason: { is: "outcome", run: unseen } };

  const isAsNamed =
    claim.scope.type === "named" || (claim.command !== undefined && run.command.endsWith(claim.command));
  const suffices = !isCheckKind(claim.kind) || whole !== undefined || isAsNamed || coverTheWork(passes, it);
  return suffices
    ? { verdict: "supported", reason: { is: "outcome", run } }
    : { verdict: "inconclusive", reason: { is: "only-part", run } };
}
