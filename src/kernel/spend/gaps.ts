import { oneLine, plural } from "../text.ts";
import type { Gap } from "../vocabulary.ts";
import { Mark } from "./call.ts";
import { ageOfPrices, FALLBACK_MODEL, PRICES_DATE, type PriceList } from "./prices.ts";
import type { Tally } from "./tally.ts";

export const lowerBound = (reason: string): Gap => ({ code: "spend.lower_bound", reason });

const UNRECORDED = [
  [Mark.placeholder, "may hold only a placeholder output count (an older client, or an interrupted stream)"],
  [Mark.searched, "used the WebSearch tool, whose own requests and fees are in no transcript"],
] as const;

/** Where an estimate is known to be off. `skipped` is the number of lines that could not be read. */
export function gapsOf(tally: Tally, prices: PriceList, skipped: number, now: number): Gap[] {
  const unknown = new Set(tally.map((line) => line.model).filter((model) => !prices(model).known));
  const gaps = [...unknown].map((model) => ({
    code: "spend.unknown_model",
    reason: `${oneLine(model, 120) || "A model with no name"} has no full price, so the rates of ${FALLBACK_MODEL} stand in. Set them under "prices" in the config.`,
  }));
  for (const [mark, why] of UNRECORDED) {
    const responses = tally.reduce((sum, line) => sum + (line.marks & mark ? line.responses : 0), 0);
    if (responses > 0) gaps.push(lowerBound(`${plural(responses, "response")} ${why}.`));
  }
  if (skipped > 0) gaps.push(lowerBound(`${plural(skipped, "line")} could not be read, and may have held usage.`));
  const { days, stale } = ageOfPrices(now);
  if (stale) {
    const reason = `The prices are from ${PRICES_DATE}, ${days} days ago. Update smelltest, or set "prices" in the config.`;
    gaps.push({ code: "spend.stale_prices", reason });
  }
  return gaps;
}
