import type { Hook, HookEvent, HostVariables, Reply } from "../../hosts/hook.ts";
import type { Host } from "../../hosts/host.ts";
import type { Config } from "../../kernel/config/config.ts";

export type HookedHost = Host & { readonly hook: Hook };

interface Surroundings {
  readonly host: HookedHost;
  readonly variables: HostVariables;
  /** This and its config are as they stood at the user's last own prompt. */
  readonly project: string;
  readonly config: Config;
  /** What is wrong with that config. */
  readonly problems: readonly string[];
  /** When to give up and let the turn go on, in milliseconds since the epoch. */
  readonly deadline: number;
}

export type HookContext<Event extends HookEvent = HookEvent> = Event & Surroundings;

/** It may throw: the error is recorded, and the turn goes on. */
export type Handler = (context: HookContext) => Reply | Promise<Reply>;

export const ALLOW: Reply = { action: "allow" };

/** Adds messages for the user, if there are any. */
export function addMessages(reply: Reply, ...messages: (string | undefined)[]): Reply {
  const message = [reply.message, ...messages].filter(Boolean).join("\n\n");
  return message ? { ...reply, message } : reply;
}
