import { roundUsd } from "../../kernel/spend/prices.ts";
import { localDay } from "../../kernel/text/duration.ts";
import { addFigures, type Figures, noFigures, type Slice, sumFigures } from "../../report/audit/slices.ts";
import type { SessionSummary, Totals } from "../../report/history.ts";
import { VERDICT_ORDER } from "../../report/review/review.ts";
import type { CountedCost } from "./total-spend.ts";
import type { CountedTurn } from "./turn-totals.ts";

/** Joins turns and costs by session, day and model. Every session gets a slice, even one that holds nothing of its own. */
export function sliceHistory(
  sessions: readonly SessionSummary[],
  parts: readonly (CountedTurn | CountedCost)[],
): Slice[] {
  const places = new Map(sessions.map(({ transcript }, index) => [transcript, index]));
  const slices = new Map<string, Slice>();
  function findSlice(session: number, day: string, named: string): Slice {
    const model = named || sessions[session]?.model || "";
    const key = `${session} ${day} ${model}`;
    const slice = slices.get(key) ?? { session, day, model, ...noFigures() };
    slices.set(key, slice);
    return slice;
  }
  for (const part of parts)
    addFigures(findSlice(places.get(part.path) ?? 0, part.day, part.model), { ...noFigures(), ...part });
  const counted = new Set(parts.map(({ path }) => path));
  for (const [index, { transcript, startedAt }] of sessions.entries())
    if (!counted.has(transcript)) findSlice(index, localDay(startedAt), "");
  return [...slices.values()];
}

/** As they are printed: with every verdict, and without the dust of adding fractions. */
export const tidyFigures = <T extends Figures>(figures: T): T => ({
  ...figures,
  usd: roundUsd(figures.usd),
  claims: Object.fromEntries(VERDICT_ORDER.map((verdict) => [verdict, figures.claims[verdict] ?? 0])),
});

export const totalSlices = (sessions: number, slices: readonly Slice[], wouldBlock: number): Totals => ({
  sessions,
  ...tidyFigures(sumFigures(slices)),
  wouldBlock,
});
