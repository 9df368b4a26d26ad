// What is kept of an edit once its text is dropped.
import type { FileEdit } from "../model/facts.ts";
import type { FileChange } from "../model/file-change.ts";

const RUST_TEST = /#\[(?:cfg\((?:all\()?test|(?:\w{1,40}(?:::|_))?test\b)|\bassert(?:_\w{1,12})?!/;
/** Stands for a change of unknown extent. */
const UNKNOWN_SIZE = 50;

/** The sum of a hash of each word and sign. Text that both sides of an edit quote drops out of their difference. */
function weighTokens(line: string): number {
  let [sum, word] = [0, 0];
  for (let at = 1; at <= line.length; at++) {
    const unit = line.charCodeAt(at) || 0;
    const letter = unit | 0x20;
    if ((letter >= 0x61 && letter <= 0x7a) || (unit >= 0x30 && unit <= 0x39) || unit === 0x5f || unit > 0x7f) {
      word = Math.imul(word ^ unit, 0x01000193) ^ (word >>> 15);
      continue;
    }
    sum += (word >>> 8) + (unit > 0x20 ? Math.imul(unit, 0x9e3779b1) >>> 8 : 0);
    word = 0;
  }
  return sum;
}

/** For an edit that only reorders or indents, whose tokens weigh the same on both sides. */
function weighOrder(lines: readonly string[]): number {
  let hash = 0;
  for (const line of lines)
    for (let at = 1; at < line.length; at++) hash = (Math.imul(hash, 31) + line.charCodeAt(at)) | 0;
  return hash >>> 8;
}

const STRING_OR_COMMENT = /[a-z]?(["'`])(?:(?!\1)[^\\]|\\.){0,400}\1|(?:\/\/|# ).*|[\s,]/g;
/** A line of a docstring or of markup's text, as far as one line can tell. */
const SENTENCE = /^[^=;{}]{0,40}?(?:\b[A-Za-z]{2,20}[,.]? ){4}[^=;{}]*$/;
const KEYWORD = /^\s*(?:if|elif|for|while|return|assert|not|and|or|from|import|raise|unless)\b/;
const MAX_TEXT_LINES = 60;

function keepCode(side: readonly string[]): string {
  const lines = side.map((line) => line.slice(1, 400)).filter((line) => KEYWORD.test(line) || !SENTENCE.test(line));
  return lines.map((line) => line.replace(STRING_OR_COMMENT, "")).join("");
}

type Measure = Pick<FileEdit, "size" | "shift" | "inTests" | "onlyRemoves" | "onlyText">;

export function measureChange({ path, status, hunks, opaque }: FileChange): Measure {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const [removed, added] = [lines.filter((line) => line[0] === "-"), lines.filter((line) => line[0] === "+")];
  const isSubstitution = opaque && removed.length > 0;
  if (status === "added") return { size: added.length };
  if (status === "deleted") return { size: UNKNOWN_SIZE, onlyRemoves: true };
  if (status !== "modified" || (opaque && !isSubstitution)) return { size: UNKNOWN_SIZE };

  const weigh = (side: readonly string[]) => side.reduce((sum, line) => sum + weighTokens(line), 0);
  const size = removed.length + added.length;
  const inTests = path.endsWith(".rs") && hunks.every((hunk) => hunk.lines.some((line) => RUST_TEST.test(line)));
  return {
    size,
    shift: weigh(added) - weigh(removed) || weighOrder(added) - weighOrder(removed),
    inTests: inTests || undefined,
    onlyRemoves:
      (added.length <= 1 && added.every((line) => removed.slice(1).includes(`-${line.slice(1)}`))) || undefined,
    onlyText: (size <= MAX_TEXT_LINES && keepCode(removed) === keepCode(added)) || undefined,
  };
}

/** Edits of one file, as one. `last` is the latest of them. */
export const joinEdits = (edits: readonly FileEdit[], last: FileEdit): FileEdit => ({
  ...last,
  size: edits.reduce((sum, { size }) => sum + size, 0),
  shift: edits.every(({ shift }) => shift !== undefined)
    ? edits.reduce((sum, { shift = 0 }) => sum + shift, 0)
    : undefined,
  inTests: edits.every(({ inTests }) => inTests) || undefined,
  onlyRemoves: edits.every(({ onlyRemoves }) => onlyRemoves) || undefined,
  onlyText: edits.every(({ onlyText }) => onlyText) || undefined,
});
