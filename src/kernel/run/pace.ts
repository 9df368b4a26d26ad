// A client writes its record in batches. Responses that come faster than that are paid for before anyone can count them.

/** Claude Code writes every 0.1 s. */
export const WRITE_LAG_MS = 100;
/** As many as have been seen to arrive within one batch. */
const UNSEEN_RESPONSES = 4;
/** No model answers this fast from afar, and a quick one still does while its client is mostly held. */
const QUICK_MS = 700;

/** Whether responses made at these times are still coming fast. One alone may be the first of such a stream. */
export function isQuick(times: readonly number[], now: number): boolean {
  const [last = 0, before = last] = [...times].sort((first, second) => second - first);
  return now - last < QUICK_MS && last - before < QUICK_MS;
}

/** Whether one more batch of such responses could use up what is left. */
export const isWithinReach = (leftUsd: number, spent: { readonly usd: number; readonly responses: number }): boolean =>
  leftUsd > 0 && leftUsd * spent.responses <= spent.usd * UNSEEN_RESPONSES;
