// When the agent's tool calls could have written files. Git says what changed, and only these can say by whom.
import type { WriteWindow } from "../model/facts.ts";
import { parseShell } from "../shell/parse.ts";
import { stepsOf } from "../shell/steps.ts";
import { relativeTo } from "../text/paths.ts";
import type { Effect, ShellCall } from "./commands/effect.ts";
import type { Evidence, PendingCall } from "./state.ts";

const MAX_WINDOWS = 400;
const MAX_PATHS = 50;

const GIT_COMMAND = /^(?:git|gh pr) (?:-[Cc] \S{1,300} |--\S{1,300} ){0,8}([a-z-]{1,20})/;
const GIT_DISCARDS = /^(?:reset|restore|checkout|switch|clean)$/;
const GIT_REWRITES = /^(?:stash|merge|pull|rebase|cherry-pick|revert|commit|push)$/;
const GIVES_UP = / --(?:abort|skip)\b/;
/** A check leaves the code alone, unless it is told to put things right. */
const REPAIRS =
  /fmt\b|format|fix|write|update|bless|accept|record|regen|snapshot|baseline|suppress|add-noqa| -[uwaA]\b/i;
/** A script's name may say "test", and that says nothing of what is in it. */
const RUNS_A_FILE =
  /^(?:\S{1,200} (?:run |-\S{1,40} (?<! -m | --test )){0,4})?\S{1,300}\.(?:sh|bash|py|[cm]?[jt]s|rb|php|pl|ps1)\b/;
const SERVES = /\b(?:dev|serve|server|runserver|start|watch|preview|uvicorn|vite|nodemon)\b/;
const NOT_LITERAL = /[$`*?{…]/;

type Reach = Pick<WriteWindow, "paths" | "git">;

const ANY_FILE: Reach = {};

function reachOfCommand(command: string, mayDoAnything: boolean, runsOn: boolean): Reach | undefined {
  const name = GIT_COMMAND.exec(command)?.[1] ?? "";
  if (name && GIVES_UP.test(command)) return { paths: [], git: "abort" };
  if (GIT_DISCARDS.test(name)) return { paths: [], git: "discard" };
  if (GIT_REWRITES.test(name)) return { paths: [], git: "rewrite" };
  return mayDoAnything && !(runsOn && SERVES.test(command)) ? ANY_FILE : undefined;
}

function reachOf(effect: Effect, root: string, runsOn: boolean): Reach | undefined {
  if (effect.type === "command") return reachOfCommand(effect.command, effect.writes, runsOn);
  if (effect.type === "lead") return effect.source === "limit" ? ANY_FILE : undefined;
  if (effect.type === "write") {
    const paths = [effect.change.path, effect.change.oldPath ?? []].flat().map((path) => relativeTo(root, path));
    return paths.some((path) => NOT_LITERAL.test(path)) ? ANY_FILE : { paths };
  }
  if (effect.type !== "run" || GIT_COMMAND.test(effect.run.command)) return undefined;
  const { command, script } = effect.run;
  return REPAIRS.test(command) || (script !== undefined && RUNS_A_FILE.test(command)) ? ANY_FILE : undefined;
}

function joinReaches(reaches: readonly Reach[]): Reach {
  const paths = reaches.flatMap((reach) => reach.paths ?? []);
  const isNamed = paths.length <= MAX_PATHS && reaches.every((reach) => reach.paths);
  const git = (["abort", "discard", "rewrite"] as const).find((kind) => reaches.some((reach) => reach.git === kind));
  return { paths: isNamed ? paths : undefined, git };
}

const leavesProcess = ({ command, dialect, cwd }: ShellCall): boolean =>
  /[^&>]&(?![&>])/.test(command) && stepsOf(parseShell(command, dialect) ?? [], cwd).some((step) => step.background);

/** Past the limit the two oldest become one, which can only make more files the agent's. */
function addWindow(evidence: Evidence, window: Omit<WriteWindow, "seq">): void {
  const [first, second] = evidence.windows;
  if (evidence.windows.push({ ...window, seq: evidence.seq }) > MAX_WINDOWS && first && second)
    evidence.windows.splice(0, 2, { ...second, ...joinReaches([first, second]), from: first.from });
}

/** Some hosts write a call down only once it is over, and then it started some time after the row before. */
const startOf = (call: PendingCall, { at, previousAt }: Evidence): number => (call.at === at ? previousAt : call.at);

export function noteShellWindow(
  evidence: Evidence,
  pending: PendingCall,
  call: ShellCall,
  effects: readonly Effect[],
  task: string | undefined,
): void {
  const runsOn = task !== undefined || leavesProcess(call);
  const reaches = effects.flatMap((effect) => reachOf(effect, evidence.root, runsOn) ?? []);
  const end = runsOn ? { task } : { to: evidence.at };
  addWindow(evidence, { ...joinReaches(reaches), ...end, from: startOf(pending, evidence) });
}

/** The paths are absolute. */
export function noteEditWindow(evidence: Evidence, call: PendingCall, paths: readonly string[]): void {
  const named = paths.map((path) => relativeTo(evidence.root, path));
  addWindow(evidence, { from: startOf(call, evidence), to: evidence.at, paths: named, isEdit: true });
}

/** Stands for the task of any subagent, whose id the call does not give. */
export const SUBAGENT = "a subagent";

/** Work was handed to something that leaves no record. A subagent may go on after its call has returned. */
export function noteHandOverWindow(evidence: Evidence, call: PendingCall, isSubagent: boolean): void {
  addWindow(evidence, { from: startOf(call, evidence), ...(isSubagent ? { task: SUBAGENT } : { to: evidence.at }) });
}

export function closeWindows({ windows, at }: Evidence, task: string): void {
  for (const window of windows) if (window.task === task) window.to ??= at;
}

/** The windows of the work in progress, with those of the commands that have yet to return. */
export function listWindows({ windows, pending, askedAt }: Evidence): WriteWindow[] {
  const running = pending.filter(({ tool, byUser, at }) => tool.is !== "read" && !byUser && at >= askedAt);
  return [...windows, ...running.map(({ seq, at }) => ({ seq, from: at }))];
}

/** False when the work in progress has only looked, so that nothing in git's diff can be the agent's. */
export const mayHaveWritten = (evidence: Evidence): boolean =>
  listWindows(evidence).some(({ paths, git }) => git !== undefined || paths === undefined || paths.length > 0);
