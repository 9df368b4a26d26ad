import type { Hunk } from "../../model/file-change.ts";
import type { Syntax } from "./languages.ts";

export interface CodeLine {
  readonly text: string;
  /** Without comments and docstrings. */
  readonly code: string;
  /** As `code`, and as long, with the inside of each string replaced by "_". */
  readonly bare: string;
  readonly number: number;
  readonly indent: number;
  readonly changed: boolean;
}

const PLAIN: Syntax = { line: [], quotes: [], fences: [] };
const STARRED = /^\s{0,200}\*(?:\/|\s|$)/;
const DOC_PREFIX = /^\s{0,200}(?:[rRuU]|@(?:module|type)?doc (?:~[sS])?)?$/;
const CHARACTER = /^'(?:\\.|[^\\'])'/;
const PATTERN = /^\/(?:\\.|[^\\/]){1,200}\//;
const BEFORE_PATTERN = /[(,=:[!&|?] ?$/;

interface Open {
  readonly close: string;
  /** A comment or a docstring, rather than a value. */
  readonly prose: boolean;
}

/** A hunk can begin inside a comment or a docstring, and then the first delimiter in it is a closing one. */
function openAtStart(texts: readonly string[], syntax: Syntax): Open | undefined {
  if (syntax.block?.[0] === "/*" && STARRED.test(texts[0] ?? "")) {
    const end = texts.findIndex((text) => text.includes("*/"));
    if ((end === -1 ? texts : texts.slice(0, end)).every((text) => STARRED.test(text)))
      return { close: "*/", prose: true };
  }
  const at = syntax.indented && syntax.fences.length > 0 ? texts.findIndex((text) => text.includes('"""')) : -1;
  const [head = "", tail = "", ...more] = texts[at]?.split('"""') ?? [];
  if (at === -1 || more.length > 0 || /[^\s),]/.test(tail)) return undefined;
  const lead = head.trim() || (texts[at - 1]?.trim() ?? ":");
  return /(?:[:=(,[]|(?:^|[\s(=])[rfbu]{1,2})$/.test(lead.slice(-4)) ? undefined : { close: '"""', prose: true };
}

function closeOf(text: string, from: number, { close, prose }: Open): number {
  for (let at = from; at < text.length; at++) {
    if (text.startsWith(close, at)) return at;
    if (text[at] === "\\" && !prose) at++;
  }
  return -1;
}

/** What starts at this point of a line: a comment to its end, something to be closed, or a number of plain characters. */
function tokenAt(text: string, at: number, syntax: Syntax, continued: boolean): "comment" | number | [string, Open] {
  const starts = (mark: string): boolean => text.startsWith(mark, at);
  if (syntax.block && starts(syntax.block[0])) return [syntax.block[0], { close: syntax.block[1], prose: true }];
  if (syntax.line.some(starts) && (text[at] !== "#" || !/[^\s;):]/.test(text[at - 1] ?? ""))) return "comment";
  const quote = syntax.fences.find(starts) ?? syntax.quotes.find(starts);
  if (quote) {
    const prose = quote.length === 3 && syntax.line[0] === "#" && !continued && DOC_PREFIX.test(text.slice(0, at));
    return [quote, { close: quote, prose }];
  }
  const isPattern = text[at] === "/" && BEFORE_PATTERN.test(text.slice(Math.max(0, at - 2), at));
  return (isPattern ? PATTERN : CHARACTER).exec(text.slice(at, at + 204))?.[0].length ?? 1;
}

const SPECIAL = /["'`/#<=-]/g;

/** What earlier lines leave for the next. */
interface Carried {
  open: Open | undefined;
  continued: boolean;
}

function lexLine(text: string, syntax: Syntax, carried: Carried): Pick<CodeLine, "code" | "bare"> {
  let { open } = carried;
  let code = "";
  let bare = "";
  // Code is copied in stretches, from here up to where a string's inside or a comment starts.
  let kept = 0;
  let at = 0;
  function flush(hidden = false): void {
    const stretch = text.slice(kept, at);
    code += stretch;
    bare += hidden ? "_".repeat(stretch.length) : stretch;
    kept = at;
  }
  function enter(mark: string, inside: Open): void {
    if (inside.prose) flush();
    if (inside.prose && inside.close.length === 3 && DOC_PREFIX.test(code)) [code, bare] = ["", ""];
    at += mark.length;
    if (inside.prose) kept = at;
    open = inside;
  }
  function leave(inside: Open): void {
    flush();
    const end = closeOf(text, at, inside);
    at = end === -1 ? text.length : end;
    if (!inside.prose) flush(true);
    if (end !== -1) [at, open] = [at + inside.close.length, undefined];
    if (inside.prose) kept = at;
  }
  while (at < text.length) {
    if (open) {
      leave(open);
      continue;
    }
    SPECIAL.lastIndex = at;
    at = SPECIAL.test(text) ? SPECIAL.lastIndex - 1 : text.length;
    const token = at < text.length ? tokenAt(text, at, syntax, carried.continued) : "comment";
    if (token === "comment") break;
    if (typeof token === "number") at += token;
    else enter(...token);
  }
  flush();
  carried.open = open && (open.prose || syntax.fences.includes(open.close)) ? open : undefined;
  const end = bare.trimEnd().slice(-1);
  if (end) carried.continued = "(,=[".includes(end);
  return { code, bare };
}

/** The hunk's lines as they were ("-") or as they are ("+"). */
export function sideOf(hunk: Hunk, sign: "-" | "+", syntax: Syntax = PLAIN): CodeLine[] {
  const marked = hunk.lines.filter((line) => line[0] === sign || line[0] === " ");
  const texts = marked.map((line) => line.slice(1));
  const start = sign === "-" ? hunk.oldStart : hunk.newStart;
  const carried = { open: openAtStart(texts, syntax), continued: false };
  return texts.map((text, index) => {
    const { code, bare } = lexLine(text, syntax, carried);
    const indent = text.length - text.trimStart().length;
    return {
      text,
      code,
      bare,
      number: start + index,
      indent: indent < text.length ? indent : 0,
      changed: marked[index]?.[0] === sign,
    };
  });
}

export const IMPORT =
  /^\s{0,80}(?:import\b[^(]|import \($|from \S{1,200} import\b|(?:pub )?use [\w\\{]|using [\w.]{1,200};|#include\b|require(?:_relative|_once)?[ (]['"]|alias [A-Z]|library\(|(?:const|let|var) [^=]{1,200}= ?require\(|\} from ['"])/;
