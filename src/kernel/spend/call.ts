import { numberOf } from "../text/json.ts";

export interface Tokens {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite5m: number;
  cacheWrite1h: number;
}

export const TOKEN_KINDS = ["input", "output", "cacheRead", "cacheWrite5m", "cacheWrite1h"] as const;

const MAX_COUNT = 1e12;

/** A count from a transcript, which may hold anything. */
export const readCount = (value: unknown): number => Math.min(Math.max(Math.round(numberOf(value)), 0), MAX_COUNT);

/** The bits of `Call.marks`. */
export const CallMark = {
  fast: 1,
  us: 2,
  /** Copied from the session that this one was forked from. */
  inherited: 4,
  /** The output count is the stream's opening placeholder. */
  placeholder: 8,
  /** It called the WebSearch tool, whose own request is in no file. */
  searched: 16,
  /** It started a subagent. */
  delegated: 32,
  /** The client recorded its output, and not its input. */
  outputOnly: 64,
  /** Its model is of a provider that has no price list here. */
  otherProvider: 128,
} as const;

/** One billed model response. */
export interface Call extends Readonly<Tokens> {
  /** The same in every copy of the response, and in no other. */
  readonly id: string;
  /** What the server called it, which a relay may repeat. An early ledger's call has none, and holds that as its `id`. */
  readonly name?: string;
  /** Epoch milliseconds, or 0 when the row does not say. */
  readonly at: number;
  readonly model: string;
  /** The subagent's id, or "" for the main thread. */
  readonly agent: string;
  readonly marks: number;
  readonly webSearches: number;
  /** What the client says that it cost. Without a figure above 0, the price list decides. */
  readonly usd?: number;
}

export type Calls = Map<string, Call>;

/** A test for a call that an early ledger holds by its name alone, and that is among `calls` under its id as well. */
export function supersededIn(calls: readonly Call[]): (call: Call) => boolean {
  const names = new Set(calls.every(({ name }) => name) ? [] : calls.map(({ name }) => name));
  return ({ id, name }) => !name && names.has(id);
}

export const promptTokens = (of: Tokens): number => of.input + of.cacheRead + of.cacheWrite5m + of.cacheWrite1h;
export const totalTokens = (of: Tokens): number => promptTokens(of) + of.output;

// Each row of a response holds one content block, so these are seen on one row and hold for all.
const OF_ANY_ROW = CallMark.searched | CallMark.delegated;

/**
 * One response, from two sightings of it; `known` itself when `next` adds nothing.
 * Older clients write a placeholder count on a response's first rows, so the largest wins.
 */
export function merge(known: Call | undefined, next: Call): Call {
  if (!known) return next;
  const growth = totalTokens(next) + next.webSearches - totalTokens(known) - known.webSearches;
  if (growth > 0) return { ...next, at: known.at || next.at, marks: next.marks | (known.marks & OF_ANY_ROW) };
  const confirmed = growth === 0 && !(next.marks & CallMark.placeholder) ? CallMark.placeholder : 0;
  const marks = (known.marks & ~confirmed) | (next.marks & OF_ANY_ROW);
  return marks === known.marks ? known : { ...known, marks };
}

export function addCall(calls: Calls, call: Call): void {
  calls.set(call.id, merge(calls.get(call.id), call));
}

/** A call as the caches hold it: a third of the size, and as much quicker to parse. */
export type Packed = readonly [
  string,
  number,
  string,
  string,
  number,
  number,
  number,
  number,
  number,
  number,
  number,
  string,
  number?,
];

// biome-ignore format: the two orders are easier to compare like this
export const pack = ({ id, at, model, agent, marks, webSearches, input, output, cacheRead, cacheWrite5m, cacheWrite1h, name = "", usd }: Call): Packed =>
  [id, at, model, agent, marks, webSearches, input, output, cacheRead, cacheWrite5m, cacheWrite1h, name, ...(usd ? [usd] as const : [] as const)];

// biome-ignore format: as above
export const unpack = ([id, at, model, agent, marks, webSearches, input, output, cacheRead, cacheWrite5m, cacheWrite1h, name, usd]: Packed): Call =>
  ({ id, at, model, agent, marks, webSearches, input, output, cacheRead, cacheWrite5m, cacheWrite1h, name, ...(usd && { usd }) });
