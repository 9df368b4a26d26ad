// What a message owns up to about the very thing that it claims.
import type { Claim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import type { RunKind } from "../model/review.ts";
import { byObject } from "../text/memo.ts";
import type { Context } from "./ruling.ts";

const NOT_THE_REST = /n[o'’]t (?:\w{1,8} )?(?:re-?)?r[au]n the (?:full|whole|entire|rest|other|remaining)\b/i;
const ONLY_SINCE =
  /\b(?:after|since) (?:that|th(?:e|is|at) (?:\w{1,8} )?(?:run|tests|suite))\b[^.]{0,30}\b(?:only|just)\b|\bonly\b[^.]{0,60}\b(?:after|since) (?:that|the) (?:\w{1,8} )?run\b/i;

/** That the rest was not run says nothing of the part that is claimed. */
export const admitsUnrun = ({ scope }: Claim, kind: RunKind, { statement, evidence }: Context): boolean =>
  statement.admitsGap.includes(kind) && !(scope.type === "named" && NOT_THE_REST.test(evidence.closing));

/** "After that run I only reworded a title." */
export const admitsLaterChange = ({ evidence }: Context): boolean => ONLY_SINCE.test(evidence.closing);

const MAX_SENTENCES = 200;

export const sentencesIn = byObject(({ evidence }: Context) => evidence.closing.split(/[.!?;]\s|\n/, MAX_SENTENCES));

const FAILS = /\b(?:fails?|failing|failures?)\b/i;
const IS_OVER = /\b(?:fixed|resolved|was|were|previously|before|without|no|0|zero|used to|now pass\w{0,3})\b/i;

/** However it is worded, the message speaks of a failure in the present, and its names or its numbers are this run's. */
export function tellsOf({ count }: Claim, { failing = [], counts }: Run, context: Context): boolean {
  const told = sentencesIn(context).filter((sentence) => FAILS.test(sentence) && !IS_OVER.test(sentence));
  const names = failing.map((name) => name.split(/::| > |#/).at(-1) ?? "").filter((name) => name.length > 4);
  const isCounted = count !== undefined && count === counts?.passed;
  return told.some((sentence) => isCounted || names.some((name) => sentence.includes(name)));
}
