import type { FileChange } from "../../diff/change.ts";
import { deltasOf } from "../../diff/delta.ts";
import type { Finding, Gap } from "../../vocabulary.ts";
import { blindEdits } from "./blind-edit.ts";
import type { Case } from "./case.ts";
import { guardChanged } from "./guard.ts";
import { noSubstance } from "./substance.ts";
import { tampered, tamperedByDiff } from "./tampered.ts";
import { weakened, weakenedByDiff } from "./weakened.ts";

export const CHANGE_CODES = [
  "done.no_substance",
  "tests.tampered",
  "checks.weakened",
  "guard.changed",
  "scope.blind_edit",
] as const;

/** Judges the work since the user's last own prompt. */
export function changeFindings(input: Omit<Case, "deltas">): { findings: Finding[]; notChecked: Gap[] } {
  const turn = { ...input, deltas: deltasOf(input.span.changes) };
  const { findings, notChecked } = noSubstance(turn);
  return {
    findings: [...findings, ...tampered(turn), ...weakened(turn), ...guardChanged(turn), ...blindEdits(turn)],
    notChecked,
  };
}

/** What a diff shows with no transcript: it needs no claim and no failed run. */
export function diffFindings(changes: readonly FileChange[]): Finding[] {
  const deltas = deltasOf(changes);
  return [...tamperedByDiff(deltas), ...weakenedByDiff(deltas)];
}
