import { existsSync } from "node:fs";
import { once, sessionStream } from "../io/ledger.ts";
import { selfCommand } from "../io/self.ts";
import { recordNoTranscript, recordReached, sessionRecord, windowExtension } from "../io/spend-ledger.ts";
import { type Account, NOTHING, noticeKey, type Receipt, type Standing, standingOf } from "../kernel/policy/budget.ts";
import { receiptText } from "../report/receipt.ts";
import { UNWRAPPED } from "../report/wrap.ts";
import { type Metering, meterSession } from "./meter-session.ts";
import { catchUp, windowStart, windowUsd } from "./meter-window.ts";

export interface Reading extends Metering {
  /** Set by UserPromptSubmit: a new session has no file yet, and other sessions may have spent since the last prompt. */
  readonly atPrompt?: boolean;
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
  const { project, sessionId, config, now } = reading;
  const { windowCeilingUsd, warnAt } = config.budget;
  const { usd, tokens, unrecorded } = meterSession(reading);
  const record = orElse({ usd: 0, tokens: 0, shown: [] }, () => sessionRecord(sessionId));
  const spent = { ...NOTHING, session: usd, tokens: tokens.total };
  const extended = { ...NOTHING, session: record.usd, tokens: record.tokens };
  if (windowCeilingUsd) {
    // A ledger that refuses this session's calls has been refusing those of the others too.
    const ofOthers = reading.atPrompt || unrecorded.length > 0 ? orElse([], () => catchUp(reading)) : [];
    extended.window = orElse(0, () => windowExtension(project, windowStart(config, now), now));
    const exactFrom = exact ? 0 : (windowCeilingUsd + extended.window) * Math.min(warnAt || 1, 1);
    spent.window = orElse(usd, () => windowUsd(reading, [...unrecorded, ...ofOthers], exactFrom));
  }
  return { project, sessionId, spent, extended, shown: record.shown };
}

/** Where the session stands against its ceilings. Any number of hooks may call it at once. */
export function meter(reading: Reading): Standing {
  const { transcript, atPrompt, config, now } = reading;
  if (!atPrompt && !existsSync(transcript)) recordNoTranscript(reading, transcript, now);
  const standing = standingOf(accountOf(reading), config);
  if ((standing.halt ?? standing.notice)?.reached) recordReached(reading.project, reading);
  return standing;
}

/** True for exactly one caller. Where that cannot be recorded it is `otherwise`, which a hook on tool calls leaves false. */
export const claimNotice = (notice: Receipt, otherwise = false): boolean =>
  once(sessionStream(notice.sessionId), noticeKey(notice), otherwise);

/** The receipt in words for a hook, with commands that run this copy of smelltest. */
export const wordReceipt = (receipt: Receipt): string => receiptText(receipt, selfCommand(), UNWRAPPED);
