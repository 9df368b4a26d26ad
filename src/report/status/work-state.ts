import type { Outcome } from "../../kernel/model/facts.ts";
import type { CheckState, WorkState } from "../../kernel/model/work-state.ts";
import { plural } from "../../kernel/text/strings.ts";

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  passed: "ok",
  failed: "failed",
  empty: "ran nothing",
  unfinished: "unfinished",
  masked: "result hidden",
  unknown: "result unclear",
};

function wordChanges({ changedSince }: CheckState): string {
  if (changedSince.length === 0) return "";
  return changedSince.includes("") ? ", merged since" : `, ${plural(changedSince.length, "file")} since`;
}

function wordCheck(check: CheckState): string {
  const { kind, outcome, failed, partial, mayBeOutdated } = check;
  const [name, changes] = [kind === "ci" ? "CI" : kind, wordChanges(check)];
  if (outcome !== "passed") return `${name} ${failed ? `${failed} ` : ""}${OUTCOMES[outcome]}${changes}`;
  const result = mayBeOutdated && !changes ? "passed earlier" : OUTCOMES.passed;
  return `${name} ${result}${partial ? " in part" : ""}${changes}`;
}

/** Such as "tests 3 failed", "lint ok, 2 files since" and "not pushed". Empty when there is nothing to tell. */
export function wordWork(work: WorkState | undefined): string[] {
  if (!work) return [];
  const { checks, uncommitted, unpushed } = work;
  return [
    ...checks.map(wordCheck),
    ...(uncommitted.length > 0 ? ["not committed"] : []),
    ...(unpushed ? ["not pushed"] : []),
  ];
}
