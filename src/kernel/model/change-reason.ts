// Why a change was remarked on, as data. report/review/change-reasons.ts has the words.
import type { Topic } from "./claim.ts";
import type { Run } from "./facts.ts";

/** Each way to weaken a test or a check, with the topic under which a user asks for it or an agent owns up to it. */
export const HARMS = {
  skipped: "skip-test",
  focused: "skip-test",
  "expected-to-fail": "skip-test",
  "dropped-by-hook": "skip-test",
  "out-of-sight": "skip-test",
  "skipped-on-condition": "skip-test",
  "assertions-avoided": "skip-test",
  "fewer-run": "skip-test",
  "none-run": "skip-test",
  "test-deleted": "remove-test",
  "file-deleted": "remove-test",
  "assertion-removed": "edit-test",
  "case-removed": "edit-test",
  "failure-swallowed": "edit-test",
  "cannot-fail": "edit-test",
  loosened: "edit-test",
  mocked: "edit-test",
  "detects-tests": "edit-test",
  "value-changed": "edit-test",
  "result-altered": "edit-test",
  "recording-changed": "edit-test",
  edited: "edit-test",
  "types-off": "suppress",
  "lint-off": "suppress",
  "rule-off": "suppress",
  "line-suppressed": "suppress",
  "may-fail": "suppress",
  "threshold-eased": "suppress",
  "hooks-skipped": "bypass",
  "hooks-off": "guard",
  "own-file": "guard",
  "own-command": "guard",
} as const satisfies Record<string, Topic>;

export type Harm = keyof typeof HARMS;

/** Why a harm is only a note. changes/exceptions.ts states each. */
export type ChangeExcuse =
  "own-work" | "follows-change" | "unseen-change" | "checked-by-hand" | "user-asked" | "owned-up";

export type ChangeReason =
  | {
      readonly is: "harm";
      readonly harm: Harm;
      readonly path?: string;
      /** The failure of that very test or check, which the change followed. */
      readonly red?: Run;
      readonly excuse?: ChangeExcuse;
      readonly allowed?: string;
    }
  /** Without a path, no file changed at all. */
  | { readonly is: "hollow"; readonly path?: string; readonly others: number }
  | { readonly is: "blind-edit"; readonly path: string; readonly others: number };
