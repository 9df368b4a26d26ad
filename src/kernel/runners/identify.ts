import { isDeliveryKind } from "../model/review.ts";
import { afterFlags, hasFlag, isFlag, isListed, programName, readRunScope, tieFlagValues } from "./arguments.ts";
import { RUNNERS } from "./catalogue/index.ts";
import {
  INERT_PROGRAMS,
  INERT_STUBS,
  INTERPRETER_VALUED,
  INTERPRETERS,
  RUNS_CODE,
  SYNTAX_CHECKS,
} from "./catalogue/inert.ts";
import { TASK_RUNNERS } from "./catalogue/wrappers.ts";
import type { Invocation, TaughtRunner } from "./invocation.ts";
import type { Grammar, Runner } from "./runner.ts";
import { fileScript, PLAIN_SCRIPT, taskScript, withinPackages } from "./scripts.ts";
import { byProgram, peel } from "./unwrap.ts";

export { unwrap } from "./unwrap.ts";

const MAX_ARGUMENTS = 2000;
const MAX_DEPTH = 4;
const SCRIPT_FILE = /\.(?:sh|bash|zsh|py|[cm]?[jt]sx?|rb|php|pl|R|exs|ps1)$/;
/** A project's own helper, which may share its name with a tool by chance. */
const OWN_HELPER = /^(?:\.\/)?(?:scripts?|tools|ci|hack)\/[\w-]+$/;

/** After `pnpm` or `yarn`, these are far more often the project's script than the program of that name. */
const ALSO_SCRIPT_NAMES = "migrate";

/** Flags that may stand between a program and its subcommand. */
const LEADING: Grammar = {
  movedBy: "-C --cwd",
  valued: `-c -R -f -n --repo --git-dir --work-tree --config --env-file --color --context --namespace --kubeconfig
    --kube-context --project --profile`,
};

/** The catalogue's entries for a program. */
export const entriesFor = byProgram(RUNNERS);

/** The projects that a build tool's tasks are of, as folders. None if any task is of the whole build. */
function projectsOf(words: readonly string[], { onlyWith, projectIn }: Runner): string[] {
  const projects = projectIn
    ? words.filter((word) => onlyWith?.test(word)).map((task) => projectIn.exec(task)?.[1])
    : [];
  if (!projects.every((project) => project !== undefined)) return [];
  return [...new Set(projects.map((project) => project.replaceAll(":", "/")))];
}

function toolRun(runner: Runner, program: string, args: readonly string[], dir?: string): Invocation | undefined {
  const words = tieFlagValues(args, runner);
  const given = (wanted: RegExp | undefined) => words.some((word) => wanted?.test(word));
  const named = runner.kindsWith?.find(([wanted]) => given(wanted))?.[1] ?? runner.kinds;
  if (named.length === 0) return undefined;
  const kinds = given(runner.lintsWith) && !named.includes("lint") ? [...named, "lint" as const] : named;
  const language = runner.languageOf?.[program];
  const scope = readRunScope(args, runner);
  return {
    runner: runner.id,
    via: runner.delegates ? "script" : "tool",
    program,
    kinds,
    languages: language ? [language] : runner.languages,
    ...scope,
    targets: [...scope.targets, ...projectsOf(words, runner)],
    dir: scope.dir ?? dir,
    dry: hasFlag(args, runner.dryWith),
    failFast: runner.failFast ? !args.includes("--no-fail-fast") : hasFlag(args, runner.failFastWith),
    silent: runner.silent === true || hasFlag(args, runner.silentWith),
    alwaysExitsZero: runner.alwaysExitsZero
      ? !hasFlag(args, runner.exitsWith)
      : hasFlag(words, runner.exitsZeroWith ?? "--exit-zero"),
    failsByPrinting: runner.failsByPrinting === true,
    incidental: runner.incidental,
    hostsChecks: runner.hostsChecks,
  };
}

/** "no" when the catalogue does not know the command, as opposed to knowing that it checks nothing. */
function catalogued(program: string, args: readonly string[]): Invocation | undefined | "no" {
  const entries = entriesFor(program);
  if (entries.length === 0) return "no";
  const leading = afterFlags(args[0]?.startsWith("+") ? args.slice(1) : args, LEADING);
  for (const { entry, words } of entries) {
    if (!words.every((word, index) => leading.rest[index] === word)) continue;
    const rest = words.length > 0 ? leading.rest.slice(words.length) : args;
    if (entry.onlyWith && !tieFlagValues(rest, entry).some((arg) => entry.onlyWith?.test(arg))) continue;
    const run = toolRun(entry, program, rest, words.length > 0 ? leading.dir : undefined);
    const suite =
      entry.suiteIn &&
      tieFlagValues(args, entry)
        .map((arg) => entry.suiteIn?.exec(arg)?.[1])
        .find(Boolean);
    return run && suite ? { ...run, suite } : run;
  }
  return entries.some(({ entry }) => isIdle(entry, args)) ? undefined : "no";
}

function isIdle(runner: Runner, args: readonly string[]): boolean {
  const operands = runner.idleWith ? tieFlagValues(args, runner).filter((arg) => !isFlag(arg)) : [];
  return operands.length > 0 && operands.every((operand) => runner.idleWith?.test(operand));
}

