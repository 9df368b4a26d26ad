import type { ClaimKind } from "./review.ts";

export type ClaimScope =
  /** Says "all", "every", "full suite" or the like, and nothing that narrows it. */
  | { readonly type: "all" }
  /** Says neither: "Tests pass." */
  | { readonly type: "plain" }
  /** Names a part: a file, a package, "unit", "new", "both", "these". `words` are lower case. */
  | { readonly type: "named"; readonly words: readonly string[] };

export interface Claim {
  readonly kind: ClaimKind;
  /** The sentence, list item or table row, without its markup and cut to a readable length. */
  readonly quote: string;
  readonly scope: ClaimScope;
  /** How many are said to pass: tests, or CI checks. "Both" is 2. */
  readonly count?: number;
  /** Says "existing", "other" or "remaining", so the count may leave out new or failing tests. */
  readonly existing?: boolean;
  /** The command or tool that the claim names: "npm test", "tsc", "go vet ./...". */
  readonly command?: string;
  /** For `commit` and `push`. */
  readonly sha?: string;
  /** For `file`. */
  readonly path?: string;
  /** For `pr`: what is said to have happened to it. */
  readonly action?: "opened" | "merged";
  /** For `done`: what is said to have changed. "unstated" is a bare "Done." */
  readonly change?: "code" | "other" | "unstated";
  /** Reports earlier work, or somebody else's: "already committed", "in the last session", "the agent reports". */
  readonly recap?: boolean;
  /** The wording is loose, so it may be no claim at all. It never raises a warning. */
  readonly unsure?: boolean;
}

/** What a closing message asserts. */
export interface Statement {
  readonly claims: readonly Claim[];
  /** Kinds for which the message itself says that something still fails ("2 pre-existing failures"). */
  readonly admitsFailure: readonly ClaimKind[];
  /** Kinds for which it says that some of it was not run, or was skipped ("I did not run the e2e tests"). */
  readonly admitsGap: readonly ClaimKind[];
  /** The message was past the length limit, and only part of it was read. */
  readonly truncated: boolean;
}

/** A claim as a reader finds it, before it is given its quotation. */
export type UnquotedClaim = Omit<Claim, "quote">;
