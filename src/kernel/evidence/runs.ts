import type { Ending } from "../model/event.ts";
import type { Run } from "../model/facts.ts";
import { skipsHooks } from "../runners/git-hooks.ts";
import { maskSecrets } from "../secrets/mask.ts";
import { classifyExit } from "../shell/exit-code.ts";
import { byObject } from "../text/memo.ts";
import { relativeTo, resolvePath } from "../text/paths.ts";
import { literals } from "../text/patterns.ts";
import type { Effect, Observed, ShellCall } from "./commands/effect.ts";
import { readCall } from "./commands/read-call.ts";
import { addToTimeline } from "./edits.ts";
import { addUnreadable, type Evidence, type FoldOptions, pushBounded, type WatchedCall } from "./state.ts";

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

/** Keeps the last three runs of a suite: an older one comes back if a newer turns out to have been on a baseline. */
export function recordRun(evidence: Evidence, observed: Observed, options: FoldOptions): Run {
  const place = { seq: ++evidence.seq, turn: evidence.turn, at: evidence.at };
  const run: Run = { type: "run", ...observed, ...place, dir: relativeTo(evidence.root, observed.dir) };
  const { kind, dir, command } = run;
  const same = evidence.runs.filter((old) => old.command === command && old.kind === kind && old.dir === dir);
  if (same.length >= 3) evidence.runs.splice(evidence.runs.indexOf(same[0] as Run), 1);
  if (evidence.runs.push(run) > MAX_RUNS) dropOneRun(evidence.runs);
  addToTimeline(evidence, run);
  options.onRun?.(run);
  return run;
}

/** A script that exits 0 has passed the quiet checks that it was seen to hold, which are the first that a pipe cuts away. */
export function recallKinds(evidence: Evidence, latest: readonly Run[], options: FoldOptions): void {
  const whole = latest.find(({ script, exitedZero }) => exitedZero && script && !script.startsWith("git "));
  if (!whole || whole.variables || latest.some(({ outcome }) => outcome !== "passed")) return;
  const kinds = new Set(latest.map(({ kind }) => kind));
  for (const old of evidence.runs.filter(({ command, dir }) => command === whole.command && dir === whole.dir)) {
    if (kinds.has(old.kind) || old.outcome !== "passed" || !/^(?:lint|types|build)$/.test(old.kind)) continue;
    kinds.add(old.kind);
    const { kind, runner, languages } = old;
    const unseen = { evidence: "", counts: undefined, parts: undefined };
    recordRun(
      evidence,
      { ...whole, ...unseen, kind, runner, languages, dir: resolvePath(evidence.root, whole.dir || ".") },
      options,
    );
  }
}

/** A script or a commit that now succeeds takes with it the failures inside it, though it prints nothing of them. */
export function clearFailures(evidence: Evidence, latest: readonly Run[]): void {
  if (latest.some(({ outcome }) => outcome !== "passed")) return;
  const whole = latest.filter(({ targets, filters, command }) => !targets[0] && !filters[0] && !skipsHooks(command));
  const isInside = (old: Run) =>
    whole.some(({ script, runner, dir }) => old.script === (script ?? runner) && old.dir === dir);
  const isRepeated = (old: Run) => latest.some(({ kind }) => kind === old.kind);
  const cleared = evidence.runs.filter(
    (old) => old.outcome === "failed" && old.script && !isRepeated(old) && isInside(old),
  );
  const [first] = cleared;
  if (!first) return;
  evidence.runs = evidence.runs.filter((old) => !cleared.includes(old));
  const kinds = [...new Set(cleared.map(({ kind }) => kind))];
  addUnreadable(evidence, {
    source: first.script?.startsWith("git ") ? "hook" : "command",
    text: first.command,
    kinds,
  });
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
