import { localDay } from "../../../kernel/text/duration.ts";
import { groupSlices, mondayOf, nameSlice, noonOf, type Slice, type Split } from "../../audit/slices.ts";
import { audit } from "../data.ts";
import { DATE, MONTH, nameGroup, SHORT_DATE } from "../names.ts";

/** They read on a light and on a dark ground, and none is a verdict's. */
const COLOURS = ["#5468e0", "#2aa9bd", "#a377e6", "#e583b5", "#93b4f2", "#b99a6b"];
const COLOUR_OF_REST = "#a0a7b2";
const MAX_BARS = 70;
const MIN_BARS = 7;

export interface Series {
  readonly label: string;
  readonly colour: string;
  readonly usd: number;
  /** One for each bar. */
  readonly amounts: number[];
}

export interface SpendOverTime {
  readonly unit: string;
  readonly bars: readonly { readonly tick: string; readonly title: string }[];
  readonly series: readonly Series[];
}

const UNITS = [
  { unit: "day", startOf: (day: string) => day, tick: SHORT_DATE, title: (at: Date) => DATE.format(at) },
  { unit: "week", startOf: mondayOf, tick: SHORT_DATE, title: (at: Date) => `Week of ${DATE.format(at)}` },
  { unit: "month", startOf: (day: string) => `${day.slice(0, -2)}01`, tick: MONTH, title: MONTH.format },
] as const;

/** Every day from the first to the last, and a few before them if the chart would be a lone block. */
function listDays(slices: readonly Slice[]): string[] {
  const present = slices.map(({ day }) => day).sort();
  const [first, date] = [noonOf(present[0] ?? ""), noonOf(present.at(-1) ?? "")];
  const days: string[] = [];
  for (; date >= first || days.length < MIN_BARS; date.setDate(date.getDate() - 1)) days.push(localDay(date.getTime()));
  return days.reverse();
}

/** The dearest few by name, and the rest together, in the finest unit of time that fits. */
export function spreadSpend(slices: readonly Slice[], split: Split): SpendOverTime {
  const days = listDays(slices);
  const { unit, startOf, tick, title } =
    UNITS.find(({ startOf }) => new Set(days.map(startOf)).size <= MAX_BARS) ?? UNITS[2];
  const starts = [...new Set(days.map(startOf))];
  const groups = groupSlices(slices, split, audit.sessions).filter(({ usd }) => usd > 0);
  const [named, rest] = [groups.slice(0, COLOURS.length), groups.slice(COLOURS.length)];
  const series = [
    ...named.map(({ name, usd }, index) => ({ label: nameGroup(split, name), colour: COLOURS[index] ?? "", usd })),
    { label: `${rest.length} more`, colour: COLOUR_OF_REST, usd: rest.reduce((sum, { usd }) => sum + usd, 0) },
  ].flatMap((each) => (each.usd > 0 ? [{ ...each, amounts: starts.map(() => 0) }] : []));
  for (const slice of slices) {
    const name = nameSlice(slice, split, audit.sessions);
    const amounts = series.at(named.findIndex((group) => group.name === name))?.amounts ?? [];
    const bar = starts.indexOf(startOf(slice.day));
    amounts[bar] = (amounts[bar] ?? 0) + slice.usd;
  }
  return { unit, series, bars: starts.map(noonOf).map((at) => ({ tick: tick.format(at), title: title(at) })) };
}
