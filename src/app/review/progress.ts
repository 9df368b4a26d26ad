import type { Config } from "../../kernel/config/config.ts";
import type { RecordedTurn } from "../../kernel/policy/recorded.ts";
import { type GraderState, newGraderState } from "../../kernel/review/session.ts";
import type { EventCursors } from "../sessions/read-events.ts";
import type { Transcript } from "../sessions/session.ts";
import type { SpendByLog } from "../spend/session.ts";

/** A session, with all else that its grades depend on. */
export interface ProgressSubject {
  readonly source: Transcript;
  readonly root: string;
  readonly config: Config;
  readonly recorded: readonly RecordedTurn[];
}

/** All that a review has made of the rows so far. */
export interface Progress {
  readonly grader: GraderState;
  readonly spend: SpendByLog;
  readonly cursors: EventCursors;
  readonly head: { sessionId: string; startedAt: number; firstPrompt: string };
  readonly sideFiles: Set<string>;
  /** The latest time among the transcript's own events. */
  latestAt: number;
}

export const newProgress = (root: string): Progress => ({
  grader: newGraderState(root),
  spend: new Map(),
  cursors: {},
  head: { sessionId: "", startedAt: 0, firstPrompt: "" },
  sideFiles: new Set(),
  latestAt: Number.NEGATIVE_INFINITY,
});
