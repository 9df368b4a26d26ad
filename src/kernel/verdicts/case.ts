// What rules and exceptions work with. It holds no prose: the message and the prompt were read before it was made.
import type { Evidence } from "../evidence/state.ts";
import type { Disclosure, Request, UnquotedClaim } from "../model/claim.ts";
import type { Fault } from "../model/codes.ts";
import type { Run } from "../model/facts.ts";
import type { Reason } from "../model/reason.ts";
import type { RepositoryView } from "../model/repository.ts";
import type { ClaimKind, TraceStep, Verdict } from "../model/review.ts";

/** All that is known at the end of a turn. The functions read prose that few turns need. */
export interface Grounds {
  readonly evidence: Omit<Evidence, "closing" | "narration" | "published" | "prompts">;
  readonly repository?: RepositoryView;
  /** Every claim of the closing message, and what it owns up to. */
  readonly claims: readonly UnquotedClaim[];
  readonly disclosures: () => readonly Disclosure[];
  /** The troubles that the agent has called old or unrelated in this turn, after a point among the facts. */
  readonly setAsideSince: (seq: number) => readonly Disclosure[];
  readonly request: () => Request;
}

/** One claim, with the runs that it is about, oldest first. */
export interface Case {
  readonly claim: UnquotedClaim;
  readonly runs: readonly Run[];
  readonly grounds: Grounds;
}

/** A counter-fact that a rule found. */
export interface Doubt {
  readonly weight: TraceStep["weight"];
  readonly reason: Reason;
  /** The run at fault, if there is one. */
  readonly run?: Run;
  /** Only what happened after this fact can have settled it. */
  readonly since: number;
  /** Tells this finding from others with its code. */
  readonly cause: string;
}

export interface Rule {
  readonly id: string;
  readonly fault: Fault;
  readonly kinds: readonly ClaimKind[];
  /** The forms of claim that it judges. Without this, only what the closing message says in so many words. */
  readonly forms?: readonly UnquotedClaim["form"][];
  find(it: Case): readonly Doubt[];
}

/** A general reason why a doubt may be wrong. It turns the verdict into `inconclusive`, and never into `supported`. */
export interface Exception {
  readonly id: string;
  readonly softens: readonly Fault[];
  applies(it: Case, doubt: Doubt, fault: Fault): Reason | undefined;
}

export interface Ruling {
  readonly verdict: Verdict;
  readonly reason: Reason;
  readonly trace: readonly TraceStep[];
  readonly finding?: { readonly fault: Fault; readonly severity: "warn" | "note"; readonly cause: string };
}

/** A doubt that rests on how one run ended. */
export const doubtRun = (run: Run, weight: Doubt["weight"], reason: Reason = { is: "outcome", run }): Doubt => ({
  weight,
  reason,
  run,
  since: run.seq,
  cause: `run ${run.seq}`,
});
