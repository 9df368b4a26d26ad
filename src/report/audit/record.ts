// What happened in a session, turn by turn, as the audit page shows it. It holds no source and no whole output.
import type { Outcome } from "../../kernel/model/facts.ts";
import type { FileChange } from "../../kernel/model/file-change.ts";
import type { Judgement, RunKind } from "../../kernel/model/review.ts";

interface Placed {
  /** Orders the steps of a session. */
  readonly seq: number;
  /** Seconds since the epoch, when the record has the time. */
  readonly at?: number;
}

export interface RunResult {
  readonly outcome: Outcome;
  /** The line of output that shows the outcome, or "". */
  readonly output: string;
}

export interface RunStep extends Placed, RunResult {
  readonly is: "run";
  readonly kind: RunKind;
  readonly command: string;
  readonly dir?: string;
  readonly byUser?: boolean;
  /** A result that came in only after the turn that started the run. */
  readonly later?: RunResult & { readonly turn: number };
}

/** One or more edits of a file, with no run between them. */
export interface EditStep extends Placed {
  readonly is: "edit";
  /** "" stands for files that git changed without naming them. */
  readonly path: string;
  readonly status: FileChange["status"];
  /** Lines added and removed. Absent when the record does not show the whole change. */
  readonly lines?: readonly [number, number];
  /** The git command that brought the change in. */
  readonly by?: string;
}

/** Work that the record cannot follow. */
export interface UnreadStep extends Placed {
  readonly is: "unread";
  readonly text: string;
}

export type TimelineStep = RunStep | EditStep | UnreadStep;

export interface Cited {
  /** The `seq` of each step that the verdict rests on. */
  readonly cites: readonly number[];
}

export interface TurnHead {
  readonly turn: number;
  /** Seconds since the epoch, or 0. */
  readonly at: number;
  /** Empty when the turn answers something other than a new prompt. */
  readonly prompt: string;
  readonly toolCalls: number;
  /** These count all its steps, of which `steps` has the latest and those that a verdict rests on. */
  readonly edits: number;
  readonly runs: number;
  readonly steps: readonly TimelineStep[];
}

export interface TurnRecord extends TurnHead {
  readonly claims: readonly (Judgement & Cited)[];
  /** What each finding rests on, by `keyOf`. */
  readonly findings: Readonly<Record<string, readonly number[]>>;
}
