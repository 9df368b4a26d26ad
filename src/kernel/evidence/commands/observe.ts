import type { RunKind } from "../../model/review.ts";
import { narrowingTargets } from "../../runners/arguments.ts";
import { HOOKS_OFF_VARIABLE } from "../../runners/git-hooks.ts";
import type { Counts, Invocation, OutputResult } from "../../runners/invocation.ts";
import { crashIn } from "../../runners/output/crash.ts";
import { maskSecrets, quoteLine } from "../../secrets/mask.ts";
import { NONZERO, ZERO } from "../../shell/status.ts";
import { commandLine, type Step } from "../../shell/steps.ts";
import { byText } from "../../text/memo.ts";
import { isAbsolute, relativeTo, resolvePath } from "../../text/paths.ts";
import { oneLine } from "../../text/strings.ts";
import type { Candidate } from "./attribution.ts";
import type { Observed } from "./effect.ts";
import { type CheckObservation, decideOutcome } from "./outcome.ts";

const BEFORE_PROSE = /^(?:-[a-z]{0,4}m|-[bt]|--(?:message|body|title))$/;
const MAX_VARIABLES = 8;
const MAX_TRACE = 20_000;
const NEVER_STARTED =
  /command not found|: not found|no such file|: No module named|missing script|_NO_SCRIPT|is not recognized|failed to spawn|no rule to make|no inputs were found/i;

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

/** One run of one kind. `tool` is what the step amounts to for that kind, and `signs` what is known of it. */
export function observe(candidate: Candidate, kind: RunKind, tool: Invocation, signs: CheckObservation): Observed {
  const { step, invocation, view, confused } = candidate;
  const { sightings } = signs;
  const found = decideOutcome(signs);
  const mixed = confused && new Set(sightings.map(({ outcome }) => outcome)).size !== 1;
  const outcome = mixed && signs.fates !== NONZERO ? (signs.fates === ZERO ? "passed" : "unknown") : found;
  const telling = sightings.filter((sighting) => sighting.outcome === (outcome === "unfinished" ? "pending" : outcome));
  const best = telling.findLast(({ weight, kinds }) => weight === "summary" && kinds.length > 0) ?? telling[0];
  const own = sightings.find(({ kinds }) => kinds.includes(kind));
  const languages = [...new Set(sightings.flatMap((each) => (each.kinds.includes(kind) ? each.languages : [])))];
  const dir = resolvePath(step.cwd, invocation.dir ?? ".");
  const targets = targetsIn(dir, tool);
  const narrowed = tool.filters.length + targets.length === 0 && sightings.some((each) => each.narrowed);
  const failing = [...new Set(sightings.flatMap((sighting) => sighting.failing ?? []))].slice(0, 20);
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
    evidence: quoteLine(best?.line.replace(/^=+ | =+$/g, "") ?? "", 160),
    ...total(sightings),
    exitedZero: (outcome === "passed" && signs.fates === ZERO) || undefined,
    clipped: view.headless || confused || undefined,
    missing: (outcome === "failed" && NEVER_STARTED.test(best?.line.slice(0, 400) ?? "")) || undefined,
    bare: (outcome === "failed" && telling.every(({ runner }) => runner === "task runner")) || undefined,
    broken: (outcome === "failed" && telling.length > 0 && telling.every((each) => each.broken)) || undefined,
    crashed: outcome === "failed" && kind === "tests" ? crashIn(view.section?.text.slice(-MAX_TRACE) ?? "") : undefined,
    failing: failing.length > 0 ? failing.map((name) => quoteLine(name, 200)) : undefined,
    failFast: tool.failFast || undefined,
    ref: sightings.findLast(({ ref }) => ref)?.ref,
    log: view.log,
  };
}
