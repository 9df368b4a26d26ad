// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to remove
const ESCAPES = /\x1b(?:\[[0-?]{0,64}[ -/]{0,8}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|\([A-Z0-9]|[@-_])?/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: as above, with the marks that reorder text on screen
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

export const stripEscapes = (text: string): string => (text.includes("\x1b") ? text.replace(ESCAPES, "") : text);

/** Untrusted text, made safe for a terminal. Tabs and line breaks stay. */
export const printable = (text: string): string => stripEscapes(text).replace(CONTROLS, "");

/** One printable line of at most `limit` characters. */
export function oneLine(text: string, limit: number): string {
  const head = text.length > limit * 8 ? text.slice(0, limit * 8) : text;
  // Made anew, since V8 keeps all of a large output alive for as long as a slice of it is held.
  const line = ` ${printable(head).replace(/\s+/g, " ")}`.trim();
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…` : line;
}

/** A UTF-16 unit as JSON may spell it. */
export const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A short, stable digest (53 bits, base 36). It tells things apart; it resists no attack, and loads no crypto module. */
export function digest(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x85ebca6b) ^ (high >>> 13);
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}
