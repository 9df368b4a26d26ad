// The patches of OpenAI's `apply_patch` tool, which several hosts offer.
import { parseHunks } from "../kernel/changes/diff/parse-hunks.ts";
import type { FileChange } from "../kernel/model/file-change.ts";
import { type JsonObject, objectOf, textOf } from "../kernel/text/json.ts";

const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: /;
const MOVE_HEADER = "*** Move to: ";

const splitLines = (text: string): string[] => (text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/));

function makeChange(kind: string, path: string, lines: string[], movedTo: string): FileChange {
  if (kind === "add") return { path, status: "added", hunks: [{ oldStart: 0, newStart: 1, lines }] };
  if (kind === "delete" && lines.length === 0) return { path, status: "deleted", hunks: [], opaque: true };
  if (kind === "delete") return { path, status: "deleted", hunks: [{ oldStart: 1, newStart: 0, lines }] };
  const hunks = parseHunks(lines);
  return movedTo ? { path: movedTo, oldPath: path, status: "renamed", hunks } : { path, status: "modified", hunks };
}

/** From the client's record of a patch that it applied. */
export function readChanges(changes: JsonObject): FileChange[] {
  return Object.entries(changes).map(([path, value]) => {
    const { type, content, unified_diff, move_path } = objectOf(value);
    const whole = splitLines(textOf(content)).map((line) => `${type === "delete" ? "-" : "+"}${line}`);
    const lines = type === "update" ? splitLines(textOf(unified_diff)) : whole;
    return makeChange(textOf(type), path, lines, textOf(move_path));
  });
}

/** From the patch as the model wrote it, for clients that keep no such record. */
export function parsePatch(patch: string): FileChange[] {
  const files: { kind: string; path: string; lines: string[]; movedTo: string }[] = [];
  for (const line of splitLines(patch)) {
    const [header, kind = ""] = FILE_HEADER.exec(line) ?? [];
    const file = files.at(-1);
    if (header)
      files.push({ kind: kind.toLowerCase(), path: line.slice(header.length).trim(), lines: [], movedTo: "" });
    else if (file && line.startsWith(MOVE_HEADER)) file.movedTo = line.slice(MOVE_HEADER.length).trim();
    else if (/^[-+ @]/.test(line)) file?.lines.push(line);
  }
  return files.map(({ kind, path, lines, movedTo }) => makeChange(kind, path, lines, movedTo));
}
