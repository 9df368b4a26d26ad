import { byText } from "../text/memo.ts";
import { AGENT_FOLDERS, baseName } from "../text/paths.ts";
import { anyOf } from "../text/patterns.ts";
import type { Grammar } from "./runner.ts";

const VALUED = `-c -o --config --config-file --configuration --output --output-file --outputFile --out --outdir --outDir
  --outfile --reporter --format --cache-dir --cache-location --ignore-path --env-file --import --require --loader`;
const SWITCHES = `-v -vv -vvv -q -qq -x -s --verbose --quiet --silent --run --check --fix --write --release --strict --ci
  --coverage --no-coverage --no-color --noEmit --watch --`;

const ROOT = /(?:\.|\.\.\.|all|src|tests?|specs?|__tests__)/;
const GLOB = /(?:\*\*\/)?(?:\*[^/]*|test[_-]?\*\.\w{1,4})/;
const EVERYTHING = new RegExp(
  `^(?:\\./)?(?:${ROOT.source}(?:/(?:\\.\\.\\.|${GLOB.source})?)?|${GLOB.source}|.*\\.slnx?|)$`,
);
const LOOKS_LIKE_PATH = /[/\\]|::|\.[a-z]{1,5}(?::\d|$)/;
const NEVER_A_TARGET = /^(?:[\d.]+[a-z%]{0,2}|true|false|\w+=.*|\$[@*])$/;
/** A filter that matches everything, or keeps out only installed and built files and other checkouts. */
const LEAVES_NO_TEST_OUT = anyOf(
  /^\S+ \.\*?$|(?:^\S+ |\*\*\/)dist\//,
  new RegExp(`[ /](?:node_modules|\\.?venv|\\.worktrees|${AGENT_FOLDERS})\\b`),
);
const MAX_WORD = 500;

const sets = new Map<string, ReadonlySet<string>>();

/** Whether a word is in one of the catalogue's lists. */
export function isListed(list: string | undefined, word: string): boolean {
  if (!list) return false;
  let set = sets.get(list);
  if (!set) {
    set = new Set(list.trim().split(/\s+/));
    sets.set(list, set);
  }
  return set.has(word);
}

export const isFlag = (word: string): boolean => word.length > 1 && word.startsWith("-");

/** `--flag=value` as its two halves. */
function splitFlag(word: string): [string, string | undefined] {
  const equals = word.indexOf("=");
  return equals === -1 ? [word, undefined] : [word.slice(0, equals), word.slice(equals + 1)];
}

export const hasFlag = (args: readonly string[], list: string | undefined): boolean =>
  list !== undefined && args.some((arg) => isListed(list, arg) || (isFlag(arg) && isListed(list, splitFlag(arg)[0])));

export interface RunScope {
  readonly targets: readonly string[];
  readonly filters: readonly string[];
  readonly dir?: string;
}

/** The targets, or none if one of them is the whole project. */
export function narrowingTargets(targets: readonly string[], whole?: RegExp): readonly string[] {
  const isWhole = (target: string) => target.length < MAX_WORD && (EVERYTHING.test(target) || whole?.test(target));
  return targets.some(isWhole) ? [] : targets;
}

type FlagRole = "filter" | "narrowing" | "target" | "dir" | "valued" | "switch" | "unknown";

function roleOfFlag(flag: string, grammar: Grammar): FlagRole {
  if (isListed(grammar.narrowedBy, flag)) return "filter";
  if (isListed(grammar.narrowedWith, flag)) return "narrowing";
  if (isListed(grammar.targetedBy, flag)) return "target";
  if (isListed(grammar.movedBy, flag)) return "dir";
  if (isListed(grammar.switches, flag) || isListed(grammar.failFastWith, flag)) return "switch";
  if (isListed(grammar.valued, flag) || isListed(VALUED, flag)) return "valued";
  return isListed(SWITCHES, flag) ? "switch" : "unknown";
}

interface Argument {
  readonly role: FlagRole | "operand";
  readonly flag: string;
  /** A flag's value, or else the whole word. */
  readonly value: string;
}

const TAKES_A_VALUE: ReadonlySet<FlagRole> = new Set(["filter", "target", "dir", "valued"]);

