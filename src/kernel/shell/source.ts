// What the parsers of both dialects share: a place in a text, and limits on how much of it is read.
import type { Dialect, Script } from "./syntax.ts";

const MAX_NESTING = 32;
const LIMITS = { commands: 1000, words: 10_000 };

export class OverLimit extends Error {}

export interface Source {
  readonly text: string;
  at: number;
  depth: number;
  /** What has been read so far, here and in any `bash -c` around it. */
  readonly used: { commands: number; words: number };
  /** Parses another text, within the same limits. */
  readonly parse: (text: string, dialect: Dialect, depth: number) => Script;
}

export function spend({ used }: Source, what: keyof typeof LIMITS): void {
  if (++used[what] > LIMITS[what]) throw new OverLimit();
}

export function descend(source: Source): void {
  if (++source.depth > MAX_NESTING) throw new OverLimit();
}

/** Moves past what a sticky pattern matches here, and returns it. */
export function take(source: Source, pattern: RegExp): string {
  const { text, at } = source;
  pattern.lastIndex = at;
  if (!pattern.test(text)) return "";
  source.at = pattern.lastIndex;
  return text.slice(at, source.at);
}

/** The text up to the next `close`, which is skipped. An unclosed quote runs to the end. */
export function until(source: Source, close: string): string {
  const found = source.text.indexOf(close, source.at);
  const text = source.text.slice(source.at, found === -1 ? undefined : found);
  source.at = found === -1 ? source.text.length : found + close.length;
  return text;
}
