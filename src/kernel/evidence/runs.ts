import type { Ending } from "../model/event.ts";
import type { Run } from "../model/facts.ts";
import { maskSecrets } from "../secrets/mask.ts";
import { classifyExit } from "../shell/exit-code.ts";
import { byObject } from "../text/memo.ts";
import { relativeTo } from "../text/paths.ts";
import { literals } from "../text/patterns.ts";
import type { Effect, Observed, ShellCall } from "./commands/effect.ts";
import { readCall } from "./commands/read-call.ts";
import { addToTimeline } from "./edits.ts";
import { type Evidence, type FoldOptions, pushBounded, type WatchedCall } from "./state.ts";

const MAX_RUNS = 160;
const MAX_WATCHED = 12;
const MAX_WATCHED_LENGTH = 4000;

export const suiteOf = byObject(({ kind, dir, command }: Run) => `${kind} ${dir} ${command}`);

const isSettled = ({ outcome }: Pick<Run, "outcome">): boolean => /^(?:passed|failed|empty)$/.test(outcome);

/** The oldest of the kind that has the most, so that no number of lint runs can push out the only test run. */
function dropOneRun(runs: Run[]): void {
  const counts = new Map<Run["kind"], number>();
  for (const { kind } of runs) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const most = Math.max(...counts.values());
  runs.splice(
    runs.findIndex(({ kind }) => counts.get(kind) === most),
    1,
  );
}

/** Keeps three runs of a suite, its last pass among them, since the code may be put back to how it was then. */
export function recordRun(evidence: Evidence, observed: Observed, options: FoldOptions): Run {
  const place = { seq: ++evidence.seq, turn: evidence.turn, at: evidence.at };
  const run: Run = { type: "run", ...observed, ...place, dir: relativeTo(evidence.root, observed.dir) };
  const { kind, dir, command } = run;
  const same = evidence.runs.filter((old) => old.command === command && old.kind === kind && old.dir === dir);
  const lastPass = same.findLast(({ outcome }) => outcome === "passed");
  const oldest = same.length >= 3 ? same.find((old) => old !== lastPass) : undefined;
  if (oldest) evidence.runs.splice(evidence.runs.indexOf(oldest), 1);
  if (evidence.runs.push(run) > MAX_RUNS) dropOneRun(evidence.runs);
  addToTimeline(evidence, run);
  options.onRun?.(run);
  return run;
}

/** The end of an output. More than that is masked, so that the cut takes no secret from its name. */
const keptOf = (output: string): string =>
  maskSecrets(output.slice(-2 * MAX_WATCHED_LENGTH)).slice(-MAX_WATCHED_LENGTH);

export function watch(evidence: Evidence, { call, ...watched }: WatchedCall): void {
  if (call.command.length > MAX_WATCHED_LENGTH) return;
  const output = keptOf(call.output);
  const seen = call.output.length > MAX_WATCHED_LENGTH ? "end" : call.seen;
  pushBounded(evidence.watched, { ...watched, call: { ...call, output, seen } }, MAX_WATCHED);
}

const runsIn = (effects: readonly Effect[]): Observed[] =>
  effects.flatMap((each) => (each.type === "run" ? [each.run] : []));

/** A look at part of the output never takes back what was already known. */
function improves(old: Run, next: Observed): boolean {
  if (!isSettled(old)) return true;
  return next.outcome === "failed" ? next.evidence !== "" : next.outcome === old.outcome && next.evidence !== "";
}

/** Reads a call again now that more is known. Its runs keep their place in time: that is the code that they checked. */
function reread(evidence: Evidence, watched: WatchedCall, call: ShellCall, options: FoldOptions): void {
  const runs = [...watched.runs];
  const claimed = new Set<number>();
  for (const observed of runsIn(readCall(call, options.taught))) {
    const index = runs.findIndex(
      (old, at) => !claimed.has(at) && old.kind === observed.kind && old.command === observed.command,
    );
    const old = runs[index];
    claimed.add(old ? index : runs.length);
    if (!old) runs.push(recordRun(evidence, observed, options));
    if (!old || !improves(old, observed)) continue;
    const run: Run = { ...old, ...observed, dir: old.dir };
    const swap = <T extends { seq: number }>(fact: T) => (fact.seq === run.seq ? run : fact);
    evidence.runs = evidence.runs.map(swap);
    evidence.timeline = evidence.timeline.map(swap);
    runs[index] = run;
    options.onRun?.(run);
  }
  watched.runs = runs;
}

/** False when the task is no command that is being watched. */
export function onTaskNews(
  evidence: Evidence,
  task: string,
  ending: Ending,
  output: string | undefined,
  options: FoldOptions,
) {
  const watched = evidence.watched.findLast((each) => each.task === task);
  if (!watched) return false;
  if (ending !== "background" && (ending !== "unknown" || watched.call.ending === "background")) {
    watched.call = { ...watched.call, ending };
  }
  const call: ShellCall = output === undefined ? watched.call : { ...watched.call, output, seen: "end" };
  reread(evidence, watched, call, options);
  if (output !== undefined) watched.call = { ...call, output: keptOf(output) };
  return true;
}

const isOutputOf = ({ outputFile, task }: WatchedCall, path: string): boolean =>
  outputFile === path || (path.endsWith(".output") && path.endsWith(`/${task}.output`));

export const watcherOf = (evidence: Evidence, path: string): WatchedCall | undefined =>
  evidence.watched.findLast((watched) => isOutputOf(watched, path) || watched.runs.some(({ log }) => log === path));

function readTaskEnding(output: string, { layout }: FoldOptions): Ending {
  const closing = new RegExp(`^${literals(layout.taskExitLines).replaceAll("%d", "(\\d+)")}$`, "m");
  const code = closing.exec(output.slice(-200))?.slice(1).find(Boolean);
  return code ? classifyExit(Number(code)) : "background";
}

/** A file was read, and it may be where an earlier call left its output. */
export function onFileRead(evidence: Evidence, path: string, text: string, options: FoldOptions): void {
  const watched = watcherOf(evidence, path);
  if (!watched) return;
  if (isOutputOf(watched, path)) onTaskNews(evidence, watched.task ?? "", readTaskEnding(text, options), text, options);
  else reread(evidence, watched, { ...watched.call, log: { path, text } }, options);
}
