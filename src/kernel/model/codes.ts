import { CHECK_KINDS, DELIVERY_KINDS, type Verdict } from "./review.ts";

/** Why a claim is doubted, and the verdict that follows. */
export const VERDICTS = {
  stale: "qualified",
  subset: "qualified",
  masked: "qualified",
  not_run: "unsupported",
  empty: "unsupported",
  unfinished: "unsupported",
  failed: "contradicted",
  mismatch: "contradicted",
} as const satisfies Record<string, Verdict>;

/** The second half of a finding's code. */
export type Fault = keyof typeof VERDICTS;

export const FAULTS = Object.keys(VERDICTS) as readonly Fault[];

export const CLAIM_KINDS = [
  ...CHECK_KINDS,
  "checks",
  "ci",
  "commit",
  "push",
  "pr",
  ...DELIVERY_KINDS,
  "file",
  "done",
] as const;

/** The codes that are about the change itself, and not about a run. */
export const CHANGE_CODES = [
  "done.no_substance",
  "tests.tampered",
  "checks.weakened",
  "guard.changed",
  "scope.blind_edit",
];
