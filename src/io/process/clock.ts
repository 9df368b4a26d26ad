const STARTED_AT = Date.now() - process.uptime() * 1000;

/** Milliseconds until a deadline. Setting the clock back does not add any. */
export const timeLeft = (deadline: number): number =>
  deadline - Math.max(Date.now(), STARTED_AT + process.uptime() * 1000);

export const sleep = (ms: number): void => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

const FIRST_PAUSE_MS = 10;
/** Many hooks may be waiting, and must leave the processor to the client that they wait for. */
const LONGEST_PAUSE_MS = 200;

/** Blocks until `isDone`, for at most `ms` and not past the deadline. Whether it was done. */
export function waitUntil(isDone: () => boolean, ms: number, deadline: number): boolean {
  const end = process.uptime() * 1000 + Math.min(ms, timeLeft(deadline));
  for (let pause = FIRST_PAUSE_MS; !isDone(); pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    if (process.uptime() * 1000 >= end) return false;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  }
  return true;
}
