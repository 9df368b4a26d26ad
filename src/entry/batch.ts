// The program for the hook before more work. It runs at every tool call, so it holds nothing else.
import type { Delivery } from "../app/guard/answer-hook.ts";
import { ALLOW, type Handler } from "../app/guard/context.ts";
import { answerMoreWork } from "../app/guard/more-work.ts";
import { runHookWith } from "./run-hook.ts";

const handle: Handler = (context) => (context.kind === "before-more-work" ? answerMoreWork(context) : ALLOW);

export const runHook = (hostId: string, delivery: Delivery): Promise<boolean> => runHookWith(handle, hostId, delivery);
