import { ask, git, type Repo } from "./run.ts";
import { pathsBetween, readTreeStatus } from "./status.ts";

/** Paths are relative to the project. */
export interface RepositoryNews {
  readonly dirty: readonly string[];
  /** What commits, merges and changes of branch have brought. */
  readonly moved: readonly string[];
  /** There is a remote, and none of its branches has HEAD. */
  readonly isAhead: boolean;
}

function isAhead(repo: Repo): boolean {
  const hasOwnCommit = git(repo, ["rev-list", "--max-count=1", "HEAD", "--not", "--remotes", "--"]) !== "";
  return hasOwnCommit && git(repo, ["remote"]) !== "";
}

/** What may differ from the working tree at an earlier time, in epoch milliseconds. Throws a GitFailure. */
export function readNewsSince(repo: Repo, at: number): RepositoryNews {
  const { head, dirty } = readTreeStatus(repo);
  const inProject = (paths: readonly string[]) => paths.map((path) => path.slice(repo.prefix.length));
  if (!head) return { dirty: inProject(dirty), moved: [], isAhead: false };
  // The reflog keeps whole seconds, so a commit in the same one counts as later.
  const then = ask(repo, ["rev-parse", "--quiet", "--verify", `HEAD@{${Math.floor(at / 1000) - 1} +0000}`]);
  const moved = then.ok ? pathsBetween(repo, then.bytes.toString().trim(), head) : [];
  return { dirty: inProject(dirty), moved: inProject(moved), isAhead: isAhead(repo) };
}
