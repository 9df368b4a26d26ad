import type { Ending } from "../../model/event.ts";
import type { Run } from "../../model/facts.ts";
import type { FileChange } from "../../model/file-change.ts";
import type { RunKind } from "../../model/review.ts";
import type { Dialect } from "../../shell/syntax.ts";

export interface ShellCall {
  readonly command: string;
  readonly dialect: Dialect;
  readonly cwd: string;
  readonly ending: Ending;
  readonly output: string;
  /** How much of its output that is. `none`: it ran in the background, and its output has not been read. */
  readonly seen: "all" | "start" | "end" | "none";
  /** A file that the command wrote its output to, as a later call read it. */
  readonly log?: { readonly path: string; readonly text: string };
}

export type Observed = Omit<Run, "type" | "seq" | "turn" | "at">;

export type TreeMove = "stash" | "unstash" | "switch" | "merge" | "restore";

/** Something that a shell call did. Paths are absolute. */
export type Effect =
  | { readonly type: "run"; readonly run: Observed }
  /** A command that may be a check, or may show one's result. No `kinds` means any. */
  | {
      readonly type: "lead";
      readonly source: "command" | "look" | "state" | "hook" | "limit";
      readonly command: string;
      readonly kinds?: readonly RunKind[];
      readonly outcome?: "passed" | "failed";
    }
  | { readonly type: "write"; readonly change: FileChange }
  | { readonly type: "tree"; readonly move: TreeMove; readonly command: string; readonly paths: readonly string[] }
  /** It left changes that are not the agent's own in the working tree, or in a commit of the agent's. */
  | { readonly type: "blend"; readonly command: string }
  | { readonly type: "read"; readonly path: string; readonly text: string }
  /** A command that is not known to be read-only. `writes`: it may change files that it does not name. */
  | { readonly type: "command"; readonly command: string; readonly writes: boolean }
  /** A formatter, or a linter that fixes, went over some files. */
  | { readonly type: "fix" }
  | { readonly type: "shas"; readonly shas: readonly string[] };
