import type { Command } from "./command.ts";

/** The bundler includes every file of the folder, and initialises only the one that is asked for. */
export async function loadCommand(name: string): Promise<Command> {
  const file: { command: Command } = await import(`./commands/${name}.ts`);
  return file.command;
}
