import { PROGRESS_WIDTH, progressLine } from "../report/progress.ts";

const EVERY_MS = 200;

/** One line that rewrites itself on a terminal's stderr. A scan that is over at once shows nothing. */
export function showProgress(sessions: readonly { readonly size: number }[]) {
  const sumSizes = (count: number) => sessions.slice(0, count).reduce((sum, { size }) => sum + size, 0);
  const isLive = process.stderr.isTTY && process.env.TERM !== "dumb";
  const show = (text: string) => process.stderr.write(`\r${text.padEnd(PROGRESS_WIDTH)}\r`);
  let [shownAt, hasShown] = [Date.now(), false];
  return {
    onProgress(done: number): void {
      if (!isLive || Date.now() - shownAt < EVERY_MS) return;
      [shownAt, hasShown] = [Date.now(), true];
      show(progressLine(done, sessions.length, sumSizes(done) / sumSizes(sessions.length)));
    },
    clear(): void {
      if (hasShown) show("");
    },
  };
}
