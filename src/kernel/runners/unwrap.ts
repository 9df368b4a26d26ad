import { byText } from "../text/memo.ts";
import { afterFlags, isFlag, isListed, programName } from "./arguments.ts";
import { WRAPPERS, type Wrapper } from "./catalogue/wrappers.ts";

const MAX_WRAPPERS = 12;
const ASSIGNMENT = /^[A-Za-z_]\w{0,63}=/;
const PYTHON = /^(?:python[\d.]{0,5}|py|pypy3?)$/;

/** A command without its wrappers, and what they said of where it runs. */
export interface Unwrapped {
  readonly argv: readonly string[];
  readonly targets: readonly string[];
  readonly dir?: string;
}

/** Gives the entries that have a command of some program, with that command's other words, the longest first. */
export const byProgram = <Entry extends { readonly commands: readonly string[] }>(entries: readonly Entry[]) =>
  byText((program) => {
    const found: { entry: Entry; words: readonly string[] }[] = [];
    for (const entry of entries) {
      for (const command of entry.commands) {
        const words = command.startsWith(program) ? command.split(" ") : undefined;
        if (words?.shift() === program) found.push({ entry, words });
      }
    }
    return found.sort((first, second) => second.words.length - first.words.length);
  });

const wrappersFor = byProgram(WRAPPERS);

function inside(wrapper: Wrapper, words: readonly string[], args: readonly string[]): Unwrapped | undefined {
  let rest = args;
  let dir: string | undefined;
  const targets: string[] = [];
  for (const word of [...words, undefined]) {
    if (word === undefined && wrapper.after) {
      const start = rest.findIndex((arg) => isListed(wrapper.after, arg));
      return { argv: rest.slice(start + 1), targets };
    }
    const flags = afterFlags(rest, wrapper);
    if (word !== undefined && flags.rest[0] !== word) return undefined;
    rest = flags.rest.slice(word === undefined ? (wrapper.skips ?? 0) : 1);
    dir = flags.dir ?? dir;
    targets.push(...flags.targets);
  }
  const start = rest.findIndex((word) => word !== "--" && !ASSIGNMENT.test(word));
  return start === -1 ? undefined : { argv: rest.slice(start), targets, dir };
}

function unwrapOnce([first = "", ...args]: readonly string[]): Unwrapped | undefined {
  const program = programName(first);
  if (program === "command" && !isFlag(args[0] ?? "-v")) return { argv: args, targets: [] };
  if (program === "yarn" && args[0] === "workspace")
    return { argv: [first, ...args.slice(2)], targets: args.slice(1, 2) };
  if (program === "yarn" && args[0] === "workspaces") {
    return { argv: [first, ...afterFlags(args.slice(args[1] === "foreach" ? 2 : 1), {}).rest], targets: [] };
  }
  if (PYTHON.test(program)) {
    const { rest } = afterFlags(args, { valued: "-W -X" });
    if (args[args.length - rest.length - 1] !== "-m" || rest.length === 0) return undefined;
    // The module is called `build`, which alone would read as a script's name.
    return { argv: rest[0] === "build" ? ["pyproject-build", ...rest.slice(1)] : rest, targets: [] };
  }

  for (const { entry, words } of wrappersFor(program)) {
    const found = inside(entry, words, args);
    if (found) return found;
  }
  return undefined;
}

export function peel(argv: readonly string[]): Unwrapped {
  let outer: Unwrapped = { argv, targets: [] };
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    const inner = unwrapOnce(outer.argv);
    if (!inner) break;
    outer = { argv: inner.argv, targets: [...outer.targets, ...inner.targets], dir: inner.dir ?? outer.dir };
  }
  return outer;
}

/** The command that the wrappers (`uv run`, `timeout 60`, `docker exec app`…) end up running. */
export const unwrap = (argv: readonly string[]): readonly string[] => peel(argv).argv;
