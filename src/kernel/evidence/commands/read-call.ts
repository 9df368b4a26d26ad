import { isDeliveryKind } from "../../model/review.ts";
import { identify, unwrap } from "../../runners/identify.ts";
import type { TaughtRunner } from "../../runners/invocation.ts";
import { isEcho, readEchoes, type Section } from "../../shell/echoes.ts";
import { parseShell } from "../../shell/parse.ts";
import { ANY, NONZERO, type PossibleExits, RAN, SKIPPED, solveExits, ZERO } from "../../shell/status.ts";
import { commandLine, programOf, type Step, stepsOf } from "../../shell/steps.ts";
import { oneLine, stripEscapes } from "../../text/strings.ts";
import { attribute, type Candidate } from "./attribution.ts";
import type { Effect, ShellCall } from "./effect.ts";
import { addClues, addQuietSuccesses, silentTasks } from "./exit-clues.ts";
import { fixesFiles } from "./fixers.ts";
import { gitEffects } from "./git.ts";
import type { CheckObservation } from "./outcome.ts";
import { type FindWritten, readPatch, withPatchText } from "./patches.ts";
import { isReadOnly, isSilent, mayDoAnything } from "./programs.ts";
import { scriptRuns, wholeOutcome } from "./script-runs.ts";
import { isHeeded, mayBeUnfinished } from "./step-ending.ts";
import { toolRuns } from "./tool-runs.ts";
import { unexplainedRun } from "./unknown-launcher.ts";
import { filesRead, filesShown, findVisibility } from "./visibility.ts";
import { restoresBackup, testsInline, writesOf } from "./writes.ts";

const MAX_CHECKS = 64;
const OUTPUT_END_LENGTH = 2 ** 17;

/** In the name of a stage or of a Dockerfile, or in a step that the build shows. */
const NAMES_A_CHECK =
  /(?:--target[= ]\S{0,40}|Dockerfile\.|\bRUN (?!.{0,200}\b(?:install|add)\b).{0,200})(?<!la)(?:test|spec|lint|check|verify)/;

/** A result is at the end of a long output, and what was run is at its start. */
function readable(output: string): string {
  const long = output.length > 2 * OUTPUT_END_LENGTH;
  const text = long ? `${output.slice(0, OUTPUT_END_LENGTH)}\n${output.slice(-OUTPUT_END_LENGTH)}` : output;
  return stripEscapes(text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text);
}

function candidatesOf(
  steps: readonly Step[],
  sections: ReadonlyMap<Step, Section>,
  call: ShellCall,
  taught: readonly TaughtRunner[],
) {
  const candidates: Candidate[] = [];
  for (const [index, step] of steps.entries()) {
    const invocation = step.argv.length > 0 && candidates.length < MAX_CHECKS ? identify(step.argv, taught) : undefined;
    if (!invocation || (step.downstream && invocation.kinds.length === 0)) continue;
    const later = steps.slice(index + 1);
    candidates.push({ step, later, invocation, view: findVisibility(step, later, sections, call), sightings: [] });
  }
  attribute(candidates, taught);
  return candidates;
}

function checkEffects(candidate: Candidate, known: PossibleExits, call: ShellCall, command: string): Effect[] {
  const { step, later, invocation, view, sightings } = candidate;
  const others = view.section?.steps.filter((other) => other !== step && !other.downstream && !isSilent(other)) ?? [];
  const signs: CheckObservation = {
    invocation,
    sightings,
    view,
    fates: invocation.alwaysExitsZero && known === ZERO ? RAN : known,
    interrupted: mayBeUnfinished(step, later, call),
    heeded: isHeeded(step, later, call),
    unexplained: view.section?.text.trim() ?? "",
    crowded: others.some((other) => !filesRead(other).includes(view.log ?? "")),
  };
  const hidesChecks = invocation.hostsChecks && NAMES_A_CHECK.test(`${command}\n${signs.unexplained}`);
  const { runs, explained } =
    invocation.via === "tool"
      ? { runs: toolRuns(candidate, signs), explained: !hidesChecks }
      : scriptRuns(candidate, signs, invocation.kinds);
  const effects = runs.map((run): Effect => ({ type: "run", run }));
  return explained
    ? effects
    : [{ type: "lead", source: "command", command, outcome: wholeOutcome(candidate, signs) }, ...effects];
}

