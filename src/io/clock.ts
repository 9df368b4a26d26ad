const STARTED_AT = Date.now() - process.uptime() * 1000;

/** Milliseconds until a deadline. Setting the clock back does not add any. */
export const timeLeft = (deadline: number): number =>
  deadline - Math.max(Date.now(), STARTED_AT + process.uptime() * 1000);

export const sleep = (ms: number): void => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
