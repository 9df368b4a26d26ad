import type { Gap } from "../../kernel/model/review.ts";
import type { Share, Total } from "../../kernel/spend/tally.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import type { Paint } from "../paint.ts";
import { WIDTH, wrap } from "../wrap.ts";
import { dollars, estimate, percent, tokenCount } from "./spend-figures.ts";

const MAX_NAME = 38;
const MAX_BAR = 30;

export interface Ceilings {
  /** 0 when there is none. */
  readonly usd: number;
  readonly tokens: number;
}

export const isOver = ({ usd, tokens }: Total, ceilings: Ceilings): boolean =>
  (ceilings.usd > 0 && usd >= ceilings.usd) || (ceilings.tokens > 0 && tokens.total >= ceilings.tokens);

/** "~$0.84 / 412k tokens (est.), 8% of the $10.00 ceiling" */
export function spendHeadline(total: Total, ceilings: Ceilings, paint: Paint): string {
  const { usd, tokens } = ceilings;
  const line = [
    estimate(total.usd, total.tokens.total),
    usd > 0 && `${percent(total.usd, usd)} of the ${dollars(usd)} ceiling`,
    tokens > 0 && `${percent(total.tokens.total, tokens)} of ${tokenCount(tokens)} tokens`,
  ];
  return (isOver(total, ceilings) ? paint.red : paint.bold)(line.filter(Boolean).join(", "));
}

/** A path says most at its end. */
export function shortenName(name: string, limit = MAX_NAME): string {
  const line = oneLine(name, 4096) || "unknown";
  return line.length > limit && /[\\/]/.test(line) ? `…${line.slice(1 - limit)}` : oneLine(line, limit);
}

/** A row of figures, then a bar for its share of the largest in whatever room is left. */
export function withBar(figures: string, amount: number, largest: number, paint: Paint): string {
  const cells = amount > 0 ? Math.round((amount / largest) * Math.min(MAX_BAR, WIDTH - figures.length - 2)) : 0;
  return `${figures}  ${paint.dim(cells > 0 ? "█".repeat(cells) : "▏")}`;
}

/** A titled table of shares, each with a bar in proportion to the dearest. */
export function shareTable(title: string, shares: readonly Share[], paint: Paint, most = shares.length): string[] {
  if (shares.length === 0) return [];
  const rows = shares
    .slice(0, most)
    .map(({ name, usd, tokens }) => ({ name: shortenName(name), cost: dollars(usd), usd, tokens }));
  const widest = (of: (row: (typeof rows)[number]) => number) => rows.reduce((max, row) => Math.max(max, of(row)), 0);
  const [names, costs, dearest] = [
    widest((it) => it.name.length),
    widest((it) => it.cost.length),
    widest((it) => it.usd),
  ];
  const lines = rows.map(({ name, cost, usd, tokens }) => {
    const figures = `  ${name.padEnd(names)}  ${cost.padStart(costs)}  ${tokenCount(tokens.total).padStart(5)} tokens`;
    return withBar(figures, usd, dearest, paint);
  });
  const rest = shares.slice(most);
  const restUsd = rest.reduce((sum, { usd }) => sum + usd, 0);
  const others = rest.length > 0 ? [`  and ${rest.length} more, ${dollars(restUsd)} in all (see --json)`] : [];
  return ["", paint.bold(title), ...lines, ...others];
}

export function spendGapLines(gaps: readonly Gap[], paint: Paint): string[] {
  const lines = gaps.flatMap(({ code, reason }) => [`  ${paint.yellow(code)}`, ...wrap(reason, WIDTH, 4)]);
  return lines.length > 0 ? ["", paint.bold("Not checked"), ...lines] : [];
}
