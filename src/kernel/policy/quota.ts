// A plan's quota: the share of each window that the provider says an account has used.
import { type Config, QUOTA_WINDOWS, type QuotaWindow } from "../config/config.ts";

export interface QuotaReading {
  readonly window: QuotaWindow;
  readonly percent: number;
  /** In epoch milliseconds, as is `at`. */
  readonly resetsAt: number;
  /** When the provider gave it, or 0 if that is not known. */
  readonly at: number;
}

/** Why a chosen quota gets no readings. */
export type QuotaGap = "unsupported" | "unwired" | "headless" | "unreported";

/** A slow response delivers its figures late, so two readings that are closer than this may be in either order. */
export const IN_FLIGHT_MS = 10 * 60_000;
/** One window's reset moves by some seconds from one response to the next. */
const SAME_RESET_MS = 5 * 60_000;
const LAST_DATE_MS = 8.64e15;

export const hasQuota = ({ budget }: Config): boolean => QUOTA_WINDOWS.some((window) => budget.quota[window] > 0);

/** One reading, or none unless both figures are there: without its reset it would halt for ever. */
export function makeReading(window: QuotaWindow, percent: unknown, resetSeconds: unknown, at = 0): QuotaReading[] {
  if (typeof percent !== "number" || typeof resetSeconds !== "number") return [];
  const resetsAt = resetSeconds * 1000;
  const isSound = Number.isFinite(percent) && percent >= 0 && resetsAt > 0 && resetsAt < LAST_DATE_MS;
  // A client multiplies a fraction by 100, and 57.99999999999999 must reach 58.
  return isSound ? [{ window, percent: Math.round(percent * 1e6) / 1e6, resetsAt, at }] : [];
}

/** Within a window use only grows. Only a reading that is plainly later can lower it, as after a change of plan. */
function supersedes(seen: QuotaReading, held: QuotaReading): boolean {
  if (seen.at > 0 && Math.abs(seen.at - held.at) > IN_FLIGHT_MS) return seen.at > held.at;
  if (Math.abs(seen.resetsAt - held.resetsAt) > SAME_RESET_MS) return seen.resetsAt > held.resetsAt;
  return seen.percent > held.percent;
}

/** Of readings in the order that they were seen, the one that holds for each window. None holds past its reset. */
export function currentReadings(readings: readonly QuotaReading[], now: number): QuotaReading[] {
  return QUOTA_WINDOWS.flatMap((window) => {
    const live = readings.filter((each) => each.window === window && each.resetsAt > now);
    return live.length > 0 ? [live.reduce((held, seen) => (supersedes(seen, held) ? seen : held))] : [];
  });
}

export const haveSameFigures = (first: QuotaReading, second: QuotaReading): boolean =>
  first.window === second.window && first.percent === second.percent && first.resetsAt === second.resetsAt;
