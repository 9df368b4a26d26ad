// In code mode the model writes JavaScript that calls its tools. This finds the calls, and never runs the script.
import type { JsonObject } from "../../../kernel/text/json.ts";

export interface ScriptCall {
  readonly name: string;
  /** The arguments that are plain values, or names of them. One that is not an object is under `input`. */
  readonly args: JsonObject;
}

interface Token {
  /** Empty for a string or a number. */
  readonly code: string;
  /** Absent for a template that has a part which only running the script would give. */
  readonly value?: string | number;
}

type Constants = Map<string, Token["value"]>;

const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|([\s\S]))/gi;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", "\n": "" };
const TEMPLATE_PART = /\\[\s\S]|\$\{(?:([\w$]{1,80})\})?/g;
const VALUE_ENDS = new Set([",", ";", "}", ")", "const", "let", "var", "await", "text"]);

export const unescapeString = (text: string): string =>
  text.replace(ESCAPE, (_, point, unit, byte, char) =>
    char ? (ESCAPED[char] ?? char) : String.fromCodePoint(Number.parseInt(point ?? unit ?? byte, 16)),
  );

function findClosingQuote(source: string, start: number, quote: string): number {
  let at = start;
  // A quote inside a regular expression opens no string, so it must not swallow the lines after it.
  const stop = quote === "`" ? quote : "\n";
  while (at < source.length && source[at] !== quote && source[at] !== stop) at += source[at] === "\\" ? 2 : 1;
  return at;
}

function fillTemplate(body: string, constants: Constants, raw: boolean): string | undefined {
  let known = true;
  const filled = body.replace(TEMPLATE_PART, (part, name) => {
    if (part[0] === "\\") return part;
    const value = constants.get(name);
    known &&= value !== undefined;
    return raw ? String(value) : String(value).replaceAll("\\", "\\\\");
  });
  if (!known) return undefined;
  return raw ? filled : unescapeString(filled);
}

const spell = (tokens: readonly Token[], from: number, count: number): string =>
  tokens
    .slice(Math.max(0, from), from + count)
    .map(({ code }) => code || "_")
    .join("");

/** A name has a value when the script sets it once, to a literal. */
function noteAssignment(tokens: readonly Token[], next: string, constants: Constants): void {
  const [name, equals, literal] = tokens.slice(-3);
  if (!name || equals?.code !== "=" || !literal) return;
  constants.set(name.code, VALUE_ENDS.has(next) && !constants.has(name.code) ? literal.value : undefined);
}

function tokenise(source: string, constants: Constants): Token[] {
  const tokens: Token[] = [];
  const next = /\/\/[^\n]*|\+=|[\w$]+|\S/g;
  for (let found = next.exec(source); found; found = next.exec(source)) {
    const [code] = found;
    if (code.startsWith("//")) continue;
    noteAssignment(tokens, code, constants);
    if (code === "+=") constants.set(tokens.at(-1)?.code ?? "", undefined);
    if (!"\"'`".includes(code)) {
      tokens.push(/^\d+$/.test(code) ? { code: "", value: Number(code) } : { code });
      continue;
    }
    const end = findClosingQuote(source, next.lastIndex, code);
    const body = source.slice(next.lastIndex, end);
    const raw = spell(tokens, tokens.length - 3, 3) === "String.raw";
    if (raw) {
      tokens.length -= 3;
      constants.delete(tokens.at(-2)?.code ?? "");
    }
    tokens.push({ code: "", value: code === "`" ? fillTemplate(body, constants, raw) : unescapeString(body) });
    next.lastIndex = end + 1;
  }
  return tokens;
}

function readValue(tokens: readonly Token[], at: number, constants: Constants): Token["value"] {
  const token = tokens[at];
  if (!token || !VALUE_ENDS.has(tokens[at + 1]?.code ?? ";")) return undefined;
  return token.code ? constants.get(token.code) : token.value;
}

/** No tool has an argument that matters further in than this. */
const MAX_ARGUMENT_TOKENS = 200;

function readArguments(tokens: readonly Token[], start: number, constants: Constants): JsonObject {
  if (tokens[start]?.code !== "{") return { input: readValue(tokens, start, constants) };
  const args = new Map<unknown, unknown>();
  let depth = 0;
  for (const [offset, { code }] of tokens.slice(start, start + MAX_ARGUMENT_TOKENS).entries()) {
    if (/^[{[(]$/.test(code)) depth += 1;
    if (/^[}\])]$/.test(code)) depth -= 1;
    if (depth === 0) break;
    if (depth > 1 || (code !== "{" && code !== ",")) continue;
    const key = start + offset + 1;
    const value = readValue(tokens, tokens[key + 1]?.code === ":" ? key + 2 : key, constants);
    args.set(tokens[key]?.code || tokens[key]?.value, value);
  }
  return Object.fromEntries(args);
}

/** In the order in which they are written. */
export function findScriptCalls(source: string): ScriptCall[] {
  const constants: Constants = new Map();
  const tokens = tokenise(source, constants);
  return tokens.flatMap(({ code }, at) => {
    if (code !== "tools" || tokens[at + 1]?.code !== ".") return [];
    const args = tokens[at + 3]?.code === "(" ? readArguments(tokens, at + 4, constants) : {};
    return [{ name: tokens[at + 2]?.code ?? "", args }];
  });
}
