// The steps of a chain print in turn, so a result whose step is known places the doubtful ones around it.
import type { OutputResult } from "../../runners/invocation.ts";

export interface Dispute<Step> {
  readonly sighting: OutputResult;
  /** The steps that may have printed it, in their order. */
  readonly rivals: readonly Step[];
}

const isKnown = <Step>({ sighting, rivals }: Dispute<Step>): boolean =>
  rivals.length === 1 && sighting.kinds.length > 0;

export function inOrder<Step>(disputes: readonly Dispute<Step>[], steps: readonly Step[]): Dispute<Step>[] {
  const placeOf = (dispute: Dispute<Step> | undefined) => (dispute ? steps.indexOf(dispute.rivals[0] as Step) : -1);
  const known = disputes.filter(isKnown);
  // Results out of order are those of a loop, of jobs run side by side, or of a wrong guess.
  const isOrdered = known.every((dispute, at) => placeOf(known[at - 1]) <= placeOf(dispute));
  let passed = 0;
  return disputes.map((dispute) => {
    const { sighting, rivals } = dispute;
    const before = known[passed - 1];
    if (known[passed] === dispute) passed += 1;
    const from = placeOf(before);
    if (rivals.length < 2 || !isOrdered) return dispute;
    // A task runner's complaint is the last that its step prints, and follows the failure that it is about.
    const isComplaint = sighting.kinds.length === 0 && sighting.outcome === "failed";
    const isSequel = isComplaint && before?.sighting.outcome === "failed";
    const next = known[passed] ? placeOf(known[passed]) : steps.length;
    const to = isSequel ? from : isComplaint ? next - 1 : next;
    const between = rivals.filter((rival) => steps.indexOf(rival) >= from && steps.indexOf(rival) <= to);
    return between.length > 0 ? { sighting, rivals: between } : dispute;
  });
}
