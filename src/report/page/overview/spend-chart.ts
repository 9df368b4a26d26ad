import uPlot from "uplot";
import { dollars } from "../../spend/spend-figures.ts";
import { audit } from "../data.ts";
import { element, fill, styled } from "../dom.ts";
import { SPLIT_NAMES } from "../names.ts";
import { card, emptyNote, foreign, tabs } from "../parts.ts";
import { change, pick, type Route } from "../route.ts";
import type { Shown } from "./selection.ts";
import { type Series, type SpendOverTime, spreadSpend } from "./spend-series.ts";

const CHART_SPLITS = ["model", "project", "host"] as const;
/** A canvas is not drawn again for paper, so its greys suit both themes. */
const [AXIS, GRID] = ["#767e8b", "#8080802b"];

const keyRow = ({ label, colour }: Series, usd: number): HTMLElement =>
  element(
    "li",
    "",
    styled(element("span", "swatch"), { background: colour }),
    foreign(label),
    element("span", "amount", dollars(usd)),
  );

/** Each series on top of those before it. The tallest is drawn first, and the others over it. */
function stack(series: readonly Series[]): number[][] {
  const tops: number[][] = [];
  for (const { amounts } of series) tops.unshift(amounts.map((usd, bar) => usd + (tops[0]?.[bar] ?? 0)));
  return tops;
}

function showTip(tip: HTMLElement, { cursor, over }: uPlot, { bars, series }: SpendOverTime): void {
  const bar = cursor.idx ?? -1;
  const parts = series.flatMap((each) => (each.amounts[bar] ? [[each, each.amounts[bar]] as const] : []));
  tip.hidden = parts.length === 0;
  const total = parts.reduce((sum, [, usd]) => sum + usd, 0);
  const rows = parts.map(([each, usd]) => keyRow(each, usd));
  const head = element("strong", "", bars[bar]?.title, element("span", "amount", dollars(total)));
  fill(tip, head, element("ul", "key", rows));
  const [left, width] = [cursor.left ?? 0, tip.offsetWidth];
  tip.style.left = `${Math.max(-over.offsetLeft, left > over.clientWidth - width - 16 ? left - width - 16 : left + 16)}px`;
}

function draw(frame: HTMLElement, spend: SpendOverTime): uPlot {
  const { bars, series } = spend;
  const tip = element("div", { class: "tip", hidden: true });
  const axis = { stroke: AXIS, font: `12px ${getComputedStyle(frame).fontFamily}`, ticks: { show: false } };
  const paths = uPlot.paths.bars?.({ size: [0.72, 56] });
  const money = (usd: number) => (Number.isInteger(usd) ? dollars(usd).slice(0, -3) : dollars(usd));
  const options: uPlot.Options = {
    width: frame.clientWidth,
    height: frame.clientHeight,
    padding: [10, 12, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: { x: { time: false, range: [-0.5, bars.length - 0.5] }, y: { range: (_, __, max) => [0, max * 1.05] } },
    axes: [
      {
        ...axis,
        size: 30,
        space: 72,
        incrs: [1, 2, 3, 4, 7, 14, 21, 28, 56, 120, 240, 1200],
        grid: { show: false },
        values: (_, ticks) => ticks.map((bar) => bars[bar]?.tick ?? ""),
      },
      { ...axis, size: 58, space: 34, grid: { stroke: GRID, width: 1 }, values: (_, ticks) => ticks.map(money) },
    ],
    series: [{}, ...series.map(({ colour }) => ({ fill: colour, width: 0, paths, points: { show: false } })).reverse()],
    hooks: { setCursor: [(plot) => showTip(tip, plot, spend)] },
  };
  const plot = new uPlot(options, [bars.map((_, bar) => bar), ...stack(series)], frame);
  plot.over.append(tip);
  return plot;
}

function chart(spend: SpendOverTime, signal: AbortSignal): HTMLElement {
  const label = `Spend for each ${spend.unit}. The breakdown by week has the figures.`;
  const frame = element("div", { class: "chart", role: "img", "aria-label": label });
  let plot: uPlot | undefined;
  const watcher = new ResizeObserver(() => {
    if (plot) plot.setSize({ width: frame.clientWidth, height: frame.clientHeight });
    else plot = draw(frame, spend);
  });
  watcher.observe(frame);
  signal.addEventListener("abort", () => {
    watcher.disconnect();
    plot?.destroy();
  });
  return frame;
}

export function spendCard({ slices }: Shown, route: Route, signal: AbortSignal): HTMLElement {
  const split = pick(CHART_SPLITS, route.chart);
  const spend = spreadSpend(slices, split);
  if (spend.series.length === 0)
    return card(
      "Spend over time",
      undefined,
      emptyNote("No spend on record", "These transcripts hold no token counts."),
    );
  const options = CHART_SPLITS.map((each) => [each, SPLIT_NAMES[each]] as const);
  const rows = spend.series.map((each) => keyRow(each, each.usd));
  const note = `For each ${spend.unit}, estimated from token counts at the list prices of ${audit.pricesOf}.`;
  const isUnsure = audit.notChecked.some(({ code }) => code.startsWith("spend."));
  return card(
    "Spend over time",
    tabs("Split spend by", options, split, (option) => change({ chart: option })),
    element("div", "spend", chart(spend, signal), element("ul", "key", rows)),
    element("p", "footnote", note, isUnsure && " “Not checked”, below, says where it is known to be off."),
  );
}
