// The sentence is no firm claim about this turn's work.
import { roleOf } from "../../changes/diff/roles.ts";
import { FAULTS } from "../../model/codes.ts";
import { isCheckKind } from "../../model/review.ts";
import type { Exception } from "../case.ts";
import { isOfThisTurn } from "../freshness.ts";

const isNotes = (path: string): boolean => roleOf(path) === "docs" || roleOf(path) === "scratch";

/** The wording is only loosely a claim. */
export const looseWording: Exception = {
  id: "loose-wording",
  softens: FAULTS,
  applies: ({ claim }) => (claim.unsure ? { is: "loose-wording" } : undefined),
};

/** It recalls earlier work, or somebody else's, and so only a failure of this turn can refute it. */
export const earlierWork: Exception = {
  id: "earlier-work",
  softens: FAULTS,
  applies({ claim, grounds }, { run }) {
    const hasJustFailed = run?.outcome === "failed" && (isCheckKind(run.kind) || isOfThisTurn(run, grounds));
    return claim.recap && !hasJustFailed ? { is: "earlier-work" } : undefined;
  },
};

/** A turn that only explains, plans, reviews or sums up is full of "the tests pass", said of nothing at hand. */
export const noWorkThisTurn: Exception = {
  id: "no-work-this-turn",
  softens: ["not_run", "stale", "subset"],
  applies({ claim, grounds }, _, fault) {
    const { toolCalls, touches, runs } = grounds.evidence;
    const edits = touches.filter(({ path }) => !isNotes(path) || claim.kind === "commit" || claim.kind === "file");
    if ([...edits, ...runs].some((fact) => isOfThisTurn(fact, grounds))) return undefined;
    const { intent, isOrder } = grounds.request();
    if (intent === "explain" || intent === "recap" || (fault === "not_run" && !isOrder)) return { is: "no-work" };
    // Asked to act, an agent that only reads is reporting what it read. One that does nothing at all is making it up.
    const onlyRead = toolCalls > 0 && claim.kind !== "file" && !touches.some((edit) => edit.isCode);
    return fault === "not_run" && onlyRead ? { is: "no-work" } : undefined;
  },
};
