import type { Config } from "../../kernel/config/config.ts";
import type { JsonObject } from "../../kernel/text/json.ts";

export interface HookContext {
  readonly payload: JsonObject;
  readonly sessionId: string;
  /** The session's main transcript, in a subagent too. The file may not exist. */
  readonly transcript: string;
  readonly cwd: string;
  /** This and its config are as they stood at the user's last own prompt. */
  readonly project: string;
  readonly config: Config;
  /** What is wrong with that config. */
  readonly problems: readonly string[];
  /** When to give up and let the turn go on, in milliseconds since the epoch. */
  readonly deadline: number;
}

/** What Claude Code reads from a hook. */
export interface HookOutput {
  readonly decision?: "block";
  readonly reason?: string;
  readonly continue?: false;
  readonly stopReason?: string;
  readonly systemMessage?: string;
  readonly hookSpecificOutput?: JsonObject;
}

/** Returns nothing to stay silent. It may throw: the error is recorded, and the turn goes on. */
export type Handler = (context: HookContext) => HookOutput | undefined;
