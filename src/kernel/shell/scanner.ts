import type { Dialect, Redirect, Script } from "./syntax.ts";

export interface Scanner {
  readonly text: string;
  readonly dialect: Dialect;
  at: number;
  depth: number;
  /** What has been read so far, here and in any `bash -c` around it. */
  readonly used: { commands: number; words: number };
  /** Heredocs that were opened on this line. Their bodies start on the next. */
  heredocs: { readonly redirect: Redirect; readonly delimiter: string }[];
  /** Parses a nested script up to its closing bracket. */
  readonly nested: () => Script;
}

const PLAIN = { posix: /[^\s;&|()<>'"`$\\]+/y, powershell: /[^\s;&|()<>'"`$]+/y };
const QUOTED = { posix: /[^"`$\\]+/y, powershell: /[^"`$]+/y };
const BLANKS = /(?:[^\S\n]|[\\`]\r?\n|#[^\n]*){1,64}/y;
const ENDS_WORD = /[\s;&|()<>]/;

/** Moves past what a sticky pattern matches here, and returns it. */
export function take(scanner: Scanner, pattern: RegExp): string {
  const { text, at } = scanner;
  pattern.lastIndex = at;
  if (!pattern.test(text)) return "";
  scanner.at = pattern.lastIndex;
  return text.slice(at, scanner.at);
}

export function skipBlanks(scanner: Scanner): void {
  while (take(scanner, BLANKS));
}

/** The text up to the next `close`, which is skipped. An unclosed quote runs to the end. */
function until(scanner: Scanner, close: string): string {
  const found = scanner.text.indexOf(close, scanner.at);
  const text = scanner.text.slice(scanner.at, found === -1 ? undefined : found);
  scanner.at = found === -1 ? scanner.text.length : found + close.length;
  return text;
}

function substitution(scanner: Scanner, found: Script[]): string {
  scanner.at += 2;
  found.push(scanner.nested());
  return "$(…)";
}

/** Reads one `$…`, backtick or escape. */
function special(scanner: Scanner, found: Script[], quoted: boolean): string {
  const { text, at, dialect } = scanner;
  if (text.startsWith("$((", at)) return `${until(scanner, "))")}))`;
  if (text.startsWith("$(", at)) return substitution(scanner, found);
  if (text.startsWith("${", at)) return `${until(scanner, "}")}}`;
  const [char, next = ""] = [text[at], text[at + 1]];
  scanner.at += 1;
  if (char === "$") return !quoted && next === "'" ? "" : char;
  if (char === "`" && dialect === "posix") return `\`${until(scanner, "`")}\``;
  scanner.at += next.length;
  if (next === "\n") return "";
  return quoted && char === "\\" && !'"`$\\'.includes(next) ? char + next : next;
}

function doubleQuoted(scanner: Scanner, found: Script[]): string {
  let text = "";
  while (scanner.at < scanner.text.length && scanner.text[scanner.at] !== '"') {
    text += take(scanner, QUOTED[scanner.dialect]) || special(scanner, found, true);
  }
  scanner.at += 1;
  return text;
}

/** The word that starts here, without its quotes. Nothing when an operator or the end is next. */
export function readWord(scanner: Scanner, found: Script[]): string | undefined {
  const { text, dialect } = scanner;
  const start = scanner.at;
  if (text.startsWith("<(", start) || text.startsWith(">(", start)) return substitution(scanner, found);
  if (dialect === "powershell" && (text.startsWith("@'", start) || text.startsWith('@"', start))) {
    scanner.at += 2;
    return until(scanner, `\n${text[start + 1]}@`);
  }
  let word = "";
  for (;;) {
    word += take(scanner, PLAIN[dialect]);
    const char = text[scanner.at];
    if (char === "(" && text[scanner.at - 1] === "=" && scanner.at > start) word += `${until(scanner, ")")})`;
    else if (char === undefined || ENDS_WORD.test(char)) return scanner.at > start ? word : undefined;
    else if (char === "'" || char === '"') {
      scanner.at += 1;
      word += char === "'" ? until(scanner, "'") : doubleQuoted(scanner, found);
    } else word += special(scanner, found, false);
  }
}

/** Moves past a newline, and past the bodies of the heredocs that were waiting for it. */
export function readNewline(scanner: Scanner): void {
  scanner.at += 1;
  for (const { redirect, delimiter } of scanner.heredocs.splice(0)) {
    const start = scanner.at;
    let end = scanner.text.length;
    while (scanner.at < scanner.text.length) {
      const lineStart = scanner.at;
      const line = until(scanner, "\n").trim();
      // Inside `$(…)`, bash also accepts the closing bracket on the delimiter's line.
      if (line !== delimiter && !line.startsWith(`${delimiter})`)) continue;
      if (line !== delimiter) scanner.at = scanner.text.indexOf(")", lineStart + delimiter.length);
      end = lineStart;
      break;
    }
    redirect.target = scanner.text.slice(start, end);
  }
}

const REDIRECT = /(?:[0-9*]|&)?(?:>>|>\||>&|>(?!\()|<<<|<<-?|<&?(?!\())/y;

export function readRedirect(scanner: Scanner, found: Script[]): Redirect | undefined {
  const operator = take(scanner, REDIRECT);
  if (!operator) return undefined;
  skipBlanks(scanner);
  const word = readWord(scanner, found) ?? "";
  if (operator.includes("<")) {
    const redirect: Redirect = { stream: operator.includes("<<") ? "text" : "in", target: word, append: false };
    if (/(?:^|[^<])<<-?$/.test(operator)) scanner.heredocs.push({ redirect, delimiter: word });
    return redirect;
  }
  const duplicates = operator.endsWith("&") && /^[\d-]$/.test(word);
  const both = /^[&*]/.test(operator) || (operator === ">&" && !duplicates);
  const stream = both ? "both" : /^[2-9]/.test(operator) ? "err" : "out";
  return { stream, target: duplicates ? `&${word}` : word, append: operator.includes(">>") };
}
