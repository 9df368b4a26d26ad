import type { FileChange } from "../../model/file-change.ts";
import { byObject } from "../../text/memo.ts";
import { type Syntax, syntaxOf } from "./languages.ts";
import { type CodeLine, IMPORT, sideOf } from "./lex.ts";

/** Comments that a compiler or the kernel obeys. */
const DIRECTIVE = /^[+-](?:\/\/go:|\/\/ \+build|#!\/|\/\/\/ <reference)/;

/** One line as a formatter cannot change it. Spaces inside strings stay. */
function squeezed({ code, bare }: CodeLine, groups: boolean[]): string {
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

function essence(lines: readonly CodeLine[], syntax: Syntax | undefined): string {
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

/** The sum of a text's letters and digits, which no formatter or reordering changes. */
function weightOf(lines: readonly CodeLine[]): number {
  let sum = 0;
  for (const { code } of lines) {
    for (let at = 0; at < code.length; at++) {
      const unit = code.charCodeAt(at);
      if ((unit >= 0x61 && unit <= 0x7a) || (unit >= 0x41 && unit <= 0x5a) || (unit >= 0x30 && unit <= 0x39))
        sum += unit;
    }
  }
  return sum;
}

const differs = byObject(({ path, hunks }: FileChange): boolean => {
  const isBeyondDoubt = (line: string) => DIRECTIVE.test(line) || (line.length > MAX_LINE && line[0] !== " ");
  if (hunks.some(({ lines }) => lines.some(isBeyondDoubt))) return true;
  const syntax = syntaxOf(path);
  const side = (sign: "-" | "+") => hunks.flatMap((hunk) => sideOf(hunk, sign, syntax));
  const [before, after] = [side("-"), side("+")];
  return weightOf(before) !== weightOf(after) || essence(before, syntax) !== essence(after, syntax);
});

/** False when only comments, docstrings, blank lines, the order of imports or the layout changed. */
export function changesBehaviour(change: FileChange): boolean {
  return change.opaque || change.status === "renamed" || change.status === "deleted" || differs(change);
}
