import type { Gap, Judgement } from "../model/review.ts";
import type { TurnFinding } from "../review/session.ts";
import type { Total } from "../spend/tally.ts";

/** Why a run's spend cannot be counted. */
export type Blindness =
  | { readonly cause: "unsaved"; readonly host: string; readonly option: string }
  | { readonly cause: "unreadable"; readonly detail: string }
  | { readonly cause: "no-session" };

/** Why a run ended. */
export type RunEnding =
  | { readonly reason: "done" | "ceiling" | "times" | "no-request" }
  /** A limit other than the run's own, in its own words. */
  | { readonly reason: "halted"; readonly message: string }
  | ({ readonly reason: "uncounted" } & Blindness)
  /** `exit` is a code or a signal's name. */
  | { readonly reason: "failed"; readonly exit: number | string }
  | { readonly reason: "interrupted"; readonly signal: string };

interface InCall {
  /** Counted from 1. */
  readonly call: number;
  readonly sessionId: string;
}

export type RunFinding = TurnFinding & InCall;

export interface RunGrades {
  readonly claims: readonly (Judgement & InCall)[];
  readonly findings: readonly RunFinding[];
  readonly notChecked: readonly Gap[];
}

export interface RunSession {
  readonly host: string;
  readonly sessionId: string;
  readonly transcript: string;
  /** What the run added to it. */
  readonly usd: number;
}

export interface RunOutcome extends RunGrades {
  readonly ending: RunEnding;
  readonly calls: number;
  readonly ceilingUsd: number | undefined;
  readonly spend: Total;
  readonly sessions: readonly RunSession[];
}

const EXIT_CODES = {
  done: 0,
  ceiling: 1,
  times: 1,
  halted: 1,
  interrupted: 1,
  "no-request": 2,
  uncounted: 2,
  failed: 3,
} as const;

export const chooseExitCode = ({ reason }: RunEnding, warnings: number): 0 | 1 | 2 | 3 =>
  EXIT_CODES[reason] || (warnings > 0 ? 1 : 0);
