import type { Config } from "../../kernel/config/config.ts";
import type { RunSession } from "../../kernel/run/outcome.ts";
import { addCall, type Calls } from "../../kernel/spend/call.ts";
import { type Spend, spendOfCalls } from "../spend/session.ts";
import type { OwnSession } from "./survey.ts";

/** What the run added to these sessions, each response once. The ledger is the hook's, and is left alone. */
export function totalRun(sessions: readonly OwnSession[], config: Config): Spend {
  const calls: Calls = new Map();
  for (const { tail } of sessions) for (const call of tail.calls.values()) addCall(calls, call);
  const compactedAt = sessions.flatMap(({ tail }) => tail.compactedAt);
  const skipped = new Map(sessions.map(({ path, tail }) => [path, tail.skipped]));
  const lines = [...skipped.values()].reduce((sum, count) => sum + count, 0);
  return spendOfCalls(calls, { config, now: Date.now() }, compactedAt, lines);
}

/** A session that several calls went on with is listed once. */
export function listRunSessions(sessions: readonly OwnSession[], config: Config): RunSession[] {
  return [...new Map(sessions.map((session) => [session.path, session])).values()].map(({ host, id, path }) => ({
    host: host.id,
    sessionId: id,
    transcript: path,
    usd: totalRun(
      sessions.filter((session) => session.path === path),
      config,
    ).usd,
  }));
}
