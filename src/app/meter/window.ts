import { HOSTS } from "../../hosts/index.ts";
import { loadCache, saveCache } from "../../io/cache/checkpoint.ts";
import { type Cursor, newCursor } from "../../io/fs/rows.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import { callsOfEntry, spendStreams } from "../../io/ledger/spend.ts";
import { readEntries } from "../../io/ledger/streams.ts";
import { timeLeft } from "../../io/process/clock.ts";
import type { Config } from "../../kernel/config/config.ts";
import { addCall, type Call, type Calls, supersededIn } from "../../kernel/spend/call.ts";
import { priceList } from "../../kernel/spend/prices.ts";
import { tallyOf, totalOf } from "../../kernel/spend/tally.ts";
import { DAY_MS, parseSince } from "../../kernel/text/duration.ts";
import { sourcesSince } from "../sessions/sources.ts";
import { type Metering, meterSession } from "./session.ts";

/** A total that the window cannot exceed, up to the cursors: it forgets nothing and may count a call twice. */
interface Bound {
  readonly since: number;
  readonly usd: number;
  readonly cursors: Record<string, Cursor>;
}

const CALLS_BETWEEN_SAVES = 16;
// A file's time can trail the clock.
const SLACK_MS = 5000;

export const windowStart = ({ budget }: Config, now: number): number => parseSince(budget.window, now) ?? now - DAY_MS;

/** The project's spend in the window, by the ledger: exact from `exactFrom` dollars up, and below that never too low. */
export function windowUsd({ project, config, now }: Metering, unrecorded: readonly Call[], exactFrom: number): number {
  const since = windowStart(config, now);
  const prices = priceList(config.prices);
  const path = cachePath("spend", `${fileNameFor(project)}.window`);
  const key = JSON.stringify(config.prices);
  const streams = spendStreams(project, since);

  function advance({ usd, cursors }: Bound, extra: readonly Call[]): Bound & { added: number } {
    const calls: Calls = new Map();
    for (const call of extra) addCall(calls, call);
    for (const stream of streams) {
      cursors[stream] ??= newCursor();
      for (const call of readEntries(stream, cursors[stream]).flatMap(callsOfEntry)) addCall(calls, call);
    }
    const isSuperseded = supersededIn([...calls.values()]);
    const inside = [...calls.values()].filter((call) => !isSuperseded(call) && (call.at || now) >= since);
    return { since, cursors, usd: usd + totalOf(tallyOf(inside, prices), prices).usd, added: calls.size };
  }

  const saved = unrecorded.length === 0 ? loadCache<Bound>(path, key) : undefined;
  const bound = saved && saved.since <= since ? advance(saved, []) : undefined;
  const total = bound && bound.usd < exactFrom ? bound : advance({ since, usd: 0, cursors: {} }, unrecorded);
  if (total.added >= CALLS_BETWEEN_SAVES && total.usd < exactFrom) saveCache(path, total, key);
  return total.usd;
}

/**
 * Records what no hook saw: the last response of a session or a subagent, and sessions that ran without the hooks.
 * It returns the calls that the ledger would not take.
 */
export function catchUp(metering: Metering): Call[] {
  const { project, config, now, deadline } = metering;
  // Each account has sessions of its own to sweep.
  const folders = HOSTS.map(({ sessions }) => sessions.folder());
  const path = cachePath("spend", `${fileNameFor(`${folders} ${project}`)}.swept`);
  const swept = loadCache<number>(path, config.budget.window) ?? 0;
  const from = Math.max(windowStart(config, now), swept <= now ? swept : 0) - SLACK_MS;
  const unrecorded: (readonly Call[])[] = [];
  for (const { host, id, path: transcript } of sourcesSince(project, from).reverse()) {
    if (transcript === metering.transcript) continue;
    unrecorded.push(meterSession({ ...metering, host, sessionId: id, transcript }).unrecorded);
    if (timeLeft(deadline) < 0) return unrecorded.flat();
  }
  if (unrecorded.every((calls) => calls.length === 0)) saveCache(path, now, config.budget.window);
  return unrecorded.flat();
}
