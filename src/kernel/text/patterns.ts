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
