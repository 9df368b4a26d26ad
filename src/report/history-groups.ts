import { MIN_FOR_RATE, wordCount, wordRate } from "./audit/counts.ts";
import { shortenProjects } from "./audit/project-names.ts";
import type { SliceGroup, Split } from "./audit/slices.ts";
import type { Paint } from "./paint.ts";
import { VERDICT_ORDER } from "./review/review.ts";
import { shortenName, withBar } from "./spend/spend.ts";
import { dollars } from "./spend/spend-figures.ts";

const MAX_NAME = 24;
const MAX_ROWS = 30;
const VERDICT_HEADS = ["supported", "inconcl.", "qualified", "unsupp.", "contrad."];

/** The first column is set to the left, and the others to the right. */
function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column)))).join("  "),
  );
}

function listNotes(split: Split, groups: readonly SliceGroup[], rest: readonly SliceGroup[]): string[] {
  const restUsd = dollars(rest.reduce((sum, { usd }) => sum + usd, 0));
  return [
    rest.length > 0 && `And ${rest.length} more, ${restUsd} in all (see --json).`,
    groups.some(({ turns }) => turns < MIN_FOR_RATE) && `Under ${MIN_FOR_RATE} turns are too few for a rate.`,
    (split === "model" || split === "week") && `A session counts under each ${split} that it has a part in.`,
  ].filter((note) => note !== false);
}

/** Two tables: warnings and cost, then claims by verdict. */
export function groupLines(split: Split, all: readonly SliceGroup[], paint: Paint): string[] {
  const groups = split === "week" ? all : all.slice(0, MAX_ROWS);
  const projects = shortenProjects(split === "project" ? groups.map(({ name }) => name) : []);
  const label = (name: string) => shortenName(projects.get(name) ?? name, MAX_NAME);
  const dearest = Math.max(...groups.map(({ usd }) => usd));
  const [head = "", ...rows] = alignColumns([
    [split === "week" ? "Week of" : `By ${split}`, "sessions", "turns warned", "rate", "cost"],
    ...groups.map(({ name, sessions, warned, turns, usd }) => [
      label(name),
      wordCount(sessions),
      `${wordCount(warned)} of ${wordCount(turns)}`,
      wordRate(warned, turns) || "-",
      dollars(usd),
    ]),
  ]);
  const [claimsHead = "", ...claimRows] = alignColumns([
    ["Claims", ...VERDICT_HEADS],
    ...groups.map(({ name, claims }) => [
      label(name),
      ...VERDICT_ORDER.map((verdict) => wordCount(claims[verdict] ?? 0)),
    ]),
  ]);
  return [
    paint.bold(head),
    ...rows.map((row, index) => withBar(row, groups[index]?.usd ?? 0, dearest, paint)),
    "",
    paint.bold(claimsHead),
    ...claimRows,
    ...listNotes(split, groups, all.slice(groups.length)).map(paint.dim),
    "",
  ];
}
