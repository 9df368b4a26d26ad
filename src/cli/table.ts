import type { Command } from "./command.ts";

/** In the order of the help. */
export const COMMAND_NAMES: readonly string[] = [
  "check",
  "history",
  "demo",
  "init",
  "uninstall",
  "arm",
  "disarm",
  "spend",
  "extend",
  "status",
  "doctor",
  "statusline",
  "hook",
];

/** The bundler includes every file of the folder, and initialises only the one that is asked for. */
export async function loadCommand(name: string): Promise<Command> {
  const file: { command: Command } = await import(`./commands/${name}.ts`);
  return file.command;
}
