// The runs of a tool that was called directly.

import { isCheckKind, type RunKind } from "../../model/review.ts";
import type { OutputResult } from "../../runners/invocation.ts";
import { NONZERO, type PossibleExits, RAN, SKIPPED, ZERO } from "../../shell/status.ts";
import type { Candidate } from "./attribution.ts";
import type { Observed } from "./effect.ts";
import { observe } from "./observe.ts";
import type { CheckObservation } from "./outcome.ts";
import { scriptRuns } from "./script-runs.ts";

function checkRuns(candidate: Candidate, signs: CheckObservation, main: RunKind): Observed[] {
  const { invocation } = candidate;
  // Another runner's failure, in front of this one's own pass, was printed by a test or a try that it has counted.
  const pass = candidate.sightings.findLast((each) => each.runner === invocation.runner && each.weight === "summary");
  const isNested = (each: OutputResult) =>
    pass?.outcome === "passed" && each.at < pass.at && each.runner !== pass.runner && each.kinds[0] === "tests";
  const sightings = candidate.sightings.filter((each) => !isNested(each));
  // Part of a suite cannot reach the coverage that is asked of the whole, and its tests pass none the less.
  const narrow = invocation.targets.length + invocation.filters.length > 0;
  const isForeign = ({ kinds, runner }: OutputResult) =>
    runner === "coverage" ? narrow : kinds.length > 0 && !kinds.includes(main);
  const hasResult = sightings.some((each) => !isForeign(each) && each.weight === "summary" && each.kinds.length > 0);
  const own = sightings.filter((each) => !isForeign(each) || (!hasResult && each.outcome === "failed"));
  const excused = hasResult && sightings.some((each) => isForeign(each) && each.outcome === "failed");
  const run = observe(candidate, main, invocation, { ...signs, sightings: own, fates: excused ? RAN : signs.fates });
  const implied = invocation.kinds
    .slice(1)
    .filter((kind) => run.outcome !== "failed" || own.some(({ kinds }) => kinds.includes(kind)));
  // A test task that found no tests has still compiled the code.
  const outcome = run.outcome === "empty" && !invocation.dry ? "unknown" : run.outcome;
  return [
    run,
    ...implied.map((kind) => ({ ...run, kind, outcome, implied: true, counts: undefined, parts: undefined })),
  ];
}

const AFTER_A_COMMIT = /^ ?(?:\d+ files? changed|(?:create|delete) mode \d{6} )/m;

/** Unless it is told to be quiet, git names each commit that it makes, and then lists its files. */
function commitFates(
  { step, view }: Candidate,
  { sightings, fates, unexplained, crowded }: CheckObservation,
): PossibleExits {
  if (fates !== RAN || sightings.some(({ kinds, outcome }) => kinds.includes("commit") || outcome === "failed"))
    return fates;
  if (AFTER_A_COMMIT.test(unexplained)) return crowded ? fates : ZERO;
  const whole = !view.hidden && !view.headless && !view.tailed && view.sieve === undefined;
  const quiet = step.argv.some((arg) => /^(?:--quiet|-[a-z]{0,4}q[a-z]{0,4})$/.test(arg));
  // A proxy that shortens output, which a hook can put in unseen, answers in words of its own.
  return whole && !quiet && unexplained !== "" && !/^ok(?: ✓|$)/m.test(unexplained) ? NONZERO : fates;
}

/** A commit or a push, after the checks that its hooks ran. */
function gitRuns(candidate: Candidate, signs: CheckObservation, main: RunKind): Observed[] {
  const { invocation, sightings } = candidate;
  if (invocation.dry) return [];
  const own = sightings.filter(({ kinds }) => kinds.includes(main));
  const hooks = sightings.filter((sighting) => !own.includes(sighting));
  const refusals = own.length === 0 && signs.fates !== ZERO ? hooks.filter(({ outcome }) => outcome === "failed") : [];
  const fates = main === "commit" && !signs.interrupted ? commitFates(candidate, signs) : signs.fates;
  const seen = observe(candidate, main, invocation, { ...signs, fates, sightings: [...own, ...refusals] });
  // A pull request without its reviewers, or a branch without one of its tags.
  const inPart =
    seen.outcome === "failed" &&
    /^(?:pr|push)$/.test(main) &&
    own.some(({ outcome, ref }) => outcome === "passed" && ref);
  const run: Observed = inPart && !candidate.confused ? { ...seen, outcome: "unknown" } : seen;
  // A merge or a rebase that made no commit is no failed attempt at one.
  if (invocation.incidental) return run.outcome === "passed" ? [run] : [];
  if (main === "pr") return [run];
  if (main === "ci") {
    // Each job is one result, so the whole of the list is a count.
    const { view } = candidate;
    const isList =
      invocation.runner === "gh pr checks" && run.outcome === "passed" && !view.tailed && view.sieve === undefined;
    return [isList && !run.counts ? { ...run, counts: { passed: own.length, failed: 0, skipped: 0 } } : run];
  }
  // A message that is turned down says nothing of the code.
  const ofCode = hooks.filter(({ line }) => !line.includes("commit-msg"));
  const inHooks = { ...signs, sightings: ofCode, fates: run.outcome === "passed" ? ZERO : RAN | SKIPPED };
  const hookRuns = scriptRuns(
    { ...candidate, invocation: { ...invocation, targets: [], filters: [] } },
    inHooks,
    [],
  ).runs;
  return [...hookRuns.map((each) => ({ ...each, implied: true })), run];
}

export function toolRuns(candidate: Candidate, signs: CheckObservation): Observed[] {
  const [main] = candidate.invocation.kinds;
  if (!main) return [];
  return isCheckKind(main) ? checkRuns(candidate, signs, main) : gitRuns(candidate, signs, main);
}
