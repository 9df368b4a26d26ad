import { DEFAULT_HOST } from "../../hosts/index.ts";
import type { Command } from "../command.ts";

/** Only the help: src/entry/launcher.ts starts the hook itself, without loading the CLI. */
export const command: Command = {
  summary: "What an agent runs: answers one hook event, given as JSON on stdin",
  flags: { host: { value: "ID", help: `The agent that sent the event (default: ${DEFAULT_HOST.id})` } },
  examples: ["smelltest hook < event.json"],
  run: () => 0,
};
