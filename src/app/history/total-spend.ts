import { loadCache, saveCache } from "../../io/cache/checkpoint.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import type { Config } from "../../kernel/config/config.ts";
import { type Call, merge, unpack } from "../../kernel/spend/call.ts";
import { priceList } from "../../kernel/spend/prices.ts";
import { grouped, sharesOf } from "../../kernel/spend/tally.ts";
import { localDay } from "../../kernel/text/duration.ts";
import type { Session } from "../sessions/session.ts";
import { scanSessions } from "../sessions/usage-cache.ts";

export interface Listed extends Session {
  /** Stands for the session's files and its prices. */
  readonly stamp: string;
  readonly config: Config;
}

/** What one model cost in one session on one day. */
export interface CountedCost {
  readonly path: string;
  readonly day: string;
  readonly model: string;
  readonly usd: number;
}

/** A call with no time is put down to `fallbackAt`. */
export function priceByDay(path: string, calls: readonly Call[], config: Config, fallbackAt: number): CountedCost[] {
  const prices = priceList(config.prices);
  const tally = grouped(prices);
  for (const call of calls) tally.add(call, localDay(call.at || fallbackAt));
  return sharesOf(tally.lines(), prices, ({ group, model }) => `${group} ${model}`).map(({ name, usd }) => {
    const [day = "", ...model] = name.split(" ");
    return { path, day, model: model.join(" "), usd };
  });
}

function count(sessions: readonly Listed[], onScanned: (session: Session) => void): CountedCost[] {
  const ranked = sessions.map((session, rank) => ({ ...session, rank, calls: [] as Call[] }));
  const found = new Map<string, { call: Call; owner: (typeof ranked)[number] }>();
  for (const [session, scan] of scanSessions(ranked)) {
    onScanned(session);
    for (const call of scan.calls.map(unpack)) {
      const known = found.get(call.id);
      const owner = known && known.owner.rank < session.rank ? known.owner : session;
      found.set(call.id, { call: merge(known?.call, call), owner });
    }
  }
  for (const { call, owner } of found.values()) owner.calls.push(call);
  return ranked.flatMap(({ path, calls, config, modifiedMs }) => priceByDay(path, calls, config, modifiedMs));
}

/** A response that a fork inherited counts once, for the first of these sessions that holds it. */
export function countCosts(
  sessions: readonly Listed[],
  scope: string,
  onScanned: (session: Session) => void,
): CountedCost[] {
  if (sessions.length === 0) return [];
  const path = cachePath("history", `${fileNameFor(scope)}.total`);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const key = [zone, ...sessions.map(({ path, stamp }) => `${path} ${stamp}`)].join();
  const saved = loadCache<CountedCost[]>(path, key);
  if (saved) return saved;
  const costs = count(sessions, onScanned);
  saveCache(path, costs, key);
  return costs;
}
