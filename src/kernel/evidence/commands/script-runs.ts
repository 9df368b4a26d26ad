// The runs inside a script or a git hook: what its output shows, what it announced, and what its name promises.

import { CHECK_KINDS, type CheckKind, isCheckKind, isDeliveryKind, type RunKind } from "../../model/review.ts";
import { identify } from "../../runners/identify.ts";
import type { Invocation, OutputResult } from "../../runners/invocation.ts";
import { failedTaskIn } from "../../runners/output/failed-task.ts";
import { readName } from "../../runners/script-name.ts";
import { NONZERO, type PossibleExits, RAN, SKIPPED, ZERO } from "../../shell/status.ts";
import type { Candidate } from "./attribution.ts";
import type { Observed } from "./effect.ts";
import { observe } from "./observe.ts";
import type { CheckObservation } from "./outcome.ts";
import { type Announced, announcedBy } from "./script-contents.ts";
import { dropsOnlyNoise, filesRead, isPartial } from "./visibility.ts";

const task = (names: string): RegExp =>
  new RegExp(
    `[[:#](?:${names})[\\]:]|^[\\u2713\\u2714]\\ufe0f? {1,2}(?:${names}) \\(|^(?:${names})\\b[^\\n.]{0,30}\\.{4,99}Passed`,
    "im",
  );

/** How the tasks of an all-in-one script, or the hooks of a commit, name themselves in its output. */
const TASK_NAMES: Readonly<Record<CheckKind, RegExp>> = {
  tests: task("(?:py|unit )?tests?"),
  types: task("types|type-?check|check-types|tsc|mypy|pyright|ty"),
  lint: task("lint|eslint|biome|ruff"),
  build: task("build"),
};

const isFailure = ({ outcome }: OutputResult): boolean => outcome === "failed";

/** The script, as a check of one kind. */
function asTool(kind: RunKind, invocation: Invocation, { checks }: Announced): Invocation {
  const inner = checks.filter(({ kinds, via }) => kinds.includes(kind) && via === "tool");
  if (inner.length === 0)
    return { ...invocation, via: "script", silent: invocation.silent || kind === "types" || kind === "lint" };
  // What it was seen to run outranks its arguments. A script for a few named files is a narrow run by any name.
  const named = inner.flatMap(({ targets }) => targets);
  const forFiles =
    invocation.suite &&
    inner.every(({ targets }) => targets.some((each) => /\.\w{1,4}$/.test(each) && !each.includes("*")));
  return {
    ...invocation,
    via: "script",
    silent: inner.every(({ silent }) => silent),
    languages: [...new Set(inner.flatMap(({ languages }) => languages))],
    targets: forFiles
      ? named
      : named.length === 0 && inner.every(({ filters }) => !filters[0]) && !invocation.dir
        ? (invocation.packages ?? [])
        : invocation.targets,
  };
}

/** What the script's own status and its other results prove about one check in it that printed no failure. */
function fatesInside(
  kind: RunKind,
  { sightings, fates, view, interrupted }: CheckObservation,
  { chain }: Announced,
): PossibleExits {
  const blamed = sightings.find((sighting) => isFailure(sighting) && sighting.kinds.length > 0)?.kinds[0];
  const place = (of: RunKind | undefined) => chain.findIndex(({ kinds }) => kinds.some((each) => each === of));
  if (place(blamed) !== -1 && place(kind) !== -1) return place(kind) < place(blamed) ? ZERO : SKIPPED;
  if (sightings.some(isFailure) || fates === NONZERO) return fates === ZERO ? ZERO : RAN | SKIPPED;
  const reachedTheEnd = sightings.some(({ outcome, weight }) => outcome === "passed" && weight === "summary");
  const whole = !view.headless && dropsOnlyNoise(view) && !interrupted;
  return fates === RAN && reachedTheEnd && whole && !sightings.some(({ kinds }) => kinds.includes(kind)) ? ZERO : fates;
}

const NAMED_A_CHECK = /check|verif|validat/i;

