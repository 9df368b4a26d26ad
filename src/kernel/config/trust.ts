import { type Config, QUOTA_WINDOWS } from "./config.ts";
import { lengthOf } from "./gate.ts";
import type { Layer } from "./layer.ts";

const CEILINGS = ["ceilingUsd", "ceilingTokens", "windowCeilingUsd"] as const;

const loosens = (asked: number | null | undefined, limit: number | null): boolean =>
  limit !== null && limit > 0 && asked !== undefined && (!asked || asked > limit);

/**
 * A project's file may have been cloned, or edited by the agent. This takes out of it whatever would switch the
 * guard's own checks off, or loosen a ceiling of the user's: directly, by a shorter window, by prices or by disarming.
 */
export function trusted(project: Layer, user: Config): { layer: Layer; refused: string[] } {
  const refused: string[] = [];
  const layer = { ...project, budget: { ...project.budget, quota: { ...project.budget?.quota } } };
  const own = { ...user.budget, ceilingUsd: user.budget.ceilingChosen ? user.budget.ceilingUsd : 0 };

  function refuse<T>(holder: T, key: keyof T & string, name: string): void {
    delete holder[key];
    refused.push(`${name} is not used: a project cannot loosen a ceiling that you set.`);
  }

  for (const key of CEILINGS) {
    if (loosens(layer.budget[key], own[key])) refuse(layer.budget, key, `budget.${key}`);
  }
  for (const key of QUOTA_WINDOWS) {
    if (loosens(layer.budget.quota[key], own.quota[key])) refuse(layer.budget.quota, key, `budget.quota.${key}`);
  }
  // With no window ceiling, `spend --ci` holds the window to the session's. A project may add one for the hooks.
  if (own.ceilingUsd && own.windowCeilingUsd === null && typeof layer.budget.windowCeilingUsd === "number") {
    layer.budget.ownGate = { usd: own.ceilingUsd, window: own.window };
  }
  const windowIsOwn = own.windowCeilingUsd || (own.ceilingUsd && !layer.budget.windowCeilingUsd);
  if (windowIsOwn && layer.budget.window && lengthOf(layer.budget.window) < lengthOf(own.window)) {
    refuse(layer.budget, "window", "budget.window");
  }
  const limitsSpend = CEILINGS.some((key) => own[key]);
  const hasCeiling = limitsSpend || QUOTA_WINDOWS.some((key) => own.quota[key]);
  if (limitsSpend && Object.keys(layer.prices ?? {}).length > 0) refuse(layer, "prices", "prices");
  if (hasCeiling && user.armed && layer.armed === false) refuse(layer, "armed", "armed");

  const isGuard = (code: string) => code.split(".")[0] === "guard";
  if (layer.disabledCodes?.some(isGuard)) {
    layer.disabledCodes = layer.disabledCodes.filter((code) => !isGuard(code));
    refused.push("a project's disabledCodes cannot switch guard.* off.");
  }
  return { layer, refused };
}
