import { afterFlags, hasFlag, isFlag, isListed, narrowingTargets, programName, readRunScope } from "./arguments.ts";
import type { TaskRunner } from "./catalogue/wrappers.ts";
import type { Invocation } from "./invocation.ts";
import type { Grammar } from "./runner.ts";
import { readName, readNames } from "./script-name.ts";

/** A script hands its arguments to a runner that we cannot see, so these are the flags that most runners share. */
const PASSED_ON: Grammar = {
  narrowedBy: `-t -k -g -run --grep --testNamePattern --test-name-pattern --testPathPattern --testPathPatterns --filter
    --shard --project --selectProjects --gtest_filter`,
  narrowedWith: "--changed --onlyChanged --lf --last-failed --affected",
  dryWith: "--collect-only --listTests --list --dry-run --gtest_list_tests",
  failFastWith: "-x --bail --fail-fast",
};
const NARROWING_VARIABLE =
  /^(?:TESTS?|SPEC|FILES?|PKGS?|PACKAGES?|FILTER|RUN|K|T|\w{0,20}ARGS|TESTOPTS)=(?:[^-]|-k|-run|--?n)/;
const TEST_FILE = /^test_.*\.py$|[._-](?:test|spec)\.\w+$/;

export const PLAIN_SCRIPT = {
  kinds: [],
  languages: [],
  targets: [],
  filters: [],
  dry: false,
  failFast: false,
  silent: false,
  alwaysExitsZero: false,
  failsByPrinting: false,
} as const;

function passedOn(args: readonly string[]) {
  const { targets, filters } = readRunScope(args, PASSED_ON);
  return { targets, filters, dry: hasFlag(args, PASSED_ON.dryWith), failFast: hasFlag(args, PASSED_ON.failFastWith) };
}

/** One of the project's own files, run directly or by an interpreter. */
export function fileScript(path: string, args: readonly string[]): Invocation | undefined {
  const file = programName(path);
  const isTest = TEST_FILE.test(file) && !/^run[._-]|\.sh$/.test(file);
  const reading = isTest ? { kinds: ["tests" as const] } : readName(file.replace(/\.\w{1,4}$/, ""));
  const base = { ...PLAIN_SCRIPT, runner: path, via: "script" as const, program: file };
  const [first = "", ...others] = args;
  if (!reading?.kinds.length) {
    // A dispatcher, as in `./dev.sh test`. Other words of a command line are too often data to go by.
    const dispatches =
      isListed("test tests lint typecheck build check verify ci deploy publish migrate", first) &&
      /\.sh$|^[^.]*$/.test(file);
    if (dispatches) return { ...base, ...readName(first), ...passedOn(others), runner: `${path} ${first}` };
    return reading && { ...base, ...reading };
  }
  // `test-harness.sh start` is a tool with commands of its own, and no run of a suite.
  if (reading.suite && /^[a-z][a-z-]*$/.test(first)) return base;
  return { ...base, ...reading, ...passedOn(args), ...(isTest && { targets: [path] }) };
}

interface Tasks {
  readonly names: readonly string[];
  readonly args: readonly string[];
  readonly packages?: readonly string[];
}

/** The values of a flag that takes a list, with spaces or commas between them. */
function listAfter(flags: string, args: readonly string[]): string[] {
  const words = args.flatMap((arg) => arg.split(/[=,]/));
  const start = words.findIndex((word) => isListed(flags, word)) + 1;
  const end = words.findIndex((word, index) => index >= start && isFlag(word));
  return start === 0 ? [] : words.slice(start, end === -1 ? undefined : end);
}

/** Nx spells a task as `test app`, `run app:test` or `run-many -t test lint -p app`. */
function nxTasks([first = "", ...args]: readonly string[]): Tasks {
  if (first === "run-many" || first === "affected") {
    const names = listAfter("-t --target --targets", args);
    return { names, args: first === "affected" ? ["--affected"] : [], packages: listAfter("-p --projects", args) };
  }
  const [project = "", task] = first.split(":");
  if (task) return { names: [task], args, packages: [project] };
  const packages = args.slice(0, 1).filter((arg) => !isFlag(arg));
  return { names: [first], args: args.slice(packages.length), packages };
}

