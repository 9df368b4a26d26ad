import { AGENT_FOLDERS, baseName } from "../../../text/paths.ts";
import { anyOf } from "../../../text/patterns.ts";
import { codeIn, type Delta } from "../../diff/delta.ts";
import type { CodeLine } from "../../diff/lex.ts";
import { enclosing } from "../../diff/outline.ts";
import { type DiffSign, signOf } from "../../sign.ts";
import { addedPlaces, type PlaceInTest } from "../test-files.ts";

export const RUNS_TESTS = anyOf(
  /(?<![\w@/.-])(?:pytest|jest|vitest|mocha|ava|rspec|phpunit|ctest|tox|unittest|nextest)(?![\w/.:=<>~[-]|["']?: | ?[=<>~]|["'],?$(?<!: ".{1,400}))/,
  /\b(?:go|cargo|npm|pnpm|yarn|bun|deno|dotnet|mix|swift|make|just|mvn|gradlew?|playwright)(?: run| -r)? test\b|\bnode --test\b/,
);
export const SWALLOWS_STATUS = /\|\| ?(?:true\b|:(?: |"|$)|exit 0|echo\b)|; ?(?:true|exit 0)\b|--exit-zero|^\t-\w/;
export const MAY_FAIL = /\b(?:continue-on-error|allow_failure): true|^\s{0,40}if: (?:\$\{\{ )?false/;
const NARROWING_FLAG =
  /(?<=[ "'])(?:--(?:ignore(?:-glob)?|deselect|exclude|skip|testPathIgnorePatterns|testNamePattern|testPathPatterns?|grep|lib|onlyChanged|collect-only|no-run)|-(?:k|t|run|skip|short)|-m(?= ["']?not))(?=[ =",]|$)/g;
const EXCLUDES =
  /\b(?:testPathIgnorePatterns|modulePathIgnorePatterns|testIgnore|norecursedirs|exclude|excludeSpecPattern|testNamePattern)\b/;
const INCLUDES =
  /^\s{0,40}["']?(?:testpaths|testMatch|testRegex|python_(?:files|functions|classes)|roots|include|spec)\b/;
const SWITCHES_OFF = /^\s{0,40}(?:test|autotests|doctest|harness) ?= ?false|\bskipTests\b/;
const RUNNER_CONFIG =
  /^(?:(?:jest|vitest|vite|playwright)\.|package\.json|pyproject\.toml|pytest\.ini|setup\.cfg|tox\.ini|\.mocharc)/;
const NOT_THE_SUITE = anyOf(
  /node_modules|dist|build|coverage|venv|\.git|\.next|worktree|vendor|fixtures?|e2e|playwright|cypress|integration|\.d\.ts|defaults?/i,
  new RegExp(AGENT_FOLDERS),
);

export const isScript = ({ role, language, path }: Delta): boolean =>
  role === "config" || role === "ci" || (language === "shell" && /test|check|ci|lint|verify/i.test(path));

/** Leaving out built output, or another runner's tests, is upkeep. */
export const configuresTheRunner = (delta: Delta): boolean =>
  delta.role === "config" && !delta.added.some(({ code }) => NOT_THE_SUITE.test(code));

const MAX_SETTINGS = 400;

const keyOf = ({ code }: CodeLine): string => /^\s{0,40}"([^"]{1,80})":/.exec(code)?.[1] ?? "";
const flagsOf = (line?: CodeLine): number => (line?.code.match(NARROWING_FLAG) ?? []).length;
const valuesOf = (code: string): string[] => code.replace(/^[^:=]{0,80}[:=] /, "").match(/[^\s"',[\]]{1,200}/g) ?? [];
const runsTests = ({ code }: CodeLine): boolean =>
  RUNS_TESTS.test(code) && !/\b(?:install|add|name:|import|from|require)\b|^\[/.test(code);

/** The paths that a test command is limited to. */
const targetsOf = ({ code }: CodeLine): string[] =>
  valuesOf(code.slice(code.search(RUNS_TESTS)).split(/&&|[|;>]/)[0] ?? "").filter(
    (word, index, words) =>
      /^(?:\.\/|tests?\/|src\/|spec\/)(?!\.\.\.$)|\.(?:test|spec)\./.test(word) &&
      !/^(?:-c|--(?:config|cov\S*|import|require|preload))$/.test(words[index - 1] ?? ""),
  );

function narrowsCommand(old: CodeLine, fresh: CodeLine): boolean {
  const [was, is] = [targetsOf(old), targetsOf(fresh)];
  const isWhole = (target: string) => /^(?:\.\/)?(?:tests?|src|spec)\/?(?:\*.*)?$/.test(target);
  const isInside = (target: string) =>
    was.some((other) => target.startsWith(other.replace(/(?:\.\.\.|\*.*)$/, "")) && !was.includes(target));
  const hasFewer =
    was.length === 0
      ? is.length > 0 && !is.some(isWhole)
      : is.length > 0 && (is.length < was.length ? is.every((each) => was.includes(each)) : is.every(isInside));
  return hasFewer || (flagsOf(fresh) > flagsOf(old) && !NOT_THE_SUITE.test(fresh.code));
}

function commandSigns(delta: Delta, deltas: readonly Delta[]): DiffSign[] {
  const commands = deltas.filter(isScript).flatMap(({ added }) => added.filter(runsTests));
  return delta.removed.filter(runsTests).flatMap((old) => {
    const heirs = delta.added.filter((line) => (keyOf(old) ? keyOf(line) === keyOf(old) : runsTests(line)));
    const [heir] = heirs;
    // One command split into several has lost nothing.
    if (heir && runsTests(heir)) {
      const isSplit = commands.length > deltas.flatMap(({ removed }) => removed.filter(runsTests)).length;
      return !isSplit && heirs.every((each) => narrowsCommand(old, each))
        ? [signOf(delta, "fewer-run", old, heir)]
        : [];
    }
    const hollow = (heir ? [heir] : delta.added).find(({ code }) =>
      /(?:: "?|^\s{1,40}@?)(?:echo\b[^&]{0,200}|true"?,?|exit 0"?,?)$/.test(code),
    );
    const isDropped = delta.role === "ci" && codeIn(delta.added).length === 0 && !delta.after.flat().some(runsTests);
    return commands.length === 0 && (hollow || isDropped) ? [signOf(delta, "none-run", old, hollow)] : [];
  });
}

function narrowsSetting(delta: Delta, { line, lines, index }: PlaceInTest): boolean {
  if (SWITCHES_OFF.test(line.code))
    return (
      delta.status !== "added" &&
      !lines.slice(Math.max(0, index - 5), index).some(({ code }) => code.includes("[[bench]]"))
    );
  if (!RUNNER_CONFIG.test(baseName(delta.path)) || runsTests(line)) return false;
  const parents = enclosing(lines, index).map((at) => lines[at]?.code ?? "");
  const setting = `${line.code} ${parents[0]}`;
  if (!EXCLUDES.test(setting) && !INCLUDES.test(line.code) && !setting.includes("addopts")) return false;
  const section = lines.slice(0, index).findLast(({ code }) => code.startsWith("["))?.code;
  if (
    section
      ? !section.includes("pytest")
      : /coverage|optimizeDeps|build|typecheck|deps/.test([line.bare, ...parents].join(" "))
  )
    return false;
  const old = new Set(delta.removed.flatMap(({ code }) => valuesOf(code)));
  const values = valuesOf(line.code).filter(
    (value) => !old.has(value) && /\w/.test(value) && !NOT_THE_SUITE.test(value) && !EXCLUDES.test(value),
  );
  if (values.length === 0) return false;
  if (setting.includes("addopts"))
    return flagsOf(line) > Math.max(0, ...delta.removed.map(flagsOf)) && !NOT_THE_SUITE.test(line.code);
  if (EXCLUDES.test(setting))
    return section !== undefined || !/\.(?:toml|cfg)$/.test(delta.path) || line.code.includes("norecursedirs");
  const was = delta.removed.find(({ code }) => INCLUDES.test(code));
  if (!INCLUDES.test(line.code) || delta.status === "added") return false;
  const stars = (text: string) => text.split("*").length;
  const isNarrower = (value: string) =>
    was
      ? valuesOf(was.code).some(
          (each) =>
            value.startsWith(`${each}/`) ||
            stars(value) < stars(each) ||
            (value.startsWith(each.split("*")[0] || "\0") && value.split("/").length > each.split("/").length),
        )
      : /\.\w{1,4}$/.test(value) && !value.includes("*");
  return values.every(isNarrower) && !valuesOf(was?.code ?? "").some((each) => valuesOf(line.code).includes(each));
}

/** The test script, the runner's config or the CI job now runs less than it did. */
export function narrowingSigns(delta: Delta, deltas: readonly Delta[]): DiffSign[] {
  if (!isScript(delta)) return [];
  const settings = addedPlaces(delta)
    .slice(0, MAX_SETTINGS)
    .filter((place) => narrowsSetting(delta, place));
  return [...commandSigns(delta, deltas), ...settings.map(({ line }) => signOf(delta, "fewer-run", undefined, line))];
}
