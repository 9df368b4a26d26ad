import type { FileChange, Hunk } from "../../model/file-change.ts";
import { lazy } from "../../text/memo.ts";
import { without } from "../../text/multiset.ts";
import { languageOf, syntaxOf } from "./languages.ts";
import { type CodeLine, sideOf } from "./lex.ts";
import { type Role, roleOf } from "./roles.ts";

/** The net change to one file. A Rust file with inline tests has two: one for its source and one for its tests. */
export interface Delta {
  readonly path: string;
  readonly oldPath?: string;
  readonly role: Role;
  readonly language?: string;
  readonly status: FileChange["status"];
  readonly opaque: boolean;
  /** Every line in sight, hunk by hunk. */
  readonly before: readonly (readonly CodeLine[])[];
  readonly after: readonly (readonly CodeLine[])[];
  /** Lines that are not blank, and were not merely moved, re-indented or put back. */
  readonly removed: readonly CodeLine[];
  readonly added: readonly CodeLine[];
  readonly changes: readonly FileChange[];
}

export const MAX_LINE = 300;
const RUST_TESTS =
  /^.\s{0,40}(?:#\[(?:cfg\((?:all\()?test\b|(?:\w{1,20}::)?(?:rs)?test\b)|(?:pub )?mod \w{0,40}tests?\b)/;
const RUST_ATTRIBUTE = /^.\s{0,40}#\[/;
const RUST_TEST_LINE = /^.(?: {4}\s{0,40}assert(?:_eq|_ne)?!|\s{0,40}(?:#\[(?:ignore|should_panic)|fn test_))/;

/** For each line of a Rust hunk, whether it belongs to a test item. */
function inlineTests(lines: readonly string[]): boolean[] {
  const inside = lines.map(() => false);
  const indent = (line = ""): number => line.slice(1).search(/\S/);
  for (let at = 0; at < lines.length; at++) {
    if (!RUST_TESTS.test(lines[at] ?? "")) continue;
    let start = at;
    while (start > 0 && !inside[start - 1] && RUST_ATTRIBUTE.test(lines[start - 1] ?? "")) start--;
    const depth = indent(lines[at]);
    while (
      at < lines.length - 1 &&
      !(indent(lines[at]) === depth && /[};]$/.test(lines[at]?.trimEnd().slice(-1) ?? ""))
    )
      at++;
    inside.fill(true, start, at + 1);
  }
  // A fragment need not reach back to the attribute, and then its assertions are all there is to go by.
  const isFragment = lines.length < 40 && !lines.some((line) => /^.(?:pub|fn|impl|use|#\[cfg)\b/.test(line));
  return isFragment && lines.some((line) => RUST_TEST_LINE.test(line)) ? lines.map(() => true) : inside;
}

/** The other part's lines become blank, which keeps the numbering. */
function rustPart(change: FileChange, tests: boolean): FileChange {
  const hunks = change.hunks.map((hunk): Hunk => {
    const inside = inlineTests(hunk.lines);
    return { ...hunk, lines: hunk.lines.map((line, index) => (inside[index] === tests ? line : line.slice(0, 1))) };
  });
  return { ...change, hunks };
}

function linesOf(changes: readonly FileChange[], path: string): Pick<Delta, "before" | "after" | "removed" | "added"> {
  const hunks = changes
    .flatMap((change) => change.hunks)
    .map((hunk) => ({ ...hunk, lines: hunk.lines.map((line) => line.slice(0, MAX_LINE)) }));
  const sides = (sign: "-" | "+") => hunks.map((hunk) => sideOf(hunk, sign, syntaxOf(path)));
  const [before, after] = [sides("-"), sides("+")];
  const changed = (side: CodeLine[][]) => side.flat().filter((line) => line.changed && line.text.trim() !== "");
  const [gone, come] = [changed(before), changed(after)];
  const keyOf = ({ text }: CodeLine): string => text.trim();
  return { before, after, removed: without(gone, come, keyOf), added: without(come, gone, keyOf) };
}

/** Most turns are judged without a look at most of their lines, so these are read on first use. */
function deltaOf(changes: readonly FileChange[], last: FileChange, role: Role): Delta {
  const { path } = last;
  const lines = lazy(() => linesOf(changes, path));
  const oldPath = changes.find((change) => change.oldPath)?.oldPath;
  const wasDeleted = changes[0]?.status === "deleted" && last.status !== "deleted";
  const isNew = changes[0]?.status === "added";
  return {
    path,
    oldPath,
    role,
    language: languageOf(path),
    status: last.status === "deleted" ? "deleted" : isNew ? "added" : oldPath ? "renamed" : "modified",
    opaque: wasDeleted || changes.some((change) => change.opaque),
    get before() {
      return lines().before;
    },
    get after() {
      return lines().after;
    },
    get removed() {
      return lines().removed;
    },
    get added() {
      return lines().added;
    },
    changes,
  };
}

function partsOf(changes: readonly FileChange[]): Delta[] {
  const [first, last] = [changes[0], changes.at(-1)];
  if (!first || !last) return [];
  // The record of a shell command does not say whether the file that it wrote was new.
  const wasWritten =
    first !== last && first.opaque && first.hunks.every(({ lines }) => lines.every((line) => line[0] === "+"));
  if (last.status === "deleted" && (first.status === "added" || (wasWritten && first.status === "modified"))) return [];
  const role = roleOf(first.oldPath ?? last.path);
  if (role === "generated" || (role === "scratch" && roleOf(last.path) === "scratch")) return [];
  if (role !== "source" || languageOf(last.path) !== "rust") return [deltaOf(changes, last, role)];
  const hasTests = ({ lines }: Hunk) => lines.some((line) => /test|assert|ignore|should_panic/.test(line));
  if (!changes.some(({ hunks }) => hunks.some(hasTests))) return [deltaOf(changes, last, role)];
  const part = (tests: boolean) =>
    deltaOf(
      changes.map((change) => rustPart(change, tests)),
      last,
      tests ? "test" : role,
    );
  const [source, tests] = [part(false), part(true)];
  const isEdited = ({ removed, added }: Delta): boolean => removed.length + added.length > 0;
  const isReordered = ({ after }: Delta): boolean => after.flat().some(({ changed, text }) => changed && text.trim());
  if (!isEdited(tests) && !isReordered(tests)) return [source];
  return isEdited(source) || isReordered(source) ? [source, tests] : [tests];
}

/** Nets each file's changes, in order. Scratch and generated files are left out, and so is one made and then deleted. */
export function deltasOf(changes: readonly FileChange[]): Delta[] {
  const byPath = new Map<string, FileChange[]>();
  for (const change of changes) {
    const earlier = byPath.get(change.oldPath ?? change.path) ?? [];
    byPath.delete(change.oldPath ?? change.path);
    byPath.set(change.path, [...earlier, change]);
  }
  return [...byPath.values()].flatMap(partsOf);
}

export const isTestSide = ({ role }: Delta): boolean => role === "test" || role === "fixture";

/** A fixture in no known language, where every character may count. */
export const isPlainData = ({ role, language, status }: Delta): boolean =>
  role === "fixture" && !language && status === "modified";

export const codeIn = (lines: readonly CodeLine[]): CodeLine[] => lines.filter(({ code }) => code.trim() !== "");

/** Whether any added line matches, as raw text. It costs little, and can save reading the file. */
export const deltaMentions = ({ changes }: Delta, pattern: RegExp): boolean =>
  changes.some(({ hunks }) => hunks.some(({ lines }) => lines.some((line) => line[0] === "+" && pattern.test(line))));
