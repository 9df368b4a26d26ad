import type { Config } from "../config/config.ts";
import { roundUsd } from "../spend/prices.ts";
import type { QuotaReading } from "./quota.ts";

/** Dollars in the session, tokens in the session, or dollars in the project's rolling window. */
export type Limit = "session" | "tokens" | "window";

export const LIMITS: readonly Limit[] = ["session", "tokens", "window"];

export type Amounts = Readonly<Record<Limit, number>>;

/** Why a session's spend cannot be counted. */
export interface Uncounted {
  readonly cause: "unsaved" | "missing" | "stalled" | "foreign" | "unreadable" | "ledger" | "error";
  readonly detail?: string;
}

interface AgainstCeiling {
  /** False when only `warnAt` is passed. */
  readonly reached: boolean;
  /** Someone set this ceiling. The built-in one never halts work. */
  readonly chosen: boolean;
  readonly armed: boolean;
  /** With any extensions. */
  readonly ceiling: number;
  readonly spent: Amounts;
  readonly window: string;
  readonly project: string;
  readonly sessionId: string;
  /** The ceiling counts as reached because nothing shows that it is not. */
  readonly uncounted?: Uncounted;
}

export interface SpendReceipt extends AgainstCeiling {
  readonly limit: Limit;
}

/** Its `ceiling` is a percentage of the window of `reading`. */
export interface QuotaReceipt extends AgainstCeiling {
  readonly limit: "quota";
  readonly reading: QuotaReading;
  /** That and the other window's. */
  readonly readings: readonly QuotaReading[];
  readonly now: number;
}

/** Where a session stands against one ceiling. */
export type Receipt = SpendReceipt | QuotaReceipt;

export interface Standing {
  /** A ceiling that is reached, a chosen one before the built-in one. */
  readonly reached: Receipt | undefined;
  /** The same receipt when work must stop: armed, at a chosen ceiling. It is shown every time. */
  readonly halt: Receipt | undefined;
  /** A warning not yet shown in this session. Show it only if `claimNotice` agrees. */
  readonly notice: Receipt | undefined;
}

export interface Account {
  readonly project: string;
  readonly sessionId: string;
  readonly spent: Amounts;
  /** What `extend` has added to each ceiling. */
  readonly extended: Amounts;
  /** The `noticeKey` of each warning already shown in this session. */
  readonly shown: readonly string[];
  readonly uncounted?: Uncounted | undefined;
  /** The readings of the plan's quota that hold at `now`. */
  readonly quota?: { readonly readings: readonly QuotaReading[]; readonly now: number } | undefined;
}

export const NOTHING: Amounts = { session: 0, tokens: 0, window: 0 };

/** Each ceiling, with its extensions. 0 is off, and extending does not turn it on. */
export function ceilingsOf({ budget }: Config, extended: Amounts): Amounts {
  const raise = (base: number, by: number) => (base > 0 ? roundUsd(base + by) : 0);
  return {
    session: raise(budget.ceilingUsd, extended.session),
    tokens: raise(budget.ceilingTokens, extended.tokens),
    window: raise(budget.windowCeilingUsd ?? 0, extended.window),
  };
}

/** The same, with 0 for each ceiling that only warns. */
export function haltingCeilings(config: Config, extended: Amounts = NOTHING): Amounts {
  if (!config.armed) return NOTHING;
  const ceilings = ceilingsOf(config, extended);
  return config.budget.ceilingChosen ? ceilings : { ...ceilings, session: 0 };
}

export const canHalt = (config: Config): boolean => Object.values(haltingCeilings(config)).some(Boolean);

/** The largest share that is spent of any ceiling that halts. */
export function shareSpent({ spent, extended }: Account, config: Config): number {
  const ceilings = haltingCeilings(config, extended);
  return Math.max(...LIMITS.map((limit) => (ceilings[limit] > 0 ? spent[limit] / ceilings[limit] : 0)));
}

const HOUR_MS = 3_600_000;

/** The ceiling is part of it, so that a raised ceiling gets its own warning. So does each new window of a plan. */
export function noticeKey(receipt: Receipt): string {
  const key = `${receipt.limit} ${receipt.reached ? "reached" : "near"} ${receipt.ceiling}`;
  if (receipt.limit !== "quota") return key;
  return `${key} ${receipt.reading.window} ${Math.round(receipt.reading.resetsAt / HOUR_MS)}`;
}

const gravity = ({ reached, chosen }: Receipt): number => Number(reached) * 2 + Number(chosen);

/** The ceilings on spend that are reached or near, the gravest first. */
export function receiptsOf({ project, sessionId, spent, extended }: Account, config: Config): SpendReceipt[] {
  const { armed, budget } = config;
  const ceilings = ceilingsOf(config, extended);
  return LIMITS.flatMap((limit) => {
    const ceiling = ceilings[limit];
    const chosen = limit !== "session" || budget.ceilingChosen;
    const reached = spent[limit] >= ceiling;
    // Nothing halts at the built-in ceiling, so there is nothing to warn of ahead of it.
    const near = chosen && budget.warnAt > 0 && spent[limit] >= roundUsd(ceiling * budget.warnAt);
    if (ceiling === 0 || !(reached || near)) return [];
    return [{ limit, reached, chosen, armed, ceiling, spent, window: budget.window, project, sessionId }];
  }).sort((a, b) => gravity(b) - gravity(a));
}

/** The plan's windows that are at or near their ceiling. The one that resets last comes first, as work waits for it. */
export function quotaReceiptsOf(
  { project, sessionId, spent, quota }: Pick<Account, "project" | "sessionId" | "spent" | "quota">,
  { armed, budget }: Config,
): QuotaReceipt[] {
  if (!quota) return [];
  const common = { limit: "quota", chosen: true, armed, spent, window: budget.window, project, sessionId } as const;
  return quota.readings
    .flatMap((reading) => {
      const ceiling = budget.quota[reading.window];
      const reached = reading.percent >= ceiling;
      const near = budget.warnAt > 0 && reading.percent >= roundUsd(ceiling * budget.warnAt);
      return ceiling > 0 && (reached || near) ? [{ ...common, ...quota, reading, reached, ceiling }] : [];
    })
    .sort((a, b) => b.reading.resetsAt - a.reading.resetsAt);
}

function uncountedReceipt(account: Account, config: Config): Receipt | undefined {
  const { project, sessionId, spent, extended, uncounted } = account;
  const ceilings = haltingCeilings(config, extended);
  const limit = uncounted?.cause === "ledger" ? "window" : LIMITS.find((each) => ceilings[each] > 0);
  if (!uncounted || !limit || !ceilings[limit]) return undefined;
  const { window } = config.budget;
  const ceiling = ceilings[limit];
  return { limit, reached: true, chosen: true, armed: true, ceiling, spent, window, project, sessionId, uncounted };
}

export function standingOf(account: Account, config: Config): Standing {
  const receipts = [...receiptsOf(account, config), ...quotaReceiptsOf(account, config)];
  receipts.sort((a, b) => gravity(b) - gravity(a));
  const reached = receipts.find((receipt) => receipt.reached);
  if (config.armed && reached?.chosen) return { reached, halt: reached, notice: undefined };
  const blind = uncountedReceipt(account, config);
  if (blind) return { reached: blind, halt: blind, notice: undefined };
  return { reached, halt: undefined, notice: receipts.find((receipt) => !account.shown.includes(noticeKey(receipt))) };
}
