export interface Hunk {
  readonly oldStart: number;
  readonly newStart: number;
  /** Each line starts with " ", "-" or "+", and has no line ending. */
  readonly lines: readonly string[];
}

/** What happened to one file, by git or by the transcript. */
export interface FileChange {
  /** With forward slashes. Relative to the project when it is inside it, and absolute otherwise. */
  readonly path: string;
  readonly status: "added" | "modified" | "deleted" | "renamed";
  readonly oldPath?: string;
  readonly hunks: readonly Hunk[];
  /** The hunks do not show the whole change: a binary or oversized file, or a write by a shell command. */
  readonly opaque?: boolean;
}
