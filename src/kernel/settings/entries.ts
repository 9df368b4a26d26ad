import { listOf, objectOf, textOf } from "../json.ts";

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
}

/** No shell, so no path needs quoting. Both paths stay the same from one version of smelltest to the next. */
export const ownEntry = (node: string, bundle: string): HookEntry => ({ command: node, args: [bundle, "hook"] });

export const SHARED_BUNDLE = ".claude/hooks/smelltest.cjs";

/** Valid in sh and in PowerShell. `exit 0` keeps it silent for a teammate who has no Node. */
export const SHARED_ENTRY: HookEntry = { command: `node "\${CLAUDE_PROJECT_DIR}/${SHARED_BUNDLE}" hook; exit 0` };

export function entryOf(hook: unknown): HookEntry {
  const { command, args } = objectOf(hook);
  return Array.isArray(args)
    ? { command: textOf(command), args: listOf(args).map(textOf) }
    : { command: textOf(command) };
}

export const lineOf = ({ command, args = [] }: HookEntry): string => [command, ...args].join(" ");

/** One that `init` wrote, on any machine. */
export const isFromInit = ({ command, args }: HookEntry): boolean =>
  args ? /[\\/]bin[\\/]smelltest\.cjs$/.test(args[0] ?? "") && args[1] === "hook" : command === SHARED_ENTRY.command;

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
