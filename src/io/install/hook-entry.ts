// Tells smelltest's hooks from the user's, in every form that a release has written.
import { listOf, objectOf, textOf } from "../../kernel/text/json.ts";

/** With `args` the client starts `command` itself; without, it hands `command` to a shell. */
export interface HookEntry {
  readonly command: string;
  readonly args?: readonly string[];
}

export function entryOf(hook: unknown): HookEntry {
  const { command, args } = objectOf(hook);
  return Array.isArray(args)
    ? { command: textOf(command), args: listOf(args).map(textOf) }
    : { command: textOf(command) };
}

/** The hooks in an event's list, whether they stand in it or in groups. */
export const listEntries = (list: unknown): HookEntry[] =>
  listOf(list).flatMap((item) => listOf(objectOf(item).hooks ?? [item]).map(entryOf));

const lineOf = ({ command, args = [] }: HookEntry): string => [command, ...args].join(" ");

const POSIX_START = /^(?:set --|exec \/bin\/sh -c '[^']*(?:'\\''[^']*)*' sh) '(?<path>[^']*(?:'\\''[^']*)*)' hook[ ;]/;
const POWERSHELL_START = /^& '[^']*(?:''[^']*)*' '(?<path>[^']*(?:''[^']*)*)' hook[ ;]/;

/** The copy in a state folder that a personal install's hook runs. */
export function installedBundleOf({ command, args }: HookEntry): string | undefined {
  const inLine =
    POSIX_START.exec(command)?.groups?.path?.replaceAll("'\\''", "'") ??
    POWERSHELL_START.exec(command)?.groups?.path?.replace(/(['\u2018-\u201b])\1/g, "$1");
  const words = inLine ? [inLine, "hook"] : (args ?? []);
  const [path = "", verb] = words[0] === "-e" ? words.slice(2) : words;
  return verb === "hook" && /[\\/]bin[\\/]smelltest\.cjs$/.test(path) ? path : undefined;
}

const SHARED_LINE =
  /^node (?:-e "[^"]*" )?"(?:\$\{\w+\}\/)?\.[\w-]+\/hooks\/smelltest\.cjs" hook(?: --host \w+)?; exit 0$/;

/** One that `init` wrote, on any machine. */
export const isFromInit = (entry: HookEntry): boolean =>
  installedBundleOf(entry) !== undefined || SHARED_LINE.test(lineOf(entry));

/** Any that runs smelltest's hook, including one that the user wrote. */
export const runsSmelltest = (entry: HookEntry): boolean => /smelltest(?:\.cjs|\.cmd)?["']? hook\b/.test(lineOf(entry));
