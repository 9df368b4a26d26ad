import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { commonGitFolder } from "../project/worktrees.ts";
import { type Filters, filtersOf } from "./filters.ts";
import { installedIn } from "./installed.ts";
import { git, pathspec, type Repo } from "./run.ts";

export interface TreeStatus {
  /** "" before the first commit. */
  readonly head: string;
  readonly stashes: number;
  /** Paths from the repository's root that differ from HEAD or are untracked, and are not ignored or installed. */
  readonly dirty: readonly string[];
  readonly untracked: ReadonlySet<string>;
}

/** How many fields come before the path, by the first character of a porcelain v2 entry. */
const FIELDS: Readonly<Record<string, number>> = { "1": 8, u: 10, "?": 1 };

/** Before 2.35, `git status` does not give the count. The stash is then always a reflog in a file, one entry a line. */
function countStashes({ root }: Repo): number {
  const log = join(commonGitFolder(root), "logs", "refs", "stash");
  return existsSync(log) ? readFileSync(log, "latin1").split("\n").length - 1 : 0;
}

export function readTreeStatus(repo: Repo, filters: Filters = filtersOf(repo)): TreeStatus {
  const entries = git(repo, [
    ...filters.off,
    ...["status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--show-stash", "--no-renames"],
    ...["--untracked-files=all", "--ignore-submodules=all", ...pathspec(repo)],
  ]).split("\0");
  const header = (name: string): string =>
    entries.find((entry) => entry.startsWith(`# ${name} `))?.slice(name.length + 3) ?? "";
  const dirty = entries.flatMap((entry) => {
    const fields = FIELDS[entry[0] ?? ""];
    // A path that ends in a slash is another repository inside this one.
    return fields === undefined || entry.endsWith("/") ? [] : [entry.split(" ").slice(fields).join(" ")];
  });
  const untracked = new Set(entries.filter((entry) => entry.startsWith("? ")).map((entry) => entry.slice(2)));
  const isInstalled = installedIn(repo.root, repo.prefix);
  const head = header("branch.oid");
  return {
    head: head.startsWith("(") ? "" : head,
    stashes: Number(header("stash")) || countStashes(repo),
    dirty: [...new Set(dirty)].filter((path) => !untracked.has(path) || !isInstalled(path)),
    untracked,
  };
}

/** Paths that differ between two commits. "" is the time before the first. */
export function pathsBetween(repo: Repo, from: string, to: string): string[] {
  if (from === to) return [];
  const command = from && to ? ["diff-tree", "--no-renames", "--ignore-submodules=all"] : ["ls-tree"];
  const commits = [from, to].filter(Boolean);
  return git(repo, [...command, "-r", "-z", "--name-only", ...commits, ...pathspec(repo)])
    .split("\0")
    .filter(Boolean);
}
