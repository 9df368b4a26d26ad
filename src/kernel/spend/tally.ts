import { type Call, CallMark, promptTokens, TOKEN_KINDS, type Tokens, totalTokens } from "./call.ts";
import { costOf, type PriceList, roundUsd, type Usage } from "./prices.ts";

/** Calls that share a group, a model and their marks. */
export interface TallyLine extends Usage {
  readonly group: string;
  readonly model: string;
  readonly marks: number;
  readonly regional: boolean;
  responses: number;
  /** For calls that the client priced, their cost. */
  usd?: number;
}

/** Whole token counts, priced only when they are read, so a call can be taken out again exactly. Serialisable. */
export type Tally = TallyLine[];

export function count(tally: Tally, call: Call, prices: PriceList, group = "", sign: 1 | -1 = 1): void {
  const { model, price, regional } = prices(call.model, call.marks);
  const long = promptTokens(call) > (price.longContext?.abovePromptTokens ?? Number.POSITIVE_INFINITY);
  const { marks } = call;
  // A call with no time may be a recent one.
  const changed = price.change && (call.at === 0 || call.at >= price.change.at);
  let line = tally.findLast(
    (it) =>
      it.marks === marks &&
      it.model === model &&
      it.group === group &&
      it.long === long &&
      it.regional === regional &&
      it.changed === changed &&
      (it.usd === undefined) === !call.usd,
  );
  if (!line) {
    const tier = { fast: Boolean(marks & CallMark.fast), us: Boolean(marks & CallMark.us), long, changed };
    line = { group, model, marks, regional, ...tier, responses: 0, webSearches: 0, ...noTokens() };
    tally.push(line);
  }
  if (call.usd) line.usd = (line.usd ?? 0) + sign * call.usd;
  line.responses += sign;
  line.webSearches += sign * call.webSearches;
  line.input += sign * call.input;
  line.output += sign * call.output;
  line.cacheRead += sign * call.cacheRead;
  line.cacheWrite5m += sign * call.cacheWrite5m;
  line.cacheWrite1h += sign * call.cacheWrite1h;
}

const noTokens = (): Tokens => ({ input: 0, output: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0 });

/** A tally of many groups. They are kept apart while it grows, so that finding a call's line stays quick. */
export function grouped(prices: PriceList) {
  const groups = new Map<string, Tally>();
  return {
    add(call: Call, group: string): void {
      const tally = groups.get(group) ?? [];
      if (tally.length === 0) groups.set(group, tally);
      count(tally, call, prices, group);
    },
    lines: (): Tally => [...groups.values()].flat(),
  };
}

/** Grouped by subagent. */
export function tallyOf(calls: Iterable<Call>, prices: PriceList): Tally {
  const tally = grouped(prices);
  for (const call of calls) tally.add(call, call.agent);
  return tally.lines();
}

export interface Total {
  readonly usd: number;
  readonly tokens: Readonly<Tokens> & { readonly total: number };
  readonly responses: number;
}

export function totalOf(tally: Tally, prices: PriceList): Total {
  const tokens = noTokens();
  let [usd, responses] = [0, 0];
  for (const line of tally) {
    usd += line.usd ?? costOf(line, prices(line.model, line.marks).price);
    responses += line.responses;
    for (const kind of TOKEN_KINDS) tokens[kind] += line[kind];
  }
  return { usd: roundUsd(usd), tokens: { total: totalTokens(tokens), ...tokens }, responses };
}

export interface Share extends Total {
  readonly name: string;
}

/** The total by group or by model, dearest first. */
export function sharesOf(tally: Tally, prices: PriceList, nameOf: (line: TallyLine) => string): Share[] {
  const parts = new Map<string, Tally>();
  for (const line of tally) {
    const name = nameOf(line);
    if (!parts.get(name)?.push(line)) parts.set(name, [line]);
  }
  return [...parts].map(([name, part]) => ({ name, ...totalOf(part, prices) })).sort((a, b) => b.usd - a.usd);
}
