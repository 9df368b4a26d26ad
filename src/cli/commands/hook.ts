import type { Command } from "../command.ts";

/** Only the help: src/entry/launcher.ts starts the hook itself, without loading the CLI. */
export const command: Command = {
  summary: "What Claude Code runs: answers one hook event, given as JSON on stdin",
  flags: {},
  examples: ["smelltest hook < event.json"],
  run: () => 0,
};
