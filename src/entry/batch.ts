// The program for what runs often and only counts tokens, and so is bundled without the checks:
// PostToolBatch, `spend` and `statusline`.
import { answer } from "./hook/index.ts";
import type { HookInput } from "./hook/input.ts";
import { onPostToolBatch } from "./hook/post-tool-batch.ts";

export const runHook = (input: HookInput): Promise<boolean> => answer(input, async () => onPostToolBatch);

const loadCommand = async (name: string) =>
  (await (name === "spend" ? import("../cli/commands/spend.ts") : import("../cli/commands/statusline.ts"))).command;

export const runCli = async (words: readonly string[]): Promise<number> =>
  (await import("../cli/run.ts")).runCli(words, loadCommand);
