import { MIN_FOR_RATE, wordCount, wordRate } from "../../audit/counts.ts";
import { countClaims, groupSlices, type SliceGroup, SPLITS, type Split } from "../../audit/slices.ts";
import { dollars } from "../../spend/spend-figures.ts";
import { audit } from "../data.ts";
import { button, element } from "../dom.ts";
import { nameGroup, SPLIT_NAMES } from "../names.ts";
import { card, cell, drawMeter, foreign, tabs } from "../parts.ts";
import { change, pick, type Route } from "../route.ts";
import { verdictBar } from "../verdicts.ts";
import { pagedTable } from "./paged-table.ts";
import type { Shown } from "./selection.ts";
import { readSorting, type SortableColumn } from "./sorting.ts";

const FIRST_ROWS = 8;
/** Warnings go by their count. By their rate, one in three turns would head the table. */
const COLUMNS: Readonly<Record<string, SortableColumn<SliceGroup>>> = {
  sessions: { title: "Sessions", measure: ({ sessions }) => sessions },
  claims: { title: "Claims", measure: ({ claims }) => countClaims(claims), classes: "over-bar" },
  warned: { title: "Turns with a warning", measure: ({ warned }) => warned },
  spend: { title: "Spend", measure: ({ usd }) => usd, classes: "over-bar" },
};

function groupRow(
  split: Split,
  { name, sessions, claims, warned, turns, usd }: SliceGroup,
  dearest: number,
): HTMLElement {
  const label = foreign(nameGroup(split, name));
  const narrow = () => change({ [split]: name });
  const head = split === "week" ? label : button({ class: "plain", title: `Show only ${name}` }, narrow, label);
  const rate = element("span", "rate", wordRate(warned, turns) || "–");
  return element(
    "tr",
    "",
    element("th", { scope: "row" }, head),
    cell("Sessions", "number", wordCount(sessions)),
    cell(
      "Claims",
      "",
      element("span", "barred", element("span", "", wordCount(countClaims(claims))), verdictBar(claims)),
    ),
    cell("Turns with a warning", "number", `${wordCount(warned)} of ${wordCount(turns)} `, rate),
    cell("Spend", "", element("span", "barred", element("span", "", dollars(usd)), drawMeter(usd / dearest))),
  );
}

export function breakdownCard({ slices }: Shown, route: Route, signal: AbortSignal): HTMLElement {
  const split = pick(SPLITS, route.by);
  const groups = groupSlices(slices, split, audit.sessions);
  if (split === "week") groups.reverse();
  const dearest = Math.max(...groups.map(({ usd }) => usd));
  const sorting = readSorting("rank", COLUMNS, route, split === "week" ? "" : "spend");
  groups.sort(sorting.compare);
  const heads = [element("th", { scope: "col" }, split === "week" ? "Week of" : SPLIT_NAMES[split]), ...sorting.heads];
  const options = SPLITS.map((each) => [each, SPLIT_NAMES[each]] as const);
  const overlap =
    split === "model" || split === "week" ? ` A session counts under each ${split} that it has a part in.` : "";
  const row = (group: SliceGroup) => groupRow(split, group, dearest);
  return card(
    "Breakdown",
    tabs("Break down by", options, split, (by) => change({ by, rank: by === "week" ? "" : route.rank })),
    pagedTable({ name: "groups", heads, items: groups, row, first: FIRST_ROWS, signal }),
    element("p", "footnote", `Under ${MIN_FOR_RATE} turns are too few for a rate.${overlap}`),
  );
}
