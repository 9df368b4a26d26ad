// The program for what runs often and only counts tokens, and so is bundled without the checks:
// the hook before more work, `spend` and `statusline`.
import type { Delivery } from "../app/guard/answer-hook.ts";
import { ALLOW, type Handler } from "../app/guard/context.ts";
import { answerMoreWork } from "../app/guard/more-work.ts";
import { runHookWith } from "./run-hook.ts";

const handle: Handler = (context) => (context.kind === "before-more-work" ? answerMoreWork(context) : ALLOW);

export const runHook = (hostId: string, delivery: Delivery): Promise<boolean> => runHookWith(handle, hostId, delivery);

const loadCommand = async (name: string) =>
  (await (name === "spend" ? import("../cli/commands/spend.ts") : import("../cli/commands/statusline.ts"))).command;

export const runCli = async (words: readonly string[]): Promise<number> =>
  (await import("../cli/run.ts")).runCli(words, loadCommand);
