import { applyDisabled } from "../../kernel/config/disabled.ts";
import type { Grade, RaisedFinding } from "../../kernel/model/grade.ts";
import type { Reason } from "../../kernel/model/reason.ts";
import type { Finding, Review } from "../../kernel/model/review.ts";
import { wordReason, wordRemedy } from "./reasons.ts";

const outputOf = (reason: Reason): string => ("run" in reason ? reason.run.evidence : "");

export function wordFinding({ code, severity, reason, ...rest }: RaisedFinding): Finding {
  return {
    code,
    severity,
    message: wordReason(reason),
    remedy: wordRemedy(reason),
    evidence: outputOf(reason),
    ...rest,
  };
}

/** A turn's grade in words, less the findings that the config switches off. */
export function wordReview(grade: Grade, disabledCodes: readonly string[]): Review {
  const claims = grade.claims.map(({ reason, trace, ...claim }) => ({
    ...claim,
    reason: wordReason(reason),
    evidence: outputOf(reason),
    trace,
  }));
  const open = claims.flatMap(({ kind, verdict, reason }) =>
    verdict === "inconclusive" ? { code: `${kind}.inconclusive`, reason } : [],
  );
  const { findings, silenced, notChecked } = applyDisabled(grade.findings.map(wordFinding), disabledCodes);
  return { ...grade, claims, findings, silenced, notChecked: [...open, ...grade.notChecked, ...notChecked] };
}
