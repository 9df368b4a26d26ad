// Much of a transcript is rows, and files' contents, that no check needs. These tests pass over them unparsed.

/** The bytes of one line. Node's Buffer is one. */
export interface RawLine {
  readonly length: number;
  indexOf(text: string, from?: number): number;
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

/** Without one of these, in any order or spacing, a row is neither an event nor a response. */
const MARKS = ['"message"', "queued_command", "hook_additional_context", '"model_call"'];
/** JSON may spell any letter, or "_", as an escape. */
const ESCAPES = ["\\u005", "\\u006", "\\u007"];

const holdsAny = (line: RawLine, texts: readonly string[], from = 0): boolean =>
  texts.some((text) => line.indexOf(text, from) !== -1);

/** False only for a row that changes neither the evidence nor the spend. `isAwaited` knows the calls whose results matter. */
export function mayMatter(line: RawLine, isAwaited: (callId: string) => boolean): boolean {
  // A line that was cut short is parsed, so that it is counted as skipped.
  if (line.length < SHORT_BYTES || line.toString("latin1", line.length - 1, line.length) !== "}") return true;
  const head = line.toString("latin1", 0, HEAD_BYTES);
  const [start, id] = RESULT.exec(head) ?? [];
  if (start && id) return isAwaited(id) || holdsAny(line, ['_use_id"', ...ESCAPES], start.length);
  return head.includes('"message"') || !ROW.test(head) || holdsAny(line, [...MARKS, ...ESCAPES]);
}
