import { statSync } from "node:fs";
import { loadCache, saveCache } from "../../io/cache/checkpoint.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import { spendStreams } from "../../io/ledger/spend.ts";
import { findListingGaps } from "../sessions/list.ts";
import { sourcesSince } from "../sessions/sources.ts";
import { type Counted, countPeriod, type Period } from "./count-period.ts";
import { type Pricing, type Spend, spendOf } from "./session.ts";

export interface PeriodSpend extends Spend {
  /** How many sessions have a response in the period. */
  readonly sessions: number;
  readonly sessionHosts: Counted["sessionHosts"];
}

/** Spend in a period. While no file changes and no call leaves the period, the last count stands. */
export function periodSpend(period: Period & Pricing): PeriodSpend {
  const { project, hosts, since, by, config, now } = period;
  const sources = sourcesSince(project, since, hosts);
  const streams = spendStreams(project, since).map((stream) => [stream, statSync(stream).size]);
  const zone = [process.env.TZ, new Date(now).getTimezoneOffset()];
  const key = JSON.stringify([
    config.prices,
    hosts?.map(({ id }) => id),
    zone,
    streams,
    sources.map(({ stamp }) => stamp),
  ]);
  const path = cachePath("spend", `${fileNameFor(project ?? "all")}.by-${by}`);

  let counted = loadCache<Counted>(path, key);
  if (!counted || since < counted.since || since > counted.earliest) {
    counted = countPeriod(period, sources);
    if (counted.faults.length === 0 && sources.length > 0) saveCache(path, counted, key);
  }
  const faults = [...findListingGaps(hosts), ...counted.faults];
  const spend = spendOf(counted.tally, period, counted.skipped, faults, counted.compactions);
  const { sessionHosts } = counted;
  return {
    ...spend,
    byGroup: by === "model" ? spend.byModel : spend.byGroup,
    sessions: sessionHosts.length,
    sessionHosts,
  };
}
