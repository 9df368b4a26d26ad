// Most of a transcript is tool output. This passes over it without parsing it.
const [OPEN, CLOSE] = [0x7b, 0x7d];

// A search is quickest when its first byte is rare, which a quote is not. JSON may spell a letter as \u006x or \u007x.
const SIGNS = ['usage"', '_boundary"', "\\u006", "\\u007"].map((sign) => Buffer.from(sign));

const HEAD_BYTES = 400;
/** A shorter line is searched as quickly as its head is read. */
const LONG_LINE_BYTES = 2000;
/** From the start of the line and past no object or list, so the key is known to be the row's own. */
const USER_ROW = /^\{(?:"\w+":(?:"[^"\\]*"|\w+),)*?"type":"user",/;

/** False only for a line that cannot report usage or a compaction, however it is ordered, spaced or escaped. */
export function mayHoldUsage(line: Buffer): boolean {
  // A line that was cut short is parsed, so that it is counted as skipped.
  if (line[0] !== OPEN || line[line.length - 1] !== CLOSE) return true;
  if (line.length > LONG_LINE_BYTES && USER_ROW.test(line.toString("latin1", 0, HEAD_BYTES))) return false;
  return SIGNS.some((sign) => line.includes(sign));
}
