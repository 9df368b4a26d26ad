import { statSync } from "node:fs";
import { loadCache, saveCache } from "../../io/cache/checkpoint.ts";
import { packJson, unpackJson } from "../../io/cache/packed.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import { loadConfig } from "../../io/project/config.ts";
import type { Config } from "../../kernel/config/config.ts";
import type { Gap } from "../../kernel/model/review.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { lowerBound } from "../../kernel/spend/gaps.ts";
import { digest, oneLine, plural } from "../../kernel/text/strings.ts";
import type { TurnRecord } from "../../report/audit/record.ts";
import { type Slice, UNKNOWN_MODEL } from "../../report/audit/slices.ts";
import type { SessionSummary, Totals } from "../../report/history.ts";
import type { ScanPass } from "../../report/progress.ts";
import { countVerdicts } from "../../report/review/review.ts";
import { withRecorded } from "../review/merge.ts";
import type { GradedTurn, SessionReview } from "../review/session.ts";
import { isOtherLog } from "../sessions/recognise.ts";
import type { Session } from "../sessions/session.ts";
import { stampSession } from "../sessions/sources.ts";
import { sliceHistory, totalSlices } from "./slice.ts";
import { countCosts, type Listed } from "./total-spend.ts";
import { countTurns, type Examined, type PastTurn, turnLog } from "./turn-totals.ts";

export interface HistoryRequest {
  readonly sessions: readonly Session[];
  /** Why other sessions could not even be listed. */
  readonly unlisted?: readonly string[];
  /** Names this list of sessions, for its cache. */
  readonly scope: string;
  /** The project whose config a session is graded by. */
  readonly projectOf: (session: Session) => string;
  /** The project that a session is listed under, which need not be on this machine. */
  readonly nameProject: (session: Session) => string;
  /** Told of each session as a pass comes to it. */
  readonly onProgress?: (pass: ScanPass, session: Session) => void;
}

export interface History {
  /** Newest first. */
  readonly summaries: readonly SessionSummary[];
  readonly slices: readonly Slice[];
  readonly totals: Totals;
  readonly notChecked: readonly Gap[];
  /** Where the cost is known to be off. */
  readonly costGaps: readonly Gap[];
  readonly readTurns: (session: SessionSummary) => readonly TurnRecord[];
}

interface Cached {
  /** Stands for the session's files and for the settings that it was graded by. */
  readonly stamp: string;
  readonly summary: Omit<SessionSummary, "project"> & Pick<SessionReview, "passedAt" | "restoredAt" | "dismissTries">;
  readonly turns: readonly PastTurn[];
  /** Its turns for the audit page, packed. */
  readonly record: string;
  readonly unread: readonly Gap[];
  readonly costGaps: readonly Gap[];
}

const MAX_CACHED = 20_000;
/** A long first scan that is interrupted goes on from its last save. */
const SAVE_EVERY_MS = 20_000;
/** Gaps that mean that part of a session was not read. */
const UNREAD = /^(?:transcript|limit)\./;

/** The model that ended the most turns. */
function findMainModel(turns: readonly PastTurn[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { model } of turns) if (model) counts.set(model, (counts.get(model) ?? 0) + 1);
  return [...counts].sort(([, first], [, second]) => second - first)[0]?.[0];
}

async function summarise({ host, path, modifiedMs }: Session, config: Config): Promise<Omit<Cached, "stamp">> {
  const [{ reviewSession }, { turnRecorder }] = [
    await import("../review/session.ts"),
    await import("./record-turns.ts"),
  ];
  const [log, recorder] = [turnLog(config, modifiedMs), turnRecorder()];
  function onTurn(turn: GradedTurn): void {
    log.onTurn(turn);
    recorder.add(turn);
  }
  const review = reviewSession({ host, transcript: path, config, onTurn });
  const { sessionId, startedAt, firstPrompt, turns, spend, claims, findings, passedAt, restoredAt, dismissTries } =
    review;
  const head = { host: host.id, sessionId, transcript: path, startedAt: startedAt || modifiedMs, firstPrompt };
  const model = findMainModel(log.turns) ?? (review.dearestModel || UNKNOWN_MODEL);
  const figures = { turns, usd: spend.usd, claims: countVerdicts(claims), passedAt, restoredAt, dismissTries };
  const gaps = new Map(
    review.notChecked.filter(({ code }) => UNREAD.test(code)).map(({ code, reason }) => [code, reason]),
  );
  const unread = [...gaps].map(([code, reason]) => ({ code, reason: `Session ${oneLine(sessionId, 40)}: ${reason}` }));
  const summary = { ...head, model, ...figures, findings };
  const costGaps = review.notChecked.filter(
    ({ code }) => code === "spend.unknown_model" || code === "spend.lower_bound",
  );
  return { summary, turns: log.turns, record: packJson(recorder.finish()), unread, costGaps };
}

