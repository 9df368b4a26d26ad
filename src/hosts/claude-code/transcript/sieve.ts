// Much of a transcript is rows, and files' contents, that no check needs. These tests pass over them unparsed.

/** The bytes of one line. Node's Buffer is one. */
export interface RawLine {
  readonly length: number;
  readonly [index: number]: number;
  indexOf(bytes: Uint8Array, from: number): number;
  toString(encoding: "latin1", start: number, end: number): string;
}

// Parsing a short line costs no more than searching it.
const SHORT_BYTES = 400;
const HEAD_BYTES = 640;

// Matched from the start of the line, so each key is known to be at the depth that it seems.
const FLAT = String.raw`(?:"\w+":(?:"[^"\\]*"|\w+),)`;
const ROW = new RegExp(String.raw`^\{${FLAT}`);
const RESULT = new RegExp(
  String.raw`^\{${FLAT}*?"type":"user",${FLAT}*"message":\{${FLAT}*"content":\[\{"tool_use_id":"([\w-]+)","type":"tool_result",`,
);

const bytesOf = (text: string): Uint8Array => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

/** Without one of these, in any order or spacing, a row is no event, response or compaction. */
const MARKS = ['message"', "queued_command", "k_additional_context", 'model_call"', "compact_boundary"].map(bytesOf);
const ANOTHER_RESULT = bytesOf('_use_id"');
/** JSON may spell any letter, or "_", as an escape. */
const ESCAPE = bytesOf("u00");
const [FIVE, SEVEN, CLOSE] = [0x35, 0x37, 0x7d];

function escapesLetter(line: RawLine, from: number): boolean {
  for (let at = line.indexOf(ESCAPE, from); at !== -1; at = line.indexOf(ESCAPE, at + 1)) {
    const digit = line[at + ESCAPE.length] ?? 0;
    if (digit >= FIVE && digit <= SEVEN) return true;
  }
  return false;
}

const mayHold = (line: RawLine, marks: readonly Uint8Array[], from = 0): boolean =>
  marks.some((mark) => line.indexOf(mark, from) !== -1) || escapesLetter(line, from);

/** False only for a row that changes neither the evidence nor the spend. `isAwaited` knows the calls whose results matter. */
export function mayMatter(line: RawLine, isAwaited: (callId: string) => boolean): boolean {
  // A line that was cut short is parsed, so that it is counted as skipped.
  if (line.length < SHORT_BYTES || line[line.length - 1] !== CLOSE) return true;
  const head = line.toString("latin1", 0, HEAD_BYTES);
  const [start, id] = RESULT.exec(head) ?? [];
  if (start && id) return isAwaited(id) || mayHold(line, [ANOTHER_RESULT], start.length);
  return head.includes('"message"') || !ROW.test(head) || mayHold(line, MARKS);
}
