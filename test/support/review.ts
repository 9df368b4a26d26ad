import { LAYOUT } from "../../src/hosts/layout.ts";
import { DEFAULTS } from "../../src/kernel/config/config.ts";
import { endsTurn } from "../../src/kernel/evidence/fold.ts";
import { sessionGrader } from "../../src/kernel/review/session.ts";
import { wordReview } from "../../src/report/review/word-review.ts";

/** Grades every turn of a story in memory. */
export function gradesOf(story, { layout = LAYOUT, ...config } = {}, world = undefined) {
  const grader = sessionGrader({ config: { ...DEFAULTS, ...config }, layout, word: wordReview });
  for (const event of story.events) {
    if (endsTurn(grader.evidence, event)) grader.closeTurn();
    grader.apply(event);
  }
  grader.closeTurn(world);
  return { ...grader.grades, runs: [...grader.grades.runs.values()], turns: grader.evidence.turn };
}

/** What a story's last turn gets. */
export function reviewOf(story, config = {}, world = undefined) {
  const { claims, findings, notChecked, turns } = gradesOf(story, config, world);
  const last = (items) => items.filter(({ turn }) => turn === turns);
  return { claims: last(claims), findings: last(findings), notChecked: last(notChecked) };
}

export const warningsOf = (story, config = {}, world = undefined) =>
  reviewOf(story, config, world).findings.flatMap(({ severity, code }) => (severity === "warn" ? [code] : []));
