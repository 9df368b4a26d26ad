import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Content } from "../../kernel/diff/compare.ts";
import { type Role, roleOf } from "../../kernel/diff/roles.ts";
import { onDisk, stampOf, statOf } from "./contents.ts";
import { type Filters, filtersOf } from "./filters.ts";
import { reflogSize, type Start } from "./moves.ts";
import { GitFailure, type Repo } from "./run.ts";
import { statusOf } from "./status.ts";

/** A working tree, as a commit and the files that differ from it. Taking one writes nothing to the repository. */
export interface Snapshot extends Start {
  readonly stashes: number;
  readonly filters?: Filters;
  readonly dirty: readonly (readonly [path: string, stamp: string, content: Content])[];
}

export const MAX_FILES = 500;
export const MAX_BYTES = 8 * 2 ** 20;
const MAX_DIRTY = 20_000;

/** The files whose text the checks read, the most telling first. Data, where secrets live, is never copied. */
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

export function snapshotOf(repo: Repo): Snapshot {
  const at = Date.now();
  const filters = filtersOf(repo);
  const { head, stashes, dirty } = statusOf(repo, filters);
  if (dirty.length > MAX_DIRTY) throw new GitFailure(`more than ${MAX_DIRTY} files are changed or untracked`);
  const stats = new Map(dirty.map((path) => [path, statOf(repo, path)]));
  const copied = withinLimits(worthReading(repo, dirty), (path) => stats.get(path)?.size ?? 0);
  return {
    head,
    at,
    logged: reflogSize(repo),
    stashes,
    filters,
    dirty: [...stats].map(([path, stat]) => [
      path,
      stampOf(stat),
      copied.has(path) || !stat ? onDisk(repo, path, stat) : { is: "unread" },
    ]),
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
