import { baseName, isUnder, resolvePath } from "../text/paths.ts";
import {
  type Chain,
  type Pipeline,
  type Redirect,
  runsProgram,
  type Script,
  type ShellNode,
  type Simple,
  type Stage,
} from "./syntax.ts";

/** Where a command's standard output ends up. */
export type Sink =
  | { readonly to: "screen" | "nowhere" | "variable" }
  | { readonly to: "file"; readonly path: string; readonly append: boolean };

/** One simple command, with what the script around it does to it. */
export interface Step {
  readonly source: Simple;
  /** Without leading assignments, and with the script's own variables filled in. */
  readonly argv: readonly string[];
  readonly cwd: string;
  /** Its heredoc or here-string. */
  readonly input?: string;
  /** The commands that its output is piped through. */
  readonly pipedTo: readonly (readonly string[])[];
  readonly sink: Sink;
  /** Its standard error goes to the screen, whatever happens to its output. */
  readonly errorsShown: boolean;
  /** It reads the output of another step. */
  readonly downstream: boolean;
  readonly background: boolean;
  /** Set when a word holds an exit status, as `$?`: whose status it is. */
  readonly reports?: ShellNode;
}

type Setting = Pick<Step, "pipedTo" | "sink" | "errorsShown" | "downstream" | "background">;

interface Shell {
  cwd: string;
  previousCwd: string;
  /** The folders that `pushd` has left. */
  left: readonly string[];
  contained?: boolean;
  last?: Pipeline;
  /** What `$?` is the status of. After `a || b` that is the chain, since `b` may not have run. */
  statusOf?: ShellNode;
  /** What PowerShell's `$LASTEXITCODE` is the status of. */
  lastProgram?: ShellNode;
  readonly variables: Map<string, { readonly value: string; readonly reports?: ShellNode }>;
}

const MAX_VALUE = 1024;
const MAX_VARIABLES = 8;
const MAX_PATH = 4096;
const ASSIGNMENT = /^([A-Za-z_]\w{0,63})=/;
const VARIABLE = /\$(?:\{(\w{1,64}|\?)(?:\[(\d)\])?\}|(\w{1,64}|\?)(?:\[(\d)\])?)/g;
/** Where containers most often have the project. */
const MOUNT =
  /^\/(?:(?:usr\/src\/|srv\/|opt\/)?app|code|src|project|repo|work(?:dir|space)?|var\/www(?:\/html)?)(?=\/|$)/;
const NOWHERE = /^(?:\/dev\/null|\$null|nul)$/i;

function expand(word: string, shell: Shell, onStatus: (subject?: ShellNode) => void): string {
  if (!word.includes("$") || word.split("$", MAX_VARIABLES + 1).length > MAX_VARIABLES) return word;
  return word.replace(VARIABLE, (whole, braced?: string, bracedIndex?: string, bare?: string, bareIndex?: string) => {
    const name = braced ?? bare ?? "";
    const index = Number(bracedIndex ?? bareIndex ?? 0);
    // zsh spells PIPESTATUS in lower case and counts from 1.
    if (name === "?") onStatus(shell.statusOf);
    else if (name === "LASTEXITCODE") onStatus(shell.lastProgram);
    else if (name === "PIPESTATUS") onStatus(shell.last?.stages[index]);
    else if (name === "pipestatus") onStatus(shell.last?.stages[Math.max(0, index - 1)]);
    else {
      const known = shell.variables.get(name);
      if (known?.reports) onStatus(known.reports);
      return known?.value ?? (name === "PWD" ? shell.cwd : whole);
    }
    return "$?";
  });
}

function redirected(setting: Setting, redirects: readonly Redirect[], shell: Shell): Setting {
  if (redirects.length === 0) return setting;
  let { sink, errorsShown, pipedTo } = setting;
  for (const { stream, target, append } of redirects) {
    if (stream === "err" || stream === "both") errorsShown = target === "&1" && sink.to === "screen" && !pipedTo.length;
    if ((stream !== "out" && stream !== "both") || target.startsWith("&") || /^\/dev\/std/.test(target)) continue;
    const path = expand(target, shell, () => {});
    sink = NOWHERE.test(path) ? { to: "nowhere" } : { to: "file", path: placeOf(shell.cwd, path), append };
    pipedTo = [];
  }
  return { pipedTo, sink, errorsShown, downstream: setting.downstream, background: setting.background };
}

