import type { Gap } from "../model/review.ts";
import { oneLine, plural } from "../text/strings.ts";
import { CallMark } from "./call.ts";
import { ageOfPrices, PRICES_DATE, type Priced, type PriceList, REGIONAL_PREMIUM } from "./prices.ts";
import { type Tally, totalOf } from "./tally.ts";

export const lowerBound = (reason: string): Gap => ({ code: "spend.lower_bound", reason });

const UNRECORDED = [
  [CallMark.placeholder, "may hold only a placeholder output count (an older client, or an interrupted stream)"],
  [CallMark.outputOnly, "can be priced only by output, as an older client records its input when it exits"],
  [CallMark.searched, "used the WebSearch tool, whose own requests and fees are in no transcript"],
] as const;

function regionalGaps(tally: Tally, prices: PriceList): Gap[] {
  const { usd, responses } = totalOf(
    tally.filter((line) => line.regional),
    prices,
  );
  if (responses === 0) return [];
  const premium = `${REGIONAL_PREMIUM * 100}% more than is counted here ($${(usd * REGIONAL_PREMIUM).toFixed(2)})`;
  return [
    lowerBound(
      `${plural(responses, "response")} used a regional Bedrock model, listed at ${premium}. Set your rates under "prices" in the config.`,
    ),
  ];
}

function describeUnknown({ model, standIn }: Priced): string {
  const rates = standIn ? `the rates of ${standIn}` : "round rates that are no provider's";
  return `${oneLine(model, 120) || "A model with no name"} has no full price, so ${rates} stand in. Set them under "prices" in the config.`;
}

/** Where an estimate is known to be off. `skipped` counts unreadable lines, and `compactions` those with no usage. */
export function gapsOf(tally: Tally, prices: PriceList, skipped: number, now: number, compactions = 0): Gap[] {
  const listPriced = tally.filter((line) => line.usd === undefined);
  const unknown = listPriced.map(({ model, marks }) => prices(model, marks)).filter(({ known }) => !known);
  const gaps = [...new Set(unknown.map(describeUnknown))].map((reason) => ({ code: "spend.unknown_model", reason }));
  for (const [mark, why] of UNRECORDED) {
    const responses = tally.reduce((sum, line) => sum + (line.marks & mark ? line.responses : 0), 0);
    if (responses > 0) gaps.push(lowerBound(`${plural(responses, "response")} ${why}.`));
  }
  if (compactions > 0) gaps.push(lowerBound(`${plural(compactions, "compaction")} left no record of usage.`));
  gaps.push(...regionalGaps(listPriced, prices));
  if (skipped > 0) gaps.push(lowerBound(`${plural(skipped, "line")} could not be read, and may have held usage.`));
  const { days, stale } = ageOfPrices(now);
  if (stale) {
    const reason = `The prices are from ${PRICES_DATE}, ${days} days ago. Update smelltest, or set "prices" in the config.`;
    gaps.push({ code: "spend.stale_prices", reason });
  }
  return gaps;
}
