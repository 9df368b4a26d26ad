// Cuts a session down to what one turn's findings rest on, by grading it again after each cut.
import { fold } from "../evidence/fold.ts";
import { type Evidence, type FoldOptions, newEvidence } from "../evidence/state.ts";
import type { Run } from "../model/facts.ts";
import type { RaisedFinding } from "../model/grade.ts";
import { type Finding, isCheckKind } from "../model/review.ts";
import { gradeTurn } from "../review/turn.ts";
import { renameWords, type StepTest, shrinkTexts } from "./scrub.ts";
import { shrinkList } from "./shrink.ts";
import { PROJECT_FOLDER, type ReplayStep, TEXTS, toEvent } from "./step.ts";

const FIRST_TAIL = 24;
const RUNS_FOR_CONTEXT = 2;
const MAX_PLACES = 12;
const MAX_COMMAND_WORDS = 6;
/** In characters graded, with each step as a few more. */
const MAX_EFFORT = 4e8;
const STEP_EFFORT = 2000;

export type WantedFinding = Pick<Finding, "code" | "severity" | "quote" | "path">;

/** Words that are compared must stay as they are. Paths, links and addresses are left free to be renamed. */
const blurNames = (text = ""): string =>
  text.replace(/\S+/g, (word) => (/[/\\@]/.test(word) && /\p{L}/u.test(word) ? "/" : word));

/** A command up to its first argument that may be free text. */
function keepHead(command: string, limit: number): string {
  const words = command.split(" ").slice(0, limit);
  const end = words.findIndex((word) => !/^[\w@./:=,+-]+$/.test(word));
  const [program = "", ...rest] = words.slice(0, end === -1 ? limit : end);
  return [program, ...rest.map(blurNames)].join(" ");
}

/** The other kinds name branches, servers and commit messages. */
const describeRun = ({ kind, outcome, command }: Run): string =>
  `${kind} ${outcome} ${keepHead(command, isCheckKind(kind) ? MAX_COMMAND_WORDS : 2)}`;

function describeFinding({ code, severity, quote, reason }: RaisedFinding): string {
  const run = "run" in reason ? reason.run : undefined;
  const output = run && isCheckKind(run.kind) ? blurNames(run.evidence) : "";
  return JSON.stringify([
    code,
    severity,
    blurNames(quote),
    reason.is,
    "harm" in reason && reason.harm,
    run && describeRun(run),
    output,
  ]);
}

/** A warning is often wrong because of a run that was passed over, or a command that was not known for a check. */
function describeContext({ runs, leads, spanStart }: Evidence, wanted: readonly WantedFinding[]): string[][] {
  const isRelated = ({ kind, seq }: Run) => seq > spanStart && wanted.some(({ code }) => code.startsWith(`${kind}.`));
  const unknown = leads.filter(({ source, seq }) => source === "command" && seq > spanStart);
  return [runs.filter(isRelated).map(describeRun), unknown.map(({ text }) => `unknown ${keepHead(text, 2)}`)];
}

function gradeSteps(steps: readonly ReplayStep[], wanted: readonly WantedFinding[], options: FoldOptions) {
  const evidence = newEvidence(PROJECT_FOLDER);
  for (const [index, step] of steps.entries()) fold(evidence, toEvent(step, index), options);
  return { ...gradeTurn(evidence, options.ignorePaths, options.layout), context: describeContext(evidence, wanted) };
}

const findAgain = (findings: readonly RaisedFinding[], wanted: WantedFinding): RaisedFinding | undefined =>
  findings.find(({ code, severity }) => code === wanted.code && severity === wanted.severity);

/** The test that a smaller session shows what these steps do: the same findings for the same reasons, and no new warning. */
function matchVerdict(steps: readonly ReplayStep[], wanted: readonly WantedFinding[], options: FoldOptions): StepTest {
  const whole = gradeSteps(steps, wanted, options);
  const found = wanted.map((each) => findAgain(whole.findings, each));
  // Where a finding has not come again, its claim is still worth reading.
  const lost = whole.claims.filter(({ quote }) => wanted.some((each, at) => !found[at] && each.quote === quote));
  const facts = [
    ...found.flatMap((finding) => (finding ? describeFinding(finding) : [])),
    ...lost.map(({ quote, verdict }) => `${verdict} ${blurNames(quote)}`),
    ...whole.context.flatMap((list) => list.slice(-RUNS_FOR_CONTEXT)),
  ];
  const isOld = ({ code, severity }: RaisedFinding) =>
    severity === "note" || whole.findings.some((other) => other.code === code && other.severity === severity);
  let effort = 0;
  return (part) => {
    for (const step of part) effort += TEXTS.reduce((sum, field) => sum + (step[field]?.length ?? 0), STEP_EFFORT);
    // Out of time, every cut is taken: a report that does not replay is better than one that gives too much away.
    if (effort > MAX_EFFORT) return true;
    const { findings, claims, context } = gradeSteps(part, wanted, options);
    const shown = new Set([
      ...findings.map(describeFinding),
      ...claims.map(({ quote, verdict }) => `${verdict} ${blurNames(quote)}`),
      ...context.flat(),
    ]);
    return facts.every((fact) => shown.has(fact)) && findings.every(isOld);
  };
}

function keepTail(steps: readonly ReplayStep[], holds: StepTest): readonly ReplayStep[] {
  for (let size = FIRST_TAIL; size < steps.length; size *= 3) if (holds(steps.slice(-size))) return steps.slice(-size);
  return steps;
}

/** Git cannot say when a change was made, so it goes in where the findings come again with the fewest others. */
function placeUnseen(
  steps: readonly ReplayStep[],
  readUnseen: () => readonly ReplayStep[],
  wanted: readonly WantedFinding[],
  options: FoldOptions,
): readonly ReplayStep[] {
  function countWarnings(candidate: readonly ReplayStep[]): number {
    const { findings } = gradeSteps(candidate, wanted, options);
    const showsAll = wanted.every((each) => findAgain(findings, each));
    return showsAll ? findings.filter(({ severity }) => severity === "warn").length : Infinity;
  }
  const edits = countWarnings(steps) < Infinity ? [] : readUnseen();
  if (edits.length === 0) return steps;
  const places = steps.flatMap(({ is }, at) => (is === "run" ? at + 1 : [])).slice(-MAX_PLACES);
  const candidates = [steps, ...places.map((at) => [...steps.slice(0, at), ...edits, ...steps.slice(at)])];
  const counts = candidates.map(countWarnings);
  return candidates[counts.indexOf(Math.min(...counts))] ?? steps;
}

export interface Masks {
  /** Moves the project to `PROJECT_FOLDER`, and hides home folders. */
  relocate(step: ReplayStep): ReplayStep;
  /** Masks secrets. It is slow, so it is given only the steps that are kept. */
  hide(step: ReplayStep): ReplayStep;
}

export function reproduce(
  session: readonly ReplayStep[],
  readUnseen: () => readonly ReplayStep[],
  wanted: readonly WantedFinding[],
  options: FoldOptions,
  { relocate, hide }: Masks,
): readonly ReplayStep[] {
  const all = placeUnseen(session.map(relocate), () => readUnseen().map(relocate), wanted, options);
  const holdsAtFirst = matchVerdict(all, wanted, options);
  const hidden = shrinkList(keepTail(all, holdsAtFirst), holdsAtFirst).map(hide);
  const holds = matchVerdict(hidden, wanted, options);
  return renameWords(shrinkList(shrinkTexts(hidden, holds), holds), holds);
}