/** How a script that is named as a check ended, where its status or its output tells. */
export function wholeOutcome(
  { invocation, step }: Candidate,
  { fates, sightings }: CheckObservation,
): "passed" | "failed" | undefined {
  if (invocation.via !== "script" || !(invocation.blanket || NAMED_A_CHECK.test(invocation.runner))) return undefined;
  // Given a file, it may be meant to turn it down.
  if (step.argv.slice(1).some((word) => word.includes("/") && word !== invocation.runner)) return undefined;
  const failures = sightings.filter(isFailure);
  if (fates === ZERO) return failures.length === 0 ? "passed" : undefined;
  // A failure of a known kind is a run of its own.
  if (failures.some(({ kinds }) => kinds.length > 0)) return undefined;
  return fates === NONZERO || failures.length > 0 ? "failed" : undefined;
}

/** Another step in its part of the output runs scripts too, or shows a file, and so may have printed a command. */
const hasRival = ({ step, view }: Candidate): boolean =>
  (view.section?.steps ?? []).some(
    (other) =>
      other !== step &&
      !other.downstream &&
      (filesRead(other).length > 0 || /^(?:script|unknown)$/.test(identify(other.argv)?.via ?? "")),
  );

/** Of several tasks in one command, as in `make test lint`, the failure is not of the kinds of the others. */
function besideFailed({ step, invocation }: Candidate, failedTask = ""): RunKind[] {
  const failed = readName(failedTask)?.kinds ?? [];
  const isNamed = failed.length > 0 && step.argv.at(-1) === failedTask && step.argv.at(-3) !== "-C";
  return isNamed ? invocation.kinds.filter((kind) => !failed.some((each) => each === kind)) : [];
}

/** The kinds that a script is named for, printed a result of, announced, or names as its tasks. */
function kindsHeld(candidate: Candidate, signs: CheckObservation, named: readonly RunKind[], { checks }: Announced) {
  const text = candidate.view.section?.text ?? "";
  const namesNoCheck = named.every(isDeliveryKind);
  const mayHint = signs.fates & ZERO && !signs.sightings.some(isFailure) && namesNoCheck && !signs.crowded;
  // A build that skips its tests is no run of them.
  const results = signs.sightings.filter(({ outcome }) => outcome !== "empty" || named.length === 0);
  return new Set<RunKind>([
    ...named,
    ...results.flatMap(({ kinds }) => kinds.slice(0, 1)),
    ...(signs.crowded && hasRival(candidate) ? [] : checks.flatMap(({ kinds }) => kinds)),
    ...(mayHint ? CHECK_KINDS.filter((kind) => TASK_NAMES[kind].test(text)) : []),
  ]);
}

const isHomeMade = ({ runner, weight }: OutputResult): boolean => runner === "script" && weight === "summary";

/** The script was a placeholder, or was not there and did not have to be. */
function ranNothing({ invocation, view }: Candidate, signs: CheckObservation, announced: Announced): boolean {
  if (view.hidden || isPartial(view) || signs.interrupted || signs.fates & SKIPPED) return false;
  const announcesAll = /^(?:npm|pnpm|yarn|bun)$/.test(invocation.program ?? "");
  if (announced.isPlaceholder && announcesAll)
    return !signs.crowded && signs.sightings.every(({ outcome }) => outcome === "empty");
  return invocation.optional === true && signs.fates !== NONZERO && signs.unexplained === "";
}

/** One script, as it is known when its runs are worked out. */
interface Script {
  readonly candidate: Candidate;
  readonly signs: CheckObservation;
  readonly announced: Announced;
  readonly named: readonly RunKind[];
  readonly kinds: ReadonlySet<RunKind>;
  readonly failures: readonly OutputResult[];
  readonly failedTask: string | undefined;
}

/** A failure is that of what the script is named for, unless that printed a result of its own and another owns up. */
function isAtFault(kind: RunKind, { candidate, signs, named, kinds, failures, failedTask }: Script): boolean {
  const isOwn = (sighting: OutputResult) => sighting.kinds.includes(kind);
  const hasSpoken = signs.sightings.some(
    (each) => isOwn(each) || (kind === "tests" && isHomeMade(each) && !isFailure(each)),
  );
  const namedAtFault = (failedTask && readName(failedTask)?.kinds) || [];
  if (!hasSpoken && (namedAtFault.includes(kind) || named.includes(kind))) return true;
  if (failures.some((failure) => failure.kinds.length > 0)) return failures.some(isOwn);
  // A program that is built and then run, as by `cargo run`, fails for reasons of its own.
  const mayFailAfterPassing = kind === "tests" && !candidate.invocation.blanket;
  return named.includes(kind) || (kinds.size === 1 && (!hasSpoken || mayFailAfterPassing));
}

