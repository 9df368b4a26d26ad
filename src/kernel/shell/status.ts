import { programOf } from "./steps.ts";
import {
  type Chain,
  type Group,
  isExit,
  mayExit,
  type Pipeline,
  type Script,
  type ShellNode,
  type Simple,
  type Stage,
} from "./syntax.ts";

/** What may have happened to a command, as a set of bits. One bit alone is a proof. */
export type PossibleExits = number;
export const ZERO: PossibleExits = 1;
export const NONZERO: PossibleExits = 2;
export const SKIPPED: PossibleExits = 4;
export const RAN: PossibleExits = ZERO | NONZERO;
export const ANY: PossibleExits = RAN | SKIPPED;

/** What the output shows of some commands and pipelines. */
export type Clues = ReadonlyMap<ShellNode, PossibleExits>;

interface Options {
  errexit: boolean;
  pipefail: boolean;
}

interface Solver {
  readonly clues: Clues;
  readonly fates: Map<Simple, PossibleExits>;
  /** How the whole script ended. With status 0, no `exit 1` in it was reached. */
  readonly exit: PossibleExits;
}

const NEVER_FAILS = /^(?:echo|printf|true|:|head|tail|tee|wc|sort|uniq|cut|tr|sleep|set|export)$/;
const flipped = (fates: PossibleExits): PossibleExits =>
  (fates & SKIPPED) | (fates & ZERO ? NONZERO : 0) | (fates & NONZERO ? ZERO : 0);
const deciderOf = ({ statusFrom, stages }: Pipeline) => statusFrom ?? stages.at(-1);

function possibleForGroup({ type, body }: Group, clue: PossibleExits, solver: Solver): PossibleExits {
  const first = body[0]?.pipelines[0]?.stages[0];
  const [last, ...others] = body.at(-1)?.pipelines ?? [];
  const start = first && type !== "loop" ? possible(first, solver) : ANY;
  const only = last && others.length === 0 ? deciderOf(last) : undefined;
  const isDecisive = only !== undefined && only !== "none" && type === "braces";
  const end = only === first ? start : isDecisive ? possible(only, solver) : ANY;
  if (start === SKIPPED || end === SKIPPED) return SKIPPED;
  return clue & ((last?.negated || type === "loop" ? RAN : end & RAN) | (start & SKIPPED));
}

/** What a stage can have done, whatever surrounds it. */
function possible(stage: Stage, solver: Solver): PossibleExits {
  const clue = solver.clues.get(stage) ?? ANY;
  if (stage.type !== "simple") return possibleForGroup(stage, clue, solver);
  if (isExit(stage) && stage.words[1] !== "0" && solver.exit === ZERO && !/\$/.test(stage.words[1] ?? ""))
    return SKIPPED;
  const program = programOf(stage.words);
  return clue & (NEVER_FAILS.test(program) ? ZERO | SKIPPED : program === "false" ? NONZERO | SKIPPED : ANY);
}

function possibleForPipeline(pipeline: Pipeline, { pipefail }: Options, solver: Solver): PossibleExits {
  const each = pipeline.stages.map((stage) => possible(stage, solver));
  const decider = deciderOf(pipeline);
  const own = each.find((_, index) => pipeline.stages[index] === decider) ?? ANY;
  const status = pipefail && each.length > 1 ? RAN : own & RAN;
  const fates = status | (each.every((fate) => fate & SKIPPED) ? SKIPPED : 0);
  return (pipeline.negated ? flipped(fates) : fates) & (solver.clues.get(pipeline) ?? ANY);
}

/**
 * Walks a chain of && and || forwards and then backwards, keeping only the fates that lead to its final status.
 * Nothing when the clues contradict each other.
 */
function solveChain(
  { pipelines }: Chain,
  own: readonly PossibleExits[],
  final: PossibleExits,
): PossibleExits[] | undefined {
  const runsAfter = pipelines.map(({ after }) => (after === "&&" ? ZERO : after === "||" ? NONZERO : RAN));
  const statuses: PossibleExits[] = [RAN];
  for (const [index, fates] of own.entries()) {
    const [before, trigger] = [statuses[index] ?? 0, runsAfter[index] ?? RAN];
    statuses.push((before & trigger ? fates & RAN : 0) | (fates & SKIPPED ? before & ~trigger : 0));
  }
  let after = (statuses.at(-1) ?? 0) & final;
  if (after === 0) return undefined;
  const solved: PossibleExits[] = [];
  for (let index = own.length - 1; index >= 0; index--) {
    const [before, trigger, fates] = [statuses[index] ?? 0, runsAfter[index] ?? RAN, own[index] ?? 0];
    const ran = before & trigger ? fates & after & RAN : 0;
    const passedOn = fates & SKIPPED ? before & ~trigger & after : 0;
    solved.push(ran | (passedOn ? SKIPPED : 0));
    after = (ran ? before & trigger : 0) | passedOn;
  }
  return solved.reverse();
}

