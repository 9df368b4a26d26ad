import type { FileChange } from "../../model/file-change.ts";
import { parseHunks } from "./parse-hunks.ts";

interface Section {
  from?: string;
  to?: string;
  readonly body: string[];
}

const NO_FILE = "/dev/null";
const RENAME = /^rename (from|to) (.{1,1000})$/;
const OPPOSITE: Readonly<Record<string, string>> = { "+": "-", "-": "+" };

/** A header's path, without its date, its quotes and its first `strip` folders. */
function pathIn(header: string, strip: number): string {
  const path = (header.slice(4).split("\t")[0] ?? "").trim().replace(/^"(.*)"$/, "$1");
  return path === NO_FILE ? path : path.split("/").slice(strip).join("/") || path;
}

function splitSections(lines: readonly string[], strip: number): Section[] {
  const sections: Section[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [line = "", next = ""] = [lines[at], lines[at + 1]];
    const [, side, renamed] = RENAME.exec(line) ?? [];
    const last = sections.at(-1);
    if (line.startsWith("diff ")) sections.push({ body: [] });
    else if (last && (side === "from" || side === "to")) last[side] = renamed;
    else if (line.startsWith("--- ") && next.startsWith("+++ ")) {
      if (last?.body.length === 0) sections.pop();
      sections.push({ from: pathIn(line, strip), to: pathIn(next, strip), body: [] });
      at++;
    } else if (last?.to) last.body.push(line || " ");
  }
  return sections;
}

const reversed = ({ from, to, body }: Section): Section => ({
  from: to,
  to: from,
  body: body.map((line) => (OPPOSITE[line.charAt(0)] ?? line.charAt(0)) + line.slice(1)),
});

/** The changes that a unified diff makes, as `patch -pSTRIP` or `git apply` would make them. */
export function parseDiff(text: string, strip: number, isReversed: boolean): FileChange[] {
  const lines = text.trimEnd().split(/\r?\n/);
  const sections = splitSections(lines, strip).map((section) => (isReversed ? reversed(section) : section));
  // Only git renames. To `patch`, "a.py.orig" and "a.py" are one file.
  const mayRename = lines.some((line) => RENAME.test(line));
  return sections.flatMap(({ from, to, body }): FileChange[] => {
    if (!from || !to) return [];
    const hunks = parseHunks(body);
    if (to === NO_FILE) return [{ path: from, status: "deleted", hunks }];
    if (from === NO_FILE) return [{ path: to, status: "added", hunks }];
    if (mayRename && from !== to) return [{ path: to, oldPath: from, status: "renamed", hunks }];
    return [{ path: to, status: "modified", hunks }];
  });
}
