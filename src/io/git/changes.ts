import { type Content, compare, withRenames } from "../../kernel/changes/diff/compare.ts";
import { mayCopy } from "../../kernel/changes/diff/copied.ts";
import { roleOf } from "../../kernel/changes/diff/roles.ts";
import type { FileChange } from "../../kernel/model/file-change.ts";
import type { WriteTimes } from "../../kernel/model/repository.ts";
import type { Gap } from "../../kernel/model/review.ts";
import { oneLine, plural } from "../../kernel/text/strings.ts";
import { readCopy } from "../cache/baselines.ts";
import { timeLeft } from "../process/clock.ts";
import {
  ABSENT,
  contentOf,
  digested,
  inCommits,
  MAX_FILE_BYTES,
  MAX_FILE_LINES,
  readBytes,
  stampOf,
  statOf,
  writeTimesOf,
} from "./contents.ts";
import type { Move } from "./moves.ts";
import type { Repo } from "./run.ts";
import { MAX_FILES, type Snapshot, withinLimits, worthReading } from "./snapshot.ts";
import { pathsBetween, type TreeStatus } from "./status.ts";

export interface Diff {
  /** By their path from the project. A text file has one hunk, which holds all of it. */
  readonly changes: FileChange[];
  /** When each changed file that still exists was last written, in milliseconds since the epoch. */
  readonly modifiedAt: Record<string, number>;
  readonly writtenAt: WriteTimes;
  readonly reverted: readonly string[];
  readonly notChecked: Gap[];
}

function tooLarge(paths: readonly string[]): Gap[] {
  if (paths.length === 0) return [];
  const limits = `${MAX_FILES} files, ${MAX_FILE_BYTES / 2 ** 20} MB and ${MAX_FILE_LINES} lines a file, and the time allowed`;
  const reason = `${plural(paths.length, "changed file")} went unread, ${oneLine(paths[0] ?? "", 80)} first (limits: ${limits}).`;
  return [{ code: "diff.too_large", reason }];
}

function notCopied(paths: readonly string[]): Gap[] {
  if (paths.length === 0) return [];
  const reason = `${plural(paths.length, "changed file")} had no copy from the prompt to compare with, ${oneLine(paths[0] ?? "", 80)} first.`;
  return [{ code: "diff.not_copied", reason }];
}

function restore(recorded: Content | undefined): Content | undefined {
  const copy = recorded?.is === "digest" ? readCopy(recorded.digest) : undefined;
  return copy ? contentOf(copy) : recorded;
}

/** A change to such a file could have bent a test or a check, so it is worth saying that its lines went unseen. */
const bearsOnChecks = (path: string): boolean => mayCopy(path, true) || roleOf(path) === "test";

/** From a snapshot to the working tree, without what the moves that are not `own` brought in. */
export function changesSince(repo: Repo, start: Snapshot, now: TreeStatus, moves: readonly Move[]): Diff {
  const earlier = new Map(start.dirty.map(([path, stamp, content]) => [path, { stamp, content }]));
  const committed = moves.flatMap(({ from, to, own }) => (own ? pathsBetween(repo, from, to) : []));
  const imports = moves.filter(({ own }) => !own);
  // Work that was dirty at the start and has gone into the stash was put aside, not undone.
  const cleaned = now.stashes > start.stashes ? [] : earlier.keys();
  const stats = new Map([...now.dirty, ...committed, ...cleaned].map((path) => [path, statOf(repo, path)]));
  const paths = [...stats.keys()].filter((path) => earlier.get(path)?.stamp !== stampOf(stats.get(path))).sort();

  const wanted = worthReading(repo, paths);
  const small = wanted.filter((path) => (stats.get(path)?.size ?? 0) <= MAX_FILE_BYTES);
  const read = withinLimits(small, (path) => stats.get(path)?.size ?? 0);
  const commits = [start.head, ...imports.flatMap(({ from, to }) => [from, to])];
  const fetched = [...read].filter((path) => imports.length > 0 || !earlier.has(path));
  const stored = inCommits(repo, commits, fetched);

  const [unread, modifiedAt]: [Set<string>, Record<string, number>] = [new Set(), Object.create(null)];
  const uncopied: string[] = [];
  const changes = [...new Set([...wanted, ...paths])].flatMap((path, index) => {
    const [stat, name] = [stats.get(path), path.slice(repo.prefix.length)];
    const inHead = stored(start.head, path);
    const recorded = restore(earlier.get(path)?.content);
    const before = recorded ?? (inHead.is === "unread" && now.untracked.has(path) ? ABSENT : inHead);
    const onlyDigest = recorded?.is === "digest";
    const isRead = stat && (read.has(path) || onlyDigest) && timeLeft(repo.deadline) > 0;
    const bytes = isRead ? readBytes(repo, path, stat) : undefined;
    const after = stat ? (onlyDigest ? digested : contentOf)(bytes) : ABSENT;
    const brought = imports.map(({ from, to }) => [stored(from, path), stored(to, path)] as const);
    const change = compare(name, before, after, brought);
    if (change && stat) modifiedAt[name] = stat.mtimeMs;
    if (change && onlyDigest && bearsOnChecks(name)) uncopied.push(name);
    if (index < wanted.length && (before.is === "unread" || after.is === "unread")) unread.add(name);
    return change ? [change] : [];
  });
  const names = changes.map(({ path }) => path);
  const differing = new Set([...now.dirty, ...committed]);
  return {
    changes: withRenames(changes),
    modifiedAt,
    writtenAt: Object.fromEntries(names.map((name) => [name, writeTimesOf(repo, repo.prefix + name)])),
    reverted: names.filter((name) => !differing.has(repo.prefix + name)),
    notChecked: [...tooLarge([...unread]), ...notCopied(uncopied)],
  };
}

/** From a commit to the working tree. */
export const changesFrom = (repo: Repo, commit: string, now: TreeStatus): Diff =>
  changesSince(repo, { head: commit, at: 0, stashes: 0, dirty: [] }, now, [{ from: commit, to: now.head, own: true }]);
