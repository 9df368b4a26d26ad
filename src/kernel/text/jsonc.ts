import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { oneLine } from "./strings.ts";

const MAX_DEPTH = 64;
const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "a key in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a comma or }",
  CloseBracketExpected: "a comma or ]",
  EndOfFileExpected: "the end of the file",
  UnexpectedEndOfComment: "*/ to end the comment",
  UnexpectedEndOfString: "a closing quote",
  InvalidUnicode: "each backslash to be doubled",
  InvalidEscapeCharacter: "each backslash to be doubled",
  InvalidCharacter: "no tab or control character in a string",
  InvalidSymbol: "a value, or a key in double quotes",
};

export type Parsed = { readonly value: unknown } | { readonly error: string };

/** Text pasted from a web page is indented with no-break spaces. Every offset stays as it is. */
export const withPlainSpaces = (text: string): string => text.replace(/[^\S\r\n\t ]/g, " ");

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

/** Where everything is, in a text that `parseJsonc` accepts. */
export const parseJsoncTree = (text: string): Node | undefined => parseTree(withPlainSpaces(text), [], LENIENT);

function throwAtFirstError(text: string): void {
  let depth = 0;
  function fail(expected: string, offset: number): never {
    const [rest = ""] = text.slice(offset, offset + 40).split(/[\r\n]/);
    const found = oneLine(rest, 24) || "the end of the file";
    throw new SyntaxError(`line ${lineAt(text, offset)}: expected ${expected}, found ${found}`);
  }
  function enter(offset: number): void {
    if (++depth > MAX_DEPTH) fail(`at most ${MAX_DEPTH} levels of nesting`, offset);
  }
  const leave = () => depth--;
  visit(
    withPlainSpaces(text),
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError: (code, offset) => fail(EXPECTED[printParseErrorCode(code)] ?? "a value", offset),
    },
    LENIENT,
  );
}

/** Strings are read from the text itself, where their spaces are as typed. */
function readNode(text: string, { type, offset, length, children = [] }: Node): unknown {
  if (type !== "object" && type !== "array" && type !== "property")
    return JSON.parse(text.slice(offset, offset + length));
  const items = children.map((child) => readNode(text, child));
  return type === "object" ? Object.fromEntries(items as [string, unknown][]) : items;
}

/** JSON with comments and trailing commas. An error names its line. Text with no value in it gives `undefined`. */
export function parseJsonc(text: string): Parsed {
  if (text.includes("\0"))
    return { error: "it holds zero bytes, as UTF-16 with no byte order mark does. Save it as UTF-8" };
  try {
    throwAtFirstError(text);
    const tree = parseJsoncTree(text);
    return { value: tree && readNode(text, tree) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

/** The first comment or trailing comma, in a text that `parseJsonc` accepts. */
export function firstExtension(text: string): string | undefined {
  const errors: ParseError[] = [];
  parseTree(withPlainSpaces(text), errors, { disallowComments: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return undefined;
  if (text[first.offset] === "/") return `a comment on line ${lineAt(text, first.offset)}`;
  return `a trailing comma on line ${lineAt(text, text.lastIndexOf(",", first.offset))}`;
}
