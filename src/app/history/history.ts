import { loadCache, saveCache } from "../../io/cache/checkpoint.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import { loadConfig } from "../../io/project/config.ts";
import type { Config } from "../../kernel/config/config.ts";
import type { Gap } from "../../kernel/model/review.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { digest, oneLine } from "../../kernel/text/strings.ts";
import type { SessionSummary, Totals } from "../../report/history.ts";
import { countVerdicts } from "../../report/review.ts";
import { withRecorded } from "../review/merge.ts";
import type { SessionReview } from "../review/session.ts";
import { isOtherLog } from "../sessions/recognise.ts";
import type { Session } from "../sessions/session.ts";
import { stampSession } from "../sessions/sources.ts";
import { type Listed, totalUsd } from "./total-spend.ts";
import { type Examined, type PastTurn, turnLog, turnTotals } from "./turn-totals.ts";

export interface HistoryRequest {
  readonly sessions: readonly Session[];
  /** Why other sessions could not even be listed. */
  readonly unlisted?: readonly string[];
  /** Names this list of sessions, for its cache. */
  readonly scope: string;
  /** The project whose config a session is graded by. */
  readonly projectOf: (session: Session) => string;
  readonly onProgress?: (done: number) => void;
}

interface Cached {
  /** Stands for the session's files and for the settings that it was graded by. */
  readonly stamp: string;
  readonly summary: SessionSummary & Pick<SessionReview, "passedAt" | "restoredAt" | "dismissTries">;
  readonly turns: readonly PastTurn[];
  readonly unread: readonly Gap[];
}

const MAX_CACHED = 20_000;
/** Gaps that mean that part of a session was not read. */
const UNREAD = /^(?:transcript|limit)\./;

async function summarise({ host, path, modifiedMs }: Session, config: Config): Promise<Omit<Cached, "stamp">> {
  const { reviewSession } = await import("../review/session.ts");
  const log = turnLog(config, modifiedMs);
  const review = reviewSession({ host, transcript: path, config, onTurn: log.onTurn });
  const { sessionId, startedAt, firstPrompt, turns, spend, claims, findings, passedAt, restoredAt, dismissTries } =
    review;
  const head = { host: host.id, sessionId, transcript: path, startedAt: startedAt || modifiedMs, firstPrompt };
  const figures = { turns, usd: spend.usd, claims: countVerdicts(claims), passedAt, restoredAt, dismissTries };
  const gaps = new Map(
    review.notChecked.filter(({ code }) => UNREAD.test(code)).map(({ code, reason }) => [code, reason]),
  );
  const unread = [...gaps].map(([code, reason]) => ({ code, reason: `Session ${oneLine(sessionId, 40)}: ${reason}` }));
  return { summary: { ...head, ...figures, findings }, turns: log.turns, unread };
}

/** Grades past sessions, reading again only those that changed. One that cannot be read is named and skipped. */
export async function history({ sessions, unlisted = [], scope, projectOf, onProgress }: HistoryRequest) {
  const cacheFile = cachePath("history", `${fileNameFor(scope)}.json`);
  const cache = new Map(loadCache<[string, Cached][]>(cacheFile));
  const configs = new Map<string, { config: Config; settings: string }>();
  const summaries: SessionSummary[] = [];
  const listed: Listed[] = [];
  const examined: Examined[] = [];
  const notChecked = unlisted.map((gap): Gap => ({ code: "transcript.unreadable", reason: `${gap}.` }));
  let changed = false;
  let lost = unlisted.length;

  function configOf(project: string) {
    const known = configs.get(project);
    if (known) return known;
    const { config, problems } = loadConfig(project);
    for (const reason of problems) notChecked.push({ code: "config.invalid", reason });
    const { disabledCodes, ignorePaths, runners, prices, budget } = config;
    const settings = digest(JSON.stringify([disabledCodes, ignorePaths, runners, prices, budget]));
    configs.set(project, { config, settings });
    return { config, settings };
  }

  for (const [index, session] of sessions.entries()) {
    onProgress?.(index);
    try {
      const project = projectOf(session);
      const { config, settings } = configOf(project);
      const stamp = `${stampSession(session).stamp} ${settings}`;
      let entry = cache.get(session.path);
      if (entry?.stamp !== stamp) {
        entry = { stamp, ...(await summarise(session, config)) };
        cache.set(session.path, entry);
        changed = true;
      }
      const merged = withRecorded(entry.summary, config);
      const { passedAt: _, restoredAt: __, dismissTries: ___, ...summary } = entry.summary;
      summaries.push({ ...summary, findings: merged.findings });
      listed.push({ ...session, stamp, config });
      examined.push({
        path: session.path,
        project,
        config,
        turns: entry.turns,
        recorded: merged.recorded,
        dismissals: merged.dismissals,
      });
      const dismissed = merged.dismissed.map(({ code, reason }) => ({
        code,
        reason: `Session ${oneLine(summary.sessionId, 40)}: ${reason}`,
      }));
      notChecked.push(...entry.unread, ...dismissed, ...merged.unreadable);
    } catch (error) {
      const reason = error instanceof UsageError ? error.message : `${session.path}: ${(error as Error).message}`;
      notChecked.push({ code: "transcript.unreadable", reason });
      if (!isOtherLog(session)) lost += 1;
    }
  }
  if (changed) saveCache(cacheFile, [...cache].slice(-MAX_CACHED));
  summaries.sort((first, second) => second.startedAt - first.startedAt);
  const totals: Totals = { sessions: summaries.length, ...turnTotals(examined), usd: totalUsd(listed, scope) };
  return { summaries, totals, notChecked, lost };
}
