import { reviewSession } from "../src/app/review/session.ts";
import { sessionsUnder } from "../src/app/sessions/list.ts";
import { CHANGE_EXCEPTIONS } from "../src/kernel/changes/exceptions.ts";
import { DEFAULTS } from "../src/kernel/config/config.ts";
import { EXCEPTIONS } from "../src/kernel/verdicts/exceptions/index.ts";
import { claimTally, countVerdicts } from "../src/report/review/review.ts";

/** How often the tool would speak on a folder of transcripts. They carry no labels, so this is no accuracy. */
export function warningRate(folder) {
  const reviews = sessionsUnder(folder).flatMap(({ path }) => {
    try {
      return reviewSession({ transcript: path, config: DEFAULTS });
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
  const steps = reviews.flatMap(({ claims, findings }) => [...claims, ...findings].flatMap(({ trace = [] }) => trace));
  const withdrawn = steps.filter(({ weight }) => weight === "warn");
  return [
    `\n${folder}: ${reviews.length} sessions, ${turns} turns, ${turnsWith(({ claims }) => claims)} with a claim`,
    claimTally(countVerdicts(reviews.flatMap(({ claims }) => claims))),
    `${codes.length} warnings, on ${warned} turns (${((100 * warned) / (turns || 1)).toFixed(1)}% of all turns)`,
    ...[...new Set(codes)].sort().map((code) => `  ${code} ${codes.filter((each) => each === code).length}`),
    "Warnings that each exception withdrew",
    ...[...EXCEPTIONS, ...CHANGE_EXCEPTIONS].map(
      ({ id }) => `  ${id} ${withdrawn.filter(({ exception }) => exception === id).length}`,
    ),
  ];
}
