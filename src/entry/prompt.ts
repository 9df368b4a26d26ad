// The program for a prompt that is none of smelltest's commands: the ceiling and the baseline, with no grader to load.
import type { Delivery } from "../app/guard/answer-hook.ts";
import { ALLOW, type Handler } from "../app/guard/context.ts";
import { answerPrompt } from "../app/guard/prompt.ts";
import { runHookWith } from "./run-hook.ts";

const handle: Handler = (context) => (context.kind === "prompt" ? answerPrompt(context) : ALLOW);

export const runHook = (hostId: string, delivery: Delivery): Promise<boolean> => runHookWith(handle, hostId, delivery);
