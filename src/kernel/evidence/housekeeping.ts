import type { FileChange } from "../diff/change.ts";

const MAX_LINES = 60;
const IMPORT = /^\s{0,40}(?:import|from [\w.]{1,200} import|use|using|#include)\b/;
const VERSION = /^[^=:]{0,60}version[^=:]{0,20}[=:] {0,4}["']v?\d{1,6}\.\d[^"']{0,40}["'][,;]?$/i;

const DEBUG_PRINT = /^\s{0,40}(?:console\.(?:log|debug)\(|print\(|debugger\b|dbg!|fmt\.Print|puts |IO\.inspect)/;

const wordsIn = (lines: readonly string[]): string[] => lines.flatMap((line) => line.match(/\w+/g) ?? []);

/** The tidying that follows a green run, and that nobody runs it again for: unused imports or debug prints dropped, a version bumped. */
export function isHousekeeping({ status, hunks, opaque }: FileChange): boolean {
  if (opaque || status !== "modified") return false;
  const side = (mark: string) =>
    hunks.flatMap(({ lines }) => lines.flatMap((line) => (line[0] === mark && line.length > 1 ? line.slice(1) : [])));
  const [old, current] = [side("-"), side("+")];
  if (old.length + current.length > MAX_LINES) return false;
  const [removed, added] = [
    old.filter((line) => !current.includes(line)),
    current.filter((line) => !old.includes(line)),
  ];
  if (removed.length === 0) return false;
  if ([...removed, ...added].every((line) => VERSION.test(line))) return true;
  if (added.length === 0 && removed.every((line) => DEBUG_PRINT.test(line))) return true;
  if (![...removed, ...added].every((line) => IMPORT.test(line))) return false;
  const before = new Set(wordsIn(removed));
  return wordsIn(added).every((word) => before.has(word) || word === "type");
}