/** `timeout 60 git pull` does what `git pull` does. */
function withBareGit(step: Step): Step {
  const isGit = (word = "") => word === "git" || word === "gh";
  const argv = isGit(step.argv[0]) || !step.argv.some(isGit) ? undefined : unwrap(step.argv);
  return argv && isGit(argv[0]) ? { ...step, argv } : step;
}

function stepEffects(
  step: Step,
  candidate: Candidate | undefined,
  fates: PossibleExits,
  call: ShellCall,
  output: string,
) {
  const program = programOf(step.argv);
  const changes = fates === NONZERO && program !== "" && step.sink.to !== "file" ? [] : writesOf(step, output);
  const effects: Effect[] = changes.map((change) => ({ type: "write", change }));
  if (restoresBackup(step))
    effects.push({
      type: "tree",
      move: "restore",
      command: oneLine(commandLine(step.argv), 60),
      paths: changes.map(({ path }) => path),
    });
  for (const { path, text } of filesShown(step, output)) effects.push({ type: "read", path, text });
  if (isReadOnly(program) && !candidate && changes.length === 0) return effects;
  const command = oneLine(commandLine(step.argv), 300);
  const isCheck = candidate?.invocation.kinds.some((kind) => !isDeliveryKind(kind));
  if (!isEcho(step) && (!isCheck || program === "git")) {
    effects.push({ type: "command", command, writes: mayDoAnything(program, command) && !readPatch(step) });
  }
  if (fixesFiles(step, output)) effects.push({ type: "fix" });
  if (fates !== NONZERO || /merge|pull|rebase|pop|cherry-pick|revert/.test(command))
    effects.push(...gitEffects(step, output, command));
  if (!candidate && changes.length === 0 && testsInline(step))
    effects.push({ type: "lead", source: "command", command });
  return candidate ? [...effects, ...checkEffects(candidate, fates, call, command)] : effects;
}

/** Everything that one shell call did, in order: by what its structure proves, and by what its output shows. */
export function readCall(
  raw: ShellCall,
  taught: readonly TaughtRunner[],
  findWritten: FindWritten = () => undefined,
): Effect[] {
  if (raw.ending === "refused") return [];
  const script = parseShell(raw.command, raw.dialect);
  if (!script) return [{ type: "lead", source: "limit", command: oneLine(raw.command, 80) }];
  const steps = stepsOf(script, raw.cwd);

  const call = { ...raw, output: readable(raw.output), log: raw.log && { ...raw.log, text: readable(raw.log.text) } };
  const finished = call.ending !== "cut" && call.ending !== "background";
  const { clues, sections } = readEchoes(steps, call.output, call.seen === "all" && finished);
  const candidates = candidatesOf(steps, sections, call, taught);
  addClues(candidates, clues);
  if (call.seen === "all") addQuietSuccesses(steps, call.output, clues);
  const fates = solveExits(script, call.ending === "zero" ? ZERO : call.ending === "nonzero" ? NONZERO : RAN, clues);
  // Silence speaks only where no status does.
  const silent =
    call.seen === "all" && call.ending === "zero" && !steps.some(({ reports }) => reports)
      ? silentTasks(candidates)
      : [];
  return steps.flatMap((step) => {
    const proved = step.background ? RAN : (fates.get(step.source) ?? ANY);
    const fate = proved === RAN && silent.some((each) => each.step === step) ? ZERO : proved;
    const candidate = candidates.find((each) => each.step === step);
    if (fate === SKIPPED) return [];
    const [bare, section] = [withPatchText(withBareGit(step), steps, findWritten), sections.get(step)];
    const effects = stepEffects(bare, candidate, fate, call, section?.text ?? "");
    return candidate ? effects : effects.concat(unexplainedRun(bare, section, candidates));
  });
}