/** A path behind an unknown variable is kept apart from the project's files. */
export const placeOf = (cwd: string, path: string): string =>
  /^[$`]/.test(path) && !/^\$\{?HOME\b/.test(path) ? `/${path}` : resolvePath(cwd, path);

function moveDirectory([program = "", ...args]: readonly string[], shell: Shell): void {
  if (!/^(?:cd|pushd|popd)$/.test(program)) return;
  const target = program === "popd" ? (shell.left.at(-1) ?? "-") : args.find((arg) => !/^-./.test(arg));
  if (program !== "cd") shell.left = program === "pushd" ? [...shell.left, shell.cwd] : shell.left.slice(0, -1);
  if (target === undefined) return;
  if ((/^[$`]/.test(target) && !target.includes("HOME")) || shell.cwd.length + target.length > MAX_PATH) return;
  const inProject = shell.contained && !isUnder(shell.cwd, target) ? target.replace(MOUNT, ".") : target;
  [shell.previousCwd, shell.cwd] = [shell.cwd, target === "-" ? shell.previousCwd : resolvePath(shell.cwd, inProject)];
}

function visitSimple(source: Simple, setting: Setting, shell: Shell, steps: Step[]): void {
  for (const script of source.substitutions) {
    visit(script, { ...setting, pipedTo: [], sink: { to: "variable" } }, { ...shell }, steps);
  }
  let reports: Step["reports"];
  const words = source.words.map((word) => expand(word, shell, (subject) => (reports ??= subject)));
  const start = words.findIndex((word, index) => !ASSIGNMENT.test(word) && !(index === 0 && word === "export"));
  for (const word of start === -1 ? words : []) {
    const name = ASSIGNMENT.exec(word)?.[1];
    const value = word.slice(word.indexOf("=") + 1);
    if (name && value.length <= MAX_VALUE && !value.includes("$(")) shell.variables.set(name, { value, reports });
  }
  const argv = start === -1 ? [] : words.slice(start);
  const input = source.redirects.find(({ stream }) => stream === "text")?.target;
  const { pipedTo, sink, errorsShown, downstream, background } = redirected(setting, source.redirects, shell);
  steps.push({ source, argv, cwd: shell.cwd, input, reports, pipedTo, sink, errorsShown, downstream, background });
  moveDirectory(argv, shell);
}

const MAX_FILTERS = 8;
const wordsOf = (stage: Stage): readonly string[] => (stage.type === "simple" ? stage.words : ["(…)"]);

function endChain(chain: Chain, shell: Shell): void {
  const [first, ...rest] = chain.pipelines.filter(({ stages }) => stages.some(runsProgram));
  shell.statusOf = chain;
  // Of several programs, the last to run need not be the last that is written.
  if (first && rest.length > 0)
    shell.lastProgram = chain.pipelines.some(({ after }) => after === "||") ? undefined : chain;
}

function visit(script: Script, outer: Setting, shell: Shell, steps: Step[]): void {
  for (const chain of script) {
    const { pipelines, background } = chain;
    for (const pipeline of pipelines) {
      // In `a && b || echo $?`, it may be that of either.
      if (pipeline !== pipelines[0] && pipeline.after !== pipelines[1]?.after) shell.statusOf = undefined;
      const { stages } = pipeline;
      const end = redirected(outer, stages.at(-1)?.redirects ?? [], shell);
      stages.forEach((stage, index) => {
        const later = stages.slice(index + 1, index + 1 + MAX_FILTERS).map(wordsOf);
        const setting = {
          pipedTo: later.length > 0 ? later.concat(end.pipedTo) : outer.pipedTo,
          sink: later.length > 0 ? end.sink : outer.sink,
          errorsShown: outer.errorsShown,
          downstream: outer.downstream || index > 0,
          background: outer.background || background,
        };
        const own = stages.length > 1 || stage.type === "subshell" ? { ...shell } : shell;
        if (stage.type === "subshell" && stage.contained) own.contained = true;
        if (stage.type === "simple") visitSimple(stage, setting, own, steps);
        else visit(stage.body, redirected(setting, stage.redirects, shell), own, steps);
      });
      shell.last = pipeline;
      shell.statusOf = pipeline;
      if (stages.some((stage) => stage.type !== "braces" && runsProgram(stage))) shell.lastProgram = pipeline;
    }
    if (pipelines.length > 1) endChain(chain, shell);
  }
}

/** Every simple command of a script, in the order in which it would start. */
export function stepsOf(script: Script, cwd: string): Step[] {
  const steps: Step[] = [];
  const setting: Setting = {
    pipedTo: [],
    sink: { to: "screen" },
    errorsShown: true,
    downstream: false,
    background: false,
  };
  visit(script, setting, { cwd, previousCwd: cwd, left: [], variables: new Map() }, steps);
  return steps;
}

export const programOf = (argv: readonly string[]): string => baseName(argv[0] ?? "").toLowerCase();

/** The words as a command that can be pasted into a shell. */
export const commandLine = (argv: readonly string[]): string =>
  argv
    .map((word) =>
      /^(?:[\w@%+=:,./\\~$…-]|\[masked-\w{3}\])+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`,
    )
    .join(" ");
