// A baseline names its files by digest. The copies lie in one folder for all sessions, for as long as one names them.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { DAY_MS } from "../../kernel/text/duration.ts";
import { digest } from "../../kernel/text/strings.ts";
import { cachePath, writeState } from "../fs/state-folder.ts";
import { readVerified, writeVerified } from "./verified-file.ts";

/** Files' bytes by their digest. */
export type Copies = Map<string, Buffer>;

interface Stored<T> {
  readonly baseline: T;
  readonly copies: readonly (readonly [digest: string, size: number])[];
}

/** The folders of the cache that this file looks after. */
export const BASELINE_FOLDERS: readonly string[] = ["baselines", "copies"];
export const MAX_BASELINE_BYTES = 32 * 2 ** 20;
const KEEP_OPEN_MS = 14 * DAY_MS;
/** A graded turn is still needed by `check --live`, and when a background task wakes the agent with no new prompt. */
const KEEP_GRADED_MS = DAY_MS;
/** A verified file is whole and of this format, so its fields need no checking one by one. */
const FORMAT = "baseline 3";

const fileOf = (name: string): string => cachePath("baselines", `${name}.tree`);
const gradedMarkOf = (name: string): string => cachePath("baselines", `${name}.graded`);
const stemOf = (file: string): string => file.split(".")[0] ?? "";
const filesIn = (folder: string): string[] => (existsSync(cachePath(folder)) ? readdirSync(cachePath(folder)) : []);
const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

export const digestOf = (bytes: Buffer): string => `${digest(bytes.toString("latin1"))}-${bytes.length}`;

function load<T>(name: string): Stored<T> | undefined {
  const json = readVerified(fileOf(name), FORMAT);
  return json && (JSON.parse(json.toString()) as Stored<T>);
}

export const loadBaseline = <T>(name: string): T | undefined => load<T>(name)?.baseline;

export function saveBaseline(name: string, baseline: unknown, copies: Copies): void {
  const stored: Stored<unknown> = { baseline, copies: [...copies].map(([id, bytes]) => [id, bytes.length]) };
  // First, so that another session's sweep finds the copies spoken for.
  writeVerified(fileOf(name), FORMAT, Buffer.from(JSON.stringify(stored)));
  for (const [id, bytes] of copies)
    if (!existsSync(cachePath("copies", id))) writeState(cachePath("copies", id), bytes);
}

/** Its copies go at the next sweep, unless a baseline names them by then. */
export function removeBaseline(name: string): void {
  rmSync(fileOf(name), { force: true });
  rmSync(gradedMarkOf(name), { force: true });
}

export const isGraded = (name: string): boolean => existsSync(gradedMarkOf(name));

export function setGraded(name: string, graded: boolean): void {
  if (!graded) remove(gradedMarkOf(name));
  else if (existsSync(fileOf(name))) writeState(gradedMarkOf(name), "");
}

/** Nothing if there is none. A damaged copy is removed, so that the next prompt makes it again. */
export function readCopy(id: string): Buffer | undefined {
  const path = cachePath("copies", id);
  try {
    // Opening a pipe would wait for ever.
    const bytes = statSync(path).isFile() ? readFileSync(path) : undefined;
    if (bytes && digestOf(bytes) === id) return bytes;
    remove(path);
  } catch {}
  return undefined;
}

/** Earlier releases kept the files' text, that of secrets too, in baselines named *.json. Never throws. */
export function removeLegacyBaselines(): void {
  try {
    for (const file of filesIn("baselines")) if (file.includes(".json")) remove(cachePath("baselines", file));
  } catch {}
}

/** Checkpoints of the evidence hold prompts, and the lines that the agent edited. */
const QUOTING_FOLDERS = ["evidence", "review"];

/** Every cache that holds some of the user's files. Never throws. */
export function removeAllCopies(): void {
  try {
    for (const folder of [...BASELINE_FOLDERS, ...QUOTING_FOLDERS]) remove(cachePath(folder));
  } catch {}
}

function describe(file: string) {
  const name = stemOf(file);
  const stats = statSync(cachePath("baselines", file), { throwIfNoEntry: false });
  const gradedAt = statSync(gradedMarkOf(name), { throwIfNoEntry: false })?.mtimeMs;
  const expiresAt = gradedAt === undefined ? (stats?.mtimeMs ?? 0) + KEEP_OPEN_MS : gradedAt + KEEP_GRADED_MS;
  return { file, name, size: stats?.size ?? 0, expiresAt };
}

/** Keeps the baselines with the longest to live, as far as they fit, and the copies that those name. */
export function sweepBaselines(now = Date.now()): void {
  // Listed first, so that a copy made during the sweep is not taken for one that nothing names.
  const copies = filesIn("copies");
  const baselines = filesIn("baselines").filter((file) => !file.endsWith(".graded"));
  const needed = new Set<string>();
  let room = MAX_BASELINE_BYTES;
  for (const { file, name, size, expiresAt } of baselines.map(describe).sort((a, b) => b.expiresAt - a.expiresAt)) {
    const added = (load(name)?.copies ?? []).filter(([id]) => !needed.has(id));
    const cost = added.reduce((sum, [, bytes]) => sum + bytes, size);
    if (expiresAt > now && cost <= room) {
      room -= cost;
      for (const [id] of added) needed.add(id);
    } else for (const path of [cachePath("baselines", file), gradedMarkOf(name)]) remove(path);
  }
  for (const file of copies) if (!needed.has(stemOf(file))) remove(cachePath("copies", file));
}
