// The program for the end of a turn: grading and the fuse, with no command and no installer to load.
import type { Delivery } from "../app/guard/answer-hook.ts";
import { ALLOW, type Handler } from "../app/guard/context.ts";
import { answerStop } from "../app/guard/stop.ts";
import { runHookWith } from "./run-hook.ts";

const handle: Handler = (context) => (context.kind === "stop" ? answerStop(context) : ALLOW);

export const runHook = (hostId: string, delivery: Delivery): Promise<boolean> => runHookWith(handle, hostId, delivery);
