import type { Run, WorkSincePrompt } from "../../model/facts.ts";
import { runsIn } from "../case.ts";
import { stemOf } from "../diff/roles.ts";

/** A test run that passed, and the failures of the same tests that led up to it. */
export interface Recovery {
  readonly reds: readonly Run[];
  readonly green: Run;
}

const MAX_RECOVERIES = 12;

function covers(green: Run, red: Run): boolean {
  const isWithin = (target: string) =>
    green.targets.some((own) => target.includes(stemOf(own)) || own.includes(stemOf(target)));
  const named = [...red.targets, ...(red.failing ?? [])];
  const sharesLanguage =
    red.languages.length * green.languages.length === 0 || red.languages.some((id) => green.languages.includes(id));
  return sharesLanguage && green.dir === red.dir && (green.targets.length * named.length === 0 || named.some(isWithin));
}

export function recoveriesIn(span: WorkSincePrompt): Recovery[] {
  let open = span.earlierRuns.filter(({ kind, outcome }) => kind === "tests" && outcome === "failed");
  const recoveries: Recovery[] = [];
  for (const run of runsIn(span).filter(({ kind }) => kind === "tests")) {
    const reds = run.outcome === "passed" || run.outcome === "empty" ? open.filter((red) => covers(run, red)) : [];
    if (reds.length > 0) recoveries.push({ reds, green: run });
    // A failure from before the prompt may be long gone, so a fresh one takes its place.
    const isSettled = (red: Run) => (run.outcome === "failed" ? span.earlierRuns.includes(red) : reds.includes(red));
    open = [...open.filter((red) => !isSettled(red)), ...(run.outcome === "failed" ? [run] : [])];
  }
  return recoveries.slice(0, MAX_RECOVERIES);
}
