// Edits that leave the user's bytes alone. The library's own `modify` lays out the neighbouring lines afresh.
import { createScanner, type Node } from "jsonc-parser";
import { parseJsoncTree, withPlainSpaces } from "./jsonc.ts";

/** A value's place in a text. An object's member starts at its key. */
export interface JsonSpan {
  readonly start: number;
  readonly end: number;
  readonly key?: string;
  readonly items: readonly JsonSpan[];
}

function toSpan({ type, offset, length, children = [] }: Node): JsonSpan {
  const [key, value] = type === "property" ? children : [];
  return {
    start: offset,
    end: offset + length,
    key: key?.value,
    items: (value ? (value.children ?? []) : children).map(toSpan),
  };
}

/** Where everything is, in a text that holds a value. */
export function spansOf(text: string): JsonSpan {
  const tree = parseJsoncTree(text);
  if (!tree) throw new Error("The text holds no JSON value.");
  return toSpan(tree);
}

/** The last member of that name, which is the one that a JSON reader keeps. */
export const memberOf = (object: JsonSpan | undefined, key: string): JsonSpan | undefined =>
  object?.items.findLast((item) => item.key === key);

function commaAfter(text: string, { end }: JsonSpan): number | undefined {
  const scanner = createScanner(withPlainSpaces(text), true);
  scanner.setPosition(end);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** Replaces a stretch of a text. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export const applied = (to: string, { start, end, text }: Splice): string => to.slice(0, start) + text + to.slice(end);

/** The one splice that turns `from` into `to`. */
export function spliceBetween(from: string, to: string): Splice {
  const most = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < most && from[head] === to[head]) head += 1;
  while (head + tail < most && from.at(-1 - tail) === to.at(-1 - tail)) tail += 1;
  return { start: head, end: from.length - tail, text: to.slice(head, to.length - tail) };
}

export const lineEndOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");

/** Where the white space before an offset starts. */
const blankFrom = (text: string, offset: number): number => text.slice(0, offset).trimEnd().length;

function marginAt(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf("\n", offset) + 1, offset);
  return line.slice(0, line.length - line.trimStart().length);
}

/** One level of the file's indentation: "" for a file on one line. */
function indentOf(text: string): string {
  const root = spansOf(text);
  const [first] = root.items;
  if (!first) return "  ";
  return text.slice(root.start, root.end).includes("\n") ? marginAt(text, first.start) || "  " : "";
}

/** Adds a last item to an array, or with a key to an object, laid out like the file. No other byte changes. */
export function appendTo(text: string, container: JsonSpan, value: unknown, key?: string): string {
  const [indent, lineEnd, last] = [indentOf(text), lineEndOf(text), container.items.at(-1)];
  const outer = marginAt(text, container.start);
  const hasOwnLine = last && text.slice(blankFrom(text, last.start), last.start).includes("\n");
  const newLine = indent && lineEnd + (hasOwnLine ? marginAt(text, last.start) : outer + indent);
  const label = key === undefined ? "" : `${JSON.stringify(key)}:${indent && " "}`;
  const item = newLine + label + JSON.stringify(value, null, indent).split("\n").join(newLine);
  if (last) return applied(text, { start: last.end, end: last.end, text: `,${item}` });

  const close = container.end - 1;
  const hasBreak = text.slice(blankFrom(text, close), close).includes("\n");
  // After the last comment inside it, but never on the line of one that runs to the line's end.
  const at = indent && hasBreak ? blankFrom(text, close) : close;
  return applied(text, { start: at, end: at, text: item + (indent && !hasBreak ? lineEnd + outer : "") });
}

/** Puts a value in the place of an array's item, laid out like the file. */
export function replaceIn(text: string, { start, end }: JsonSpan, value: unknown): string {
  const lines = JSON.stringify(value, null, indentOf(text)).split("\n");
  return applied(text, { start, end, text: lines.join(lineEndOf(text) + marginAt(text, start)) });
}

/** Takes out an item, its comma and the white space before it. Comments around it stay. */
export function removeFrom(text: string, container: JsonSpan, item: JsonSpan): string {
  const comma = commaAfter(text, container.items[container.items.indexOf(item) - 1] ?? item);
  const blank = blankFrom(text, item.start);
  const followsComment = !",[{".includes(text.charAt(blank - 1));
  const cuts = [{ start: followsComment ? item.start : blank, end: item.end, text: "" }];
  if (comma !== undefined) cuts.push({ start: comma, end: comma + 1, text: "" });
  return cuts.sort((a, b) => b.start - a.start).reduce(applied, text);
}
