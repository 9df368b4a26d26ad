// The program for PostToolBatch, which runs after every tool batch and so is bundled without the checks and the CLI.
import { answer } from "./hook/index.ts";
import type { HookInput } from "./hook/input.ts";
import { onPostToolBatch } from "./hook/post-tool-batch.ts";

export const runHook = (input: HookInput): Promise<boolean> => answer(input, async () => onPostToolBatch);
