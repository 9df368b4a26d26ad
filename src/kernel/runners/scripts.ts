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

export const PLAIN = {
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
  const base = { ...PLAIN, runner: path, via: "script" as const, program: file };
  const [first = "", ...others] = args;
  if (!reading?.kinds.length) {
    // A dispatcher, as in `./dev.sh test`. Other words of a command line are too often data to go by.
    const dispatches = isListed("test tests lint typecheck build check verify ci", first) && /\.sh$|^[^.]*$/.test(file);
    if (dispatches) return { ...base, ...readName(first), ...passedOn(others), runner: `${path} ${first}` };
    return reading && { ...base, ...reading };
  }
  // `test-harness.sh start` is a tool with commands of its own, and no run of a suite.
  if (reading.suite && /^[a-z][a-z-]*$/.test(first)) return base;
  return { ...base, ...reading, ...passedOn(args), ...(isTest && { targets: [path] }) };
}

/** Nx spells a task as `test app`, `run app:test` or `run-many -t test lint`. */
function nxTasks([first = "", ...args]: readonly string[]): { names: readonly string[]; args: readonly string[] } {
  if (first === "run-many" || first === "affected") {
    const { targets } = readRunScope(args, {
      targetedBy: "-t --target --targets",
      whole: /^$/,
      valued: "-p --projects --base",
    });
    const named = args
      .flatMap((arg) => arg.replace(/^--targets?=/, "").split(","))
      .filter((arg) => readName(arg)?.kinds.length && !isFlag(arg));
    return { names: named.length > 0 ? named : targets, args: first === "affected" ? ["--affected"] : [] };
  }
  const [project = "", task] = first.split(":");
  return task ? { names: [task], args: [project, ...args] } : { names: [first], args };
}

function tasksOf(program: string, runner: TaskRunner, words: readonly string[]) {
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
  return { names, args: words.slice(dashes + 1) };
}

function afterOwnFlags(words: readonly string[], { valued, targetedBy, movedBy }: Grammar): string[] {
  const isValue = (index: number) =>
    [valued, targetedBy, movedBy].some((list) => isListed(list, words[index - 1] ?? ""));
  return words.filter((word, index) => !isFlag(word) && !isValue(index));
}

/** A package script or a task. `asProgram` reads a name that turns out to be a program or a file. */
export function taskScript(
  program: string,
  runner: TaskRunner,
  args: readonly string[],
  asProgram: (argv: readonly string[]) => Invocation | undefined | "no",
): Invocation | undefined {
  const before = afterFlags(args, runner);
  const introduced = isListed(runner.run, before.rest[0] ?? "");
  const words = introduced ? afterFlags(before.rest.slice(1), runner).rest : before.rest;
  const first = words[0] ?? "";
  const isBuiltin =
    runner.shortcuts === undefined ? isListed(runner.builtins, first) : !isListed(runner.shortcuts, first);
  if ((!introduced && isBuiltin) || (!first && hasFlag(args, "-l --list --list-all -T --tasks --summary")))
    return undefined;

  const ownsAll = runner.many || program === "npm";
  const ownEnd = ownsAll ? (args.includes("--") ? args.indexOf("--") : args.length) : args.length - words.length;
  const own = readRunScope(args.slice(0, ownEnd), { ...runner, operands: "ignored" });
  const inner = runner.runsPrograms && first ? asProgram(words) : "no";
  if (inner !== "no")
    return (
      inner && { ...inner, dir: inner.dir ?? own.dir, targets: inner.targets.length > 0 ? inner.targets : own.targets }
    );

  const tasks = tasksOf(program, runner, words);
  const names = tasks.names.length > 0 ? tasks.names : runner.fallback ? [runner.fallback] : [];
  const reading = readNames(
    hasFlag(tasks.args, "--check --check-formatted") ? names.map((name) => `${name}:check`) : names,
  );
  if (!reading) return undefined;
  const passed = passedOn(tasks.args);
  const variables = runner.many
    ? args.filter(
        (arg) => NARROWING_VARIABLE.test(arg) && narrowingTargets([arg.slice(arg.indexOf("=") + 1)]).length > 0,
      )
    : [];
  return {
    ...PLAIN,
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
    targets: [...own.targets, ...passed.targets],
    filters: [...variables, ...passed.filters],
    dry: passed.dry || hasFlag(args, runner.dryWith),
  };
}
