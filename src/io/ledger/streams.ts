import { closeSync, fstatSync, openSync, readdirSync, readFileSync, statSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import { type JsonObject, parseObject, textOf } from "../../kernel/text/json.ts";
import { type Cursor, newCursor, readRows } from "../fs/rows.ts";
import { fileNameFor, makePrivateDir, stateHome } from "../fs/state-folder.ts";
import { sharedName } from "../project/worktrees.ts";

// The one stored format that every later release must read: see docs/state.md before changing a name here.
const VERSION = 1;
const FIRST_TAIL_BYTES = 2 ** 12;
const DAY_FILE = /^\d{4}-\d\d-\d\d\.jsonl$/;

/** The path of one append-only file of entries. */
export type Stream = string;

/** Every entry has these; the rest is narrowed by whoever reads that type. `at` is milliseconds since the epoch. */
export type Entry = JsonObject & { readonly type: string; readonly at: number };
export type NewEntry = JsonObject & { readonly type: string; readonly at?: number };

const projectsFolder = (): string => join(stateHome(), "ledger", "projects");
const projectFolder = (project: string): string => join(projectsFolder(), fileNameFor(project));
const dayFile = (at: number): string => `${new Date(at).toISOString().slice(0, 10)}.jsonl`;

export const sessionStream = (sessionId: string): Stream =>
  join(stateHome(), "ledger", "sessions", `${fileNameFor(sessionId)}.jsonl`);

export const projectStream = (project: string, name: string): Stream => join(projectFolder(project), `${name}.jsonl`);

/** One stream for all of a project's worktrees, so that a new one resets no limit and a removed one loses nothing. */
export const sharedStream = (project: string, name: string): Stream => projectStream(sharedName(project), name);

/** For a shared stream that grows without end: one file a UTC day, so that a window opens only its own days. */
export const dayStream = (project: string, name: string, at: number): Stream =>
  join(projectFolder(sharedName(project)), name, dayFile(at));

const isMissing = (error: unknown): boolean =>
  ["ENOENT", "ENOTDIR"].includes(textOf((error as NodeJS.ErrnoException).code));

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

/** The day streams from the day of `since` on, oldest first. With no project, those of every project. */
export function dayStreams(project: string | undefined, name: string, since = 0): Stream[] {
  const all = () => namesIn(projectsFolder()).map((each) => join(projectsFolder(), each));
  const first = dayFile(Math.max(0, since));
  return (project === undefined ? all() : [projectFolder(sharedName(project))]).flatMap((folder) =>
    namesIn(join(folder, name))
      .filter((file) => DAY_FILE.test(file) && file >= first)
      .map((file) => join(folder, name, file)),
  );
}

function openToAppend(stream: Stream): number {
  try {
    return openSync(stream, "a", 0o600);
  } catch {
    makePrivateDir(dirname(stream));
    return openSync(stream, "a", 0o600);
  }
}

/**
 * Whether the entries were recorded. They go in one write to a file in append mode, so writers need no lock, and
 * behind a line break, so half a line left by a crash or a full disk cannot swallow them.
 */
export function append(stream: Stream, ...entries: readonly NewEntry[]): boolean {
  try {
    const lines = entries.map((entry) => `${JSON.stringify({ v: VERSION, at: Date.now(), ...entry })}\n`);
    const bytes = Buffer.from(`\n${lines.join("")}`);
    const file = openToAppend(stream);
    try {
      return fstatSync(file).isFile() && writeSync(file, bytes) === bytes.length;
    } finally {
      closeSync(file);
    }
  } catch {
    return false;
  }
}

const isEntry = (row: JsonObject): row is Entry =>
  row.v === VERSION && typeof row.type === "string" && typeof row.at === "number";

function sizeOf(stream: Stream): number {
  try {
    return statSync(stream).size;
  } catch (error) {
    if (isMissing(error)) return 0;
    throw error;
  }
}

/**
 * The entries in the order that they were written; with a cursor, only those after it. A missing stream is empty, and
 * an unreadable one throws. Torn lines and entries of another version are passed over.
 */
export function readEntries(stream: Stream, cursor: Cursor = newCursor()): Entry[] {
  return sizeOf(stream) === 0 ? [] : [...readRows(stream, cursor, (line) => line.length > 0)].filter(isEntry);
}

/** The entries of a few rare types. The bytes are searched for them, so the many other lines cost next to nothing. */
export function readTypes(stream: Stream, types: readonly string[]): Entry[] {
  if (sizeOf(stream) === 0) return [];
  const bytes = readFileSync(stream);
  const starts = new Set<number>();
  for (const word of types.map((type) => `"${type}"`))
    for (let at = bytes.indexOf(word); at !== -1; at = bytes.indexOf(word, at + 1))
      starts.add(bytes.lastIndexOf("\n", at) + 1);
  return [...starts]
    .sort((first, second) => first - second)
    .flatMap((start) => {
      const end = bytes.indexOf("\n", start);
      const row = parseObject(bytes.toString("utf8", start, end === -1 ? bytes.length : end).trim());
      return row && isEntry(row) && types.includes(row.type) ? [row] : [];
    });
}

/** The end of a stream, as much as `enough` asks for or more, at a cost that does not grow with the stream. */
export function readLatest(stream: Stream, enough: (entries: readonly Entry[]) => boolean): Entry[] {
  const size = sizeOf(stream);
  for (let bytes = FIRST_TAIL_BYTES; ; bytes *= 4) {
    const entries = readEntries(stream, { ...newCursor(), offset: Math.max(0, size - bytes) });
    if (bytes >= size || enough(entries)) return entries;
  }
}

/** Tells a process its own entry when it reads the stream back. */
export const newEntryId = (): string => `${process.pid.toString(36)}.${Math.random().toString(36).slice(2, 10)}`;

/**
 * True for exactly one of all the callers with this key, however they race: each appends, reads back, and the first
 * in the file wins. `otherwise` is the answer when the stream cannot be written or read.
 */
export function once(stream: Stream, key: string, otherwise = true): boolean {
  const first = () => readTypes(stream, ["once"]).find((entry) => entry.key === key);
  try {
    if (first()) return false;
    const id = newEntryId();
    return append(stream, { type: "once", key, id }) ? first()?.id === id : otherwise;
  } catch {
    return otherwise;
  }
}
