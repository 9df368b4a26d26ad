import { onlyRewords } from "../changes/diff/rewording.ts";
import type { FileChange } from "../model/file-change.ts";

const MAX_LINES = 60;
const IMPORT = /^\s{0,40}(?:import|from [\w.]{1,200} import|use|using|#include)\b/;
const VERSION = /^[^=:]{0,60}version[^=:]{0,20}[=:] {0,4}["']v?\d{1,6}\.\d[^"']{0,40}["'][,;]?$/i;

const RELEASE_NUMBER = /\b\d{1,6}\.\d{1,6}\.\d{1,6}\b/;
const GO_ALIASES = /interface\{\}|\bany\b/g;
const TEST_TITLE =
  /(?<=^\s{0,40}(?:(?:it|describe|context) |(?:it|describe|test|test_that|t\.Run)\())(?:"[^"]{0,200}"|'[^']{0,200}'|`[^`$]{0,200}`)/;

const DEBUG_PRINT = /^\s{0,40}(?:console\.(?:log|debug)\(|print\(|debugger\b|dbg!|fmt\.Print|puts |IO\.inspect)/;

const wordsIn = (lines: readonly string[]): string[] => lines.flatMap((line) => line.match(/\w+/g) ?? []);

/** The lines that a small, legible change took out and put in. */
function sidesOf({ status, hunks, opaque }: FileChange): readonly [removed: string[], added: string[]] {
  const side = (mark: string) =>
    hunks.flatMap(({ lines }) => lines.flatMap((line) => (line[0] === mark && line.length > 1 ? line.slice(1) : [])));
  const [old, current] = opaque || status !== "modified" ? [[], []] : [side("-"), side("+")];
  if (old.length + current.length > MAX_LINES) return [[], []];
  return [old.filter((line) => !current.includes(line)), current.filter((line) => !old.includes(line))];
}

/** The tidying that follows a green run, and that nobody runs it again for: unused imports or debug prints dropped, a version bumped, a docstring or a test's title reworded. */
export function isHousekeeping(change: FileChange): boolean {
  if (onlyRewords(change)) return true;
  const [removed, added] = sidesOf(change);
  if (removed.length === 0) return false;
  if ([...removed, ...added].every((line) => VERSION.test(line))) return true;
  const differOnlyIn = (part: RegExp) =>
    removed.length === added.length &&
    removed.every((line, at) => line.replace(part, "") === added[at]?.replace(part, ""));
  if (/(?:^|\/)_{0,2}version_{0,2}\.\w{1,4}$/i.test(change.path) && differOnlyIn(RELEASE_NUMBER)) return true;
  if (differOnlyIn(TEST_TITLE) || (change.path.endsWith(".go") && differOnlyIn(GO_ALIASES))) return true;
  if (added.length === 0 && removed.every((line) => DEBUG_PRINT.test(line))) return true;
  if (![...removed, ...added].every((line) => IMPORT.test(line))) return false;
  const before = new Set(wordsIn(removed));
  return wordsIn(added).every((word) => before.has(word) || word === "type");
}

/** A type where a declaration or a cast has one. */
const ANNOTATION =
  /(?:: |\s(?:as|->) )[\w.]{1,60}(?:[[<][\w.,|[\]<> ]{0,100}[\]>])?(?: \| \w{1,60}){0,4}(?= ?[=,;:)]| \{|$)/g;
/** Words that do nothing, and that linters ask to have taken out or swapped. */
const IDLE = /\b(?:return|let|const|mut|var)\b|(?<=catch) \(\w{1,40}\)|\b_(?=\w)|[;\s]/g;

/** What is typical of an answer to a linter or a type checker: each line is as it was, but for types and idle words. */
export function isLintOnlyFix(change: FileChange): boolean {
  const [removed, added] = sidesOf(change);
  const gist = (line = "") => line.replace(IDLE, "");
  const isSame = (line: string, at: number) =>
    gist(line) === gist(added[at]) || gist(line) === gist(added[at]?.replace(ANNOTATION, ""));
  return removed.length > 0 && removed.length === added.length && removed.every(isSame);
}
