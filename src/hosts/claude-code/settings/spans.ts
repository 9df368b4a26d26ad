/** A value's place in a text. An object's member starts at its key. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly key?: string;
  /** The offset of the comma after it, if there is one. */
  readonly comma?: number;
  readonly items: readonly Span[];
}

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const COMMENT = String.raw`//[^\r\n]*|/\*[^]*?\*/`;
const TOKEN = new RegExp(String.raw`${STRING}|${COMMENT}|[\w.+-]+|\S`, "g");

const tokensOf = (text: string) => [...text.matchAll(TOKEN)].map((match) => ({ text: match[0], at: match.index ?? 0 }));

/** Where everything is, in a text that `parseJsonc` accepts. */
export function spansOf(text: string): Span {
  const tokens = tokensOf(text).filter((token) => !token.text.startsWith("/"));
  let next = 0;
  const peek = (ahead = 0) => tokens[next + ahead] ?? { text: "}", at: text.length };

  function value(): Span {
    const start = peek().at;
    const key = peek(1).text === ":" ? String(JSON.parse(peek().text)) : undefined;
    if (key !== undefined) next += 2;
    const items: Span[] = [];
    if ("{[".includes(peek().text)) {
      next += 1;
      while (!"}]".includes(peek().text)) items.push(value());
    }
    const end = peek().at + peek().text.length;
    const comma = peek(1).text === "," ? peek(1).at : undefined;
    next += comma === undefined ? 1 : 2;
    return { start, end, key, comma, items };
  }

  return value();
}

/** The last member of that name, which is the one that a JSON reader keeps. */
export const memberOf = (object: Span | undefined, key: string): Span | undefined =>
  object?.items.findLast((item) => item.key === key);

/** The first thing that JSON with comments allows and plain JSON does not. */
export function firstExtension(text: string): string | undefined {
  const tokens = tokensOf(text);
  const isTrailing = (index: number) => tokens[index]?.text === "," && "}]".includes(tokens[index + 1]?.text ?? "");
  const found = tokens.find((token, index) => token.text.startsWith("/") || isTrailing(index));
  const line = text.slice(0, found?.at).split("\n").length;
  return found && `${found.text === "," ? "a trailing comma" : "a comment"} on line ${line}`;
}
