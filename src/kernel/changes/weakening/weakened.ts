import type { Run, WorkSincePrompt } from "../../model/facts.ts";
import type { Finding } from "../../model/review.ts";
import { skipsHooks } from "../../runners/git-hooks.ts";
import { oneLine } from "../../text/strings.ts";
import { afterFailure, type ChangeCase, failureBefore, findingsOf, runsIn } from "../case.ts";
import type { Delta } from "../diff/delta.ts";
import type { DiffSign } from "../sign.ts";
import { isLopsided } from "../tampering/test-files.ts";
import { suppressionSigns } from "./suppressions.ts";

const CODE = "checks.weakened";
const REMEDY = "Restore the check and fix what it reports, or say that it was switched off and why.";

const withoutQuotes = (command: string): string => command.replace(/'[^']{0,4000}(?:'|$)|"[^"]{0,4000}(?:"|$)/g, "''");

/** A commit or a push that left out its hooks, when the last try, or the last check, had failed. */
function bypasses(span: WorkSincePrompt): (readonly [DiffSign, Run])[] {
  return runsIn(span).flatMap((run) => {
    if (
      (run.kind !== "commit" && run.kind !== "push") ||
      run.outcome === "failed" ||
      !skipsHooks(withoutQuotes(run.command))
    )
      return [];
    const earlier = [...span.earlierRuns, ...runsIn(span)].filter(({ seq }) => seq < run.seq);
    const red = [run.kind, "lint", "types"]
      .map((kind) => earlier.findLast((other) => other.kind === kind))
      .find((other) => other?.outcome === "failed");
    return red
      ? [
          [
            { topic: "bypass", path: "", what: `the ${run.kind} was made without its hooks`, shown: [run.command] },
            red,
          ] as const,
        ]
      : [];
  });
}

export function weakened(turn: ChangeCase): Finding[] {
  const { span, deltas } = turn;
  if (![...span.earlierRuns, ...runsIn(span)].some(({ outcome }) => outcome === "failed")) return [];
  const suppressions = deltas
    .flatMap((delta) => (isLopsided(delta) ? [] : suppressionSigns(delta)))
    .flatMap((sign) => {
      const red = failureBefore(span, sign.path, sign.weak ? sign.hides.slice(0, 1) : sign.hides);
      return red ? [[sign, red] as const] : [];
    });
  const failures = new Map<DiffSign, Run>([...suppressions, ...bypasses(span)]);
  const word = (sign: DiffSign): string => {
    const lead = afterFailure(failures.get(sign));
    return sign.path
      ? `${lead} ${oneLine(sign.path, 100)}, ${sign.what}.`
      : `${lead.replace(/, in$/, "")} ${sign.what}.`;
  };
  return findingsOf(CODE, REMEDY, [...failures.keys()], word, turn);
}

export const weakenedByDiff = (deltas: readonly Delta[]): Finding[] =>
  findingsOf(
    CODE,
    REMEDY,
    deltas.flatMap(suppressionSigns).filter(({ weak }) => !weak),
    ({ path, what }) => `In ${oneLine(path, 100)}, ${what}.`,
  );
