import { resolvePath } from "../paths.ts";
import { identify } from "../runners/identify.ts";
import type { Counts, Invocation, Sighting } from "../runners/reading.ts";
import { announcedIn } from "../runners/sightings.ts";
import { parseShell } from "../shell/parse.ts";
import { type Fates, NONZERO, RAN, SKIPPED, ZERO } from "../shell/status.ts";
import { commandLine, stepsOf } from "../shell/steps.ts";
import { oneLine } from "../text.ts";
import { type CheckKind, isCheckKind, type RunKind } from "../vocabulary.ts";
import type { Candidate } from "./attribution.ts";
import type { Observed } from "./effect.ts";
import { outcomeOf, type Signs } from "./outcome.ts";

const MAX_ANNOUNCED = 40;

/** How the tasks of an all-in-one script, or the hooks of a commit, name themselves in its output. */
const TASK_NAMES: Readonly<Record<CheckKind, RegExp>> = {
  tests: /[[:#]tests?[\]:]|^(?:pytest|tests?)\.{4}/m,
  types: /[[:#](?:type-?check|check-types|tsc)[\]:]|^(?:mypy|pyright|tsc|ty)\b[^\n]{0,30}\.{4}/m,
  lint: /[[:#]lint[\]:]/,
  build: /[[:#]build[\]:]/,
};

function total(sightings: readonly Sighting[]): Pick<Observed, "counts" | "parts"> {
  const all = sightings.flatMap(({ counts, weight }) => (counts && weight === "summary" ? [counts] : []));
  const sum = (key: keyof Counts) => all.reduce((count, counts) => count + counts[key], 0);
  if (all.length === 0) return {};
  const counts = { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
  return { counts, parts: all.length > 1 ? all.slice(-40).map(({ passed }) => passed) : undefined };
}

function observe(candidate: Candidate, kind: RunKind, tool: Invocation, signs: Signs): Observed {
  const { step, invocation, view, confused } = candidate;
  const { sightings } = signs;
  const found = outcomeOf(signs);
  const mixed = confused && new Set(sightings.map(({ outcome }) => outcome)).size > 1;
  const outcome = mixed && signs.fates !== NONZERO ? (signs.fates === ZERO ? "passed" : "unknown") : found;
  const telling = sightings.filter((sighting) => sighting.outcome === (outcome === "unfinished" ? "pending" : outcome));
  const best = telling.findLast(({ weight, kinds }) => weight === "summary" && kinds.length > 0) ?? telling[0];
  const own = sightings.find(({ kinds }) => kinds.includes(kind));
  const narrowed = tool.filters.length + tool.targets.length === 0 && sightings.some((each) => each.narrowed);
  const failing = [...new Set(sightings.flatMap((sighting) => sighting.failing ?? []))].slice(0, 20);
  return {
    kind,
    runner: invocation.via === "tool" && tool === invocation ? tool.runner : (own?.runner ?? tool.runner),
    script: tool.via !== "tool" || undefined,
    suite: tool.suite,
    command: oneLine(commandLine(step.argv), 200),
    dir: resolvePath(step.cwd, invocation.dir ?? "."),
    outcome,
    languages: own?.languages.length ? own.languages : tool.languages,
    targets: tool.targets.slice(0, 40),
    filters: narrowed ? ["(some were left out)"] : tool.filters.slice(0, 10),
    evidence: oneLine(best?.line.replace(/^=+ | =+$/g, "") ?? "", 160),
    ...total(sightings),
    clipped: view.headless || confused || undefined,
    broken: (outcome === "failed" && telling.length > 0 && telling.every((each) => each.broken)) || undefined,
    failing: failing.length > 0 ? failing.map((name) => oneLine(name, 200)) : undefined,
    failFast: tool.failFast || undefined,
    ref: sightings.findLast(({ ref }) => ref)?.ref,
    log: view.log,
  };
}

/** The checks that a script runner said it was about to run, and the output without those lines. */
function announcements(text: string): { tools: Invocation[]; rest: string } {
  const announced = announcedIn(text).slice(0, MAX_ANNOUNCED);
  const commands = [...new Set(announced.map(({ command }) => command))];
  const steps = commands.flatMap((command) => stepsOf(parseShell(command) ?? [], "/"));
  const tools = steps.flatMap(({ argv }) => identify(argv) ?? []).filter(({ kinds }) => kinds.some(isCheckKind));
  const lines = new Set(announced.map(({ line }) => line.trim()));
  const isNoise = (line: string) => lines.has(line) || /^(?:> |npm (?:warn|notice) |yarn run |Done in |$)/i.test(line);
  const rest =
    text.length > 4000
      ? text
      : text
          .split("\n")
          .filter((line) => !isNoise(line.trim()))
          .join("\n");
  return { tools, rest };
}

/** The runs inside a script or a git hook: what its output shows, what it announced, and what its name promises. */
function innerRuns(candidate: Candidate, signs: Signs, named: readonly RunKind[]): Observed[] {
  const { invocation, sightings, view } = candidate;
  const text = view.section?.text ?? "";
  const { tools, rest } = announcements(text);
  const failures = sightings.filter(({ outcome }) => outcome === "failed");
  const blamed = failures.find(({ kinds }) => kinds.length > 0)?.kinds[0];
  const hinted = signs.fates & ZERO && failures.length === 0 && !named.length && !signs.crowded ? TASK_NAMES : {};
  const kinds = new Set<RunKind>([
    ...named,
    ...sightings.flatMap(({ kinds }) => kinds.slice(0, 1)),
    ...(signs.crowded ? [] : tools.flatMap(({ kinds }) => kinds)),
    ...Object.entries<RegExp>(hinted).flatMap(([kind, name]) => (name.test(text) ? [kind as CheckKind] : [])),
  ]);
  const ended = sightings.some(({ outcome, weight }) => outcome === "passed" && weight === "summary");
  const through = ended && failures.length === 0 && !view.headless && view.sieve === undefined && !signs.interrupted;
  return [...kinds].map((kind) => {
    const isOwn = (sighting: Sighting) => sighting.kinds.includes(kind);
    // A failure with no kind of its own belongs to what the script is named for, unless something else owns up to it.
    const atFault = blamed ? failures.some(isOwn) : named.includes(kind) || kinds.size === 1;
    const stoppedEarly = blamed !== undefined && named.includes(kind) && !sightings.some(isOwn);
    const shared = (sighting: Sighting) => sighting.kinds.length === 0 && (sighting.outcome !== "failed" || atFault);
    const mine = sightings.filter(
      (sighting) => isOwn(sighting) || shared(sighting) || (stoppedEarly && failures.includes(sighting)),
    );
    const excused = signs.fates === NONZERO && !atFault && !stoppedEarly;
    const fates: Fates = through && signs.fates === RAN && !mine.length ? ZERO : excused ? RAN | SKIPPED : signs.fates;
    const inner = tools.filter((tool) => tool.kinds.includes(kind) && tool.via === "tool");
    const silent =
      inner.length > 0 ? inner.every((tool) => tool.silent) : invocation.silent || kind === "types" || kind === "lint";
    const widened = inner.length > 0 && inner.every((tool) => tool.targets.length + tool.filters.length === 0);
    const scope = widened || (!named.includes(kind) && invocation.via === "tool") ? { targets: [], filters: [] } : {};
    const languages = inner.length > 0 ? [...new Set(inner.flatMap((tool) => tool.languages))] : invocation.languages;
    const tool = {
      ...invocation,
      ...scope,
      languages,
      via: "script" as const,
      silent: silent && failures.length === 0,
    };
    return observe(candidate, kind, tool, {
      ...signs,
      invocation: tool,
      sightings: mine,
      fates,
      unexplained: rest.trim(),
    });
  });
}

function toolRuns(candidate: Candidate, signs: Signs): Observed[] {
  const { invocation, sightings } = candidate;
  const [main, ...others] = invocation.kinds;
  if (!main) return [];
  if (isCheckKind(main)) {
    // Another check's result inside this one (a coverage gate, a build step) is a run of its own.
    const isForeign = ({ kinds, runner }: Sighting) =>
      runner === "coverage" || (kinds.length > 0 && !kinds.includes(main));
    const ownResult = sightings.some((each) => !isForeign(each) && each.weight === "summary" && each.kinds.length > 0);
    const mine = sightings.filter((each) => !isForeign(each) || (!ownResult && each.outcome === "failed"));
    const run = observe(candidate, main, invocation, { ...signs, sightings: mine });
    const implied = others.filter((kind) => run.outcome !== "failed" || mine.some(({ kinds }) => kinds.includes(kind)));
    return [run, ...implied.map((kind) => ({ ...run, kind, implied: true, counts: undefined, parts: undefined }))];
  }
  const own = sightings.filter(({ kinds }) => kinds.includes(main));
  const hooks = sightings.filter((sighting) => !own.includes(sighting));
  const refused = own.length === 0 ? hooks.filter(({ outcome }) => outcome === "failed") : [];
  const run = observe(candidate, main, invocation, { ...signs, sightings: [...own, ...refused] });
  if (main === "ci" || main === "pr") return [run];
  const hookSigns = { ...signs, fates: run.outcome === "passed" ? ZERO : RAN | SKIPPED };
  const hookRuns = innerRuns({ ...candidate, sightings: hooks }, hookSigns, []);
  return [...hookRuns.map((each) => ({ ...each, implied: true })), run];
}

/** The runs that one step amounts to. */
export const runsOf = (candidate: Candidate, signs: Signs): Observed[] =>
  candidate.invocation.via === "tool"
    ? toolRuns(candidate, signs)
    : innerRuns(candidate, signs, candidate.invocation.kinds);
