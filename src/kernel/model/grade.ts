// A turn's grade as the kernel gives it. report/review/word-review.ts turns it into the `Review` that is shown and stored.
import type { Reason } from "./reason.ts";
import type { Finding, Gap, Judgement } from "./review.ts";

export type GradedClaim = Omit<Judgement, "reason" | "evidence"> & { readonly reason: Reason };

export type RaisedFinding = Omit<Finding, "message" | "remedy"> & { readonly reason: Reason };

export interface Grade {
  readonly turn: number;
  readonly claims: readonly GradedClaim[];
  readonly findings: readonly RaisedFinding[];
  readonly notChecked: readonly Gap[];
  readonly toolCalls: number;
}