const EVERY_PACKAGE = /^(?:-r|--recursive|-ws|--workspaces|workspaces|turbo|lerna|run-many)$/;

function runOfKind(kind: RunKind, script: Script): Observed[] {
  const { candidate, signs, announced, failures } = script;
  const isOwn = (sighting: OutputResult) => sighting.kinds.includes(kind);
  const found = asTool(kind, candidate.invocation, announced);
  if (besideFailed(candidate, script.failedTask).includes(kind))
    return [
      observe(candidate, kind, found, { ...signs, sightings: signs.sightings.filter(isOwn), fates: RAN | SKIPPED }),
    ];

  const atFault = isAtFault(kind, script);
  const ownsUp = failures.some(isOwn);
  const isRelevant = (each: OutputResult) => {
    if (isFailure(each)) return atFault && !(ownsUp && each.kinds[0]);
    // A tally of passes says nothing of a delivery.
    return !each.kinds[0] && !(isDeliveryKind(kind) && each.runner === "script");
  };
  const relevant = signs.sightings.filter((each) => isOwn(each) || isRelevant(each));
  const isOfWorkspace = candidate.step.argv.some((word) => EVERY_PACKAGE.test(word));
  const sightings = isOfWorkspace ? relevant.map((each) => ({ ...each, block: each.kinds.length > 0 })) : relevant;
  const hasFailed = failures.length > 0 || signs.fates === NONZERO;
  const fates = (atFault && hasFailed) || isDeliveryKind(kind) ? signs.fates : fatesInside(kind, signs, announced);
  if (fates === SKIPPED) return [];
  // A rehearsal is of what the script is named for, and what else it shows did run.
  const dry = (found.dry && script.named.includes(kind)) || ranNothing(candidate, signs, announced);
  const tool = { ...found, dry, silent: found.silent && failures.length === 0 };
  return [
    observe(candidate, kind, tool, { ...signs, invocation: tool, sightings, fates, unexplained: announced.rest }),
  ];
}

/** A program that nothing is known of ended well, so a failure that it shows is another's: a log, a pane, a review. */
const asHearsay = (run: Observed): Observed => (run.outcome === "failed" ? { ...run, outcome: "unknown" } : run);

/** `explained` is false when the script may hold checks that none of this shows. */
export function scriptRuns(
  candidate: Candidate,
  signs: CheckObservation,
  named: readonly RunKind[],
): { runs: Observed[]; explained: boolean } {
  const { invocation, view } = candidate;
  const announced = announcedBy(view.section?.text ?? "", invocation.program);
  const failures = signs.sightings.filter(isFailure);
  const kinds = kindsHeld(candidate, signs, named, announced);
  // A home-made runner's tally names no kind, and is nearly always of tests.
  const guessed = kinds.size === 0 && signs.sightings.some(isHomeMade);
  if (guessed) kinds.add("tests");
  const failedTask = failedTaskIn(failures.at(-1)?.line ?? "");
  const script = { candidate, signs, announced, named, kinds, failures, failedTask };
  const seen = [...kinds].flatMap((kind) => runOfKind(kind, script));
  const runs = invocation.via === "unknown" && signs.fates === ZERO ? seen.map(asHearsay) : seen;

  const whole = candidate.step.pipedTo.length === 0 && !view.tailed && !view.headless;
  // A script that is called "test" is often where a project keeps all of its checks.
  const mayHoldMore =
    invocation.blanket ||
    invocation.via === "unknown" ||
    named.some((kind) => kind === "deploy" || kind === "publish") ||
    (named.includes("tests") && announced.hasUnknown);
  const explained =
    (announced.complete && whole) || (!mayHoldMore && runs.some(({ kind }) => isCheckKind(kind) || kind === "migrate"));
  return guessed ? { runs: runs.map((run) => ({ ...run, implied: true })), explained: false } : { runs, explained };
}
