import { readSync, writeSync } from "node:fs";
import { parseObject } from "../../kernel/text/json.ts";
import { sleep, timeLeft } from "./clock.ts";

// Plain system calls where they will do: setting up process.stdin alone adds a tenth to the hook between tool calls.

const CHUNK_BYTES = 2 ** 16;
const MAX_INPUT_BYTES = 2 ** 28;
const FIRST_PAUSE_MS = 0.1;
const LONGEST_PAUSE_MS = 20;
const NOT_CLOSED = "standard input was still open at the deadline";

/** A pipe that does not block says "try again" where it would have waited. Then this gives nothing. */
function attempt(call: () => number): number | undefined {
  try {
    return call();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EOF") return 0;
    if (code === "EAGAIN") return undefined;
    throw error;
  }
}

function retry(call: () => number, deadline: number, complaint: string): number {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const bytes = attempt(call);
    if (bytes !== undefined) return bytes;
    if (timeLeft(deadline) < 0) throw new Error(complaint);
    sleep(pause);
  }
}

interface WithPipes {
  binding(name: "pipe_wrap"): { Pipe: new (type: 0) => { open(descriptor: 0): number } };
}

/** Nothing interrupts a read that blocks. This is how process.stdin itself prevents one. */
function unblockInput(): boolean {
  if (process.platform === "win32") return false;
  try {
    const { Pipe } = (process as unknown as WithPipes).binding("pipe_wrap");
    return new Pipe(0).open(0) === 0;
  } catch {
    return false;
  }
}

function addChunk(chunks: Buffer[], chunk: Buffer): void {
  chunks.push(chunk);
  if (chunks.reduce((total, { length }) => total + length, 0) > MAX_INPUT_BYTES)
    throw new Error("the input is larger than 256 MB");
}

/** The last bytes are looked at first, since a long input pauses many times. */
const isWholeObject = (chunks: readonly Buffer[]): boolean =>
  /\}\s*$/.test(`${chunks.at(-1)?.subarray(-8)}`) && parseObject(`${Buffer.concat(chunks)}`) !== undefined;

function pollInput(deadline: number): Buffer[] {
  for (const chunks: Buffer[] = []; ; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const read = () => readSync(0, chunk, 0, CHUNK_BYTES, null);
    const length = attempt(read) ?? (isWholeObject(chunks) ? 0 : retry(read, deadline, NOT_CLOSED));
    if (length === 0) return chunks;
    addChunk(chunks, chunk.subarray(0, length));
  }
}

async function streamInput(deadline: number): Promise<Buffer[]> {
  const timer = setTimeout(() => process.stdin.destroy(new Error(NOT_CLOSED)), timeLeft(deadline));
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of process.stdin) {
      addChunk(chunks, chunk);
      if (isWholeObject(chunks)) break;
    }
    return chunks;
  } finally {
    clearTimeout(timer);
  }
}

/** Standard input, up to its end or that of a JSON object. Throws if neither has come by the deadline. */
export const readInput = async (deadline: number): Promise<Buffer> =>
  Buffer.concat(unblockInput() ? pollInput(deadline) : await streamInput(deadline));

export function writeOutput(descriptor: 1 | 2, text: string, deadline: number): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; )
    done += retry(() => writeSync(descriptor, bytes, done), deadline, "nothing read the output by the deadline");
}