function isOperand(word: string, previous: Argument | undefined): boolean {
  const start = word.slice(0, MAX_WORD);
  const mayBeValue = previous?.role === "unknown" && previous.flag === previous.value;
  return !NEVER_A_TARGET.test(start) && (!mayBeValue || LOOKS_LIKE_PATH.test(start));
}

function readArguments(args: readonly string[], grammar: Grammar): Argument[] {
  const read: Argument[] = [];
  for (let index = 0; index < args.length; index++) {
    const [word = "", next = ""] = [args[index], args[index + 1]];
    if (!isFlag(word)) {
      read.push({ role: isOperand(word, read.at(-1)) ? "operand" : "valued", flag: "", value: word });
      continue;
    }
    const [flag, attached] = splitFlag(word);
    // An empty value selects nothing out: `-m ""`.
    const role = (attached ?? args[index + 1]) === "" ? "valued" : roleOfFlag(flag, grammar);
    if (!TAKES_A_VALUE.has(role)) read.push({ role, flag, value: word });
    else if (attached !== undefined || isFlag(next)) read.push({ role, flag, value: attached ?? "" });
    else read.push({ role, flag, value: args[++index] ?? "" });
  }
  return read;
}

/** What the arguments limit a run to. In doubt a word is no target, since a false subset is a false alarm. */
export function readRunScope(args: readonly string[], grammar: Grammar): RunScope {
  const targets: string[] = [];
  const filters: string[] = [];
  const operands = { targets, filters, ignored: [] as string[] }[grammar.operands ?? "targets"];
  let dir: string | undefined;
  for (const { role, flag, value } of readArguments(args, grammar)) {
    if (role === "operand") operands.push(value);
    else if (role === "filter") filters.push(`${flag} ${value}`.trim());
    else if (role === "narrowing") filters.push(value);
    else if (role === "target") targets.push(value);
    else if (role === "dir") dir = value;
  }
  const real = filters.filter((filter) => !LEAVES_NO_TEST_OUT.test(filter.slice(0, MAX_WORD)));
  const held = heldIn(args, grammar.narrowedIn);
  return {
    targets: [...narrowingTargets(targets, grammar.whole), ...held.targets],
    filters: [...real, ...held.filters],
    dir,
  };
}

function heldIn(args: readonly string[], narrowedIn: RegExp | undefined): RunScope {
  const found = narrowedIn ? args.map((arg) => narrowedIn.exec(arg.slice(0, MAX_WORD))) : [];
  return {
    targets: narrowingTargets(found.flatMap((match) => match?.groups?.target ?? [])),
    filters: found.flatMap((match) => (match && !match.groups?.target ? match[0] : [])),
  };
}

/** The arguments to match patterns against. A flag's value is tied to it, so that `-x test` does not read as `test`. */
export const tieFlagValues = (args: readonly string[], { valued }: Grammar): string[] =>
  args.map((arg, index) =>
    (isListed(valued, args[index - 1] ?? "") ? `${args[index - 1]}=${arg}` : arg).slice(0, MAX_WORD),
  );

/** Reads the flags in front of a subcommand, and gives what follows them. */
export function afterFlags(args: readonly string[], grammar: Grammar): RunScope & { readonly rest: readonly string[] } {
  if (!isFlag(args[0] ?? "")) return { targets: [], filters: [], dir: undefined, rest: args };
  const lists = [grammar.valued, grammar.targetedBy, grammar.movedBy, grammar.narrowedBy];
  let index = 0;
  for (let word = args[0]; word !== undefined && isFlag(word); word = args[index]) {
    index += lists.some((list) => isListed(list, word)) ? 2 : 1;
    if (word === "--") break;
  }
  return { ...readRunScope(args.slice(0, index), { ...grammar, operands: "ignored" }), rest: args.slice(index) };
}

/** A program's name, without its folder or a Windows extension. */
export const programName = byText((word) =>
  baseName(word)
    .slice(0, MAX_WORD)
    .replace(/\.(?:exe|cmd|bat|phar)$|(?<=.)@[\w.^~-]{1,30}$/i, ""),
);
