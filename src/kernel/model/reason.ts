// Why a claim got its verdict, as data. report/review/reasons.ts has the words.
import type { ChangeReason } from "./change-reason.ts";
import type { Run, UnreadableActivity } from "./facts.ts";
import type { ClaimKind, RunKind } from "./review.ts";

/** The files that changed after a run. `by` is the git command that brought the last one in. */
export interface ChangedFiles {
  readonly last: string;
  readonly others: number;
  readonly by?: string;
}

/** Reasons that are about one run. */
type OfARun = { readonly run: Run } & (
  | { readonly is: "outcome"; readonly changed?: ChangedFiles }
  | { readonly is: "changed-since"; readonly changed: ChangedFiles }
  | { readonly is: "followed-by"; readonly later: RunKind }
  | { readonly is: "only-part"; readonly whole?: Run }
  | { readonly is: "wider-run-failed"; readonly part: Run }
  | { readonly is: "count-differs"; readonly claimed: number }
  | {
      readonly is:
        | "failed-elsewhere"
        | "passed-before"
        | "changes-made"
        | "has-warnings"
        | "failure-disclosed"
        | "failure-retested"
        | "other-code";
    }
);

export type Reason =
  | OfARun
  | {
      readonly is: "no-run";
      readonly kind: ClaimKind;
      /** The command that the claim names. */
      readonly command?: string;
      readonly action?: string;
      /** The file that was changed last, whose language suggests what to run. */
      readonly path?: string;
      readonly elsewhere?: Run;
    }
  | { readonly is: "sha-differs"; readonly sha: string; readonly actual?: string }
  | { readonly is: "sha-seen" | "sha-exists"; readonly sha: string }
  | {
      readonly is: "file-written" | "file-exists" | "file-missing" | "file-removed" | "file-unseen";
      readonly path: string;
    }
  | { readonly is: "unreadable"; readonly source: UnreadableActivity["source"]; readonly text: string }
  | ChangeReason
  | {
      readonly is:
        | "tree-clean"
        | "change-unproven"
        | "no-changes"
        | "silent-hook"
        | "formatter-ran"
        | "gap-disclosed"
        | "change-disclosed"
        | "loose-wording"
        | "earlier-work"
        | "no-work";
    };
