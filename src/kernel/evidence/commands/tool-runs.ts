// The runs of a tool that was called directly.

import { isCheckKind, isDeliveryKind, type RunKind } from "../../model/review.ts";
import type { OutputResult } from "../../runners/invocation.ts";
import { readOutput } from "../../runners/output/read-output.ts";
import { quoteLine } from "../../secrets/mask.ts";
import { NONZERO, type PossibleExits, RAN, SKIPPED, ZERO } from "../../shell/status.ts";
import type { Candidate } from "./attribution.ts";
import type { Observed } from "./effect.ts";
import { NO_FAILURE, observe } from "./observe.ts";
import type { CheckObservation } from "./outcome.ts";
import { scriptRuns } from "./script-runs.ts";

/** Another runner's result, in front of this one's own pass, was printed by a test or a try that it has counted. */
function withoutNested({ sightings, invocation }: Candidate): readonly OutputResult[] {
  const pass = sightings.findLast((each) => each.runner === invocation.runner && each.weight === "summary");
  if (pass?.outcome !== "passed") return sightings;
  const nested = sightings.filter(
    (each) => each.at < pass.at && each.runner !== pass.runner && each.kinds[0] === "tests",
  );
  const ranNothing = pass.closing && nested.every(({ outcome }) => outcome === "empty");
  return ranNothing ? sightings : sightings.filter((each) => !nested.includes(each));
}

/** A further kind that a run vouches for, as a build does for the tests that it runs. */
function impliedRun(candidate: Candidate, kind: RunKind, run: Observed, signs: CheckObservation): Observed {
  const { invocation } = candidate;
  const seen = observe(candidate, kind, invocation, {
    ...signs,
    sightings: signs.sightings.filter(({ kinds }) => kinds.includes(kind)),
  });
  const base = { ...run, kind, implied: true, counts: undefined, parts: undefined, warnings: seen.warnings };
  if (kind === "tests" && run.outcome === "passed" && signs.sightings.some(({ final }) => final))
    return { ...seen, implied: true };
  // A test task that found no tests has still compiled the code, and a build that found none has tested nothing.
  const foundNothing = run.outcome === "empty" || (run.outcome === "passed" && seen.outcome === "empty");
  return foundNothing && !invocation.dry ? { ...base, outcome: "unknown" } : base;
}

function checkRuns(candidate: Candidate, signs: CheckObservation, main: RunKind): Observed[] {
  const { invocation } = candidate;
  const sightings = withoutNested(candidate);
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
  return [run, ...implied.map((kind) => impliedRun(candidate, kind, run, { ...signs, sightings }))];
}

const HOOK_FAILED = /^- (?:exit code: [1-9]|files were modified by this hook)/m;
const AFTER_A_COMMIT = /^ ?(?:\d+ files? changed|(?:create|delete) mode \d{6} )/m;

/** Unless it is told to be quiet, git names each commit that it makes, and then lists its files. */
function commitFates(
  { step, view }: Candidate,
  { sightings, fates, unexplained, crowded }: CheckObservation,
): PossibleExits {
  if (fates !== RAN || sightings.some(({ kinds, outcome }) => kinds.includes("commit") || outcome === "failed"))
    return fates;
  if (HOOK_FAILED.test(unexplained)) return crowded ? RAN | SKIPPED : NONZERO;
  if (AFTER_A_COMMIT.test(unexplained)) return crowded ? fates : ZERO;
  const whole = !view.hidden && !view.headless && !view.tailed && view.sieve === undefined;
  const quiet = step.argv.some((arg) => /^(?:--quiet|-[a-z]{0,4}q[a-z]{0,4})$/.test(arg));
  // A proxy that shortens output, which a hook can put in unseen, answers in words of its own.
  return whole && !quiet && unexplained !== "" && !/^ok(?: ✓|$)/m.test(unexplained) ? NONZERO : fates;
}

const REJECTED_REF = /^ ?! \[(?:remote )?rejected\] .*/gm;
const OF_A_TAG = /\(already exists\)|-> (?:refs\/tags\/|v?\d{1,9}\.\d)/;

/** A push that took the branch has succeeded, though its tags were turned down. One that took some of it may have. */
function afterRejection(run: Observed, { view, invocation }: Candidate): Observed {
  const output = view.section?.text ?? "";
  const rejected = output.match(REJECTED_REF) ?? [];
  // Git lists what it took before what it turned down.
  const taken = readOutput(output.slice(0, output.indexOf(rejected[0] ?? "error: failed to push") + 1), [invocation]);
  const branch = taken.findLast(
    ({ kinds, outcome, line }) => kinds.includes("push") && outcome === "passed" && !line.includes("[new tag]"),
  );
  const onlyTags =
    rejected.length > 0
      ? rejected.every((line) => OF_A_TAG.test(line))
      : output.includes("because the tag already exists");
  if (onlyTags && branch)
    return { ...run, ...NO_FAILURE, outcome: "passed", evidence: quoteLine(branch.line, 160), ref: branch.ref };
  return onlyTags || branch ? { ...run, outcome: "unknown" } : run;
}

function afterFailure(run: Observed, own: readonly OutputResult[], candidate: Candidate): Observed {
  if (run.kind === "push") return afterRejection(run, candidate);
  // A pull request without its reviewers.
  const wasOpened = run.kind === "pr" && own.some(({ outcome, ref }) => outcome === "passed" && ref);
  return wasOpened ? { ...run, outcome: "unknown" } : run;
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
  const run = seen.outcome === "failed" && !candidate.confused ? afterFailure(seen, own, candidate) : seen;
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
  if (isDeliveryKind(main)) {
    const sightings = signs.sightings.filter(({ kinds }) => kinds.includes(main));
    return [observe(candidate, main, candidate.invocation, { ...signs, sightings })];
  }
  return isCheckKind(main) ? checkRuns(candidate, signs, main) : gitRuns(candidate, signs, main);
}
