import { runInNewContext } from "node:vm";

/** Work that checks the deadline itself gets this long to wind up, and to say what it left out. */
const GRACE_MS = 3000;

/** Runs synchronous work, and throws if it overstays. No timer could: only vm's timeout interrupts running code. */
export function beforeDeadline<T>(deadline: number, work: () => T): T {
  const timeout = Math.ceil(Math.max(0, deadline - Date.now())) + GRACE_MS;
  return runInNewContext("work()", { work }, { timeout }) as T;
}
