// Most of a transcript is tool output. These tests pass over it without parsing it.
const HEAD_BYTES = 512;
const LONG_LINE_BYTES = 2048;
const [OPEN, CLOSE] = [0x7b, 0x7d];

// Matched against the head of a line alone, and in only one way.
const FLAT_MEMBER = '"\\w+":(?:"[^"\\\\]*"|\\w+),';
const USER_ROW = new RegExp(`^\\{(?:${FLAT_MEMBER})*?"type":"user",`);

// A search is quickest when its first byte is rare, so this looks for the key's end and then at what precedes it.
const KEY_END = Buffer.from('ge"');
const [U, S, A] = [0x75, 0x73, 0x61];

function namesUsage(line: Buffer): boolean {
  for (let at = line.indexOf(KEY_END); at !== -1; at = line.indexOf(KEY_END, at + 1))
    if (line[at - 1] === A && line[at - 2] === S && line[at - 3] === U) return true;
  return false;
}

const ESCAPE = Buffer.from("\\u00");
const [SIX, SEVEN] = [0x36, 0x37];

/** JSON may spell any letter as \u006x or \u007x. */
function escapesLetter(line: Buffer): boolean {
  for (let at = line.indexOf(ESCAPE); at !== -1; at = line.indexOf(ESCAPE, at + 1))
    if (line[at + ESCAPE.length] === SIX || line[at + ESCAPE.length] === SEVEN) return true;
  return false;
}

const COMPACTED = Buffer.from('_boundary"');

/** False only for a line that cannot report usage or a compaction, however it is ordered, spaced or escaped. */
export function mayHoldUsage(line: Buffer): boolean {
  // A line that was cut short is parsed, so that it is counted as skipped.
  if (line[0] !== OPEN || line[line.length - 1] !== CLOSE) return true;
  if (line.length > LONG_LINE_BYTES && USER_ROW.test(line.toString("latin1", 0, HEAD_BYTES))) return false;
  return namesUsage(line) || line.includes(COMPACTED) || escapesLetter(line);
}
