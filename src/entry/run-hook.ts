import { answerHook, type Delivery } from "../app/guard/answer-hook.ts";
import type { Handler } from "../app/guard/context.ts";
import { HOSTS } from "../hosts/index.ts";
import { writeOutput } from "../io/process/stdio.ts";
import { TIME_ALLOWED_MS } from "./hook-input.ts";

/** Prints the host's answer and sets the exit code. True if the event was handled. */
export async function runHookWith(handle: Handler, hostId: string, delivery: Delivery): Promise<boolean> {
  const host = HOSTS.find(({ id }) => id === hostId);
  if (!host?.hook) return false;
  // The clock may have been set back since the launcher read it.
  const deadline = Math.min(delivery.deadline, Date.now() + TIME_ALLOWED_MS);
  const output = await answerHook({ ...host, hook: host.hook }, { ...delivery, deadline }, handle);
  if (!output) return false;
  writeOutput(1, output.stdout, Date.now() + TIME_ALLOWED_MS);
  writeOutput(2, output.stderr ?? "", Date.now() + TIME_ALLOWED_MS);
  process.exitCode = output.exitCode;
  return true;
}
