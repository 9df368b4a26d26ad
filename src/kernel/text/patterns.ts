/** One expression that matches what any of these does. */
export const anyOf = (...patterns: readonly RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), patterns[0]?.flags);

const compiled = new Map<string, RegExp>();

/** For sources that are put together from constants: each is compiled on first use, and once. */
export function caseless(source: string): RegExp {
  const pattern = compiled.get(source) ?? new RegExp(source, "i");
  compiled.set(source, pattern);
  return pattern;
}

const escapeText = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The source of a group that matches any of these texts as written, and nothing when there are none. */
export const literals = (texts: readonly string[]): string => `(?:${texts.map(escapeText).join("|") || "(?!)"})`;
