import { oneLine } from "./strings.ts";

const MAX_DEPTH = 64;
const SPACE = /\s+|\/\/[^\r\n]*/y;
const STRING = String.raw`"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"`;
const TOKEN = new RegExp(String.raw`${STRING}|[\w.+-]+|[^]`, "y");

export type Parsed = { readonly value: unknown } | { readonly error: string };

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? "";
}

/** The offset of the next thing that is neither white space nor a comment. */
function skipBlanks(text: string, from: number): number {
  for (let offset = from; ; ) {
    const end = text.startsWith("/*", offset) ? text.indexOf("*/", offset + 2) : -1;
    const next = end === -1 ? offset + matchAt(SPACE, text, offset).length : end + 2;
    if (next === offset) return offset;
    offset = next;
  }
}

/** JSON with comments and trailing commas. An error names its line. Text with no value in it gives `undefined`. */
export function parseJsonc(text: string): Parsed {
  let [start, token] = [0, ""];

  function advance(): void {
    start = skipBlanks(text, start + token.length);
    token = matchAt(TOKEN, text, start);
  }

  function fail(expected: string): never {
    const line = text.slice(0, start).split("\n").length;
    const found = token ? oneLine(matchAt(/[^\r\n]{1,40}/y, text, start), 24) : "the end of the file";
    throw new SyntaxError(`line ${line}: expected ${expected}, found ${found}`);
  }

  function take(mark: string): boolean {
    if (token !== mark) return false;
    advance();
    return true;
  }

  function scalar(expected: string): unknown {
    try {
      const value: unknown = JSON.parse(token);
      advance();
      return value;
    } catch {
      return fail(token.length > 1 && token.startsWith('"') ? "each backslash to be doubled" : expected);
    }
  }

  function itemsUntil<T>(close: string, item: () => T): T[] {
    const items: T[] = [];
    while (!take(close)) {
      items.push(item());
      if (!take(",") && token !== close) fail(`a comma or ${close}`);
    }
    return items;
  }

  function member(depth: number): [string, unknown] {
    const expected = "a key in double quotes";
    const key = token.startsWith('"') ? String(scalar(expected)) : fail(expected);
    return take(":") ? [key, value(depth)] : fail("a colon");
  }

  function value(depth: number): unknown {
    if (depth > MAX_DEPTH) fail(`at most ${MAX_DEPTH} levels of nesting`);
    if (take("[")) return itemsUntil("]", () => value(depth + 1));
    return take("{") ? Object.fromEntries(itemsUntil("}", () => member(depth + 1))) : scalar("a value");
  }

  try {
    advance();
    const whole = token ? value(0) : undefined;
    return token ? fail("the end of the file") : { value: whole };
  } catch (error) {
    return { error: (error as Error).message };
  }
}
