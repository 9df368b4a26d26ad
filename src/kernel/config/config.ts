import type { TaughtRunner } from "../runners/invocation.ts";

/** USD per million tokens. */
export interface Rates {
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number;
  readonly cacheWrite5m: number;
  readonly cacheWrite1h: number;
}

export interface ModelPrice extends Rates {
  readonly fast?: Rates;
  readonly longContext?: Rates & { readonly abovePromptTokens: number };
}

export interface Bounds {
  readonly maxRevisions: number;
  readonly maxBlocksPerHour: number;
  readonly oscillationGuard: boolean;
}

export const QUOTA_WINDOWS = ["fiveHour", "weekly"] as const;
export type QuotaWindow = (typeof QUOTA_WINDOWS)[number];

export interface Budget {
  readonly ceilingUsd: number;
  /** Someone set `ceilingUsd`. The built-in one never halts work. */
  readonly ceilingChosen: boolean;
  readonly ceilingTokens: number;
  readonly windowCeilingUsd: number | null;
  readonly window: string;
  readonly warnAt: number;
  /** The percentage of each of the plan's windows at which work halts. 0 is off. */
  readonly quota: Readonly<Record<QuotaWindow, number>>;
  /** What the user's own settings hold `spend --ci` to, where a project's window ceiling would have replaced it. */
  readonly ownGate?: { readonly usd: number; readonly window: string };
}

export interface Config {
  readonly armed: boolean;
  readonly disabledCodes: readonly string[];
  readonly ignorePaths: readonly string[];
  readonly bounds: Bounds;
  readonly budget: Budget;
  /** An override may give only some of a model's rates. */
  readonly prices: Readonly<Record<string, Partial<ModelPrice>>>;
  readonly runners: readonly TaughtRunner[];
}

export const DEFAULTS: Config = {
  armed: false,
  disabledCodes: [],
  ignorePaths: [],
  bounds: { maxRevisions: 2, maxBlocksPerHour: 12, oscillationGuard: true },
  budget: {
    ceilingUsd: 10,
    ceilingChosen: false,
    ceilingTokens: 0,
    windowCeilingUsd: null,
    window: "24h",
    warnAt: 0.8,
    quota: { fiveHour: 0, weekly: 0 },
  },
  prices: {},
  runners: [],
};
