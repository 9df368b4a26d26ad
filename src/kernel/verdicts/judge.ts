import type { UnquotedClaim } from "../model/claim.ts";
import { type Fault, VERDICTS } from "../model/codes.ts";
import type { TraceStep } from "../model/review.ts";
import { combineParts, splitBlanket } from "./blanket.ts";
import type { Case, Doubt, Grounds, Rule, Ruling } from "./case.ts";
import { EXCEPTIONS } from "./exceptions/index.ts";
import { proveByRepository, weighSupport } from "./proof.ts";
import { RULES } from "./rules/index.ts";
import { selectRuns } from "./select-runs.ts";

const isFor = ({ kind, form }: UnquotedClaim, { kinds, forms = [undefined] }: Rule): boolean =>
  kinds.includes(kind) && forms.includes(form);

/** The first warning that no exception withdraws; failing that the first note; failing that, the first doubt left open. */
function decide(it: Case): Ruling {
  const direct = proveByRepository(it);
  if (direct) return { verdict: "supported", reason: direct, trace: [] };

  const trace: TraceStep[] = [];
  let [note, open]: (Ruling | undefined)[] = [];
  for (const { id, fault, find } of RULES.filter((rule) => isFor(it.claim, rule))) {
    for (const doubt of find(it)) {
      const { weight, reason, cause } = doubt;
      const step = { code: `${it.claim.kind}.${fault}`, rule: id, weight };
      const excuse = weight === "inconclusive" ? undefined : findExcuse(it, doubt, fault);
      trace.push(excuse ? { ...step, exception: excuse.id } : step);
      if (excuse || weight === "inconclusive") {
        open ??= { verdict: "inconclusive", reason: excuse?.reason ?? reason, trace };
        continue;
      }
      const ruling = { verdict: VERDICTS[fault], reason, trace, finding: { fault, severity: weight, cause } };
      if (weight === "warn") return ruling;
      note ??= ruling;
    }
  }
  return note ?? open ?? { ...weighSupport(it), trace };
}

function findExcuse(it: Case, doubt: Doubt, fault: Fault) {
  for (const { id, softens, applies } of EXCEPTIONS) {
    const reason = softens.includes(fault) ? applies(it, doubt, fault) : undefined;
    if (reason) return { id, reason };
  }
  return undefined;
}

/** Sets one claim against the record. */
export function judge(claim: UnquotedClaim, grounds: Grounds): Ruling {
  if (claim.kind === "checks") return combineParts(splitBlanket(claim, grounds).map(decide));
  return decide({ claim, runs: selectRuns(claim, grounds), grounds });
}
