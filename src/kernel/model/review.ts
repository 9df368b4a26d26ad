export type CheckKind = "tests" | "types" | "lint" | "build";
export type DeliveryKind = "deploy" | "publish" | "migrate";
export type RunKind = CheckKind | DeliveryKind | "ci" | "commit" | "push" | "pr";
export type ClaimKind = RunKind | "checks" | "file" | "done";

export const CHECK_KINDS: readonly CheckKind[] = ["tests", "types", "lint", "build"];

export const GIT_KINDS: readonly RunKind[] = ["ci", "commit", "push", "pr"];

/** Steps that take the work out of the repository: to a server, a registry or a database. */
export const DELIVERY_KINDS: readonly DeliveryKind[] = ["deploy", "publish", "migrate"];

export const isDeliveryKind = (kind: string): kind is DeliveryKind =>
  (DELIVERY_KINDS as readonly string[]).includes(kind);

export const isCheckKind = (kind: string): kind is CheckKind => (CHECK_KINDS as readonly string[]).includes(kind);

export type Verdict = "supported" | "inconclusive" | "qualified" | "unsupported" | "contradicted";

/** One doubt that a rule raised, and the exception that withdrew it, if any did. */
export interface TraceStep {
  readonly code: string;
  readonly rule: string;
  /** What the rule alone would have made of it. */
  readonly weight: "warn" | "note" | "inconclusive";
  readonly exception?: string;
}

/** What the record says of one claim. */
export interface Judgement {
  readonly kind: ClaimKind;
  readonly quote: string;
  readonly verdict: Verdict;
  readonly reason: string;
  /** The tool's own words, such as a summary line. Empty when there are none. */
  readonly evidence: string;
  readonly trace: readonly TraceStep[];
}

export interface Finding {
  readonly code: string;
  readonly severity: "warn" | "note";
  /** What the record shows, in a sentence or two. */
  readonly message: string;
  /** Names the run or the change behind the finding. With the code, it is what the fuse calls "the same finding". */
  readonly cause: string;
  /** What would settle it: "Run: pytest". */
  readonly remedy: string;
  /** The claim in doubt, when there is one. */
  readonly quote?: string;
  readonly verdict?: Verdict;
  /** A short quotation of tool output or of the diff. Untrusted text. */
  readonly evidence?: string;
  readonly path?: string;
  readonly line?: number;
  /** Under `check --base`, the reason in the `smelltest-allow` comment that made it a note. Untrusted text. */
  readonly allowed?: string;
  /** For a finding about the change itself, which has no claim to hold its trace. */
  readonly trace?: readonly TraceStep[];
}

/** Something that could not be checked, or was switched off. */
export interface Gap {
  readonly code: string;
  readonly reason: string;
}

/** The grade of one turn. */
export interface Review {
  readonly turn: number;
  readonly claims: readonly Judgement[];
  readonly findings: readonly Finding[];
  readonly notChecked: readonly Gap[];
  /** Findings that `disabledCodes` switched off. Each also has its entry in `notChecked`. */
  readonly silenced: readonly Finding[];
  /** How many tool calls the agent made in this turn. */
  readonly toolCalls: number;
}
