// Each cmdlet as the POSIX command that does the same, so that the rest of the kernel needs to know only those.
import type { Redirect } from "../syntax.ts";

export interface Equivalent {
  readonly words: readonly string[];
  /** It puts what is piped into it here, and passes nothing on. */
  readonly sink?: Redirect;
}

interface Arguments {
  /** The value of a parameter by any of its names, or else the operand in this place. */
  value(names: string, place?: number): string | undefined;
  has(name: string): boolean;
  readonly operands: readonly string[];
}

type Translation = (args: Arguments) => readonly string[] | Equivalent;

/** Parameters that take no value, and the POSIX flags that agents give to `rm`, `mkdir` and `cp` by habit. */
const SWITCHES =
  /^(?:r|rf|f|p|force|recurse|raw|append|nonewline|notmatch|simplematch|casesensitive|allmatches|quiet|list|unique|stream|wait|passthru|noclobber|verbose|whatif|line)$/;
const PATH = "path literalpath filepath";

function readArguments(words: readonly string[]): Arguments {
  const named = new Map<string, string>();
  const operands: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    const [, name, tied] = /^-([a-z]{1,40})(?::(.*))?$/is.exec(word) ?? [];
    if (name === undefined) operands.push(word);
    else named.set(name.toLowerCase(), tied ?? (SWITCHES.test(name.toLowerCase()) ? "" : (words[++index] ?? "")));
  }
  // A parameter may be cut short to any start that names no other.
  const find = (names: string) =>
    [...named].find(([given]) => names.split(" ").some((name) => name.startsWith(given) && given.length > 2));
  return {
    value: (names, place) => find(names)?.[1] ?? (place === undefined ? undefined : operands.at(place)),
    has: (name) => find(name) !== undefined,
    operands,
  };
}

const listed = (value: string | undefined): string[] => value?.split(",").filter(Boolean) ?? [];
/** The operand after the first, which is itself the first once that one is given by name. */
const second = (args: Arguments, names: string, first: string) => args.value(names, args.has(first) ? 0 : 1);
const pathsOf = (args: Arguments): string[] => listed(args.value(PATH, 0));
const sinkTo = (target = "$path", append = false): Redirect => ({ stream: "out", target, append });

function slice(args: Arguments, files: readonly string[]): string[] {
  const [first, last] = [args.value("first totalcount head"), args.value("last tail")];
  if (first) return ["head", "-n", first, ...files];
  return last ? ["tail", "-n", last, ...files] : ["cat", ...files];
}

function write(args: Arguments, append: boolean): Equivalent {
  const text = second(args, "value inputobject", PATH);
  return {
    words: text === undefined || text.startsWith("$") ? ["cat"] : ["echo", text],
    sink: sinkTo(args.value(PATH, 0), append),
  };
}

function search(args: Arguments): string[] {
  const flags = `-E${args.has("casesensitive") ? "" : "i"}${args.has("notmatch") ? "v" : ""}`;
  const pattern = args.value("pattern", 0) ?? "";
  return ["grep", args.has("quiet") ? "-q" : flags, pattern, ...listed(second(args, PATH, "pattern"))];
}

function create(args: Arguments): readonly string[] | Equivalent {
  if (/^d/i.test(args.value("itemtype type") ?? "")) return ["mkdir", ...pathsOf(args)];
  return args.has("value") ? write(args, false) : ["touch", ...pathsOf(args)];
}

function rename(args: Arguments): string[] {
  const [from = "$path"] = pathsOf(args);
  const name = second(args, "newname", PATH) ?? "$name";
  return ["mv", from, name.includes("/") ? name : from.slice(0, from.lastIndexOf("/") + 1) + name];
}

function remove(args: Arguments): string[] {
  const paths = args.has(PATH) ? pathsOf(args) : args.operands.flatMap(listed);
  if (/^env:/i.test(paths[0] ?? "")) return ["true"];
  // With none, the paths come down the pipe.
  return ["rm", ...(paths.length > 0 ? paths : ["$path"])];
}

const transfer =
  (program: string): Translation =>
  (args) => [program, ...listed(args.value(PATH, 0) ?? "$path"), second(args, "destination", PATH) ?? "."];

/** By their names and aliases. */
const CMDLETS: readonly (readonly [names: RegExp, Translation])[] = [
  [/^(?:set-location|cd|chdir|sl)$/, (args) => ["cd", ...pathsOf(args)]],
  [/^(?:push-location|pushd)$/, (args) => ["pushd", ...pathsOf(args)]],
  [/^(?:pop-location|popd)$/, () => ["popd"]],
  [/^(?:write-(?:host|output)|echo|write)$/, (args) => ["echo", args.value("object") ?? args.operands.join(" ")]],
  [/^(?:get-content|gc|cat|type)$/, (args) => slice(args, pathsOf(args))],
  [/^(?:select-object|select)$/, (args) => slice(args, [])],
  [/^(?:select-string|sls)$/, search],
  [/^(?:tee-object|tee)$/, (args) => ["tee", ...pathsOf(args)]],
  [/^(?:out-(?:string|host|default)|format-\w+|f[tl])$/, () => ["cat"]],
  [/^(?:sort-object|sort|get-unique)$/, () => ["sort"]],
  [/^(?:measure-object|measure)$/, () => ["wc", "-l"]],
  [/^out-null$/, () => ({ words: ["true"], sink: sinkTo("$null") })],
  [/^(?:set-content|out-file|clear-content|export-csv)$/, (args) => write(args, args.has("append"))],
  [/^(?:add-content|ac)$/, (args) => write(args, true)],
  [/^(?:new-item|ni)$/, create],
  [/^(?:mkdir|md)$/, (args) => ["mkdir", ...pathsOf(args)]],
  [/^(?:remove-item|rm|ri|del|erase|rd|rmdir)$/, remove],
  [/^(?:copy-item|cp|copy|cpi)$/, transfer("cp")],
  [/^(?:move-item|mv|move|mi)$/, transfer("mv")],
  [/^(?:rename-item|ren|rni)$/, rename],
  [/^(?:start-sleep|sleep|set-(?:strictmode|executionpolicy)|clear-host|cls|break|continue)$/, () => ["true"]],
  [/^(?:stop-process|kill)$/, () => ["kill"]],
  [/^(?:invoke-(?:webrequest|restmethod)|iwr|irm)$/, ({ operands }) => ["curl", ...operands]],
  [/^(?:where-object|where|\?)$/, ({ operands }) => ["awk", ...operands]],
  [
    /^(?:(?:get|test|join|split|resolve|group|compare|convertto|convertfrom|write)-\w+|ls|dir|gci|gi|pwd)$/,
    () => ["ls"],
  ],
];

/** Nothing for a program, or for a cmdlet that may do anything. */
export function translateCmdlet([name = "", ...args]: readonly string[]): Equivalent | undefined {
  const lower = name.toLowerCase();
  const found = CMDLETS.find(([names]) => names.test(lower))?.[1](readArguments(args));
  return found && ("words" in found ? found : { words: found });
}
