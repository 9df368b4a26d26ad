import { runInThisContext } from "node:vm";
import { timeLeft } from "./clock.ts";

/** Work that checks the deadline itself gets this long to wind up, and to say what it left out. */
const GRACE_MS = 3000;
const LAST_CHANCE_MS = 500;

/** Runs synchronous work, and throws if it overstays. No timer could: only vm's timeout interrupts running code. */
export function beforeDeadline<T>(deadline: number, work: () => T): T {
  const timeout = Math.ceil(Math.max(LAST_CHANCE_MS, timeLeft(deadline) + GRACE_MS));
  // Handed over as a global, since a context of its own would cost a millisecond or two each time.
  Object.assign(globalThis, { smelltestWork: work });
  return runInThisContext("smelltestWork()", { timeout }) as T;
}
