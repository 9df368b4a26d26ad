import { PROGRESS_WIDTH, progressLine, type ScanPass } from "../report/progress.ts";

const EVERY_MS = 200;

interface Sized {
  readonly size: number;
}

/** One line that rewrites itself on a terminal. A scan that is over at once shows nothing. */
export function showProgress(sessions: readonly Sized[], stream: NodeJS.WriteStream = process.stderr) {
  const allBytes = sessions.reduce((sum, { size }) => sum + size, 0);
  const isLive = stream.isTTY && process.env.TERM !== "dumb";
  // A line that wraps cannot be rewritten.
  const width = Math.min(PROGRESS_WIDTH, (stream.columns || Number.POSITIVE_INFINITY) - 1);
  const show = (text: string) => stream.write(`\r${text.padEnd(width).slice(0, width)}\r`);
  const done = { Reading: { count: 0, bytes: 0 }, Pricing: { count: 0, bytes: 0 } };
  let [shownAt, hasShown] = [Date.now(), false];
  return {
    onProgress(pass: ScanPass, { size }: Sized): void {
      const { count, bytes } = done[pass];
      done[pass] = { count: count + 1, bytes: bytes + size };
      if (!isLive || Date.now() - shownAt < EVERY_MS) return;
      [shownAt, hasShown] = [Date.now(), true];
      show(progressLine(pass, count, sessions.length, bytes / allBytes));
    },
    clear(): void {
      if (hasShown) show("");
    },
  };
}
