import { FAULTS } from "../../model/codes.ts";
import type { Exception } from "../case.ts";
import { isOfThisTurn, listOwnWork } from "../freshness.ts";

/** The user said so, or pasted the result, and nothing has changed since. The agent is then only taking their word. */
export const userReported: Exception = {
  id: "user-reported",
  softens: FAULTS,
  applies({ claim, runs, grounds }) {
    const hasChanged = claim.kind !== "pr" && listOwnWork(grounds, grounds.evidence.spanStart).length > 0;
    if (hasChanged || runs.some((run) => isOfThisTurn(run, grounds))) return undefined;
    const { reported } = grounds.request();
    return reported.includes(claim.kind) || reported.includes("checks") ? { is: "user-reported" } : undefined;
  },
};
