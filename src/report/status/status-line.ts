import type { Budget } from "../../kernel/config/config.ts";
import type { Finding } from "../../kernel/model/review.ts";
import type { WorkState } from "../../kernel/model/work-state.ts";
import type { Amounts, Receipt } from "../../kernel/policy/budget.ts";
import type { QuotaReading } from "../../kernel/policy/quota.ts";
import type { RecordedTurn } from "../../kernel/policy/recorded.ts";
import { oneLine, plural } from "../../kernel/text/strings.ts";
import { readingsText } from "../spend/quota.ts";
import { dollars, tokenCount } from "../spend/spend-figures.ts";
import { wordWork } from "./work-state.ts";

export interface Meters {
  readonly spent: Amounts;
  /** With their extensions. 0 is off. */
  readonly ceilings: Amounts;
  /** The same, with 0 for each that only warns. */
  readonly halting: Amounts;
  /** The ceiling that is stopping the work, if one is. */
  readonly halt: Receipt | undefined;
  /** The readings of the plan that hold for the session's account. */
  readonly quota: readonly QuotaReading[];
  readonly haltingQuota: Budget["quota"] | undefined;
}

export interface Glance {
  readonly armed: boolean;
  readonly hasProblems: boolean;
  readonly lastTurn: RecordedTurn | undefined;
  /** Those that stand, oldest first. */
  readonly warnings: readonly Finding[];
  readonly work: WorkState | undefined;
  readonly spend: Meters;
}

function verdictText({ lastTurn: turn, warnings }: Glance): string {
  if (!turn) return "no turn yet";
  const first = warnings.find(({ code }) => turn.findings.some((own) => own.code === code)) ?? warnings.at(-1);
  const more = warnings.length > 1 ? ` +${warnings.length - 1}` : "";
  if (first) return `${turn.action === "block" ? "blocked" : "warning"}: ${oneLine(first.code, 24)}${more}`;
  if (turn.turn === 0 && turn.notChecked.length > 0) return "not checked";
  const open = turn.verdicts.filter((verdict) => verdict === "inconclusive").length;
  if (open > 0) return `${plural(open, "claim")} inconclusive`;
  if (turn.verdicts.length === 0) return "no claims";
  const allSupported = turn.verdicts.every((verdict) => verdict === "supported");
  return allSupported ? `${plural(turn.verdicts.length, "claim")} supported` : "no warning";
}

/** The session's dollars. "Of" promises a halt, so it names no ceiling that only warns. */
export function metersText({ spent, halting: ceilings }: Meters): string {
  const reached = (limit: keyof Amounts) => ceilings[limit] > 0 && spent[limit] >= ceilings[limit];
  return [
    `~${dollars(spent.session)}${ceilings.session ? ` of ${dollars(ceilings.session)}` : ""}`,
    ...(ceilings.tokens ? [`${tokenCount(spent.tokens)} of ${tokenCount(ceilings.tokens)} tokens`] : []),
    ...(reached("window") ? [`window ~${dollars(spent.window)} of ${dollars(ceilings.window)}`] : []),
  ].join(", ");
}

export function statusLine(glance: Glance): string {
  const { armed, hasProblems, work, spend } = glance;
  const parts = [
    verdictText(glance),
    ...wordWork(work),
    metersText(spend),
    readingsText(spend.quota, spend.haltingQuota),
    spend.halt ? "halted" : armed ? "armed" : "not armed",
  ];
  return `smelltest | ${[...parts.filter(Boolean), ...(hasProblems ? ["check config"] : [])].join(" | ")}`;
}