/** Each model without a price once, and one line for all the sessions that may have cost more. */
function joinCostGaps(bySession: readonly (readonly Gap[])[]): Gap[] {
  const unpriced = bySession.flat().filter(({ code }) => code === "spend.unknown_model");
  const low = bySession.filter((gaps) => gaps.some(({ code }) => code === "spend.lower_bound")).length;
  const reason = `${plural(low, "session")} may have cost more, as some usage is in no transcript. The spend command says why.`;
  return [...new Map(unpriced.map((gap) => [gap.reason, gap])).values(), ...(low > 0 ? [lowerBound(reason)] : [])];
}

const createdAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.birthtimeMs ?? 0;

/** What a fork inherited counts for the oldest file that holds it. */
function addUp(
  summaries: readonly SessionSummary[],
  examined: readonly (Examined & Listed)[],
  { scope, onProgress }: HistoryRequest,
) {
  const oldestFirst = examined
    .map((session) => ({ ...session, created: createdAt(session.path) }))
    .sort((first, second) => first.created - second.created);
  const { counted, wouldBlock } = countTurns(oldestFirst);
  const costs = countCosts(oldestFirst, scope, (session) => onProgress?.("Pricing", session));
  const slices = sliceHistory(summaries, [...counted, ...costs]);
  return { slices, totals: totalSlices(summaries.length, slices, wouldBlock) };
}

/** Grades past sessions, reading again only those that changed. One that cannot be read is named and skipped. */
export async function history(request: HistoryRequest): Promise<History & { readonly lost: number }> {
  const { sessions, unlisted = [], scope, projectOf, nameProject, onProgress } = request;
  const cacheFile = cachePath("history", `${fileNameFor(scope)}.json`);
  const cache = new Map(loadCache<[string, Cached][]>(cacheFile));
  const configs = new Map<string, { config: Config; settings: string }>();
  const summaries: SessionSummary[] = [];
  const examined: (Examined & Listed)[] = [];
  const notChecked = unlisted.map((gap): Gap => ({ code: "transcript.unreadable", reason: `${gap}.` }));
  let unsavedSince: number | undefined;
  let lost = unlisted.length;

  function saveIfOlderThan(ms: number): void {
    if (unsavedSince === undefined || Date.now() - unsavedSince < ms) return;
    saveCache(cacheFile, [...cache].slice(-MAX_CACHED));
    unsavedSince = undefined;
  }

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

  for (const session of sessions) {
    onProgress?.("Reading", session);
    try {
      const project = projectOf(session);
      const { config, settings } = configOf(project);
      const stamp = `${stampSession(session).stamp} ${settings}`;
      let entry = cache.get(session.path);
      if (entry?.stamp !== stamp) {
        entry = { stamp, ...(await summarise(session, config)) };
        cache.set(session.path, entry);
        unsavedSince ??= Date.now();
        saveIfOlderThan(SAVE_EVERY_MS);
      }
      const merged = withRecorded(entry.summary, config);
      const { passedAt: _, restoredAt: __, dismissTries: ___, ...summary } = entry.summary;
      const { findings, recorded, dismissals } = merged;
      summaries.push({ ...summary, project: nameProject(session), findings });
      examined.push({ ...session, stamp, project, config, turns: entry.turns, recorded, dismissals });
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
  saveIfOlderThan(Number.NEGATIVE_INFINITY);
  summaries.sort((first, second) => second.startedAt - first.startedAt);
  function readTurns({ transcript }: SessionSummary): TurnRecord[] {
    const entry = cache.get(transcript);
    return entry ? unpackJson(entry.record) : [];
  }
  const costGaps = joinCostGaps(examined.map(({ path }) => cache.get(path)?.costGaps ?? []));
  return { summaries, ...addUp(summaries, examined, request), notChecked, costGaps, readTurns, lost };
}
