import { changesFrom } from "../io/git/changes.ts";
import { ask, GitFailure, git, type Repo, repoOf } from "../io/git/run.ts";
import { statusOf } from "../io/git/status.ts";
import { diffFindings } from "../kernel/checks/change/index.ts";
import type { Config } from "../kernel/config/config.ts";
import { applyDisabled } from "../kernel/config/disabled.ts";
import { isIgnored } from "../kernel/config/ignored.ts";
import { oneLine } from "../kernel/text.ts";
import { UsageError } from "../kernel/usage-error.ts";
import type { Finding, Gap } from "../kernel/vocabulary.ts";

const TIME_LIMIT_MS = 120_000;
const FETCH_ALL = "Run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.";

function mergeBase(repo: Repo, ref: string): string {
  const isShallow = git(repo, ["rev-parse", "--is-shallow-repository"]).trim() === "true";
  const refuse = (problem: string, advice: string): UsageError =>
    new UsageError(`--base: ${problem}\n${isShallow ? `This is a shallow clone. ${FETCH_ALL}` : advice}`);
  const commit =
    /^[^-\0][^\0]{0,1000}$/.test(ref) && ask(repo, ["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]);
  const sha = commit ? commit.bytes.toString().trim() : "";
  const name = oneLine(ref, 80);
  if (!/^[0-9a-f]{40,64}$/.test(sha))
    throw refuse(`"${name}" names no commit here.`, "Give a branch, tag or sha, such as origin/main.");
  const base = ask(repo, ["merge-base", sha, "HEAD"]);
  if (!base.ok)
    throw refuse(`"${name}" and HEAD have no commit in common.`, "Give the branch that this one started from.");
  return base.bytes.toString().trim();
}

/** What the diff alone shows, from where HEAD left `ref` to the working tree. */
export function checkBase({ project, ref, config }: { project: string; ref: string; config: Config }): {
  findings: Finding[];
  notChecked: Gap[];
} {
  const repo = repoOf(project, Date.now() + TIME_LIMIT_MS);
  if (!repo) throw new UsageError(`--base needs a git repository, and ${oneLine(project, 200)} is not in one.`);
  try {
    const diff = changesFrom(repo, mergeBase(repo, ref), statusOf(repo));
    const changes = diff.changes.filter(({ path }) => !isIgnored(path, config.ignorePaths));
    const found = diffFindings(changes);
    const { findings, notChecked } = applyDisabled(found.findings, config.disabledCodes);
    return { findings: [...findings], notChecked: [...diff.notChecked, ...found.notChecked, ...notChecked] };
  } catch (error) {
    throw error instanceof GitFailure ? new UsageError(`--base: ${oneLine(error.message, 200)}`) : error;
  }
}
