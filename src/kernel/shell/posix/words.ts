import { type Source, take, until } from "../source.ts";
import type { Redirect, Script } from "../syntax.ts";

export interface Scanner extends Source {
  /** Heredocs that were opened on this line. Their bodies start on the next. */
  heredocs: { readonly redirect: Redirect; readonly delimiter: string }[];
  /** Parses a nested script up to its closing bracket. */
  readonly nested: () => Script;
}

const PLAIN = /[^\s;&|()<>'"`$\\]+/y;
const QUOTED = /[^"`$\\]+/y;
const BLANKS = /(?:[^\S\n]|\\\r?\n|#[^\n]*){1,64}/y;
const ENDS_WORD = /[\s;&|()<>]/;

export function skipBlanks(scanner: Scanner): void {
  while (take(scanner, BLANKS));
}

function substitution(scanner: Scanner, found: Script[]): string {
  scanner.at += 2;
  found.push(scanner.nested());
  return "$(…)";
}

/** Reads one `$…`, backtick or escape. */
function special(scanner: Scanner, found: Script[], quoted: boolean): string {
  const { text, at } = scanner;
  if (text.startsWith("$((", at)) return `${until(scanner, "))")}))`;
  if (text.startsWith("$(", at)) return substitution(scanner, found);
  if (text.startsWith("${", at)) return `${until(scanner, "}")}}`;
  const [char, next = ""] = [text[at], text[at + 1]];
  scanner.at += 1;
  if (char === "$") return !quoted && next === "'" ? "" : char;
  if (char === "`") return `\`${until(scanner, "`")}\``;
  scanner.at += next.length;
  if (next === "\n") return "";
  return quoted && char === "\\" && !'"`$\\'.includes(next) ? char + next : next;
}

function doubleQuoted(scanner: Scanner, found: Script[]): string {
  let text = "";
  while (scanner.at < scanner.text.length && scanner.text[scanner.at] !== '"') {
    text += take(scanner, QUOTED) || special(scanner, found, true);
  }
  scanner.at += 1;
  return text;
}

/** The word that starts here, without its quotes. Nothing when an operator or the end is next. */
export function readWord(scanner: Scanner, found: Script[]): string | undefined {
  const { text } = scanner;
  const start = scanner.at;
  if (text.startsWith("<(", start) || text.startsWith(">(", start)) return substitution(scanner, found);
  let word = "";
  for (;;) {
    word += take(scanner, PLAIN);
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

const REDIRECT = /(?:[0-9]|&)?(?:>>|>\||>&|>(?!\()|<<<|<<-?|<&?(?!\())/y;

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
  const both = operator[0] === "&" || (operator === ">&" && !duplicates);
  const stream = both ? "both" : /^[2-9]/.test(operator) ? "err" : "out";
  return { stream, target: duplicates ? `&${word}` : word, append: operator.includes(">>") };
}
