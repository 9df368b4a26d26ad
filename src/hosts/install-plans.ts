import { checkoutOf, projectOf } from "../io/project/find-project.ts";
import type { Installer, InstallPlan, InstallScope } from "./install.ts";

type Planner = Pick<Installer, "plan" | "chooseRoot">;

/** What `init` does in `start` when it is not told a folder. */
export const planByDefault = ({ plan, chooseRoot }: Planner, scope: InstallScope, start: string): InstallPlan =>
  plan(scope, chooseRoot?.(scope, start) ?? checkoutOf(start) ?? start);

/** Every install that could bear on a folder, the most particular first. */
export function listPlansAround(planner: Planner, start: string): InstallPlan[] {
  const global = planner.plan("global", start);
  const within = (scope: InstallScope) =>
    [planner.plan(scope, start), planner.plan(scope, projectOf(start)), planByDefault(planner, scope, start)]
      .filter((plan, _, all) => plan === all.findLast(({ settings }) => settings === plan.settings))
      .filter(({ settings }) => settings !== global.settings);
  return [...within("local"), ...within("shared"), global];
}
