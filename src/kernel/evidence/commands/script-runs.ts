// The runs inside a script or a git hook: what its output shows, what it announced, and what its name promises.

import { CHECK_KINDS, type CheckKind, isCheckKind, type RunKind } from "../../model/review.ts";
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
import { dropsOnlyNoise, filesRead } from "./visibility.ts";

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
        ? []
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

/** `explained` is false when the script may hold checks that none of this shows. */
export function scriptRuns(
  candidate: Candidate,
  signs: CheckObservation,
  named: readonly RunKind[],
): { runs: Observed[]; explained: boolean } {
  const { invocation, view } = candidate;
  const text = view.section?.text ?? "";
  const announced = announcedBy(text, invocation.program);
  const failures = signs.sightings.filter(isFailure);
  const mayHint = signs.fates & ZERO && failures.length === 0 && named.length === 0 && !signs.crowded;
  const kinds = new Set<RunKind>([
    ...named,
    ...signs.sightings.flatMap(({ kinds }) => kinds.slice(0, 1)),
    ...(signs.crowded && hasRival(candidate) ? [] : announced.checks.flatMap(({ kinds }) => kinds)),
    ...(mayHint ? CHECK_KINDS.filter((kind) => TASK_NAMES[kind].test(text)) : []),
  ]);
  // A home-made runner's tally names no kind, and is nearly always of tests.
  const guessed =
    kinds.size === 0 && signs.sightings.some(({ runner, weight }) => runner === "script" && weight === "summary");
  if (guessed) kinds.add("tests");
  const blamed = failures.some((failure) => failure.kinds.length > 0);

  const failedTask = failedTaskIn(failures.at(-1)?.line ?? "");
  const namedAtFault = (failedTask && readName(failedTask)?.kinds) || [];
  const cleared = besideFailed(candidate, failedTask);

  const runs = [...kinds].flatMap((kind) => {
    const isOwn = (sighting: OutputResult) => sighting.kinds.includes(kind);
    if (cleared.includes(kind)) {
      const own = { ...signs, sightings: signs.sightings.filter(isOwn), fates: RAN | SKIPPED };
      return observe(candidate, kind, asTool(kind, invocation, announced), own);
    }
    // A failure is that of what the script is named for, unless that printed a result of its own and another owns up.
    const isSilent = !signs.sightings.some(isOwn);
    const atFault =
      (isSilent && (namedAtFault.includes(kind) || named.includes(kind))) ||
      (blamed ? failures.some(isOwn) : named.includes(kind) || (kinds.size === 1 && (isSilent || !invocation.blanket)));
    const sightings = signs.sightings.filter(
      (each) =>
        isOwn(each) ||
        (isFailure(each) ? atFault && !(blamed && failures.some(isOwn) && each.kinds[0]) : !each.kinds[0]),
    );
    const fates =
      atFault && (failures.length > 0 || signs.fates === NONZERO) ? signs.fates : fatesInside(kind, signs, announced);
    const found = asTool(kind, invocation, announced);
    const tool = { ...found, silent: found.silent && failures.length === 0 };
    return fates === SKIPPED
      ? []
      : observe(candidate, kind, tool, { ...signs, invocation: tool, sightings, fates, unexplained: announced.rest });
  });
  const whole = candidate.step.pipedTo.length === 0 && !view.tailed && !view.headless;
  // A script that is called "test" is often where a project keeps all of its checks.
  const mayHoldMore =
    invocation.blanket || invocation.via === "unknown" || (named.includes("tests") && announced.hasUnknown);
  const explained = (announced.complete && whole) || (!mayHoldMore && runs.some(({ kind }) => isCheckKind(kind)));
  return guessed ? { runs: runs.map((run) => ({ ...run, implied: true })), explained: false } : { runs, explained };
}
