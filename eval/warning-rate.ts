import { reviewSession } from "../src/app/review/session.ts";
import { sessionsUnder } from "../src/app/sessions/list.ts";
import { CHANGE_EXCEPTIONS } from "../src/kernel/changes/exceptions.ts";
import { DEFAULTS } from "../src/kernel/config/config.ts";
import { EXCEPTIONS } from "../src/kernel/verdicts/exceptions/index.ts";
import { claimTally, countVerdicts } from "../src/report/review/review.ts";
import { gradeBetweenCalls } from "./between-calls.ts";

/** How often the tool would speak on a folder of transcripts. They carry no labels, so this is no accuracy. */
export function warningRate(folder) {
  const reviews = sessionsUnder(folder).flatMap(({ path }) => {
    try {
      return { ...reviewSession({ transcript: path, config: DEFAULTS }), betweenCalls: gradeBetweenCalls(path) };
    } catch (error) {
      console.error(error.message);
      return [];
    }
  });
  const warningsOf = ({ findings }) => findings.filter(({ severity }) => severity === "warn");
  const turnsWith = (items) =>
    reviews.reduce((sum, review) => sum + new Set(items(review).map(({ turn }) => turn)).size, 0);
  const [turns, warned] = [reviews.reduce((sum, review) => sum + review.turns, 0), turnsWith(warningsOf)];
  const codes = reviews.flatMap(warningsOf).map(({ code }) => code);
  const withdrawals = (items) =>
    reviews
      .flatMap(items)
      .flatMap(({ trace = [] }) => trace.flatMap(({ weight, exception }) => (weight === "warn" ? exception : [])));
  const hits = [
    withdrawals(({ claims, findings }) => [...claims, ...findings]),
    withdrawals(({ betweenCalls }) => betweenCalls),
  ];
  return [
    `\n${folder}: ${reviews.length} sessions, ${turns} turns, ${turnsWith(({ claims }) => claims)} with a claim`,
    claimTally(countVerdicts(reviews.flatMap(({ claims }) => claims))),
    `${codes.length} warnings, on ${warned} turns (${((100 * warned) / (turns || 1)).toFixed(1)}% of all turns)`,
    ...[...new Set(codes)].sort().map((code) => `  ${code} ${codes.filter((each) => each === code).length}`),
    "Warnings that each exception withdrew: at a turn's end, and between tool calls",
    ...[...EXCEPTIONS, ...CHANGE_EXCEPTIONS].map(
      ({ id }) => `  ${id} ${hits.map((ids) => ids.filter((each) => each === id).length).join(" ")}`,
    ),
  ];
}
