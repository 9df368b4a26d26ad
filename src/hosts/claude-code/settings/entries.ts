import { listOf, objectOf, textOf } from "../../../kernel/text/json.ts";

export const WIRED_EVENTS = ["UserPromptSubmit", "PostToolBatch", "Stop"] as const;

/** The first client that runs a hook with `args` and knows PostToolBatch. */
export const OLDEST_CLIENT = "2.1.139";

/** The first client that reads a checkout's local settings from its subfolders and worktrees. */
export const FIRST_CLIENT_TO_LOOK_UP = "2.1.211";

export const TIMEOUT_SECONDS = 30;

/** With `args` the client starts `command` itself; without, it hands `command` to a shell. */
export interface HookEntry {
  readonly command: string;
  readonly args?: readonly string[];
  readonly bash?: string;
  readonly powershell?: string;
}

/** Copilot CLI loads Claude Code's hooks, and runs one of these in place of `command`. Claude Code ignores both. */
export const IDLE_IN_COPILOT = { bash: "exit 0", powershell: "exit 0" } as const;

export const SHARED_BUNDLE = ".claude/hooks/smelltest.cjs";

/** Valid in sh and in PowerShell. `exit 0` keeps it silent for a teammate who has no Node. */
export const SHARED_ENTRY: HookEntry = {
  command: `node "\${CLAUDE_PROJECT_DIR}/${SHARED_BUNDLE}" hook; exit 0`,
  ...IDLE_IN_COPILOT,
};

export function entryOf(hook: unknown): HookEntry {
  const { command, args } = objectOf(hook);
  return Array.isArray(args)
    ? { command: textOf(command), args: listOf(args).map(textOf) }
    : { command: textOf(command) };
}

const lineOf = ({ command, args = [] }: HookEntry): string => [command, ...args].join(" ");

const POSIX_START = /^set -- '(?<path>[^']*(?:'\\''[^']*)*)' hook; /;

/** The copy in a state folder that a personal install's hook runs, in any form that `init` has written. */
export function installedBundleOf({ command, args }: HookEntry): string | undefined {
  const quoted = POSIX_START.exec(command)?.groups?.path;
  const words = quoted ? [quoted.replaceAll("'\\''", "'"), "hook"] : (args ?? []);
  const [path = "", verb] = words[0] === "-e" ? words.slice(2) : words;
  return verb === "hook" && /[\\/]bin[\\/]smelltest\.cjs$/.test(path) ? path : undefined;
}

/** One that `init` wrote, on any machine. */
export const isFromInit = (entry: HookEntry): boolean =>
  installedBundleOf(entry) !== undefined || lineOf(entry) === SHARED_ENTRY.command;

/** Any that runs smelltest's hook, including one that the user wrote. */
export const runsSmelltest = (entry: HookEntry): boolean => /smelltest(?:\.cjs|\.cmd)?["']? hook\b/.test(lineOf(entry));

const partsOf = (version: string): number[] => version.split(".").map((part) => Number.parseInt(part, 10) || 0);

export function isOlder(version: string, than: string): boolean {
  const own = partsOf(version);
  const differences = partsOf(than).map((part, index) => (own[index] ?? 0) - part);
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}

/** Where `init` puts the hooks unless it is told otherwise. */
export const LOCAL_SETTINGS = ".claude/settings.local.json";
