import assert from "node:assert/strict";
import { test } from "node:test";
import { reviewOf } from "../../support/review.ts";

function describeRuling({ kind, verdict, trace }, findings) {
  if (verdict === "supported" || trace.length === 0) return verdict;
  if (verdict === "inconclusive") return `inconclusive by ${trace[0].exception ?? trace[0].rule}`;

  const { severity, code } = findings.find((each) => each.verdict === verdict && each.code.startsWith(`${kind}.`));
  const decisive = trace.findIndex(({ weight, exception }) => weight === severity && !exception);
  const excused = trace.slice(0, decisive).find(({ exception }) => exception);
  return `${severity} ${code} by ${trace[decisive].rule}${excused ? `, after ${excused.exception}` : ""}`;
}

/**
 * How each claim of the last turn was ruled, and by which rule or exception: "supported", "warn tests.stale by stale",
 * "inconclusive by tree-moved". "After" names an exception that withdrew an earlier doubt.
 */
export function describeRulings(session, { config = {}, world = undefined, withDone = false } = {}) {
  const { claims, findings } = reviewOf(session, config, world);
  const rulings = claims
    .filter(({ kind }) => withDone || kind !== "done")
    .map((each) => describeRuling(each, findings));
  return rulings.join("; ") || "no claim";
}

export function expectRulings(name, expected, session, options = {}) {
  test(name, () => assert.equal(describeRulings(session, options), expected));
}
