import { type Budget, QUOTA_WINDOWS, type QuotaWindow } from "../../kernel/config/config.ts";
import type { QuotaReceipt } from "../../kernel/policy/budget.ts";
import type { QuotaGap, QuotaReading } from "../../kernel/policy/quota.ts";
import { localDay } from "../../kernel/text/duration.ts";
import { wrap } from "../wrap.ts";

const NAMES: Readonly<Record<QuotaWindow, string>> = { fiveHour: "five-hour", weekly: "weekly" };
const SHORT_NAMES: Readonly<Record<QuotaWindow, string>> = { fiveHour: "5h", weekly: "week" };

/** Rounded down, so that it never shows the ceiling before it is reached. */
const showPercent = (percent: number): string => `${Math.floor(percent * 10 + 1e-6) / 10}%`;

/** "at 14:30, in 2 h 5 min", in the local time zone. */
function describeReset(at: number, now: number): string {
  const minutes = Math.max(1, Math.ceil((at - now) / 60_000));
  const parts = { d: Math.floor(minutes / 1440), h: Math.floor(minutes / 60) % 24, min: minutes % 60 };
  const wait = Object.entries(parts).flatMap(([unit, count]) => (count > 0 ? `${count} ${unit}` : []));
  const day = localDay(at) === localDay(now) ? "" : `on ${localDay(at)} `;
  return `${day}at ${new Date(at).toTimeString().slice(0, 5)}, in ${wait.slice(0, 2).join(" ")}`;
}

/** `arm --quota` sets both windows, so it must clear the fuller one. Past 100%, only no ceiling does. */
function suggestQuota({ readings, ceiling }: QuotaReceipt): string {
  const fullest = Math.max(ceiling, ...readings.map(({ percent }) => percent));
  return fullest >= 100 ? "0" : `${Math.min(100, Math.ceil(fullest / 5) * 5 + 5)}%`;
}

function advise(receipt: QuotaReceipt, self: string, commandPrefix: string | undefined): string[] {
  const raise = `${self} arm --quota ${suggestQuota(receipt)}`;
  if (!receipt.armed) return ["Work goes on, as smelltest is not armed. To halt at the ceiling:", `  ${self} arm`];
  if (!receipt.reached) return [`Work halts at the ceiling. To raise it: ${raise}`];
  return [
    "Work is halted. After the reset, send a prompt and it goes on.",
    `To go on now, ${commandPrefix ? `type ${commandPrefix}smell-loop off, or ` : ""}run one of these in the project's folder:`,
    `  ${raise}`,
    `  ${self} disarm`,
  ];
}

function describeUse({ reading, reached, ceiling, now }: QuotaReceipt): string {
  const used = `${showPercent(reading.percent)} of the plan's ${NAMES[reading.window]} quota is used`;
  return `${used}, which ${reached ? "reaches" : "nears"} the ${ceiling}% ceiling. The window resets ${describeReset(reading.resetsAt, now)}.`;
}

export const quotaReceiptText = (receipt: QuotaReceipt, self: string, prefix: string | undefined, width: number) =>
  [...wrap(`smelltest: ${describeUse(receipt)}`, width), ...advise(receipt, self, prefix)].join("\n");

/** For `run`, in one line. */
export function quotaRunText(receipt: QuotaReceipt): string {
  const use = describeUse(receipt);
  if (!receipt.armed) return `${use} Work goes on, as smelltest is not armed.`;
  if (!receipt.reached) return `${use} The run halts at the ceiling.`;
  return `${use} Run again then, or now with --quota ${suggestQuota(receipt)}. An installed hook also needs arm --quota.`;
}

/** "5h 91% of 80%, week 7%". "Of" promises a halt, so `halting` has no ceiling that only warns. */
export const readingsText = (readings: readonly QuotaReading[], halting?: Budget["quota"]): string =>
  readings
    .map(({ window, percent }) => {
      const ceiling = halting?.[window] ? ` of ${halting[window]}%` : "";
      return `${SHORT_NAMES[window]} ${showPercent(percent)}${ceiling}`;
    })
    .join(", ");

/** The chosen quota in words, or "". */
export function describeQuota({ quota }: Budget): string {
  if (quota.fiveHour > 0 && quota.fiveHour === quota.weekly)
    return `${quota.weekly}% of the plan's five-hour or weekly quota`;
  const chosen = QUOTA_WINDOWS.filter((window) => quota[window] > 0);
  return chosen.map((window) => `${quota[window]}% of the plan's ${NAMES[window]} quota`).join(", or ");
}

interface QuotaHost {
  readonly name: string;
  readonly quota?: { readonly output?: { readonly options: string } };
}

export interface QuotaGapWords {
  readonly detail: string;
  /** The command that mends it. */
  readonly run?: string;
}

export function describeQuotaGap(gap: QuotaGap, { name, quota }: QuotaHost, self: string): QuotaGapWords {
  const causes: Record<QuotaGap, string> = {
    unsupported: `${name} is no source of readings. Choose a ceiling in dollars for it.`,
    unwired: `${name} gives its readings to the status line, which does not run smelltest.`,
    headless: `a headless ${name} gives no readings, except to smelltest run with ${quota?.output?.options}.`,
    unreported: `${name} has given no reading. There are none under an API key: choose a ceiling in dollars.`,
  };
  const run = gap === "unwired" ? `${self} init --statusline` : undefined;
  return { detail: `The quota ceiling cannot hold: ${causes[gap]}`, run };
}

export const quotaGapLines = ({ detail, run }: QuotaGapWords, width?: number): string[] =>
  run ? [...wrap(`${detail} To mend that:`, width), `  ${run}`] : wrap(detail, width);

export const QUOTA_NOT_EXTENDED =
  "Work is halted at the plan's quota, which dollars do not raise. Wait for the reset, or raise it with arm --quota.";
