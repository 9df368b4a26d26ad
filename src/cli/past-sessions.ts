import { readFirstActivity, readLastActivity } from "../app/sessions/last-activity.ts";
import type { Session } from "../app/sessions/session.ts";
import { UsageError } from "../kernel/model/usage-error.ts";
import { parseSince, parseUntil } from "../kernel/text/duration.ts";
import { oneLine } from "../kernel/text/strings.ts";
import type { Args } from "./command.ts";

export const DEFAULT_LIMIT = 20;
/** These ask for a whole: a silent cut would skew a report, and with --ci let a warning through. */
const UNLIMITED = ["since", "until", "dir", "by", "html"];

function readMoment(args: Args, flag: string, parse: typeof parseSince): number | undefined {
  const text = args.value(flag);
  const at = text === undefined ? undefined : parse(text, Date.now());
  if (text !== undefined && at === undefined)
    throw new UsageError(`--${flag} takes 8h, 7d, today or a date such as 2026-01-31, not "${oneLine(text, 40)}".`);
  return at;
}

/** Those with a part in the period, latest first. */
function keepInPeriod(sessions: Session[], args: Args): Session[] {
  const [since, until] = [readMoment(args, "since", parseSince), readMoment(args, "until", parseUntil)];
  if (since === undefined && until === undefined) return sessions;
  if (since !== undefined && until !== undefined && since > until)
    throw new UsageError(`${describePeriod(args)} ends before it starts.`);
  return sessions
    .map((session) => ({ session, at: readLastActivity(session) }))
    .filter(({ at }) => since === undefined || at >= since)
    .filter(({ session, at }) => until === undefined || at <= until || readFirstActivity(session) <= until)
    .sort((first, second) => second.at - first.at)
    .map(({ session }) => session);
}

/** The sessions that the period and the limit leave, and how many the limit cut. */
export function choosePast(all: readonly Session[], args: Args): { sessions: Session[]; older: number } {
  const count = args.value("limit");
  if (count !== undefined && !/^[1-9]\d*$/.test(count))
    throw new UsageError(`--limit takes a whole number above 0, not "${oneLine(count, 40)}".`);
  const limit = count ? Number(count) : UNLIMITED.some(args.has) ? all.length : DEFAULT_LIMIT;
  const written = all.filter(({ size }) => size > 0);
  const inPeriod = keepInPeriod(written, args);
  return { sessions: inPeriod.slice(0, limit), older: Math.max(0, inPeriod.length - limit) };
}

/** The period as it was typed, or "". */
export const describePeriod = (args: Args): string =>
  ["since", "until"].flatMap((flag) => (args.has(flag) ? `--${flag} ${args.value(flag)}` : [])).join(" ");
