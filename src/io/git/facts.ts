import { ask, GitFailure, git, type Repo, repoOf } from "./run.ts";
import { readTreeStatus } from "./status.ts";

function askingGit<T>(project: string, deadline: number, question: (repo: Repo) => T | undefined): T | undefined {
  try {
    const repo = repoOf(project, deadline);
    return repo && question(repo);
  } catch (error) {
    if (error instanceof GitFailure) return undefined;
    throw error;
  }
}

/** Undefined when git cannot tell, as in a shallow clone. */
export const hasCommit = (project: string, sha: string, deadline: number): boolean | undefined =>
  askingGit(project, deadline, (repo) => {
    if (!/^[0-9a-f]{4,64}$/i.test(sha)) return false;
    const { ok, complaint } = ask(repo, ["cat-file", "-e", `${sha}^{commit}`]);
    if (ok) return true;
    if (complaint.includes("ambiguous")) return undefined;
    return git(repo, ["rev-parse", "--is-shallow-repository"]).trim() === "false" ? false : undefined;
  });

/** Those of these paths, relative to the project, that differ from HEAD or are untracked. Ignored files are neither. */
export const uncommitted = (project: string, paths: readonly string[], deadline: number): string[] | undefined =>
  askingGit(project, deadline, (repo) => {
    const dirty = new Set(readTreeStatus(repo).dirty);
    return paths.filter((path) => dirty.has(repo.prefix + path));
  });

/** `at` is in milliseconds since the epoch, and git keeps whole seconds. */
export const headCommit = (project: string, deadline: number): { sha: string; at: number } | undefined =>
  askingGit(project, deadline, (repo) => {
    const [seconds, sha] = git(repo, ["rev-list", "--max-count=1", "--timestamp", "HEAD", "--"]).trim().split(" ");
    return sha ? { sha, at: Number(seconds) * 1000 } : undefined;
  });
