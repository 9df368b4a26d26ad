import { recordNoTranscript, recordReached, sessionRecord, windowExtension } from "../../io/ledger/spend.ts";
import { once, sessionStream } from "../../io/ledger/streams.ts";
import { waitUntil } from "../../io/process/clock.ts";
import {
  type Account,
  canHalt,
  NOTHING,
  noticeKey,
  type Receipt,
  type Standing,
  standingOf,
  type Uncounted,
} from "../../kernel/policy/budget.ts";
import { hasQuota } from "../../kernel/policy/quota.ts";
import { isStored } from "../sessions/session.ts";
import { inheritExtensions, meterThroughForks } from "./fork.ts";
import { meterQuota } from "./quota.ts";
import { type Metering, transcriptOf } from "./session.ts";
import { catchUp, windowStart, windowUsd } from "./window.ts";

/** The client writes a row within about 0.1 s. */
export const WRITE_WAIT_MS = 3000;
const NO_TRANSCRIPT = "no transcript";

export interface Reading extends Metering {
  /** Set by UserPromptSubmit: a new session has no file yet, and other sessions may have spent since the last prompt. */
  readonly atPrompt?: boolean;
  /** The plan's quota is wanted even if there is no ceiling on it. */
  readonly showsQuota?: boolean;
}

/** A ledger that cannot be read must not hide what the transcript shows. */
function orElse<T>(fallback: T, read: () => T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** What a session and its project have spent, after recording whatever is new. Unless `exact`, see `windowUsd`. */
export function accountOf(reading: Reading, exact = false): Account {
  const { project, config, now } = reading;
  const { windowCeilingUsd, warnAt } = config.budget;
  const metered = meterThroughForks(reading);
  const { sessionId, usd, tokens, unrecorded } = metered;
  let { uncounted } = metered;
  const record = orElse({ usd: 0, tokens: 0, shown: [] }, () => sessionRecord(sessionId));
  const spent = { ...NOTHING, session: usd, tokens: tokens.total };
  const extended = { ...NOTHING, session: record.usd, tokens: record.tokens };
  if (windowCeilingUsd) {
    // A ledger that refuses this session's calls has been refusing those of the others too.
    const ofOthers = reading.atPrompt || unrecorded.length > 0 ? orElse([], () => catchUp(reading)) : [];
    extended.window = orElse(0, () => windowExtension(project, windowStart(config, now), now));
    const exactFrom = exact ? 0 : (windowCeilingUsd + extended.window) * Math.min(warnAt || 1, 1);
    try {
      spent.window = windowUsd(reading, [...unrecorded, ...ofOthers], exactFrom);
    } catch (error) {
      spent.window = usd;
      uncounted ??= { cause: "ledger", detail: (error as Error).message };
    }
  }
  const isWanted = hasQuota(config) || reading.showsQuota;
  const quota = isWanted ? { readings: meterQuota(transcriptOf(reading), metered.quota, now), now } : undefined;
  return { project, sessionId, spent, extended, shown: record.shown, uncounted, quota };
}

/** Where an account stands. It notes what later commands need to know of that. */
export function settleAccount(reading: Reading, account: Account): Standing {
  const { transcript, atPrompt, config, now } = reading;
  if (!atPrompt && !isStored(transcriptOf(reading))) recordNoTranscript(reading, transcript, now);
  const standing = standingOf(account, config);
  const told = standing.halt ?? standing.notice;
  if (told?.reached && !told.uncounted) recordReached(reading.project, reading);
  if (told?.uncounted?.cause === "missing") once(sessionStream(reading.sessionId), NO_TRANSCRIPT);
  if (atPrompt && !standing.halt) inheritExtensions(reading, account, now);
  return standing;
}

/** A session has no file at its first prompt, and must have one by the end of its first turn. */
function findUnsaved(reading: Reading, { shown }: Account): Uncounted | undefined {
  const { transcript, atPrompt, config, deadline } = reading;
  const source = transcriptOf(reading);
  if (!canHalt(config)) return undefined;
  if (atPrompt && source.host.sessions.savesNothing?.()) return { cause: "unsaved" };
  if (atPrompt && !shown.includes(NO_TRANSCRIPT)) return undefined;
  const exists = waitUntil(() => isStored(source), atPrompt ? 0 : WRITE_WAIT_MS, deadline);
  return exists ? undefined : { cause: "missing", detail: transcript };
}

/** Where the session stands at either end of a turn. Any number of hooks may call it at once. */
export function meter(reading: Reading): Standing {
  const account = accountOf(reading);
  return settleAccount(reading, { ...account, uncounted: account.uncounted ?? findUnsaved(reading, account) });
}

/** Where a session stands when the meter has thrown: a ceiling that halts must not lapse unannounced. */
export function standingAfterError(reading: Omit<Reading, "now">, error: unknown): Standing {
  const { project, sessionId, config } = reading;
  const now = Date.now();
  const readings = hasQuota(config) ? orElse([], () => meterQuota(transcriptOf({ ...reading, now }), [], now)) : [];
  const uncounted = { cause: "error", detail: error instanceof Error ? error.message : String(error) } as const;
  return standingOf(
    { project, sessionId, spent: NOTHING, extended: NOTHING, shown: [], uncounted, quota: { readings, now } },
    config,
  );
}

/** True for exactly one caller. Where that cannot be recorded it is `otherwise`, which a hook on tool calls leaves false. */
export const claimNotice = (notice: Receipt, otherwise = false): boolean =>
  once(sessionStream(notice.sessionId), noticeKey(notice), otherwise);
