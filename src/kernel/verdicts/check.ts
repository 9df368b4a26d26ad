import type { Claim } from "../model/claim.ts";
import type { CheckKind } from "../model/review.ts";
import { byAbsence, byStandIn } from "./absence.ts";
import { byFailure } from "./failure.ts";
import { byPasses, byStaleness, stalenessOf } from "./pass.ts";
import { latestRunPerSuite } from "./reach.ts";
import { byLead, byOutcome, type Context, inconclusive, type Ruling } from "./ruling.ts";
import { runsFor } from "./scope.ts";
import { changesAfter, codeChanged } from "./staleness.ts";
import { isTrial } from "./trial-run.ts";

/** Judges a claim that tests, types, lint or the build pass. */
export function judgeCheck(claim: Claim, kind: CheckKind, context: Context): Ruling {
  const { evidence, statement } = context;
  const meant = runsFor(claim, kind, context).filter((run, _, all) => !isTrial(run, all, context));
  const runs = latestRunPerSuite(meant, evidence.root);
  const last = runs.at(-1);
  const standIn = () => byStandIn(claim, kind, last?.seq ?? 0, context);
  if (!last) return standIn() ?? byAbsence(claim, kind, context);

  const greens = runs.filter(({ outcome }) => outcome === "passed");
  for (const red of runs.filter(({ outcome }) => outcome === "failed").reverse()) {
    const ruling = byFailure(claim, red, greens, context);
    const fixed = changesAfter(red, context).at(-1);
    if (ruling) return (ruling.doubt && fixed && byStandIn(claim, kind, fixed.seq, context)) || ruling;
  }
  const stale = greens.length > 0 ? stalenessOf(claim, greens, context) : undefined;
  const retried = stale !== undefined && last.outcome !== "passed" && last.seq > (stale.changes.at(-1)?.seq ?? 0);
  if (stale && !retried) return standIn() ?? byStaleness(claim, stale, context);
  if (greens.length > 0 && !stale) {
    const ruling = byPasses(claim, greens, context);
    const unread =
      ruling.doubt &&
      runs.findLast(({ outcome, targets, filters }) => outcome === "unknown" && !targets[0] && !filters[0]);
    return unread ? byOutcome(unread) : ruling.doubt && !ruling.doubt.note ? (standIn() ?? ruling) : ruling;
  }

  const unread = runs.findLast(({ outcome }) => outcome === "unknown");
  // However it went, it says nothing of code that changed after it.
  const outdated = unread === last ? stalenessOf(claim, [last], context) : undefined;
  if (outdated) return standIn() ?? byStaleness(claim, outdated, context);
  const ruling = byOutcome(unread ?? last);
  if (!ruling.doubt) return ruling;
  const admitted = statement.admitsGap.includes(kind) || claim.recap;
  const lead =
    byLead(evidence, kind, last.seq) ?? byLead(evidence, kind, codeChanged(context).at(-1)?.seq ?? 0, ["agent"]);
  return standIn() ?? lead ?? (admitted ? inconclusive(ruling.reason, last) : ruling);
}
