// What a later turn makes of an earlier warning. The hook carries these from stop to stop, as a regrade does.
import type { Evidence } from "../evidence/state.ts";
import type { Claim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import type { Finding, Review } from "../model/review.ts";
import { keyOf } from "../policy/fuse.ts";
import { judge } from "../verdicts/judge.ts";
import { type Followed, followRestores } from "./restored.ts";
import { gatherGrounds, SAYS_NOTHING } from "./turn.ts";

export const MAX_OPEN = 20;

export interface OpenWarning<Raised extends Finding = Finding & { readonly turn: number }> {
  readonly finding: Raised;
  /** How far the record went when it was raised. */
  readonly seq: number;
}

/** The same claim with none of its details: it is the work that a later turn can settle, not the wording. */
export function isBackedNow({ code, quote = "" }: Finding, evidence: Evidence, needsAll = false): boolean {
  const [kind, fault] = code.split(".") as [Claim["kind"], string];
  if (fault === "no_substance" || kind === "file") return false;
  const claim: Claim = { kind, quote, scope: { type: needsAll || fault === "subset" ? "all" : "plain" } };
  return judge(claim, gatherGrounds(evidence, SAYS_NOTHING)).verdict === "supported";
}

/** Whether the turn that is ending, which did not raise it again, settles a warning. `restored` holds keys. */
export function isSettledBy(
  { finding, seq }: OpenWarning<Finding>,
  { claims }: Pick<Review, "claims">,
  evidence: Evidence,
  restored: readonly string[],
): boolean {
  const { code, verdict } = finding;
  const { touches, spanStart, toolCalls, runs } = evidence;
  if (code === "done.no_substance") {
    const saysDone = claims.some((claim) => claim.kind === "done" && claim.verdict !== "unsupported");
    return saysDone && touches.some((edit) => edit.seq > spanStart);
  }
  if (!verdict) return (claims.length > 0 && seq > spanStart && toolCalls > 0) || restored.includes(keyOf(finding));
  const isNews = (run: Run) => run.seq > seq && (code.startsWith(run.kind) || code.startsWith("checks."));
  return runs.some(isNews) && isBackedNow(finding, evidence);
}

/** Plain JSON. */
export interface CarriedWarnings {
  readonly open: readonly OpenWarning[];
  readonly followed: readonly Followed[];
}

/** The warnings that stand once this turn has ended, each at the latest turn that raised it. */
export function carryWarnings(
  earlier: CarriedWarnings | undefined,
  review: Review,
  evidence: Evidence,
): CarriedWarnings {
  const followed = [...(earlier?.followed ?? [])];
  const restored = followRestores(followed, evidence, review.findings);
  const raised = review.findings.filter(({ severity }) => severity === "warn");
  const keys = raised.map(keyOf);
  const kept = (earlier?.open ?? []).filter(
    (warning) => !keys.includes(keyOf(warning.finding)) && !isSettledBy(warning, review, evidence, restored),
  );
  const added = raised.map((finding) => ({ finding: { turn: review.turn, ...finding }, seq: evidence.seq }));
  return { open: [...kept, ...added].slice(-MAX_OPEN), followed };
}
