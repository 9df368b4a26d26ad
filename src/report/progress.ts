export const PROGRESS_WIDTH = 56;
const CELLS = 16;

/** `share` is of the bytes, which tell the time left better than the count does. */
export function progressLine(done: number, total: number, share: number): string {
  const bar = "█".repeat(Math.floor(share * CELLS)).padEnd(CELLS, "░");
  return `${bar} Reading session ${done + 1} of ${total}…`;
}
