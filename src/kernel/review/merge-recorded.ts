// A turn's diff, and the files' times, cannot be had again later, so the hook's record is joined to a later grading.
import { applyDisabled } from "../config/disabled.ts";
import { CHECK_KINDS, type Finding, type Gap } from "../model/review.ts";
import { keyOf } from "../policy/fuse.ts";
import type { RecordedTurn } from "../policy/recorded.ts";
import type { PastStop } from "../policy/replay.ts";
import type { Grades, TurnFinding } from "./session.ts";

export interface MergeInput extends Pick<Grades, "passedAt">, Partial<Pick<Grades, "restoredAt">> {
  readonly findings: readonly TurnFinding[];
  readonly notChecked?: readonly (Gap & { readonly turn?: number })[];
}

const OF_THE_DIFF = /^(?:tests\.tampered|checks\.weakened|done\.no_substance|guard\.changed)$/;
const PARTLY_SEEN = /^(?:diff\.|hook\.error|limit\.time|transcript\.(?:missing|foreign))/;

const same = (first: Finding, second: Finding): boolean => first.code === second.code && first.path === second.path;
const entriesOf = (turn: number, turns: readonly RecordedTurn[]) => turns.filter((entry) => entry.turn === turn);
const raisedIn = ({ findings, silenced }: RecordedTurn): Finding[] => [...findings, ...silenced];

/** The agent was sent back, did some work and claimed success again, and the hook no longer saw it. */
function wasPutRight(finding: Finding, turns: readonly RecordedTurn[]): boolean {
  const [blocked, next] = turns;
  if (blocked?.action !== "block" || !next || raisedIn(next).some((other) => same(other, finding))) return false;
  return next.toolCalls > 0 && next.verdicts.length > 0;
}

function isSettled(finding: Finding, turns: readonly RecordedTurn[], { passedAt, restoredAt }: MergeInput): boolean {
  if ((restoredAt?.[keyOf(finding)] ?? 0) > (turns[0]?.turn ?? 0)) return true;
  const [kind = ""] = finding.code.split(".");
  if (!finding.verdict || kind === "done" || kind === "file") return wasPutRight(finding, turns);
  const passedLater = (kind === "checks" ? CHECK_KINDS : [kind]).some(
    (each) => (passedAt[each] ?? 0) > (turns[0]?.turn ?? 0),
  );
  return passedLater || wasPutRight(finding, turns);
}

/** Git's diff outranks what the transcript's edits seem to add up to. */
function isClearedByGit(code: string, entries: readonly RecordedTurn[]): boolean {
  const isClear = (entry: RecordedTurn) =>
    (entry.verdicts.length > 0 || code === "guard.changed") &&
    !raisedIn(entry).some((other) => other.code === code) &&
    !entry.notChecked.some((gap) => PARTLY_SEEN.test(gap.code));
  return OF_THE_DIFF.test(code) && entries.length > 0 && entries.every(isClear);
}

/** All the findings, and the gaps that only the record knows of. */
export function mergeRecorded(graded: MergeInput, turns: readonly RecordedTurn[], disabledCodes: readonly string[]) {
  const findings = graded.findings.map((each) =>
    isClearedByGit(each.code, entriesOf(each.turn, turns)) ? { ...each, resolved: true } : each,
  );
  const gaps: (Gap & { readonly turn: number })[] = [];
  for (const [index, entry] of turns.entries()) {
    const [next, { turn }] = [turns[index + 1], entry];
    const isNew = (finding: Finding) =>
      !graded.findings.some(
        (other) =>
          other.turn >= turn && other.code === finding.code && (other.turn === turn || other.cause === finding.cause),
      ) && !next?.findings.some((other) => same(other, finding) && other.cause === finding.cause);
    const kept = applyDisabled(entry.findings.filter(isNew), disabledCodes);
    for (const finding of kept.findings)
      findings.push({ ...finding, turn, resolved: isSettled(finding, turns.slice(index, index + 2), graded) });

    const isHooksOwn = ({ code }: Gap) => code.startsWith("diff.") || entry.silenced.some((each) => each.code === code);
    const isListed = ({ code }: Gap) =>
      [graded.notChecked ?? [], graded.findings].some((list) =>
        list.some((other) => (other.turn ?? turn) === turn && other.code === code),
      );
    for (const gap of [...entry.notChecked.filter(isHooksOwn), ...kept.notChecked])
      if (!isListed(gap)) gaps.push({ turn, ...gap });
  }
  return { findings: findings.sort((first, second) => first.turn - second.turn), gaps };
}

/** The warnings that a turn ended with, whatever became of them later. */
export function warningsAt(
  { turn, warnings }: Pick<PastStop, "turn" | "warnings">,
  turns: readonly RecordedTurn[],
  disabledCodes: readonly string[],
): Finding[] {
  const entries = entriesOf(turn, turns);
  const byHook = applyDisabled(entries.at(-1)?.findings ?? [], disabledCodes).findings;
  const isNew = ({ code }: Finding) => !byHook.some((other) => other.code === code) && !isClearedByGit(code, entries);
  return [...byHook, ...warnings.filter(isNew)].filter(({ severity }) => severity === "warn");
}
