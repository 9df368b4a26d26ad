import type { FileChange } from "./file-change.ts";

/** By path: a file's modification and change times, or for a deleted file those of its folder. */
export type WriteTimes = Readonly<Record<string, readonly number[]>>;

export interface TreeDiff {
  readonly changes: readonly FileChange[];
  readonly modifiedAt: Readonly<Record<string, number>>;
  /** It is from HEAD, for want of the turn's baseline, so it tells when files changed but not what the turn did. */
  readonly fromHead?: boolean;
  /** From the baseline until now. */
  readonly period?: { readonly from: number; readonly to: number };
  readonly writtenAt?: WriteTimes;
  /** Files that had uncommitted changes at the baseline, and are now as git has them. */
  readonly reverted?: readonly string[];
  /** When the work was cut short and taken up again: the changes since that prompt, and the files' times at it. */
  readonly resumed?: { readonly changes: readonly FileChange[]; readonly writtenAt: WriteTimes };
}

/** What git and the disk say now. Each answer is undefined when they cannot tell. */
export interface RepositoryView {
  readonly diff?: TreeDiff;
  hasCommit(sha: string): boolean | undefined;
  /** When HEAD was committed. */
  headAt(): number | undefined;
  uncommitted(paths: readonly string[]): readonly string[] | undefined;
  exists(path: string): boolean | undefined;
}
