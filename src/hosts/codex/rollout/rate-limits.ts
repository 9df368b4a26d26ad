import type { QuotaWindow } from "../../../kernel/config/config.ts";
import { haveSameFigures, makeReading, type QuotaReading } from "../../../kernel/policy/quota.ts";
import { type JsonObject, numberOf, objectOf } from "../../../kernel/text/json.ts";

/** By length, since the weekly window may be in either slot. */
const WINDOW_OF_HOURS: Readonly<Record<number, QuotaWindow>> = { 5: "fiveHour", 168: "weekly" };
/** Other ids are the separate allowances of single models. */
const PLAN = "codex";

/** A rollout's latest readings after one more `rate_limits`. Figures that are only repeated keep their first date. */
export function updateReadings(known: readonly QuotaReading[], limits: JsonObject, at: number): QuotaReading[] {
  const slots = (limits.limit_id ?? PLAN) === PLAN ? [limits.primary, limits.secondary].map(objectOf) : [];
  const changed = slots
    .flatMap(({ window_minutes, used_percent, resets_at }) => {
      const window = WINDOW_OF_HOURS[Math.round(numberOf(window_minutes) / 60)];
      return window ? makeReading(window, used_percent, resets_at, at) : [];
    })
    .filter((reading) => !known.some((each) => haveSameFigures(each, reading)));
  return [...known.filter(({ window }) => !changed.some((each) => each.window === window)), ...changed];
}