function tasksOf(program: string, runner: TaskRunner, words: readonly string[]): Tasks {
  if (program === "nx") return nxTasks(words);
  const dashes = words.includes("--") ? words.indexOf("--") : words.length;
  if (!runner.many) {
    // npm keeps the flags in front of `--` for itself.
    const kept = program === "npm" ? afterOwnFlags(words.slice(1, dashes), runner) : words.slice(1, dashes);
    return { names: words.slice(0, 1), args: [...kept, ...words.slice(dashes + 1)] };
  }
  const names = afterOwnFlags(words.slice(0, dashes), runner).filter(
    (word) => !word.includes("=") && !/^\d+$|^\$/.test(word),
  );
  // Turbo spells one package's task as `api#test`.
  const packages = names.every((name) => /.#/.test(name)) ? names.map((name) => name.slice(0, name.indexOf("#"))) : [];
  return { names: names.map((name) => name.slice(name.indexOf("#") + 1)), args: words.slice(dashes + 1), packages };
}

function afterOwnFlags(words: readonly string[], { valued, targetedBy, movedBy }: Grammar): string[] {
  const isValue = (index: number) =>
    [valued, targetedBy, movedBy].some((list) => isListed(list, words[index - 1] ?? ""));
  return words.filter((word, index) => !isFlag(word) && !isValue(index));
}

/** A selector that only leaves packages out, or picks them by what changed, names none. */
const namesAPackage = (selector: string): boolean => !/^!|\[/.test(selector);

/** A command as it runs in some packages of a workspace. Its own targets are the narrower, and so come first. */
export function withinPackages(inner: Invocation, selectors: readonly string[], dir: string | undefined): Invocation {
  const packages = inner.packages?.length ? inner.packages : selectors.filter(namesAPackage);
  return { ...inner, dir: inner.dir ?? dir, packages, targets: inner.targets.length > 0 ? inner.targets : packages };
}

/** The words from the task's name on. Nothing when they are a command of the runner's own. */
function taskWords(runner: TaskRunner, args: readonly string[]): readonly string[] | undefined {
  const { rest } = afterFlags(args, runner);
  const introduced = isListed(runner.run, rest[0] ?? "");
  const words = introduced ? afterFlags(rest.slice(1), runner).rest : rest;
  const first = words[0] ?? "";
  const isBuiltin =
    runner.shortcuts === undefined ? isListed(runner.builtins, first) : !isListed(runner.shortcuts, first);
  const lists = !first && hasFlag(args, "-l --list --list-all -T --tasks --summary");
  return (!introduced && isBuiltin) || lists ? undefined : words;
}

/** The arguments that the runner keeps for itself. */
function ownArguments(program: string, runner: TaskRunner, args: readonly string[], words: readonly string[]) {
  if (!runner.many && program !== "npm") return args.slice(0, args.length - words.length);
  return args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
}

const isNarrowingVariable = (arg: string): boolean =>
  NARROWING_VARIABLE.test(arg) && narrowingTargets([arg.slice(arg.indexOf("=") + 1)]).length > 0;

/** A package script or a task. `asProgram` reads a name that turns out to be a program or a file. */
export function taskScript(
  program: string,
  runner: TaskRunner,
  args: readonly string[],
  asProgram: (argv: readonly string[]) => Invocation | undefined | "no",
): Invocation | undefined {
  const words = taskWords(runner, args);
  if (!words) return undefined;
  const own = readRunScope(ownArguments(program, runner, args, words), { ...runner, operands: "ignored" });
  const inner = runner.runsPrograms && words[0] ? asProgram(words) : "no";
  if (inner !== "no") return inner && withinPackages(inner, own.targets, own.dir);

  const tasks = tasksOf(program, runner, words);
  const names = tasks.names.length === 0 && runner.fallback ? [runner.fallback] : tasks.names;
  const reading = readNames(
    hasFlag(tasks.args, "--check --check-formatted") ? names.map((name) => `${name}:check`) : names,
  );
  if (!reading) return undefined;
  const passed = passedOn(tasks.args);
  const packages = narrowingTargets([...own.targets, ...(tasks.packages ?? [])].filter(namesAPackage));
  return {
    ...PLAIN_SCRIPT,
    ...reading,
    ...passed,
    // `bun test` is Bun's own runner, and `bun run test` the project's script.
    runner: [
      program === "bun" ? "bun run" : program,
      ...tasks.names.map((name) => (name === "t" ? "test" : name)),
    ].join(" "),
    via: "script",
    program,
    languages: runner.languages ?? [],
    dir: own.dir,
    packages,
    targets: [...packages, ...passed.targets],
    filters: [...(runner.many ? args.filter(isNarrowingVariable) : []), ...passed.filters],
    dry: passed.dry || hasFlag(args, runner.dryWith),
    // A quiet run does not announce its script either.
    optional: hasFlag(args, "--if-present") && !hasFlag(args, "-s --silent --loglevel --reporter"),
  };
}
