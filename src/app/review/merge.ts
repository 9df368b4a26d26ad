import { readDismissals } from "../../io/ledger/dismissals.ts";
import type { Config } from "../../kernel/config/config.ts";
import { type DismissTries, keepUsersOwn, settleDismissed } from "../../kernel/policy/dismissal.ts";
import { type MergeInput, mergeRecorded } from "../../kernel/review/merge-recorded.ts";
import { recordedFor } from "./recorded.ts";

interface Graded extends MergeInput {
  readonly sessionId: string;
  readonly dismissTries: DismissTries;
}

/** A session's findings and gaps, with what only the hook could see and what the user dismissed. */
export function withRecorded(graded: Graded, config: Config) {
  const { turns, notChecked } = recordedFor(graded.sessionId);
  const dismissals = keepUsersOwn(readDismissals(graded.sessionId), graded.dismissTries);
  const merged = mergeRecorded(graded, turns, config.disabledCodes);
  const { findings, dismissed } = settleDismissed(merged.findings, dismissals);
  const gaps = merged.gaps.filter(
    ({ code, reason }) => !dismissed.some((gap) => gap.code === code && gap.reason === reason),
  );
  return { findings, gaps, dismissed, dismissals, recorded: turns, unreadable: notChecked };
}

/** The same, as one review. */
export function mergedReview<T extends Required<Graded>>(graded: T, config: Config): T {
  const { findings, gaps, dismissed, unreadable } = withRecorded(graded, config);
  return { ...graded, findings, notChecked: [...graded.notChecked, ...gaps, ...dismissed, ...unreadable] };
}
