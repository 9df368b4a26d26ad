export const DAY_MS = 86_400_000;

const UNIT_MS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: 3_600_000, d: DAY_MS, w: 7 * DAY_MS };
const DURATION = /^(\d{1,6}(?:\.\d{1,6})?) ?(s|m|h|d|w|secs?|seconds?|mins?|minutes?|hours?|days?|weeks?)$/;
const DATE = /^(\d{4})-(\d\d)-(\d\d)([T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:\d\d)?)?$/;

/** Milliseconds in "90m", "8h", "7d" or "2w". Nothing for any other text, or for a length of zero. */
export function parseDuration(text: string): number | undefined {
  const [, amount, unit = ""] = DURATION.exec(text.trim().toLowerCase()) ?? [];
  return Number(amount) * (UNIT_MS[unit.charAt(0)] ?? 0) || undefined;
}

function parseDate(text: string): number | undefined {
  const [, year, month, day, time] = DATE.exec(text) ?? [];
  const midnight = new Date(Number(year), Number(month) - 1, Number(day));
  // The constructor rolls 30 February over into March.
  if (midnight.getMonth() !== Number(month) - 1) return undefined;
  const at = time ? Date.parse(text.replace(" ", "T")) : midnight.getTime();
  return Number.isNaN(at) ? undefined : at;
}

/** When a period starts: a duration before `now`, "today", "yesterday" or a date. Days are local. */
export function parseSince(text: string, now: number): number | undefined {
  const daysBack = ["today", "yesterday"].indexOf(text.trim().toLowerCase());
  if (daysBack >= 0) {
    const date = new Date(now);
    return new Date(date.getFullYear(), date.getMonth(), date.getDate() - daysBack).getTime();
  }
  const length = parseDuration(text);
  return length ? now - length : parseDate(text.trim());
}

/** When a period ends. It is written as its start is, and a day counts to its end. */
export function parseUntil(text: string, now: number): number | undefined {
  const at = parseSince(text, now);
  if (at === undefined || parseDuration(text) || text.includes(":")) return at;
  const date = new Date(at);
  return date.setDate(date.getDate() + 1) - 1;
}

/** "2026-01-05", in the local time zone. */
export function localDay(at: number): string {
  const date = new Date(at);
  const pad = (part: number) => String(part).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}
