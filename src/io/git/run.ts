import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { devNull, homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { isOlder } from "../../kernel/text/versions.ts";
import { timeLeft } from "../process/clock.ts";
import { realPath } from "../project/find-project.ts";

/** Git is missing, late or unwilling. The message is fit for a `notChecked` entry. */
export class GitFailure extends Error {}

export interface Repo {
  readonly root: string;
  /** The project's place in the repository: "" or "packages/api/". */
  readonly prefix: string;
  /** Milliseconds since the epoch. */
  readonly deadline: number;
}

/** The first with `status --no-renames`. */
export const OLDEST_GIT = "2.18";

const MAX_OUTPUT = 32 * 2 ** 20;
const KEPT_VARIABLES = /^GIT_(?:CONFIG_|EXEC_PATH$)/;
const SETTINGS = ["core.fsmonitor=", `core.hooksPath=${devNull}`, "log.showSignature=false", "color.ui=false"];

/** Found on the disk rather than by asking git, since each process costs the hook a few milliseconds. */
export function repoOf(project: string, deadline: number): Repo | undefined {
  if (!existsSync(project)) return undefined;
  const start = realpathSync(project);
  for (let root = start; ; root = dirname(root)) {
    // A repository of dotfiles sees nothing of the projects below it.
    if (root !== start && root === realPath(homedir())) return undefined;
    const place = relative(root, start).replaceAll("\\", "/");
    if (existsSync(join(root, ".git"))) return { root, prefix: place && `${place}/`, deadline };
    if (dirname(root) === root) return undefined;
  }
}

function environment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !name.startsWith("GIT_") || KEPT_VARIABLES.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    GIT_OPTIONAL_LOCKS: "0",
    GIT_LITERAL_PATHSPECS: "1",
    // A partial clone would fetch a missing object. Older versions know only the second of these.
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "",
    LC_ALL: "C",
  };
}

export interface GitAnswer {
  readonly ok: boolean;
  /** What came before the limit, when there was more. Then `ok` is false. */
  readonly bytes: Buffer;
  readonly complaint: string;
}

/** Runs a read-only git command. Throws only when git could not answer at all. */
export function ask(repo: Repo, args: readonly string[], input?: string): GitAnswer {
  const timeout = Math.ceil(timeLeft(repo.deadline));
  if (!(timeout > 0)) throw new GitFailure("git did not answer in time");
  const { status, stdout, stderr, error } = spawnSync(
    "git",
    ["-C", repo.root, ...SETTINGS.flatMap((setting) => ["-c", setting]), ...args],
    {
      env: environment(),
      input,
      timeout: Math.min(timeout, 2 ** 31 - 1),
      killSignal: "SIGKILL",
      maxBuffer: MAX_OUTPUT,
      windowsHide: true,
    },
  );
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === "ETIMEDOUT") throw new GitFailure("git did not answer in time");
  if (!stdout) throw new GitFailure(code === "ENOENT" ? "git is not on the PATH" : `git could not start (${code})`);
  const complaint = code === "ENOBUFS" ? "too much output" : (stderr.toString().split("\n")[0] ?? "");
  return { ok: status === 0 && !error, bytes: stdout, complaint };
}

export function git(repo: Repo, args: readonly string[]): string {
  const { ok, bytes, complaint } = ask(repo, args);
  if (ok) return bytes.toString();
  const version = /\d{1,4}\.\d{1,4}\.\d{1,6}/.exec(ask(repo, ["version"]).bytes.toString())?.[0];
  if (version && isOlder(version, OLDEST_GIT))
    throw new GitFailure(`git ${version} is too old, and ${OLDEST_GIT} or later is needed`);
  throw new GitFailure(`git failed: ${complaint.slice(0, 160)}`);
}

/** Limits a command to the project. */
export const pathspec = ({ prefix }: Repo): string[] => (prefix ? ["--", prefix] : ["--"]);
