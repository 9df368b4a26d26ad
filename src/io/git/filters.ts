// `git status` pipes a touched file through its clean filter, which is any program that the config names.
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ask, GitFailure, type Repo } from "./run.ts";

export interface Filters {
  /** Git's options that switch them all off. */
  readonly off: readonly string[];
  /** Where git's config could name another, and how that stood. Absent when the config can lead to other files. */
  readonly config?: { readonly files: readonly string[]; readonly stamp: string };
}

const LEADS_ELSEWHERE = /^(?:include|extensions\.worktreeconfig)/;

/** Files that may be absent or empty now, so that git does not list them. The first two can move the repository's. */
const usualFiles = (): string[] => [
  ...[".git", ".git/commondir", ".git/config", "/etc/gitconfig", join(homedir(), ".gitconfig")],
  join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "config"),
  ...[process.env.GIT_CONFIG_GLOBAL, process.env.GIT_CONFIG_SYSTEM].flatMap((path) => path || []),
];

function stampOf({ root }: Repo, files: readonly string[]): string {
  const stamps = [...files, ...usualFiles()].map((file) => {
    try {
      const stats = statSync(resolve(root, file), { throwIfNoEntry: false });
      return stats?.isFile() ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
    } catch {
      return "";
    }
  });
  return stamps.join();
}

/** Asking git costs a process, so the answer from the turn's start stands for as long as no config file has changed. */
export function filtersOf(repo: Repo, earlier?: Filters): Filters {
  const byVariable = "GIT_CONFIG_COUNT" in process.env || "GIT_CONFIG_PARAMETERS" in process.env;
  if (earlier?.config && !byVariable && earlier.config.stamp === stampOf(repo, earlier.config.files)) return earlier;

  const { ok, bytes } = ask(repo, ["config", "-z", "--list", "--name-only", "--show-origin"]);
  const fields = bytes.toString().split("\0");
  const [origins, keys] = [fields.filter((_, at) => at % 2 === 0), fields.filter((_, at) => at % 2 === 1)];
  const names = keys.filter((key) => key.startsWith("filter.")).map((key) => key.slice(0, key.lastIndexOf(".")));
  const off = [...new Set(names)].flatMap((filter) => {
    if (filter.includes("=")) throw new GitFailure("a git filter with = in its name cannot be switched off");
    return ["clean=", "process=", "required=false"].flatMap((setting) => ["-c", `${filter}.${setting}`]);
  });
  if (!ok || keys.some((key) => LEADS_ELSEWHERE.test(key))) return { off };
  const files = [...new Set(origins)].filter((origin) => origin.startsWith("file:")).map((origin) => origin.slice(5));
  return { off, config: { files, stamp: stampOf(repo, files) } };
}
