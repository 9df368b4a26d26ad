// PowerShell's words: quotes, escapes, here-strings, variables and brackets.
import { type Source, take, until } from "../source.ts";
import type { Redirect, Script } from "../syntax.ts";

export interface Reader extends Source {
  /** Parses statements up to a closing bracket. */
  readonly nested: (closer: string) => Script;
}

export interface Word {
  /** Without its quotes. A variable is spelled as in a POSIX shell, and anything computed is `$(…)`. */
  readonly text: string;
  readonly form: "bare" | "string" | "variable" | "group" | "block";
  /** What its brackets hold. */
  readonly scripts: readonly Script[];
  /** As it was written. */
  readonly raw: string;
}

export const COMPUTED = "$(…)";

const BLANKS = /(?:[^\S\n]|`\r?\n|#[^\n]*){1,64}/y;
const PLAIN = /[^\s;&|(){}'"`$@]+/y;
const QUOTED = /[^"`$]+/y;
const HERE_STRING = /@['"][ \t]{0,40}\r?\n/y;
const VARIABLE = /\$(?:\{[^}\n]{1,80}\}|(?:(?:env|global|script|local):)?\w{1,64}|\?)|\$\(\$\w{1,64}\)/iy;
const REDIRECT = /[1-6*]?>(?:&[12]|>)?/y;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", "0": "" };
const SHARED_NAMES = /^(?:env:|(?:lastexitcode|home|pwd)$)/i;
const WINDOWS_PATH = /^(?:[A-Za-z]:|\.{1,2}|\$\{?\w{1,64}\}?|[\w-]{1,80}(?=\\\w[^|+?()[\]]{0,300}\.\w{1,8}(?:$|::)))\\/;

export function skipBlanks(reader: Reader): void {
  for (;;) {
    if (reader.text.startsWith("<#", reader.at)) until(reader, "#>");
    else if (!take(reader, BLANKS)) return;
  }
}

/** Names are the same in any case. The environment's are kept in upper case, and the script's own in lower. */
export function nameOf(variable: string): string {
  const name = variable.replace(/[${}()]/g, "");
  const bare = name.slice(name.indexOf(":") + 1);
  return SHARED_NAMES.test(name) ? bare.toUpperCase() : bare.toLowerCase();
}

function readBrackets(reader: Reader, scripts: Script[]): string {
  const isTable = reader.text.startsWith("@{", reader.at);
  const opener = take(reader, /[$@]?[({]/y);
  const body = reader.nested(opener.endsWith("(") ? ")" : "}");
  // A table's keys would read as commands.
  if (!isTable) scripts.push(body);
  return COMPUTED;
}

/** Reads one `$…` or escape. */
function readSpecial(reader: Reader, scripts: Script[]): string {
  const variable = take(reader, VARIABLE);
  if (variable) return /[{(]/.test(variable) ? `\${${nameOf(variable)}}` : `$${nameOf(variable)}`;
  if (reader.text.startsWith("$(", reader.at)) return readBrackets(reader, scripts);
  const [char = "", next = ""] = [reader.text[reader.at], reader.text[reader.at + 1]];
  reader.at += char === "`" ? 2 : 1;
  return char === "`" ? (ESCAPES[next] ?? next) : char;
}

/** A quote that is written twice stands for itself. */
function readQuoted(reader: Reader, scripts: Script[]): string {
  const quote = reader.text[reader.at];
  const parts: string[] = [];
  while (reader.text[reader.at] === quote) {
    reader.at += 1;
    parts.push(quote === "'" ? until(reader, "'") : readExpanding(reader, scripts));
  }
  return parts.join(quote);
}

function readExpanding(reader: Reader, scripts: Script[]): string {
  let text = "";
  while (reader.at < reader.text.length && reader.text[reader.at] !== '"')
    text += take(reader, QUOTED) || readSpecial(reader, scripts);
  reader.at += 1;
  return text;
}

/** Nothing at the end of the word. */
function readPart(reader: Reader, scripts: Script[]): string | undefined {
  const here = take(reader, HERE_STRING);
  if (here) {
    reader.at -= 1;
    return until(reader, `\n${here[1]}@`).slice(1).replaceAll("\r", "");
  }
  const ahead = reader.text.slice(reader.at, reader.at + 3);
  if (/^(?:$|[\s;&|)}]|`\r?\n)/.test(ahead)) return undefined;
  if (/^['"]/.test(ahead)) return readQuoted(reader, scripts);
  if (/^@?[({]/.test(ahead)) return readBrackets(reader, scripts);
  return take(reader, PLAIN) || readSpecial(reader, scripts);
}

function formOf(raw: string): Word["form"] {
  if (/^@?['"]/.test(raw)) return "string";
  if (/^[$@]?\(/.test(raw)) return "group";
  if (raw[0] === "{") return "block";
  return /^[$@]/.test(raw) ? "variable" : "bare";
}

/** The word that starts here. Nothing when an operator or the end is next. */
export function readWord(reader: Reader): Word | undefined {
  const start = reader.at;
  const scripts: Script[] = [];
  let text = "";
  for (let part = readPart(reader, scripts); part !== undefined; part = readPart(reader, scripts)) {
    text += part;
    // A block may follow its cmdlet with no space between them, as in `%{ … }`.
    if (reader.text[reader.at] === "{" && !text.endsWith("]")) break;
  }
  if (reader.at === start) return undefined;
  const raw = reader.text.slice(start, reader.at);
  const form = formOf(raw);
  const isPath = form === "bare" || WINDOWS_PATH.test(text);
  return { text: isPath ? text.replaceAll("\\", "/") : text, form, scripts, raw };
}

/** Streams 3 to 6 hold PowerShell's own messages, and none of a program's. */
export function readRedirects(reader: Reader): Redirect[] | undefined {
  const operator = take(reader, REDIRECT);
  if (!operator) return undefined;
  const isMerge = operator.includes("&");
  if (!isMerge) skipBlanks(reader);
  const target = isMerge ? operator.slice(-2) : (readWord(reader)?.text ?? "");
  if (/^[3-6]/.test(operator)) return [];
  const stream = operator[0] === "2" || isMerge ? "err" : operator[0] === "*" ? "both" : "out";
  return [{ stream, target, append: operator.includes(">>") }];
}
