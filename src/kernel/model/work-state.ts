// Where the work stands, by the record alone. No claim or prompt has a part in it.
import type { Outcome } from "./facts.ts";
import type { CheckKind } from "./review.ts";

export interface CheckState {
  readonly kind: CheckKind | "ci";
  readonly outcome: Outcome;
  readonly command: string;
  /** How many tests failed, where the output says. */
  readonly failed?: number;
  /** It was limited to some files or names. */
  readonly partial: boolean;
  /** The files that have changed since, and can change its result. "" stands for those that a merge did not name. */
  readonly changedSince: readonly string[];
  /** The working tree could not be asked, so more may have changed. */
  readonly mayBeOutdated?: boolean;
}

export interface WorkState {
  readonly checks: readonly CheckState[];
  /** The files of code that the session changed, and that no commit holds. */
  readonly uncommitted: readonly string[];
  /** The session's work is in a commit that has not been pushed. */
  readonly unpushed: boolean;
}

/** What it takes to tell whether a file that was written later bears on a run. */
export interface RunBasis {
  readonly at: number;
  readonly languages: readonly string[];
  /** The files whose edits since the run are on record, whether or not they came to anything. */
  readonly edited: readonly string[];
}

/** The state as of the record's last row, with what it takes to bring that up to date. Plain JSON. */
export interface WorkRecord extends WorkState {
  readonly checks: readonly (CheckState & { readonly basis: readonly RunBasis[] })[];
  readonly at: number;
  /** The checkout that the work is in, which every path is relative to. "" is the project's own. */
  readonly checkout: string;
  /** The files of code that the session changed last. */
  readonly files: readonly string[];
  /** When a formatter or git may have rewritten files without changing what they do. */
  readonly rewrites: readonly { readonly from: number; readonly to: number }[];
}

/** What the disk and git say now. */
export interface TreeState {
  /** By path, for each file that may differ from what a run saw. */
  readonly modifiedAt: Readonly<Record<string, number>>;
  /** No other file can have changed. */
  readonly isComplete: boolean;
  /** Absent when git cannot tell. Both are empty outside a repository. */
  readonly git?: { readonly dirty: readonly string[]; readonly isAhead: boolean };
}
