import type { CheckKind, DeliveryKind, RunKind } from "../model/review.ts";

/** A `runners` entry of the config. Plain text only. */
export interface TaughtRunner {
  readonly command: string;
  readonly kinds: readonly (CheckKind | DeliveryKind)[];
  readonly pass?: string;
  readonly fail?: string;
}

/** What a command line is, judged by its words alone, after wrappers (uv run, npx, timeout…) are taken off. */
export interface Invocation {
  /** A catalogue id ("pytest"), or the script's name ("npm test", "make lint", "./ci/verify"). */
  readonly runner: string;
  /**
   * `tool`: a catalogue or taught runner, called directly. `script`: a package script, a task or a project's own
   * script, which may run anything. `unknown`: some other program that may be a check.
   */
  readonly via: "tool" | "script" | "unknown";
  /** What a success vouches for, the main kind first. A script's kinds are guessed from its name, and may be none. */
  readonly kinds: readonly RunKind[];
  /** Ids of the languages whose files can change its result (see diff/languages.ts). Empty means any. */
  readonly languages: readonly string[];
  /** Where it runs, relative to the shell's directory, when a flag says so (`-C`, `--prefix`, `--cwd`). */
  readonly dir?: string;
  /** Files, folders and packages that it is limited to. Empty for everything (`./...`, `.`, `--workspace`). */
  readonly targets: readonly string[];
  /** Those of its targets that are packages of a workspace, picked before any script or tool was started. */
  readonly packages?: readonly string[];
  /** Name filters, markers, deselections and shards, as written: "-k fee". A script's suffix is none. */
  readonly filters: readonly string[];
  /** Checks nothing: `--collect-only`, `--list`, `--no-run`, `--dry-run`. */
  readonly dry: boolean;
  /** It does nothing, and succeeds, where the project has no such script (`--if-present`). */
  readonly optional?: boolean;
  /** Stops at the first failure, so a red run says nothing of the rest. */
  readonly failFast: boolean;
  /** Prints nothing when all is well, so that an empty output behind a pipe is a pass. */
  readonly silent: boolean;
  /** Its exit status says nothing (`gofmt -l`, `--exit-zero`, `gh run list`). */
  readonly alwaysExitsZero: boolean;
  /** Any output at all means that it found something (`gofmt -l`). */
  readonly failsByPrinting: boolean;
  /** The program that the shell has to find, without its folder. */
  readonly program?: string;
  /** An all-in-one script (`check`, `verify`, `ci`), as opposed to one whose name says nothing. */
  readonly blanket?: boolean;
  /** What a script's name adds to its kind: the "unit" of `test:unit`. */
  readonly suite?: string;
  /** It makes a commit only on the way to something else, or may make none (`git merge`, `git rebase --continue`). */
  readonly incidental?: boolean;
  /** A check may have run inside it. */
  readonly hostsChecks?: boolean;
}

export interface Counts {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

/** One result seen in some output. A workspace or a script can print many. */
export interface OutputResult {
  readonly runner: string;
  readonly kinds: readonly RunKind[];
  readonly languages: readonly string[];
  /** `empty`: it ran, and there was nothing to check, commit or push. The last two are of CI. */
  readonly outcome: "passed" | "failed" | "empty" | "pending" | "cancelled";
  /** `summary`: the tool's own closing result. `fragment`: one test, file or diagnostic, which is not the whole run. */
  readonly weight: "summary" | "fragment";
  /** A build tool's last word, which it also prints when it found no test to run. */
  readonly closing?: boolean;
  /** It holds whatever the tool goes on to print, and whatever its exit status. */
  readonly final?: boolean;
  /** It is one of the results that its runner prints for each package or target. */
  readonly block?: boolean;
  /** The line that shows it, and where that starts in the text. */
  readonly line: string;
  readonly at: number;
  readonly counts?: Counts;
  /** The output itself says that part of the suite was left out ("2 deselected", "40 filtered out"). */
  readonly narrowed?: boolean;
  /** It failed before any assertion: an import, collection, compile or fixture error. */
  readonly broken?: boolean;
  /** The files, tests or packages that it names as failing; at most 20. */
  readonly failing?: readonly string[];
  /** A commit's sha, a push's new sha, or a pull request's number. */
  readonly ref?: string;
}
