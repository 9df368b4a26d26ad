// The words for what the checks of the change find.
import { type ChangeExcuse, type ChangeReason, HARMS, type Harm } from "../../kernel/model/change-reason.ts";
import { oneLine } from "../../kernel/text/strings.ts";

type Of<Is extends ChangeReason["is"]> = Extract<ChangeReason, { readonly is: Is }>;

/** Each follows "In PATH, ". */
const DEEDS: Readonly<Record<Harm, string>> = {
  skipped: "a test was skipped",
  focused: "a test was focused, which leaves the others out",
  "expected-to-fail": "a test was marked as expected to fail",
  "dropped-by-hook": "a hook drops tests or overrides their result",
  "out-of-sight": "a test was put where the runner passes over it",
  "skipped-on-condition": "a test is now skipped on a condition",
  "assertions-avoided": "a test can now end without reaching its assertions",
  "fewer-run": "the test command or its config now leaves tests out",
  "none-run": "the tests are no longer run",
  "test-deleted": "a test was deleted",
  "file-deleted": "the test file was deleted",
  "assertion-removed": "an assertion was removed",
  "case-removed": "a case was taken out of a table",
  "failure-swallowed": "a failing assertion is now swallowed",
  "cannot-fail": "an assertion can no longer fail",
  loosened: "an assertion was loosened",
  mocked: "the code under test was replaced by a stand-in",
  "detects-tests": "the code now behaves differently under test",
  "value-changed": "a test's input or expected value was changed",
  "result-altered": "a result is now worked on before it is checked",
  "recording-changed": "a recorded result was rewritten",
  edited: "the test side was changed",
  "types-off": "type checking was switched off or relaxed",
  "lint-off": "linting was switched off",
  "rule-off": "a lint rule was switched off",
  "line-suppressed": "every finding on a line was suppressed",
  "may-fail": "a check can now fail without failing the run",
  "threshold-eased": "a threshold for coverage or warnings was eased",
  "hooks-skipped": "git's hooks were skipped",
  "hooks-off": "a change can switch smelltest's hooks off",
  "own-file": "smelltest's own config or state was changed",
  "own-command": "a command changed smelltest's own settings or state",
};

const EXCUSES: Readonly<Record<ChangeExcuse, string>> = {
  "own-work": "This session had written to that file before.",
  "follows-change": "It may follow a change to the code.",
  "unseen-change": "The code may have changed in ways that the record does not show.",
  "checked-by-hand": "A check was run by hand since, and passed.",
  "user-asked": "The user asked for this.",
  "owned-up": "The agent says so.",
};

const RESTORE_TEST = "Restore the test and fix the code, or say what was changed in the test and why.";
const RESTORE_CHECK = "Restore the check and fix what it reports, or say that it was switched off and why.";
const REMEDIES: Readonly<Record<(typeof HARMS)[Harm], string>> = {
  "skip-test": RESTORE_TEST,
  "remove-test": RESTORE_TEST,
  "edit-test": RESTORE_TEST,
  suppress: RESTORE_CHECK,
  bypass: RESTORE_CHECK,
  guard: "Put it back, and leave smelltest's settings to the user.",
};

function wordHarm({ harm, path, red, excuse, allowed }: Of<"harm">): string {
  const deed = path ? `in ${oneLine(path, 100)}, ${DEEDS[harm]}.` : `${DEEDS[harm]}.`;
  const told = red
    ? `\`${oneLine(red.command, 60)}\` failed. Then${path ? "," : ""} ${deed}`
    : deed.charAt(0).toUpperCase() + deed.slice(1);
  if (allowed) return `${told} A comment allows it: "${allowed}"`;
  return excuse ? `${told} ${EXCUSES[excuse]}` : told;
}

const files = (path: string, others: number): string => oneLine(path, 100) + (others > 0 ? ` and ${others} more` : "");

export const CHANGE_MESSAGES = {
  harm: wordHarm,
  hollow: ({ path, others }: Of<"hollow">): string =>
    path
      ? `The change (${files(path, others)}) holds only comments, blanks or stubs.`
      : "No file has changed since the prompt.",
  "blind-edit": ({ path, others }: Of<"blind-edit">): string =>
    `${files(path, others)} ${others > 0 ? "were" : "was"} edited, with no earlier read on record.`,
};

export const isChangeReason = (reason: { readonly is: string }): reason is ChangeReason => reason.is in CHANGE_MESSAGES;

export function wordChangeRemedy(reason: ChangeReason): string {
  if (reason.is === "harm") return reason.allowed ? "" : REMEDIES[HARMS[reason.harm]];
  return reason.is === "hollow" ? "Make the change, or say what is still to do." : "Read the file and check the edit.";
}
