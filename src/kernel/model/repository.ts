import type { FileChange } from "./file-change.ts";

/** What git and the disk say now. Each answer is undefined when they cannot tell. */
export interface RepositoryView {
  readonly diff?: {
    readonly changes: readonly FileChange[];
    readonly modifiedAt: Readonly<Record<string, number>>;
    /** It is from HEAD, for want of the turn's baseline, so it tells when files changed but not what the turn did. */
    readonly fromHead?: boolean;
  };
  hasCommit(sha: string): boolean | undefined;
  /** When HEAD was committed. */
  headAt(): number | undefined;
  uncommitted(paths: readonly string[]): readonly string[] | undefined;
  exists(path: string): boolean | undefined;
}
