import { loadCache, saveCache } from "../../io/cache/checkpoint.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import type { Config } from "../../kernel/config/config.ts";
import { addCall, type Calls, unpack } from "../../kernel/spend/call.ts";
import { priceList, roundUsd } from "../../kernel/spend/prices.ts";
import { tallyOf, totalOf } from "../../kernel/spend/tally.ts";
import type { Session } from "../sessions/session.ts";
import { scanSessions } from "../sessions/usage-cache.ts";

export interface Listed extends Session {
  /** Stands for the session's files and its prices. */
  readonly stamp: string;
  readonly config: Config;
}

function count(sessions: readonly Listed[]): number {
  const byConfig = new Map<Config, Calls>();
  for (const [{ config }, scan] of scanSessions(sessions)) {
    const calls: Calls = byConfig.get(config) ?? new Map();
    byConfig.set(config, calls);
    for (const packed of scan.calls) addCall(calls, unpack(packed));
  }
  const seen = new Set<string>();
  let usd = 0;
  for (const [config, calls] of byConfig) {
    const prices = priceList(config.prices);
    const fresh = [...calls.values()].filter(({ id }) => !seen.has(id));
    for (const { id } of fresh) seen.add(id);
    usd += totalOf(tallyOf(fresh, prices), prices).usd;
  }
  return roundUsd(usd);
}

/** What these sessions cost together. It is less than the sum of their figures, as a fork's includes its parent's. */
export function totalUsd(sessions: readonly Listed[], scope: string): number {
  if (sessions.length === 0) return 0;
  const path = cachePath("history", `${fileNameFor(scope)}.total`);
  const key = sessions.map(({ id, stamp }) => `${id} ${stamp}`).join();
  const saved = loadCache<number>(path, key);
  if (saved !== undefined) return saved;
  const usd = count(sessions);
  saveCache(path, usd, key);
  return usd;
}
