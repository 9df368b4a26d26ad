import type { Outcome } from "../../model/facts.ts";
import { isCheckKind, type RunKind } from "../../model/review.ts";
import { narrowingTargets } from "../../runners/arguments.ts";
import { HOOKS_OFF_VARIABLE } from "../../runners/git-hooks.ts";
import type { Counts, Invocation, OutputResult } from "../../runners/invocation.ts";
import { crashIn } from "../../runners/output/crash.ts";
import { neverStarted } from "../../runners/output/false-start.ts";
import { countWarnings } from "../../runners/output/warnings.ts";
import { maskSecrets, quoteLine } from "../../secrets/mask.ts";
import { NONZERO, ZERO } from "../../shell/status.ts";
import { commandLine, type Step } from "../../shell/steps.ts";
import { byText } from "../../text/memo.ts";
import { isAbsolute, relativeTo, resolvePath } from "../../text/paths.ts";
import { oneLine } from "../../text/strings.ts";
import type { Candidate } from "./attribution.ts";
import type { Observed } from "./effect.ts";
import { type CheckObservation, decideOutcome } from "./outcome.ts";
import { mayHidePasses } from "./visibility.ts";

const BEFORE_PROSE = /^(?:-[a-z]{0,4}m|-[bt]|--(?:message|body|title))$/;
const MAX_VARIABLES = 8;
const MAX_TRACE = 20_000;

// A script's targets and filters come from the commands that its output shows.
const maskWord = byText(maskSecrets);

function total(sightings: readonly OutputResult[]): Pick<Observed, "counts" | "parts"> {
  const all = sightings.flatMap(({ counts, weight }) => (counts && weight === "summary" ? [counts] : []));
  const sum = (key: keyof Counts) => all.reduce((count, counts) => count + counts[key], 0);
  if (all.length === 0) return {};
  const counts = { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
  return { counts, parts: all.length > 1 ? all.slice(-40).map(({ passed }) => passed) : undefined };
}

function commandOf({ source, argv }: Step, { kinds }: Invocation): string {
  const isProse = (index: number) => /^(?:commit|pr)$/.test(kinds[0] ?? "") && BEFORE_PROSE.test(argv[index - 1] ?? "");
  // Other assignments are left out of the command: with or without them, it is the same suite.
  const words = argv.flatMap((word, index) => (HOOKS_OFF_VARIABLE.test(word) ? [] : isProse(index) ? "…" : word));
  return oneLine(commandLine([...source.words.filter((word) => HOOKS_OFF_VARIABLE.test(word)), ...words]), 200);
}

function variablesOf({ source, argv }: Step): string[] | undefined {
  const assignments = source.words.slice(0, Math.min(MAX_VARIABLES, source.words.length - argv.length));
  return assignments.length > 0 ? assignments.map((word) => word.slice(0, word.indexOf("="))) : undefined;
}

/** A target that is spelled in full is the same as its path from where the run was made. */
function targetsIn(dir: string, { targets }: Invocation): readonly string[] {
  if (!targets.some(isAbsolute)) return targets;
  return narrowingTargets(
    targets.map((target) => (isAbsolute(target) ? relativeTo(dir, resolvePath(dir, target)) : target)),
  );
}

/** Where several steps may have printed results that disagree, only the status speaks. */
function outcomeOf({ confused }: Candidate, kind: RunKind, signs: CheckObservation): Outcome {
  const mixed = confused && new Set(signs.sightings.map(({ outcome }) => outcome)).size !== 1;
  if (!mixed || signs.fates === NONZERO) return decideOutcome(signs, kind);
  return signs.fates === ZERO ? "passed" : "unknown";
}

const SHOWN_AS: Readonly<Record<OutputResult["outcome"], Outcome>> = {
  passed: "passed",
  failed: "failed",
  empty: "empty",
  pending: "unfinished",
  cancelled: "failed",
};

/** Spelt out, so that a later reading of the same run clears them. */
export const NO_FAILURE = { missing: undefined, bare: undefined, broken: undefined, crashed: undefined };

function describeFailure(kind: RunKind, telling: readonly OutputResult[], line: string, output: string) {
  return {
    missing: neverStarted(line, telling.some(({ counts }) => counts) ? "" : output) || undefined,
    bare: telling.every(({ runner }) => runner === "task runner") || undefined,
    broken: (telling.length > 0 && telling.every(({ broken }) => broken)) || undefined,
    crashed: kind === "tests" ? crashIn(output.slice(-MAX_TRACE)) : undefined,
  };
}

/** Findings that did not fail the run are warnings, whatever the tool calls them. */
function warningsOf(kind: RunKind, sightings: readonly OutputResult[], output: string): number | undefined {
  if (!isCheckKind(kind) || kind === "tests") return undefined;
  const findings = sightings.filter(({ outcome, kinds }) => outcome === "failed" && kinds.includes(kind));
  return countWarnings(output, kind) || findings.length || undefined;
}

/** One run of one kind. `tool` is what the step amounts to for that kind, and `signs` what is known of it. */
export function observe(candidate: Candidate, kind: RunKind, tool: Invocation, signs: CheckObservation): Observed {
  const { step, invocation, view, confused } = candidate;
  const { sightings } = signs;
  const output = view.section?.text ?? "";
  const outcome = outcomeOf(candidate, kind, signs);
  const telling = sightings.filter((sighting) => SHOWN_AS[sighting.outcome] === outcome);
  const best = telling.findLast(({ weight, kinds }) => weight === "summary" && kinds.length > 0) ?? telling[0];
  const line = best?.line ?? "";
  const own = sightings.find(({ kinds }) => kinds.includes(kind));
  const languages = [...new Set(sightings.flatMap((each) => (each.kinds.includes(kind) ? each.languages : [])))];
  const dir = resolvePath(step.cwd, invocation.dir ?? ".");
  const targets = targetsIn(dir, tool);
  const narrowed = tool.filters.length + targets.length === 0 && sightings.some((each) => each.narrowed);
  const failing = [...new Set(sightings.flatMap((sighting) => sighting.failing ?? []))].slice(0, 20);
  const blocksCut = mayHidePasses(view) && sightings.some(({ block }) => block);
  return {
    kind,
    runner: invocation.via === "tool" && tool === invocation ? tool.runner : (own?.runner ?? tool.runner),
    script: tool.via === "tool" ? undefined : invocation.runner,
    suite: tool.suite,
    command: commandOf(step, invocation),
    variables: variablesOf(step),
    dir,
    outcome,
    languages: own?.languages.length ? languages : tool.languages,
    targets: targets.slice(0, 40).map(maskWord),
    filters: narrowed ? ["(some were left out)"] : tool.filters.slice(0, 10).map(maskWord),
    evidence: quoteLine(line.replace(/^=+ | =+$/g, ""), 160),
    ...total(sightings),
    warnings: outcome === "passed" ? warningsOf(kind, confused ? [] : sightings, output) : undefined,
    exitedZero: (outcome === "passed" && signs.fates === ZERO) || undefined,
    clipped: view.headless || confused || blocksCut || undefined,
    ...(outcome === "failed" ? describeFailure(kind, telling, line, output) : NO_FAILURE),
    failing: failing.length > 0 ? failing.map((name) => quoteLine(name, 200)) : undefined,
    failFast: tool.failFast || undefined,
    ref: sightings.findLast(({ ref }) => ref)?.ref,
    log: view.log,
  };
}
