// The figures behind every split of history, on the terminal and on the page.
import type { Verdict } from "../../kernel/model/review.ts";
import { localDay } from "../../kernel/text/duration.ts";

export const SPLITS = ["model", "project", "host", "week"] as const;
export type Split = (typeof SPLITS)[number];

export const UNKNOWN_MODEL = "unknown";

export type VerdictCounts = Partial<Record<Verdict, number>>;

export interface Figures {
  turns: number;
  /** Turns that ended with a warning, whether or not later work settled it. */
  warned: number;
  /** How many warnings those had. */
  warnings: number;
  usd: number;
  readonly claims: VerdictCounts;
}

/** What one model did in one session on one day. No response or turn is in two slices, so they add up. */
export interface Slice extends Figures {
  /** Its place in the list of sessions. */
  readonly session: number;
  readonly day: string;
  readonly model: string;
}

export interface SliceGroup extends Figures {
  readonly name: string;
  /** A session counts in each group that it has a part in. */
  readonly sessions: number;
}

interface Owner {
  readonly project: string;
  readonly host: string;
}

export const noFigures = (): Figures => ({ turns: 0, warned: 0, warnings: 0, usd: 0, claims: {} });

export function addFigures(sum: Figures, part: Figures): Figures {
  sum.turns += part.turns;
  sum.warned += part.warned;
  sum.warnings += part.warnings;
  sum.usd += part.usd;
  for (const [verdict, count] of Object.entries(part.claims) as [Verdict, number][])
    sum.claims[verdict] = (sum.claims[verdict] ?? 0) + count;
  return sum;
}

export const sumFigures = (parts: readonly Figures[]): Figures => parts.reduce(addFigures, noFigures());

export const countClaims = (claims: VerdictCounts): number => Object.values(claims).reduce((sum, n) => sum + n, 0);

/** Noon, which every day has in every time zone. */
export const noonOf = (day: string): Date => new Date(`${day}T12:00`);

export function mondayOf(day: string): string {
  const date = noonOf(day);
  return localDay(date.setDate(date.getDate() - ((date.getDay() + 6) % 7)));
}

export function nameSlice(slice: Slice, split: Split, sessions: readonly Owner[]): string {
  if (split === "week") return mondayOf(slice.day);
  return split === "model" ? slice.model : (sessions[slice.session]?.[split] ?? "");
}

/** Weeks in order of time, and anything else dearest first. Never by rate, which few turns would decide. */
export function groupSlices(slices: readonly Slice[], split: Split, sessions: readonly Owner[]): SliceGroup[] {
  const parts = new Map<string, Slice[]>();
  for (const slice of slices) {
    const name = nameSlice(slice, split, sessions);
    if (!parts.get(name)?.push(slice)) parts.set(name, [slice]);
  }
  return [...parts]
    .map(([name, part]) => ({ name, sessions: new Set(part.map(({ session }) => session)).size, ...sumFigures(part) }))
    .sort((first, second) => (split === "week" ? 0 : second.usd - first.usd) || (first.name < second.name ? -1 : 1));
}
