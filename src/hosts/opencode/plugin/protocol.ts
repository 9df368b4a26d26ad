// What the plugin and the hook say to each other. A plugin may be older than the program that it starts, so only add.
import type { HookEntry } from "../../../io/install/hook-entry.ts";

export interface PluginWiring {
  /** The launcher, from the plugin's folder. */
  readonly program: string;
  /** Without one, the Node on the PATH starts it. */
  readonly entry?: HookEntry;
}

export const HOOK_WORDS = ["hook", "--host", "opencode"];

export const startWithNode = (program: string): HookEntry => ({ command: "node", args: [program, ...HOOK_WORDS] });

export const PLUGIN_EVENTS = {
  "chat.message": "prompt",
  "chat.params": "before-more-work",
  "session.idle": "stop",
} as const;

export type PluginEvent = keyof typeof PLUGIN_EVENTS;

/** Set for the hook under `opencode run`. */
export const UNATTENDED_VARIABLE = "SMELLTEST_UNATTENDED";

export interface PluginRequest {
  readonly event: PluginEvent;
  readonly cwd: string;
  /** The main thread's session and then its subagents', each as `opencode export` prints it. Only a stop needs parts. */
  readonly sessions: readonly object[];
  readonly prompt?: string;
  /** The subagent's session that is about to make a request. */
  readonly agent?: string;
}

export interface PluginAnswer {
  readonly action?: "allow" | "refuse" | "block" | "halt" | "deny";
  readonly reason?: string;
  /** For the user. A personal install's entry says under this key that its program is gone. */
  readonly systemMessage?: string;
}

export interface PromptPart {
  readonly type?: unknown;
  readonly text?: unknown;
  readonly synthetic?: unknown;
}

/** What was typed or attached. "" for a message that the client wrote itself. */
export const readTypedText = (parts: readonly PromptPart[]): string =>
  parts
    .filter(({ synthetic }) => !synthetic)
    .map(({ type, text }) => (typeof text === "string" ? text : `[${type}]`))
    .join("\n");
