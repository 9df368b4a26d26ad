// What the output shows of which steps ran and failed, for the solver of exit statuses.
import { type Fates, NONZERO, RAN, SKIPPED, ZERO } from "../shell/status.ts";
import type { Step } from "../shell/steps.ts";
import type { Subject } from "../shell/syntax.ts";
import type { Candidate } from "./attribution.ts";

/** A step that printed a result ran, and a tool that printed a failure did not exit 0. */
export function addClues(candidates: readonly Candidate[], clues: Map<Subject, Fates>): void {
  for (const { step, invocation, sightings, confused } of candidates) {
    if (sightings.length === 0 || confused || clues.has(step.source)) continue;
    const last = sightings.at(-1);
    // A diagnostic fails a compiler or a linter, while a failing test may yet be retried.
    const final = last?.weight === "summary" || invocation.kinds[0] !== "tests";
    const nothingToCommit = invocation.kinds[0] === "commit" && sightings.every(({ outcome }) => outcome === "empty");
    const bad = last?.outcome === "failed" || nothingToCommit;
    const fails = bad && final && !invocation.alwaysExitsZero && last?.runner === invocation.runner;
    clues.set(step.source, fails && invocation.via === "tool" ? NONZERO : RAN);
  }
}

const SETS_UP = /^(?:cd|pushd|source|\.)$/;
const SET_UP_FAILED = /no such file|not a directory|permission denied|can't cd|not found|too many arg|cannot find/i;

/** `cd` says so when it fails, so without a word from it the failure of a chain is another command's. */
export function addQuietSuccesses(steps: readonly Step[], output: string, clues: Map<Subject, Fates>): void {
  const quiet = steps.filter(
    ({ argv, errorsShown, source }) => SETS_UP.test(argv[0] ?? "") && errorsShown && !clues.has(source),
  );
  if (quiet.length > 0 && !SET_UP_FAILED.test(output))
    for (const { source } of quiet) clues.set(source, ZERO | SKIPPED);
}
