// The program for every command, and for every hook but the one in batch.ts. Each loads only its own modules.
import type { HookInput } from "./hook/input.ts";

export async function runHook(input: HookInput): Promise<boolean> {
  const [{ answer }, { handlerFor }] = [await import("./hook/index.ts"), await import("./hook/handlers.ts")];
  return answer(input, handlerFor);
}

export const runCli = async (words: readonly string[]): Promise<number> => (await import("./cli/run.ts")).runCli(words);
