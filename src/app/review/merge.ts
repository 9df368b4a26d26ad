import type { Config } from "../../kernel/config/config.ts";
import { type MergeInput, mergeRecorded } from "../../kernel/review/merge-recorded.ts";
import { recordedFor } from "./recorded.ts";

/** A session's findings and gaps, with what only the hook could see. */
export function withRecorded(graded: MergeInput & { readonly sessionId: string }, config: Config) {
  const { turns, notChecked } = recordedFor(graded.sessionId);
  return { ...mergeRecorded(graded, turns, config.disabledCodes), recorded: turns, unreadable: notChecked };
}

/** The same, as one review. */
export function mergedReview<T extends Required<MergeInput> & { readonly sessionId: string }>(
  graded: T,
  config: Config,
): T {
  const { findings, gaps, unreadable } = withRecorded(graded, config);
  return { ...graded, findings, notChecked: [...graded.notChecked, ...gaps, ...unreadable] };
}
