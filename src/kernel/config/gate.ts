import { parseDuration } from "../text/duration.ts";
import type { Config } from "./config.ts";

export const lengthOf = (window: string): number => parseDuration(window) ?? 0;

/** The config with the window and the window ceiling that `spend --ci` goes by: never looser than the user's own. */
export function asGate(config: Config): Config {
  const { budget } = config;
  const asked = { usd: budget.windowCeilingUsd ?? budget.ceilingUsd, window: budget.window };
  const own = budget.ownGate ?? asked;
  const window = lengthOf(own.window) > lengthOf(asked.window) ? own.window : asked.window;
  return { ...config, budget: { ...budget, windowCeilingUsd: Math.min(asked.usd || own.usd, own.usd), window } };
}
