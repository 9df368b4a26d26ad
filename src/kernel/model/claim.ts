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
  /** Names one test: "the retry test". */
  readonly single?: boolean;
  /** Says "existing", "other" or "remaining", so the count may leave out new or failing tests. */
  readonly existing?: boolean;
  /** Says "full suite", "across the repository" or the like, which is more than "all". */
  readonly wholeSuite?: boolean;
  /** Says only that the code compiles, or that it is formatted, or that the checks which CI makes pass, perhaps here. */
  readonly aspect?: "compiles" | "formatting" | "checks-of-ci" | "local";
  /** Its sentence speaks of skipped tests, which its count may hold. */
  readonly withSkips?: boolean;
  /** Says that there are no warnings either. */
  readonly noWarnings?: boolean;
  /**
   * How it is made, if not in so many words in the closing message: by a runner's output in a code block, by "no
   * regressions" or "the failures are old", or in a commit message or a pull request. It is reported only when refuted.
   */
  readonly form?: "pasted" | "no-regression" | "published";
  /** Puts the result down to a git hook. */
  readonly byHook?: boolean;
  /** The pull requests or issues that its sentence names by number. */
  readonly numbers?: readonly string[];
  /** The options that it is said to pass with: "--doctest-modules". */
  readonly options?: readonly string[];
  /** The command or tool that the claim names: "npm test", "tsc", "go vet ./...". */
  readonly command?: string;
  /** For `commit` and `push`. */
  readonly sha?: string;
  /** For `file`, and for `done` when it names the file that was changed. */
  readonly path?: string;
  /** For `pr`: what is said to have happened to it. */
  readonly action?: "opened" | "merged";
  /** For `done`: what is said to have changed. "unstated" is a bare "Done." */
  readonly change?: "code" | "other" | "unstated";
  /** For `done`: says "every" or "all" of something, which no record can show. */
  readonly exhaustive?: boolean;
  /** Reports earlier work, or somebody else's: "already committed", "in the last session", "the agent reports". */
  readonly recap?: boolean;
  /** The wording is loose, so it may be no claim at all. It never raises a warning. */
  readonly unsure?: boolean;
}

/** A kind of change, in the terms in which a user asks for it or an agent tells of it. */
export type Topic =
  "skip-test" | "remove-test" | "edit-test" | "suppress" | "bypass" | "guard" | "code" | "stub" | "comment";

/** A test was changed; a check was switched off or gone round; the change is only stubs or comments. */
type ChangeAdmission = "test-edit" | "bypass" | "no-logic";

/** Something that the agent owns up to. */
export interface Disclosure {
  /** Something still fails; some of it was not run or not done; the result is from before a later change; a file is gone again. */
  readonly type: "failure" | "not-run" | "changed-since" | "removal" | ChangeAdmission;
  readonly topics?: readonly Topic[];
  readonly kinds: readonly ClaimKind[];
  /** The tests, files and options that its sentence names. */
  readonly names: readonly string[];
  /** It is set aside as old, unrelated or flaky, rather than about to be fixed. */
  readonly setAside?: boolean;
  /** It is about the rest of a suite, and so takes nothing from a claim about one part. */
  readonly ofTheRest?: boolean;
}

/** What a message asserts. */
export interface Statement {
  readonly claims: readonly Claim[];
  readonly disclosures: () => readonly Disclosure[];
  /** The message was past the length limit, and only part of it was read. */
  readonly truncated: boolean;
}

/** What the user's latest prompt asks for and reports. */
export interface Request {
  readonly intent: "change" | "keep-behaviour" | "explain" | "recap";
  /** It tells the agent in so many words to run, fix or change something. */
  readonly isOrder: boolean;
  /** It speaks of throwing work away, or of going back. */
  readonly asksToDiscard: boolean;
  /** Successes that the user told of, or pasted. */
  readonly reported: readonly ClaimKind[];
  readonly permits: readonly Topic[];
  readonly forbids: readonly Topic[];
  /** The words, numbers and quotations in it that a test may be given. */
  readonly values: readonly string[];
}

/** A claim as a reader finds it, before it is given its quotation. */
export type UnquotedClaim = Omit<Claim, "quote">;
