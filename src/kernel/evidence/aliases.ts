// Some clients give each shell command a short name, by which the agent may ask for it again.
import type { Tool } from "../model/event.ts";
import { type Evidence, pushBounded } from "./state.ts";

const MAX_ALIASES = 24;
const MAX_COMMAND_LENGTH = 1000;

/** A name is used again in a resumed session, and then stands for the newer command. */
export function noteAlias(evidence: Evidence, alias: string, tool: Extract<Tool, { is: "shell" }>): void {
  evidence.aliases = evidence.aliases.filter((each) => each.alias !== alias);
  if (tool.command.length <= MAX_COMMAND_LENGTH) pushBounded(evidence.aliases, { alias, tool }, MAX_ALIASES);
}

/** What a call comes to. A command that is no longer known may have been anything. */
export function resolveAlias({ aliases }: Evidence, tool: Tool): Exclude<Tool, { is: "rerun" }> {
  if (tool.is !== "rerun") return tool;
  return aliases.find(({ alias }) => alias === tool.alias)?.tool ?? { is: "delegate", name: "a repeated command" };
}