/** `unknown` is what is left to say of a part whose status is not the stage's. */
function settleStage(stage: Stage, own: PossibleExits, unknown: PossibleExits, options: Options, solver: Solver): void {
  if (stage.type !== "simple") {
    solve(stage.body, stage.type === "loop" ? unknown : own, { ...options }, solver);
    return;
  }
  solver.fates.set(stage, own);
  // An assignment alone has the status of its substitution.
  const passesOn = stage.words.length === 1 && stage.words[0]?.includes("=");
  for (const script of stage.substitutions) solve(script, passesOn ? own : unknown, { ...options }, solver);
  if (stage.words[0] === "set") applySet(stage.words, options);
}

function settlePipeline(pipeline: Pipeline, fates: PossibleExits, options: Options, solver: Solver): void {
  const status = pipeline.negated ? flipped(fates) : fates;
  const unknown = status & RAN ? RAN | (status & SKIPPED) : SKIPPED;
  const fallible = options.pipefail ? pipeline.stages.filter((stage) => possible(stage, solver) & NONZERO) : [];
  for (const stage of pipeline.stages) {
    const decides = options.pipefail
      ? !(status & NONZERO) || (fallible.length === 1 && fallible[0] === stage)
      : stage === deciderOf(pipeline);
    const outer = decides ? status : unknown;
    const own = outer & possible(stage, solver) || outer;
    settleStage(stage, own, unknown, options, solver);
  }
}

function applySet(words: readonly string[], options: Options): void {
  for (const [index, word] of words.entries()) {
    if (word === "pipefail") options.pipefail = !words[index - 1]?.startsWith("+");
    else if (/^[-+][a-z]{0,8}e[a-z]{0,8}$/.test(word)) options.errexit = word.startsWith("-");
  }
}

/** The status of a chain that is not the last to run. */
function statusOnTheWay(chain: Chain, final: PossibleExits, { errexit }: Options, { clues }: Solver): PossibleExits {
  const survived = errexit && final === ZERO && chain.pipelines.length === 1 && !chain.background;
  return survived ? ZERO : (clues.get(chain) ?? RAN);
}

function solve(script: Script, final: PossibleExits, options: Options, solver: Solver): void {
  let mayHaveLeft = false;
  for (const chain of script) {
    const decisive = chain === script.at(-1) && !mayHaveLeft && !chain.background;
    const told = decisive ? final & RAN : statusOnTheWay(chain, final, options, solver);
    const status = chain.setsExit && !mayHaveLeft && !(final & SKIPPED) ? solver.exit : told;
    const own = chain.pipelines.map((pipeline) => possibleForPipeline(pipeline, options, solver));
    // Where the output and the exit status disagree, the status is the surer.
    const solved =
      solveChain(chain, own, status) ??
      solveChain(
        chain,
        own.map(() => ANY),
        status,
      );
    const maybeSkipped = mayHaveLeft || final & SKIPPED ? SKIPPED : 0;
    for (const [index, pipeline] of chain.pipelines.entries()) {
      const fates = final === SKIPPED ? SKIPPED : (solved?.[index] ?? ANY) | maybeSkipped;
      settlePipeline(pipeline, fates, options, solver);
    }
    const exits = mayExit(chain);
    const canFail = (own.at(-1) ?? 0) & NONZERO;
    if (final !== ZERO && (exits || (options.errexit && canFail))) mayHaveLeft = true;
  }
}

/** What the structure of a script proves about each of its commands, given how the whole of it ended. */
export function solveExits(script: Script, final: PossibleExits, clues: Clues): ReadonlyMap<Simple, PossibleExits> {
  const solver: Solver = { clues, fates: new Map(), exit: final };
  solve(script, final, { errexit: false, pipefail: false }, solver);
  return solver.fates;
}
