import { readSync, writeSync } from "node:fs";
import { sleep, timeLeft } from "./clock.ts";

// Plain system calls: setting up process.stdin and process.stdout would cost more than the rest of a tool hook.

const CHUNK_BYTES = 2 ** 16;
const MAX_INPUT_BYTES = 2 ** 28;

/** A pipe that its other end set to non-blocking says "try again" where it would have waited. */
function patiently(call: () => number, deadline: number): number {
  for (;;) {
    try {
      return call();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN" || timeLeft(deadline) < 0) throw error;
      sleep(2);
    }
  }
}

export function readInput(deadline: number): Buffer {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= MAX_INPUT_BYTES; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const read = patiently(() => readSync(0, chunk, 0, CHUNK_BYTES, null), deadline);
    if (read === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, read));
    total += read;
  }
  throw new Error("the hook's input is larger than 256 MB");
}

export function writeOutput(descriptor: 1 | 2, text: string, deadline: number): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += patiently(() => writeSync(descriptor, bytes, done), deadline);
}
