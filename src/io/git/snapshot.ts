import { existsSync, type Stats } from "node:fs";
import { join } from "node:path";
import type { Content } from "../../kernel/changes/diff/compare.ts";
import { mayCopy } from "../../kernel/changes/diff/copied.ts";
import { type Role, roleOf } from "../../kernel/changes/diff/roles.ts";
import type { Copies } from "../cache/baselines.ts";
import { ABSENT, digested, MAX_FILE_BYTES, onDisk, readBytes, stampOf, statOf, UNREAD } from "./contents.ts";
import { type Filters, filtersOf } from "./filters.ts";
import { reflogSize, type Start } from "./moves.ts";
import { GitFailure, type Repo } from "./run.ts";
import { readTreeStatus } from "./status.ts";

/** A working tree, as a commit and the files that differ from it. Taking one writes nothing to the repository. */
export interface Snapshot extends Start {
  readonly stashes: number;
  readonly filters?: Filters;
  /** Never a file's text: that is among the copies, under its digest, or nowhere. */
  readonly dirty: readonly (readonly [path: string, stamp: string, content: Content])[];
}

export const MAX_FILES = 500;
export const MAX_BYTES = 8 * 2 ** 20;
const MAX_DIRTY = 20_000;

/** The files whose text the checks read, the most telling first. */
const READ: readonly Role[] = ["test", "config", "ci", "source", "fixture", "docs"];

export function worthReading(repo: Repo, paths: readonly string[]): string[] {
  const roles = paths.map((path) => roleOf(path.slice(repo.prefix.length)));
  return READ.flatMap((role) => paths.filter((_, index) => roles[index] === role));
}

/** The first of these files that fit the limits on number and size. */
export function withinLimits(paths: readonly string[], sizeOf: (path: string) => number): Set<string> {
  let room = MAX_BYTES;
  const fits = (path: string): boolean => {
    if (sizeOf(path) > room) return false;
    room -= sizeOf(path);
    return true;
  };
  return new Set(paths.slice(0, MAX_FILES).filter(fits));
}

/** Adds to `copies` the files that are to be kept. */
export function takeSnapshot(repo: Repo, copies: Copies): Snapshot {
  const at = Date.now();
  const filters = filtersOf(repo);
  const { head, stashes, dirty, untracked } = readTreeStatus(repo, filters);
  if (dirty.length > MAX_DIRTY) throw new GitFailure(`more than ${MAX_DIRTY} files are changed or untracked`);
  const stats = new Map(dirty.map((path) => [path, statOf(repo, path)]));
  const sizeOf = (path: string): number => stats.get(path)?.size ?? 0;
  const small = dirty.filter((path) => sizeOf(path) <= MAX_FILE_BYTES);
  const copyable = small.filter((path) => mayCopy(path.slice(repo.prefix.length), !untracked.has(path)));
  const copied = withinLimits(worthReading(repo, copyable), sizeOf);
  const others = [...new Set([...worthReading(repo, small), ...small])].filter((path) => !copied.has(path));
  const onlyDigested = withinLimits(others, sizeOf);

  function record(path: string, stat: Stats | undefined): Content {
    if (!stat) return ABSENT;
    if (!copied.has(path) && !onlyDigested.has(path)) return UNREAD;
    const bytes = readBytes(repo, path, stat);
    const content = digested(bytes);
    if (bytes && content.is === "digest" && copied.has(path)) copies.set(content.digest, bytes);
    return content;
  }

  return {
    head,
    at,
    logged: reflogSize(repo),
    stashes,
    filters,
    dirty: [...stats].map(([path, stat]) => [path, stampOf(stat), record(path, stat)]),
  };
}

/** The checked-out submodules inside the project, by their path from it. Each is a repository of its own. */
export function submodulesOf(repo: Repo): (readonly [path: string, repo: Repo])[] {
  const list = onDisk(repo, ".gitmodules", statOf(repo, ".gitmodules"));
  return [...(list.is === "text" ? list.text : "").matchAll(/^[ \t]{0,16}path ?= ?"?([^"\r\n]{1,1024})/gm)]
    .map(([, path = ""]) => path.trim())
    .filter((path) => path.startsWith(repo.prefix) && !path.includes("..") && existsSync(join(repo.root, path, ".git")))
    .map((path) => [`${path.slice(repo.prefix.length)}/`, { ...repo, root: join(repo.root, path), prefix: "" }]);
}
