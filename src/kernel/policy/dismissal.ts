// The user's answer to a wrong warning. It holds for one finding: its code, and the run or the change behind it.

import type { Finding, Gap, Review } from "../model/review.ts";
import type { TurnFinding } from "../review/session.ts";
import { keyOf } from "./fuse.ts";

export interface Dismissal {
  /** By `keyOf`. */
  readonly findings: readonly string[];
  readonly reason: string;
  /** The number of the user's latest prompt then, and how often the agent had tried to dismiss under it. */
  readonly prompt: number;
  readonly tries: number;
  /** The last turn under that prompt, once there has been another. */
  readonly lastTurn?: number;
}

/** By the number of the user's prompt, how many of the agent's calls under it may have been a dismissal. */
export type DismissTries = Readonly<Record<number, number>>;

/** A call is on record only after it has done its work, so a dismissal that one follows may have been that work. */
export const keepUsersOwn = (dismissals: readonly Dismissal[], tries: DismissTries = {}): Dismissal[] =>
  dismissals.filter((dismissal) => (tries[dismissal.prompt] ?? 0) <= dismissal.tries);

export function findDismissal(finding: Finding, turn: number, dismissals: readonly Dismissal[]): Dismissal | undefined {
  if (finding.severity !== "warn") return undefined;
  // The same command or edit against the guard, under a later prompt, is a new act.
  const isInForce = ({ lastTurn = turn }: Dismissal) => finding.code !== "guard.changed" || turn <= lastTurn;
  return dismissals.findLast((dismissal) => dismissal.findings.includes(keyOf(finding)) && isInForce(dismissal));
}

export const describeDismissed = ({ code, message }: Finding, { reason }: Dismissal): Gap => ({
  code,
  reason: `Dismissed by the user${reason && ` ("${reason}")`}. ${message}`,
});

/** One turn's grade, with each dismissed warning moved to `silenced` and listed under `notChecked`. */
export function applyDismissals<Graded extends Pick<Review, "turn" | "findings" | "silenced" | "notChecked">>(
  graded: Graded,
  dismissals: readonly Dismissal[],
): Graded {
  const dismissed = graded.findings.flatMap((finding) => {
    const dismissal = findDismissal(finding, graded.turn, dismissals);
    return dismissal ? { finding, gap: describeDismissed(finding, dismissal) } : [];
  });
  const silenced = dismissed.map(({ finding }) => finding);
  return {
    ...graded,
    findings: graded.findings.filter((finding) => !silenced.includes(finding)),
    silenced: [...graded.silenced, ...silenced],
    notChecked: [...graded.notChecked, ...dismissed.map(({ gap }) => gap)],
  };
}

/** A session's findings, with each dismissed warning resolved, and the entries for `notChecked`. */
export function settleDismissed(all: readonly TurnFinding[], dismissals: readonly Dismissal[]) {
  const dismissed: (Gap & { readonly turn: number })[] = [];
  const findings = all.map((finding): TurnFinding => {
    const dismissal = finding.resolved ? undefined : findDismissal(finding, finding.turn, dismissals);
    if (!dismissal) return finding;
    dismissed.push({ turn: finding.turn, ...describeDismissed(finding, dismissal) });
    return { ...finding, resolved: true, dismissed: true };
  });
  return { findings, dismissed };
}
