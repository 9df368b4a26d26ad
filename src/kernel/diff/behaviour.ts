import type { FileChange } from "./change.ts";
import { type Syntax, syntaxOf } from "./languages.ts";
import { IMPORT, type Line, sideOf } from "./lex.ts";

/** Comments that a compiler or the kernel obeys. */
const DIRECTIVE = /^[+-](?:\/\/go:|\/\/ \+build|#!\/|\/\/\/ <reference)/;

/** One line as a formatter cannot change it. Spaces inside strings stay. */
function squeezed({ code, bare }: Line, groups: boolean[]): string {
  const end = bare.trimEnd().length - 1;
  let text = "";
  for (let at = 0; at <= end; at++) {
    const char = bare[at] ?? "";
    if ("([{".includes(char)) {
      // Brackets that only let an expression run over several lines.
      const wraps = char === "(" && at === end && (at === 0 || bare[at - 1] === " ");
      groups.push(wraps);
      if (wraps) continue;
    } else if (")]}".includes(char) && groups.pop()) continue;
    if (char !== " " && char !== "\t" && !(char === ";" && at === end)) text += char === "'" ? '"' : code[at];
  }
  return text;
}

function essence(lines: readonly Line[], syntax: Syntax | undefined): string {
  const [imports, rest, groups]: [string[], string[], boolean[]] = [[], [], []];
  for (const line of lines) {
    const indent = syntax?.indented && groups.length === 0 ? `\n${line.indent} ` : "";
    const text = squeezed(line, groups);
    if (text) (IMPORT.test(line.code) && groups.length === 0 ? imports : rest).push(indent + text);
  }
  return [...imports.sort(), ...rest]
    .join("")
    .replace(/[,;](?=[)\]}\n]|$)/g, "")
    .replace(/\((\w{1,60})\)=>/g, "$1=>");
}

const MAX_LINE = 2000;
const known = new WeakMap<FileChange, boolean>();

function differs({ path, hunks }: FileChange): boolean {
  const isBeyondDoubt = (line: string) => DIRECTIVE.test(line) || (line.length > MAX_LINE && line[0] !== " ");
  const side = (sign: "-" | "+") =>
    essence(
      hunks.flatMap((hunk) => sideOf(hunk, sign, syntaxOf(path))),
      syntaxOf(path),
    );
  return hunks.some(({ lines }) => lines.some(isBeyondDoubt)) || side("-") !== side("+");
}

/** False when only comments, docstrings, blank lines, the order of imports or the layout changed. */
export function changesBehaviour(change: FileChange): boolean {
  if (change.opaque || change.status === "renamed" || change.status === "deleted") return true;
  if (!known.has(change)) known.set(change, differs(change));
  return known.get(change) === true;
}
