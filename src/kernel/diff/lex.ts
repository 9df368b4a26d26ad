import type { Hunk } from "./change.ts";
import type { Syntax } from "./languages.ts";

export interface Line {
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

function lex(texts: readonly string[], syntax: Syntax): { code: string; bare: string }[] {
  const special = /["'`/#<=-]/g;
  let open = openAtStart(texts, syntax);
  let continued = false;
  return texts.map((text) => {
    let [code, bare, at] = ["", "", 0];
    const keep = (end: number, hidden = false): void => {
      code += text.slice(at, end);
      bare += hidden ? "_".repeat(end - at) : text.slice(at, end);
      at = end;
    };
    while (at < text.length) {
      if (open) {
        const end = closeOf(text, at, open);
        if (open.prose) at = end === -1 ? text.length : end + open.close.length;
        else keep(end === -1 ? text.length : end, true);
        if (end === -1) break;
        if (!open.prose) keep(end + open.close.length);
        open = undefined;
        continue;
      }
      special.lastIndex = at;
      keep(special.exec(text)?.index ?? text.length);
      const token = at < text.length ? tokenAt(text, at, syntax, continued) : "comment";
      if (token === "comment") break;
      if (typeof token === "number") keep(at + token);
      else {
        open = token[1];
        if (open.prose && open.close.length === 3 && DOC_PREFIX.test(code)) [code, bare] = ["", ""];
        if (open.prose) at += token[0].length;
        else keep(at + token[0].length);
      }
    }
    if (open && !open.prose && !syntax.fences.includes(open.close)) open = undefined;
    if (bare.trim()) continued = "(,=[".includes(bare.trimEnd().slice(-1));
    return { code, bare };
  });
}

/** The hunk's lines as they were ("-") or as they are ("+"). */
export function sideOf(hunk: Hunk, sign: "-" | "+", syntax: Syntax = PLAIN): Line[] {
  const marked = hunk.lines.filter((line) => line[0] === sign || line[0] === " ");
  const texts = marked.map((line) => line.slice(1));
  const start = sign === "-" ? hunk.oldStart : hunk.newStart;
  return lex(texts, syntax).map(({ code, bare }, index) => ({
    text: texts[index] ?? "",
    code,
    bare,
    number: start + index,
    indent: Math.max(0, texts[index]?.search(/\S/) ?? 0),
    changed: marked[index]?.[0] === sign,
  }));
}

export const IMPORT =
  /^\s{0,80}(?:import\b[^(]|import \($|from \S{1,200} import\b|(?:pub )?use [\w\\{]|using [\w.]{1,200};|#include\b|require(?:_relative|_once)?[ (]['"]|alias [A-Z]|library\(|(?:const|let|var) [^=]{1,200}= ?require\(|\} from ['"])/;
