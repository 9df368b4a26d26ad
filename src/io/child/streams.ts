// A child normally has this process's own stdin and stdout. These are the two cases in which they pass through it.
import { fstatSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { StringDecoder } from "node:string_decoder";

const MAX_LINE = 2 ** 20;

export interface Replay {
  /** Gives a child all of stdin, from its start. */
  feed(child: Writable): void;
  close(): void;
}

/** Nothing for a terminal or /dev/null, which one child does not use up for the next. */
export function replayStdin(): Replay | undefined {
  if (fstatSync(0).isCharacterDevice()) return undefined;
  const { stdin } = process;
  const chunks: Buffer[] = [];
  stdin.on("data", (chunk: Buffer) => chunks.push(chunk)).pause();
  stdin.on("error", () => {});
  return {
    feed(child) {
      // A child need not read its input.
      child.on("error", () => {});
      for (const chunk of chunks) child.write(chunk);
      if (stdin.readable) stdin.pipe(child);
      else child.end();
    },
    close: () => stdin.destroy(),
  };
}

let hangUp = (): unknown => undefined;

/** Passes a child's output on byte for byte, and shows each line of it to `onLine`. */
export function relayStdout(output: Readable, onLine: (line: string) => void): void {
  const decoder = new StringDecoder();
  let rest = "";
  // The child learns that its reader has gone, as it would have without us.
  process.stdout.removeListener("error", hangUp);
  hangUp = () => output.destroy();
  process.stdout.on("error", hangUp);
  output.pipe(process.stdout, { end: false });
  output.on("data", (chunk: Buffer) => {
    const [first = "", ...later] = decoder.write(chunk).split("\n");
    const lines = [rest.length < MAX_LINE ? rest + first : rest, ...later];
    rest = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  });
}
