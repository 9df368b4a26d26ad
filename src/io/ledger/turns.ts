import type { Finding, Verdict } from "../../kernel/model/review.ts";
import type { RecordedTurn } from "../../kernel/policy/recorded.ts";
import { maskSecrets } from "../../kernel/secrets/mask.ts";
import { listOf, numberOf, objectOf, textOf } from "../../kernel/text/json.ts";
import { append, type Entry, projectStream, readEntries, readLatest, sessionStream } from "./streams.ts";

const MAX_ITEMS = 100;
const VERDICTS: readonly Verdict[] = ["supported", "inconclusive", "qualified", "unsupported", "contradicted"];

const verdictOf = (value: unknown): Verdict | undefined => VERDICTS.find((verdict) => verdict === value);

/** A ledger may hold entries that were written unmasked. */
const maskedText = (value: unknown): string => maskSecrets(textOf(value));

function findingOf(value: unknown): Finding {
  const { code, severity, message, cause, remedy, quote, verdict, evidence, path, line } = objectOf(value);
  const optional = {
    quote: maskedText(quote),
    verdict: verdictOf(verdict),
    evidence: maskedText(evidence),
    path: textOf(path),
    line: numberOf(line),
  };
  return {
    code: textOf(code),
    severity: severity === "warn" ? "warn" : "note",
    message: maskedText(message),
    cause: maskedText(cause),
    remedy: maskedText(remedy),
    ...Object.fromEntries(Object.entries(optional).filter(([, given]) => given)),
  };
}

const turnOf = (entry: Entry): RecordedTurn => ({
  at: entry.at,
  ...(entry.host ? { host: textOf(entry.host) } : {}),
  turn: numberOf(entry.turn),
  action: textOf(entry.action),
  brake: textOf(entry.brake) || undefined,
  toolCalls: numberOf(entry.toolCalls),
  verdicts: listOf(entry.verdicts).flatMap((verdict) => verdictOf(verdict) ?? []),
  findings: listOf(entry.findings).map(findingOf),
  silenced: listOf(entry.silenced).map(findingOf),
  notChecked: listOf(entry.notChecked)
    .map(objectOf)
    .map(({ code, reason }) => ({ code: textOf(code), reason: maskedText(reason) })),
});

const isTurn = ({ type }: Entry): boolean => type === "turn";

export function recordTurn(project: string, sessionId: string, turn: RecordedTurn): boolean {
  const fields = Object.entries(turn).flatMap(([key, value]) => {
    if (!Array.isArray(value)) return [[key, value]];
    return value.length > 0 ? [[key, value.slice(0, MAX_ITEMS)]] : [];
  });
  const recorded = append(sessionStream(sessionId), { type: "turn", ...Object.fromEntries(fields) });
  if (latestSession(project) === sessionId) return recorded;
  const entry = { type: "session", session: sessionId, host: turn.host, project };
  return append(projectStream(project, "sessions"), entry) && recorded;
}

/** Oldest first. It throws when the ledger is there and cannot be read. */
export const readTurns = (sessionId: string): RecordedTurn[] =>
  readEntries(sessionStream(sessionId)).filter(isTurn).map(turnOf);

function lastEntry(stream: string, isWanted: (entry: Entry) => boolean): Entry | undefined {
  try {
    return readLatest(stream, (entries) => entries.some(isWanted)).findLast(isWanted);
  } catch {
    return undefined;
  }
}

export function lastTurn(sessionId: string): RecordedTurn | undefined {
  const entry = lastEntry(sessionStream(sessionId), isTurn);
  return entry && turnOf(entry);
}

/** A turn has ended, and the prompt hook has recorded nothing since. */
export const awaitsPrompt = (sessionId: string): boolean =>
  lastEntry(sessionStream(sessionId), ({ type }) => type === "turn" || type === "prompt")?.type === "turn";

/** The session of the project in which the hook last graded a turn. `isWanted` is given the entry's host, or "". */
export function latestSession(project: string, isWanted = (_host: string) => true): string | undefined {
  const isSession = ({ type, host }: Entry) => type === "session" && isWanted(textOf(host));
  return textOf(lastEntry(projectStream(project, "sessions"), isSession)?.session) || undefined;
}
