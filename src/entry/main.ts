// The program for every command and hook, though the launcher takes some to batch.ts. Each loads only its own modules.
import type { HookInput } from "./hook/input.ts";

export async function runHook(input: HookInput): Promise<boolean> {
  const [{ answer }, { handlerFor }] = [await import("./hook/index.ts"), await import("./hook/handlers.ts")];
  return answer(input, handlerFor);
}

export async function runCli(words: readonly string[]): Promise<number> {
  const [cli, { loadCommand }] = [await import("../cli/run.ts"), await import("../cli/load.ts")];
  return cli.runCli(words, loadCommand);
}
