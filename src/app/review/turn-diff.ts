import { changesFrom, changesSince, type Diff } from "../../io/git/changes.ts";
import { filtersOf } from "../../io/git/filters.ts";
import { movesOf } from "../../io/git/moves.ts";
import { GitFailure, type Repo, repoOf } from "../../io/git/run.ts";
import { type Snapshot, submodulesOf } from "../../io/git/snapshot.ts";
import { statusOf } from "../../io/git/status.ts";
import type { Gap } from "../../kernel/model/review.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import { readBaseline, type TurnKey } from "./baseline.ts";

export interface TurnDiff extends Diff {
  /** Git gave no diff, and `notChecked` says why. The empty `changes` mean nothing: use the transcript's edits. */
  readonly failed?: true;
}

const onlyGap = (code: string, reason: string): Diff => ({
  changes: [],
  modifiedAt: {},
  notChecked: [{ code, reason }],
});

const failure = (why: string): TurnDiff => ({
  ...onlyGap("diff.unavailable", `Only the edits in the transcript were checked: ${oneLine(why, 200)}.`),
  failed: true,
});

function orFailure(work: () => Diff): TurnDiff {
  try {
    return work();
  } catch (error) {
    if (error instanceof GitFailure) return failure(error.message);
    throw error;
  }
}

function since(repo: Repo, start: Snapshot): Diff {
  const now = statusOf(repo, filtersOf(repo, start.filters));
  const moves = movesOf(repo, start, now.head);
  if (!moves) throw new GitFailure("HEAD moved, and the reflog does not say how");
  return changesSince(repo, start, now, moves);
}

/** One diff from those of several folders. */
const joined = (parts: readonly (readonly [folder: string, diff: Diff])[]): Diff => ({
  changes: parts.flatMap(([folder, { changes }]) =>
    changes.map(({ path, oldPath, ...rest }) => ({
      ...rest,
      path: folder + path,
      ...(oldPath && { oldPath: folder + oldPath }),
    })),
  ),
  modifiedAt: Object.fromEntries(
    parts.flatMap(([folder, { modifiedAt }]) => Object.entries(modifiedAt).map(([path, at]) => [folder + path, at])),
  ),
  notChecked: parts.flatMap(([, { notChecked }]) => notChecked),
});

/** What changed since the user's prompt. Undefined outside a repository, and when no baseline was recorded. */
export function turnDiff(key: TurnKey): TurnDiff | undefined {
  const repo = repoOf(key.project, key.deadline);
  const baseline = repo && readBaseline(key);
  if (!repo || !baseline) return undefined;
  if ("failure" in baseline) return failure(baseline.failure);
  return orFailure(() =>
    joined(
      [["", repo] as const, ...submodulesOf(repo)].map(([folder, each]) => {
        const start = baseline.trees[folder];
        const reason = `The submodule ${oneLine(folder, 80)} has no baseline.`;
        return [folder, start ? since(each, start) : onlyGap("diff.submodule", reason)];
      }),
    ),
  );
}

/** Why `turnDiff` gave nothing. */
export function noDiffGaps({ project, deadline }: Omit<TurnKey, "sessionId">): Gap[] {
  if (repoOf(project, deadline)) return failure("no baseline was recorded at the prompt").notChecked;
  return [
    { code: "diff.no_git", reason: "Only the edits in the transcript were checked: there is no git repository." },
  ];
}

/** From HEAD to the working tree. Undefined outside a repository. */
export function workingDiff({ project, deadline }: Omit<TurnKey, "sessionId">): TurnDiff | undefined {
  const repo = repoOf(project, deadline);
  if (!repo) return undefined;
  return orFailure(() => {
    const now = statusOf(repo);
    return changesFrom(repo, now.head, now);
  });
}
