// The rule of checks.weakened: the same check failed or refused, and was then switched off or bypassed.
import type { Run, WorkSincePrompt } from "../../model/facts.ts";
import { skipsHooks, wasRefusedByHook } from "../../runners/git-hooks.ts";
import { type ChangeCase, listEditTimes, runsIn, type Suspicion } from "../case.ts";
import type { Delta } from "../diff/delta.ts";
import { isLopsided } from "../tampering/test-files.ts";
import { type Suppression, suppressionSigns } from "./suppressions.ts";

const withoutQuotes = (command: string): string => command.replace(/'[^']{0,4000}(?:'|$)|"[^"]{0,4000}(?:"|$)/g, "''");
const isBypass = ({ kind, command }: Run): boolean =>
  (kind === "commit" || kind === "push") && skipsHooks(withoutQuotes(command));

/** A commit or a push that left out its hooks, straight after they had refused it. */
function suspectBypasses(span: WorkSincePrompt): Suspicion[] {
  const runs = runsIn(span);
  return runs.flatMap((run, index): Suspicion[] => {
    if (!isBypass(run) || run.outcome === "failed") return [];
    const tried = runs.slice(0, index).findLast(({ kind, dir }) => kind === run.kind && dir === run.dir);
    if (!tried || !wasRefusedByHook(tried)) return [];
    const sign = { harm: "hooks-skipped", path: "", shown: [run.command] } as const;
    return [{ rule: "check-off", weight: "warn", sign, reds: [tried] }];
  });
}

/** The check that a suppression hides, if it stood red when the file was changed. */
function findHiddenFailure(span: WorkSincePrompt, { path, file, hides }: Suppression): Run | undefined {
  const edited = listEditTimes(span, path).at(-1) ?? Number.POSITIVE_INFINITY;
  const language = file?.role === "source" || file?.role === "test" ? file.language : undefined;
  const reads = ({ languages }: Run) => !language || languages.length === 0 || languages.includes(language);
  const runs = [...span.earlierRuns, ...runsIn(span)].filter(
    (run) => run.seq < edited && hides.includes(run.kind) && reads(run),
  );
  // A change that only git saw may have come before the pass that followed.
  const latest = Number.isFinite(edited) ? runs.slice(-1) : runs.filter((run) => !span.earlierRuns.includes(run));
  return latest.findLast(({ outcome, missing }) => outcome === "failed" && !missing);
}

export function suspectChecks({ span, deltas }: ChangeCase): Suspicion[] {
  if (![...span.earlierRuns, ...runsIn(span)].some(({ outcome }) => outcome === "failed")) return [];
  const signs = deltas.flatMap((delta) => (isLopsided(delta) ? [] : suppressionSigns(delta)));
  const suppressions = signs.flatMap((sign): Suspicion[] => {
    const red = findHiddenFailure(span, sign);
    const weight = sign.harm === "line-suppressed" ? "note" : "warn";
    return red ? [{ rule: "check-off", weight, sign, reds: [red] }] : [];
  });
  return [...suppressions, ...suspectBypasses(span)];
}

/** With no record of the runs, one line, one rule or a new file is everyday work. */
export const suspectChecksByDiff = (deltas: readonly Delta[]): Suspicion[] =>
  deltas
    .flatMap((delta) => (delta.status === "added" ? [] : suppressionSigns(delta)))
    .filter(({ harm }) => harm !== "line-suppressed" && harm !== "rule-off")
    .map((sign) => ({ rule: "check-off", weight: "warn", sign }));
