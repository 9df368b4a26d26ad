export const PROGRESS_WIDTH = 56;
const CELLS = 16;

/** A scan goes through the sessions twice: for their claims, and then for what each response cost. */
export type ScanPass = "Reading" | "Pricing";

/** `share` is of the bytes, which tell the time left better than the count does. */
export function progressLine(pass: ScanPass, done: number, total: number, share: number): string {
  const bar = "█".repeat(Math.floor(share * CELLS)).padEnd(CELLS, "░");
  return `${bar} ${pass} session ${done + 1} of ${total}…`;
}
