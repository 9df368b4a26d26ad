import { existsSync } from "node:fs";
import { hasCommit, headCommit, uncommitted } from "../../io/git/facts.ts";
import type { RepositoryView } from "../../kernel/model/repository.ts";
import { isAbsolute } from "../../kernel/text/paths.ts";

/** Git and the disk, each asked only when a claim turns on the answer. */
export function worldOf(
  project: string,
  deadline: number,
  diff?: RepositoryView["diff"] & { readonly failed?: boolean },
): RepositoryView {
  return {
    // When git fails, the checks fall back on the edits in the transcript.
    diff: diff?.failed ? undefined : diff,
    hasCommit: (sha) => hasCommit(project, sha, deadline),
    headAt: () => headCommit(project, deadline)?.at,
    uncommitted(paths) {
      const inside = paths.filter((path) => path !== "" && !isAbsolute(path));
      return inside.length > 0 ? uncommitted(project, inside, deadline) : undefined;
    },
    exists: (path) => existsSync(path),
  };
}
