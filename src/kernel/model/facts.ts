import type { Counts } from "../runners/invocation.ts";
import type { FileChange } from "./file-change.ts";
import type { RunKind } from "./review.ts";

export type Outcome =
  | "passed"
  | "failed"
  /** Ran, and checked nothing. */
  | "empty"
  /** Timed out, interrupted, or still in the background. */
  | "unfinished"
  /** The command hid both its exit status and its result. */
  | "masked"
  /** It ran, and the record cannot tell how it went. */
  | "unknown";

interface Fact {
  /** Orders every fact of a session. */
  readonly seq: number;
  readonly turn: number;
  /** Milliseconds since the epoch; 0 when the row has no time. */
  readonly at: number;
}

export interface Run extends Fact {
  readonly type: "run";
  readonly kind: RunKind;
  readonly runner: string;
  /** The script, task or git command that it ran inside, which may hold more than one tool. */
  readonly script?: string;
  /** The part that a script's name gives: the "unit" of test:unit. */
  readonly suite?: string;
  /** The one simple command, without its pipes and redirects. */
  readonly command: string;
  /** The names of the variables that were set for it alone. */
  readonly variables?: readonly string[];
  /** Relative to the project ("" is its root), or absolute when it is outside. */
  readonly dir: string;
  readonly outcome: Outcome;
  readonly languages: readonly string[];
  readonly targets: readonly string[];
  readonly filters: readonly string[];
  /** The line of output that shows the outcome, or "". */
  readonly evidence: string;
  readonly counts?: Counts;
  /** Counts of the suites that `counts` adds up, when there are several. */
  readonly parts?: readonly number[];
  /** How many warnings a lint, type check or build printed though it passed. Absent when it showed none. */
  readonly warnings?: number;
  /** Part of the output was cut away, so the real counts may be higher. */
  readonly clipped?: boolean;
  /** Its exit status is on record, and speaks for all that it ran. */
  readonly exitedZero?: boolean;
  /** It failed to start: no such program, script or folder. */
  readonly missing?: boolean;
  /** It failed, and the tool itself said nothing of why. */
  readonly bare?: boolean;
  /** It failed before any assertion: an import, collection, compile or fixture error. */
  readonly broken?: boolean;
  /** Its tests ran, and failed on an error rather than on an assertion: the line that says so. */
  readonly crashed?: string;
  readonly failing?: readonly string[];
  readonly failFast?: boolean;
  readonly ref?: string;
  /** Its kind is only implied: a test run compiles the code, and a script of mixed checks may lint it. */
  readonly implied?: boolean;
  /** The user typed it. */
  readonly byUser?: boolean;
  /** The file that its output went to. */
  readonly log?: string;
}

export interface DiffEntry extends Fact {
  readonly type: "edit";
  /** For `sed s/a/b/` the change is opaque, with one hunk of the pattern and its replacement. */
  readonly change: FileChange;
  readonly via: "tool" | "shell";
  /** The file existed, and the session had never read it. */
  readonly blind?: boolean;
}

/** One or more edits of a file with no run between them, without their text. It is kept for the whole session. */
export interface FileEdit {
  readonly seq: number;
  /** "" stands for files that a merge changed without naming them. */
  readonly path: string;
  /** More than comments, wording or formatting changed. */
  readonly behaviour: boolean;
  /** It is source or a test, in this project. */
  readonly isCode: boolean;
  /** It is within the tests that a source file holds. */
  readonly inTests?: boolean;
  /** The session made this file. */
  readonly created: boolean;
  readonly removed?: boolean;
  /** How many lines it added and removed. */
  readonly size: number;
  /** It added none. */
  readonly onlyRemoves?: boolean;
  /** Only strings, sentences and comments differ. */
  readonly onlyText?: boolean;
  /** A fingerprint that adds up to 0 over edits which take each other back. Absent when the text is not on record. */
  readonly shift?: number;
  /** The git command that brought the change in, when it is not the agent's own. */
  readonly by?: string;
}

/** A while in which one of the agent's tool calls was at work. Times are milliseconds since the epoch. */
export interface WriteWindow {
  readonly seq: number;
  readonly from: number;
  /** Absent while it runs on in the background, as `task`. */
  to?: number;
  readonly task?: string;
  /** The files and folders that it could write. Absent means any. */
  readonly paths?: readonly string[];
  /** It is an edit tool's, so the transcript shows what it wrote. */
  readonly isEdit?: boolean;
  /** Git wrote files too: it gave up a merge or the like, threw changes away, or put back what it had. */
  readonly git?: "abort" | "discard" | "rewrite";
}

/** Something that may have run a check, or shown its result, where the record cannot follow. */
export interface UnreadableActivity {
  readonly seq: number;
  readonly source: "command" | "look" | "state" | "hook" | "limit" | "agent" | "summary" | "notes" | "tree";
  readonly text: string;
  /** The kinds of claim that it may back. Absent means any. */
  readonly kinds?: readonly RunKind[];
  /** How a check of the project's own ended as a whole, whatever it holds. */
  readonly outcome?: "passed" | "failed";
}

/** The work since the user's last own prompt, as the checks of the change see it. */
export interface WorkSincePrompt {
  /** The change as a whole: git's, tree to tree, or else the transcript's edits in order (a path can then repeat). */
  readonly changes: readonly FileChange[];
  readonly source: "git" | "transcript";
  /** Runs and the edits that the transcript shows, in order. */
  readonly timeline: readonly (Run | DiffEntry)[];
  /** The latest run of each suite before this span. */
  readonly earlierRuns: readonly Run[];
  /** Files changed earlier in the session, and whether the session created them. */
  readonly earlierEdits: readonly { readonly path: string; readonly created: boolean }[];
  /** The session holds work that is not on its record: a merge, a change of branch, another agent's, an earlier session's. */
  readonly foreignWork: boolean;
  /** The number of the user's prompt. */
  readonly prompt: number;
  /** Shell commands of this span that are neither checks nor known to be read-only, each cut short. */
  readonly commands: readonly string[];
  /** Files may have changed in ways that `changes` does not show: a subagent without a record, a generator, a merge. */
  readonly unseenWork: boolean;
}
