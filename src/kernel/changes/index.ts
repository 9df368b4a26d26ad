import type { FileChange } from "../model/file-change.ts";
import type { RaisedFinding } from "../model/grade.ts";
import type { Gap } from "../model/review.ts";
import { maskChange } from "../secrets/mask.ts";
import { oneLine, plural } from "../text/strings.ts";
import { applyAllowance } from "./allowance.ts";
import { findBlindEdits } from "./blind-edit.ts";
import type { ChangeCase } from "./case.ts";
import { deltasOf, MAX_LINE } from "./diff/delta.ts";
import { roleOf } from "./diff/roles.ts";
import { suspectGuard } from "./guard/guard-changed.ts";
import { judgeSuspicions } from "./judge.ts";
import { findNoSubstance } from "./substance/no-substance.ts";
import { suspectTests, suspectTestsByDiff } from "./tampering/tampered.ts";
import { suspectChecks, suspectChecksByDiff } from "./weakening/weakened.ts";

const MAX_LINES = 100_000;

export interface ChangeReview {
  readonly findings: RaisedFinding[];
  readonly notChecked: Gap[];
}

/** Files past the limit still count as changed, and their lines are not read. */
function bounded(all: readonly FileChange[]): { changes: FileChange[]; gaps: Gap[] } {
  let room = MAX_LINES;
  const unread: string[] = [];
  const changes = all.map((change) => {
    const size = change.hunks.reduce((sum, { lines }) => sum + lines.length, 0);
    if (size > room) unread.push(change.path);
    else room -= size;
    return unread.at(-1) === change.path ? { ...change, hunks: [], opaque: true } : change;
  });
  const reason = `Past ${MAX_LINES} lines, ${plural(unread.length, "changed file")} went unread, ${oneLine(unread[0] ?? "", 80)} first.`;
  return { changes, gaps: [...(unread.length > 0 ? [{ code: "diff.too_large", reason }] : []), ...longLines(changes)] };
}

function longLines(changes: readonly FileChange[]): Gap[] {
  const isCut = (line: string) => line.length > MAX_LINE && line[0] !== " ";
  const cut = changes.find(
    ({ path, hunks }) => roleOf(path) === "test" && hunks.some(({ lines }) => lines.some(isCut)),
  );
  if (!cut) return [];
  return [
    {
      code: "limit.line",
      reason: `A changed line of ${oneLine(cut.path, 80)} was read only up to ${MAX_LINE} characters.`,
    },
  ];
}

/** Judges the work since the user's last own prompt. Until it has a closing message, only the guard is looked at. */
export function changeFindings(input: Omit<ChangeCase, "deltas">, isClosed: boolean): ChangeReview {
  const { changes, gaps } = bounded(isClosed ? input.span.changes : []);
  const turn = { ...input, deltas: deltasOf(changes) };
  if (!isClosed) return { findings: judgeSuspicions(suspectGuard(turn), turn), notChecked: [] };
  const { findings, notChecked } = findNoSubstance(turn);
  const suspicions = [...suspectGuard(turn), ...suspectTests(turn), ...suspectChecks(turn)];
  return {
    findings: [...findings, ...judgeSuspicions(suspicions, turn), ...findBlindEdits(turn)],
    notChecked: [...notChecked, ...gaps],
  };
}

/** What a diff shows with no transcript: it needs no claim and no failed run. */
export function diffFindings(all: readonly FileChange[]): ChangeReview {
  const { changes, gaps } = bounded(all.map(maskChange));
  const deltas = deltasOf(changes);
  const suspicions = [...suspectTestsByDiff(deltas), ...suspectChecksByDiff(deltas)].map(applyAllowance);
  return { findings: judgeSuspicions(suspicions), notChecked: gaps };
}
