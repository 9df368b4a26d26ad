import { stripEscapes } from "../kernel/text/strings.ts";

export const WIDTH = 80;
/** For a hook's text: a client wraps to a width of its own, and text wrapped twice is ragged. */
export const UNWRAPPED = Number.POSITIVE_INFINITY;

/**
 * Breaks text at spaces into lines of at most `width` columns, each behind `indent` (a string, or a count of spaces).
 * A longer word stays whole, so that a path can still be copied. Line breaks are kept.
 */
export function wrap(text: string, width = WIDTH, indent: string | number = ""): string[] {
  const margin = typeof indent === "number" ? " ".repeat(indent) : indent;
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    let [line, used] = ["", margin.length];
    for (const word of paragraph.split(" ").filter(Boolean)) {
      const columns = stripEscapes(word).length;
      if (line && used + 1 + columns > width) {
        lines.push(margin + line);
        [line, used] = ["", margin.length];
      }
      used += columns + (line ? 1 : 0);
      line = line ? `${line} ${word}` : word;
    }
    return [...lines, line && margin + line];
  });
}

/** A label with text beside it, which wraps under itself from `column` on. */
export function labelled(label: string, text: string, column: number): string[] {
  const [first = "", ...rest] = wrap(text, WIDTH, column);
  const gap = column - stripEscapes(label).length;
  return gap > 0 ? [`${label}${" ".repeat(gap)}${first.trimStart()}`.trimEnd(), ...rest] : [label, first, ...rest];
}
