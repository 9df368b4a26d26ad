import { changesFrom, changesSince, type Diff } from "../../io/git/changes.ts";
import { timesIn } from "../../io/git/contents.ts";
import { filtersOf } from "../../io/git/filters.ts";
import { movesOf } from "../../io/git/moves.ts";
import { GitFailure, type Repo, repoOf } from "../../io/git/run.ts";
import { type Snapshot, submodulesOf } from "../../io/git/snapshot.ts";
import { readTreeStatus } from "../../io/git/status.ts";
import type { TreeDiff } from "../../kernel/model/repository.ts";
import type { Gap } from "../../kernel/model/review.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import { readBaseline, readResumed, type Trees, type TurnKey } from "./baseline.ts";

export interface TurnDiff extends Diff, Pick<TreeDiff, "period" | "resumed"> {
  /** Git gave no diff, and `notChecked` says why. The empty `changes` mean nothing: use the transcript's edits. */
  readonly failed?: true;
}

const onlyGap = (code: string, reason: string): Diff => ({
  changes: [],
  modifiedAt: {},
  writtenAt: {},
  reverted: [],
  notChecked: [{ code, reason }],
});

const failure = (why: string): TurnDiff => ({
  ...onlyGap("diff.unavailable", `Only the edits in the transcript were checked: ${oneLine(why, 200)}.`),
  failed: true,
});

function orFailure(work: () => TurnDiff): TurnDiff {
  try {
    return work();
  } catch (error) {
    if (error instanceof GitFailure) return failure(error.message);
    throw error;
  }
}

function since(repo: Repo, start: Snapshot): Diff {
  const now = readTreeStatus(repo, filtersOf(repo, start.filters));
  const moves = movesOf(repo, start, now.head);
  if (!moves) throw new GitFailure("HEAD moved, and the reflog does not say how");
  return changesSince(repo, start, now, moves);
}

const inFolder = <T>(folder: string, byPath: Readonly<Record<string, T>>) =>
  Object.entries(byPath).map(([path, value]) => [folder + path, value] as const);

/** One diff from those of several folders. */
const joined = (parts: readonly (readonly [folder: string, diff: Diff])[]): Diff => ({
  changes: parts.flatMap(([folder, { changes }]) =>
    changes.map(({ path, oldPath, ...rest }) => ({
      ...rest,
      path: folder + path,
      ...(oldPath && { oldPath: folder + oldPath }),
    })),
  ),
  modifiedAt: Object.fromEntries(parts.flatMap(([folder, { modifiedAt }]) => inFolder(folder, modifiedAt))),
  writtenAt: Object.fromEntries(parts.flatMap(([folder, { writtenAt }]) => inFolder(folder, writtenAt))),
  reverted: parts.flatMap(([folder, { reverted }]) => reverted.map((path) => folder + path)),
  notChecked: parts.flatMap(([, { notChecked }]) => notChecked),
});

const sinceTrees = (repo: Repo, trees: Trees): Diff =>
  joined(
    [["", repo] as const, ...submodulesOf(repo)].map(([folder, each]) => {
      const start = trees[folder];
      const reason = `The submodule ${oneLine(folder, 80)} has no baseline.`;
      return [folder, start ? since(each, start) : onlyGap("diff.submodule", reason)];
    }),
  );

function sinceResumed(repo: Repo, trees: Trees): TreeDiff["resumed"] {
  const times = Object.entries(trees).flatMap(([folder, { dirty }]) =>
    dirty.map(([path, stamp]) => [folder ? folder + path : path.slice(repo.prefix.length), timesIn(stamp)] as const),
  );
  return { changes: sinceTrees(repo, trees).changes, writtenAt: Object.fromEntries(times) };
}

/** What changed since the prompt that began the work. Undefined outside a repository, and when no baseline was recorded. */
export function turnDiff(key: TurnKey): TurnDiff | undefined {
  const repo = repoOf(key.project, key.deadline);
  const baseline = repo && readBaseline(key);
  if (!repo || !baseline) return undefined;
  if ("failure" in baseline) return failure(baseline.failure);
  const resumed = readResumed(key);
  return orFailure(() => ({
    ...sinceTrees(repo, baseline.trees),
    period: { from: baseline.trees[""]?.at ?? 0, to: Date.now() },
    resumed: resumed && "trees" in resumed ? sinceResumed(repo, resumed.trees) : undefined,
  }));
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
    const now = readTreeStatus(repo);
    return changesFrom(repo, now.head, now);
  });
}
