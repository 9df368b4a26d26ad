// The spend entries of the ledger. Every later release must read them: docs/state.md describes the format.

import type { Amounts } from "../../kernel/policy/budget.ts";
import { addCall, type Call, CallMark, type Calls, merge, TOKEN_KINDS } from "../../kernel/spend/call.ts";
import { DAY_MS } from "../../kernel/text/duration.ts";
import { type JsonObject, listOf, numberOf, objectOf, textOf } from "../../kernel/text/json.ts";
import { mainCheckout } from "../project/worktrees.ts";
import {
  append,
  dayStream,
  dayStreams,
  type Entry,
  readEntries,
  readLatest,
  readTypes,
  sessionStream,
  sharedStream,
} from "./streams.ts";

const SPEND = "spend";
const EXTENSIONS = "extensions";
const REACHED = "reached";
const STORED_MARKS = ["fast", "us", "placeholder", "searched", "otherProvider"] as const;

export interface Owner {
  readonly project: string;
  readonly sessionId: string;
}

/** An entry with no host is the default host's. */
interface Hosted {
  readonly host?: { readonly id: string };
}

function stored(call: Call): JsonObject {
  const { at, model, agent, webSearches, usd } = call;
  const [id, request] = call.name ? [call.name, call.id] : [call.id, ""];
  const counts = TOKEN_KINDS.map((kind) => [kind, call[kind]]);
  const marks = STORED_MARKS.map((name) => [name, Boolean(call.marks & CallMark[name])]);
  const fields = [...Object.entries({ id, request, at, model, agent, webSearches, usd }), ...counts, ...marks];
  return Object.fromEntries(fields.filter(([, value]) => value));
}

function restored(value: unknown): Call {
  const call = objectOf(value);
  const count = (name: string) => Math.max(0, numberOf(call[name]));
  return {
    id: textOf(call.request) || textOf(call.id),
    name: textOf(call.request) && textOf(call.id),
    at: count("at"),
    model: textOf(call.model),
    agent: textOf(call.agent),
    marks: STORED_MARKS.reduce((marks, name) => marks | (call[name] === true ? CallMark[name] : 0), 0),
    webSearches: count("webSearches"),
    input: count("input"),
    output: count("output"),
    cacheRead: count("cacheRead"),
    cacheWrite5m: count("cacheWrite5m"),
    cacheWrite1h: count("cacheWrite1h"),
    ...(count("usd") > 0 && { usd: count("usd") }),
  };
}

export const callsOfEntry = (entry: Entry): Call[] => (entry.type === SPEND ? listOf(entry.calls).map(restored) : []);

/** The files that hold spend from `since` on; with no project, every project's. */
export const spendStreams = (project: string | undefined, since: number): string[] => dayStreams(project, SPEND, since);

function unrecorded(stream: string, calls: readonly Call[]): Call[] {
  const known: Calls = new Map();
  for (const call of readEntries(stream).flatMap(callsOfEntry)) addCall(known, call);
  return calls.filter((call) => merge(known.get(call.id), restored(stored(call))) !== known.get(call.id));
}

/**
 * Whether the calls are now in the ledger. Readers count an id once, so a repeat is harmless; `reread` says that
 * repeats are likely (a cache was lost), and leaves them out to keep the files small.
 */
export function recordCalls(owner: Owner & Hosted, calls: readonly Call[], now: number, reread: boolean): boolean {
  const days = new Map<number, Call[]>();
  for (const call of calls) {
    if (call.marks & CallMark.inherited) continue;
    const dated = call.at > 0 && call.at <= now ? call : { ...call, at: now };
    const day = Math.floor(dated.at / DAY_MS) * DAY_MS;
    if (!days.get(day)?.push(dated)) days.set(day, [dated]);
  }
  try {
    return [...days].every(([day, all]) => {
      const stream = dayStream(owner.project, SPEND, day);
      const fresh = (reread ? unrecorded(stream, all) : all).map(stored);
      const entry = {
        type: SPEND,
        at: now,
        project: mainCheckout(owner.project),
        session: owner.sessionId,
        host: owner.host?.id,
        calls: fresh,
      };
      return fresh.length === 0 || append(stream, entry);
    });
  } catch {
    return false;
  }
}

export const UNRECORDED = "no-transcript";

/** Notes that a session is making requests which no file records. */
export const recordNoTranscript = (
  { project, sessionId, host }: Owner & Hosted,
  transcript: string,
  now: number,
): boolean =>
  append(dayStream(project, SPEND, now), {
    type: UNRECORDED,
    at: now,
    project,
    session: sessionId,
    host: host?.id,
    transcript,
  });

export interface Reached {
  readonly sessionId: string;
  readonly transcript: string;
}

/** Notes that a session was told of a reached ceiling, so that `extend` knows which one is meant. */
export const recordReached = (project: string, { sessionId, transcript }: Reached): boolean =>
  append(sharedStream(project, REACHED), { type: REACHED, session: sessionId, transcript });

/** The sessions that were last told so, newest first. */
export const lastReached = (project: string): Reached[] =>
  readLatest(sharedStream(project, REACHED), (entries) => entries.length > 0)
    .map(({ session, transcript }) => ({ sessionId: textOf(session), transcript: textOf(transcript) }))
    .reverse();

/** Raises ceilings by these amounts, the window's only `until` then. Whether that was recorded. */
export function recordExtension({ project, sessionId }: Owner, by: Amounts, now: number, until: number): boolean {
  const entry = { type: "extend", at: now };
  const forSession = { ...entry, usd: by.session, tokens: by.tokens };
  return (
    (by.session + by.tokens === 0 || append(sessionStream(sessionId), forSession)) &&
    (by.window === 0 || append(sharedStream(project, EXTENSIONS), { ...entry, usd: by.window, until }))
  );
}

const sumOf = (entries: readonly Entry[], field: string): number =>
  entries.reduce((sum, entry) => sum + (entry.type === "extend" ? Math.max(0, numberOf(entry[field])) : 0), 0);

/** An extension of the window lasts for one window, as long as it was then: a longer one brings back none that ended. */
export function windowExtension(project: string, since: number, now: number): number {
  const isCurrent = ({ at, until }: Entry) => at >= since && now <= (numberOf(until) || now);
  return sumOf(readEntries(sharedStream(project, EXTENSIONS)).filter(isCurrent), "usd");
}

/** What a session's own stream says: its extensions, and the keys of what it has been shown once. */
export function sessionRecord(sessionId: string): { usd: number; tokens: number; shown: string[] } {
  const entries = readTypes(sessionStream(sessionId), ["extend", "once"]);
  const shown = entries.filter(({ type }) => type === "once").map(({ key }) => textOf(key));
  return { usd: sumOf(entries, "usd"), tokens: sumOf(entries, "tokens"), shown };
}
