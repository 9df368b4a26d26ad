/** With fewer than this, one more case would move a rate by over five points. */
export const MIN_FOR_RATE = 20;

export const wordCount = (count: number): string => count.toLocaleString("en-US");

export const countOf = (count: number, noun: string): string => `${wordCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** "2.5%", or "" where there are too few to tell. It is never rounded to nothing, or to all. */
export function wordRate(part: number, whole: number): string {
  if (whole < MIN_FOR_RATE) return "";
  const rate = (part / whole) * 100;
  if (part > 0 && rate < 0.05) return "<0.1%";
  if (part < whole && rate >= 99.95) return ">99.9%";
  return `${rate.toFixed(part === 0 || part === whole ? 0 : 1)}%`;
}
