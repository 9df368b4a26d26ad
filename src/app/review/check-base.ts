import { join } from "node:path";
import { LAYOUT } from "../../hosts/layout.ts";
import { CONFIG, findProjectIn, foldersUpFrom, readSourcesIn, readTextIn } from "../../io/git/base-project.ts";
import { changesFrom } from "../../io/git/changes.ts";
import { ask, GitFailure, git, type Repo, repoOf } from "../../io/git/run.ts";
import { readTreeStatus } from "../../io/git/status.ts";
import { configFrom, readConfigFile } from "../../io/project/config.ts";
import { diffFindings } from "../../kernel/changes/index.ts";
import { applyDisabled } from "../../kernel/config/disabled.ts";
import { isIgnored } from "../../kernel/config/ignored.ts";
import type { FileChange } from "../../kernel/model/file-change.ts";
import type { Finding, Gap } from "../../kernel/model/review.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import { wordFinding } from "../../report/review/word-review.ts";

const TIME_LIMIT_MS = 120_000;
const FETCH_ALL = "Run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.";

/** The commit that `ref` names, and the one where HEAD left it. */
function resolveBase(repo: Repo, ref: string): { tip: string; fork: string } {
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
  return { tip: sha, fork: base.bytes.toString().trim() };
}

/** A note for each config, above the project or inside it, that the branch added, changed or removed. */
function noteConfigChanges(repo: Repo, fork: string, changes: readonly FileChange[]): Finding[] {
  const inside = changes
    .flatMap(({ path, oldPath }) => [path, oldPath ?? path])
    .filter((path) => `/${path}`.endsWith(`/${CONFIG}`))
    .map((path) => repo.prefix + path);
  const above = foldersUpFrom(repo.prefix).map((folder) => folder + CONFIG);
  return [...new Set([...above, ...inside])].flatMap((path): Finding[] => {
    const versions = [readTextIn(repo, fork, path), readConfigFile(join(repo.root, path))?.text];
    const [before, after] = versions.map((text) => text?.replaceAll("\r\n", "\n"));
    if (before === after) return [];
    const verb = before === undefined ? "added" : after === undefined ? "removed" : "changed";
    return [
      {
        code: "guard.changed",
        severity: "note",
        message: `${oneLine(path, 120)} was ${verb}. This check went by the base's config.`,
        cause: path,
        remedy: "Review the change: it takes effect once it is merged.",
        path: path.startsWith(repo.prefix) ? path.slice(repo.prefix.length) : undefined,
      },
    ];
  });
}

export interface BaseCheck {
  readonly findings: Finding[];
  readonly notChecked: Gap[];
  /** What is wrong with the config. */
  readonly problems: readonly string[];
  /** The project's place in the repository: "" or "packages/api/". */
  readonly prefix: string;
}

/** What the diff alone shows, from where HEAD left `ref` to the working tree, under the config that `ref` has now. */
export function checkBase({ folder, ref }: { folder: string; ref: string }): BaseCheck {
  const here = repoOf(folder, Date.now() + TIME_LIMIT_MS);
  if (!here) throw new UsageError(`--base needs a git repository, and ${oneLine(folder, 200)} is not in one.`);
  try {
    const { tip, fork } = resolveBase(here, ref);
    const repo = findProjectIn(here, tip);
    const { config, problems } = configFrom(readSourcesIn(repo, tip, oneLine(ref, 80)));
    const diff = changesFrom(repo, fork, readTreeStatus(repo));
    const found = diffFindings(diff.changes.filter(({ path }) => !isIgnored(path, config.ignorePaths, LAYOUT)));
    const notes = noteConfigChanges(repo, fork, diff.changes);
    const { findings, notChecked } = applyDisabled(
      [...found.findings.map(wordFinding), ...notes],
      config.disabledCodes,
    );
    const gaps = [...diff.notChecked, ...found.notChecked, ...notChecked];
    return { findings: [...findings], notChecked: gaps, problems, prefix: repo.prefix };
  } catch (error) {
    throw error instanceof GitFailure ? new UsageError(`--base: ${oneLine(error.message, 200)}`) : error;
  }
}