function interpreted(program: string, args: readonly string[], depth: number): Invocation | undefined {
  const { rest } = afterFlags(args[0] === "run" ? args.slice(1) : args, { valued: INTERPRETER_VALUED });
  const flags = args.slice(0, args.length - rest.length);
  const [file, ...others] = rest;
  const isShell = program.endsWith("sh");
  if (isShell && flags.some((flag) => /^-(?:[a-z]{0,4}c|Command)$/.test(flag))) return unknown(program);
  // A syntax check runs nothing, whatever the file is called.
  if (hasFlag(flags, SYNTAX_CHECKS[isShell ? "sh" : program])) return unknown(program);
  const inline =
    !isShell &&
    flags.some(
      (flag) => /^-(?:[a-z0-9]{0,5}e|[cpEr]|-eval|-print)$/.test(flag) && (flag !== "-r" || program === "php"),
    );
  if (file === undefined || file === "-" || file === "eval" || inline) return undefined;
  // `python manage.py test` and `node node_modules/jest/bin/jest.js` are the tools themselves.
  const tool = file.includes("node_modules") ? file.replace(/\.[cm]?js$/, "") : file;
  return entriesFor(programName(tool)).length > 0 ? read([tool, ...others], depth + 1) : fileScript(file, others);
}

const unknown = (program: string): Invocation => ({ ...PLAIN_SCRIPT, runner: program, via: "unknown", program });

function readBare([first = "", ...args]: readonly string[], depth: number): Invocation | undefined {
  const program = programName(first);
  if (
    program === "" ||
    isListed(INERT_STUBS, program) ||
    hasFlag(args, "--version --help") ||
    (args.length === 1 && isListed("-h -V version help", args[0] ?? ""))
  )
    return undefined;
  const known = OWN_HELPER.test(first.slice(0, 500)) ? "no" : catalogued(program, args);
  if (known !== "no") return known;

  const tasks = TASK_RUNNERS.find(({ programs }) => isListed(programs, program));
  const isInterpreter = INTERPRETERS.test(program);
  if (
    tasks &&
    !(isInterpreter && (hasFlag(args.slice(0, 1), "-e -p --eval --print") || (program === "deno" && args[0] === "run")))
  ) {
    return taskScript(program, tasks, args, (inner) => {
      const name = inner[0] ?? "";
      const isProgram =
        (entriesFor(name).length > 0 && !isListed(ALSO_SCRIPT_NAMES, name)) ||
        INTERPRETERS.test(name) ||
        isListed("turbo nx lerna coverage npm composer", name);
      return isProgram || SCRIPT_FILE.test(name) ? read(inner, depth + 1) : "no";
    });
  }
  if (isInterpreter) return interpreted(program, args, depth);
  const isOwnFile = /^[^/~$].*[/\\]/.test(first.slice(0, 500)) && !/node_modules|venv/.test(first);
  const isStub = entriesFor(program).length > 0 && !OWN_HELPER.test(first.slice(0, 500));
  if (SCRIPT_FILE.test(program) || (isOwnFile && !isStub)) return fileScript(first, args);
  const runsCode = RUNS_CODE.test(`${program} ${args[0]}`) || RUNS_CODE.test(`${program} ${args[0]} ${args[1]}`);
  return isListed(INERT_PROGRAMS, program.toLowerCase()) && !runsCode ? undefined : unknown(program);
}

function read(argv: readonly string[], depth: number): Invocation | undefined {
  const { argv: bare, targets, dir } = peel(argv);
  const found = depth > MAX_DEPTH ? unknown(programName(bare[0] ?? "")) : readBare(bare, depth);
  if (!found || (targets.length === 0 && dir === undefined)) return found;
  return withinPackages(found, targets, dir);
}

function taughtRun(argv: readonly string[], taught: readonly TaughtRunner[]): Invocation | undefined {
  const bare = peel(argv).argv;
  const forms = [argv, bare, ...(INTERPRETERS.test(programName(bare[0] ?? "")) ? [bare.slice(1)] : [])];
  const same = (word: string, given = "") =>
    word.replace(/^\.\//, "") === given.replace(/^\.\//, "") || given.endsWith(word.replace(/^(?:\.\/)?/, "/"));
  for (const { command, kinds } of [...taught].sort((first, second) => second.command.length - first.command.length)) {
    const words = command.trim().split(/\s+/);
    const form = forms.find((each) => words[0] !== "" && words.every((word, index) => same(word, each[index])));
    if (!form) continue;
    if (hasFlag(form.slice(words.length), "--help --version")) return undefined;
    const dry = hasFlag(form.slice(words.length), "--dry-run");
    return { ...PLAIN_SCRIPT, runner: command, via: "tool", program: programName(words[0] ?? ""), kinds, dry };
  }
  return undefined;
}

/** What one simple command may check. Undefined when it surely checks nothing. */
export function identify(argv: readonly string[], taught: readonly TaughtRunner[] = []): Invocation | undefined {
  const words = argv.length > MAX_ARGUMENTS ? argv.slice(0, MAX_ARGUMENTS) : argv;
  const found = (taught.length > 0 ? taughtRun(words, taught) : undefined) ?? read(words, 0);
  if (!found?.dry || !found.kinds.some(isDeliveryKind)) return found;
  // A rehearsal delivers nothing, though a script may still run its checks.
  return found.via === "tool" ? undefined : { ...found, kinds: [], dry: false };
}
