import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import type { Content } from "../../kernel/changes/diff/compare.ts";
import { dirName } from "../../kernel/text/paths.ts";
import { digestOf } from "../cache/baselines.ts";
import { ask, type Repo } from "./run.ts";

export const MAX_FILE_BYTES = 2 ** 20;
export const MAX_FILE_LINES = 50_000;

export const ABSENT: Content = { is: "absent" };
export const UNREAD: Content = { is: "unread" };

export const digested = (bytes: Buffer | undefined): Content =>
  bytes ? { is: "digest", digest: digestOf(bytes) } : UNREAD;

export function contentOf(bytes: Buffer | undefined): Content {
  if (!bytes || bytes.length > MAX_FILE_BYTES) return UNREAD;
  if (bytes.subarray(0, 8000).includes(0)) return digested(bytes);
  const text = bytes.toString();
  return text.length > MAX_FILE_LINES && text.split("\n", MAX_FILE_LINES + 1).length > MAX_FILE_LINES
    ? UNREAD
    : { is: "text", text };
}

export function statOf(repo: Repo, path: string): Stats | undefined {
  try {
    const stats = lstatSync(join(repo.root, path), { throwIfNoEntry: false });
    return stats?.isDirectory() ? undefined : stats;
  } catch {
    return undefined;
  }
}

/** Equal stamps mean an untouched file. The change time is there because the modification time can be set. */
export const stampOf = (stats: Stats | undefined): string =>
  stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "";

export const timesIn = (stamp: string): number[] => stamp.split(" ").slice(1).map(Number);

/** When a file was last written. For one that is gone, the nearest folder tells the latest that it can have been. */
export function writeTimesOf(repo: Repo, path: string): number[] {
  try {
    return timesIn(stampOf(lstatSync(join(repo.root, path))));
  } catch {
    return path === "" ? [] : writeTimesOf(repo, dirName(path));
  }
}

/** A link is its target's name, as in git, so nothing outside the project is read. */
export function readBytes(repo: Repo, path: string, stats: Stats): Buffer | undefined {
  try {
    if (stats.isSymbolicLink()) return readlinkSync(join(repo.root, path), "buffer");
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(join(repo.root, path)) : undefined;
  } catch {
    return undefined;
  }
}

export const onDisk = (repo: Repo, path: string, stats: Stats | undefined): Content =>
  stats ? contentOf(readBytes(repo, path, stats)) : ABSENT;

/** Reads these paths in these commits with one process. What did not fit in its output is unread. */
export function inCommits(
  repo: Repo,
  commits: readonly string[],
  paths: readonly string[],
): (commit: string, path: string) => Content {
  const names = paths
    .filter((path) => !/[\n\r]/.test(path))
    .flatMap((path) => [...new Set(commits)].filter(Boolean).map((commit) => `${commit}:${path}`));
  const found = new Map<string, Content>();
  const bytes = names.length > 0 ? ask(repo, ["cat-file", "--batch"], `${names.join("\n")}\n`).bytes : Buffer.of();
  let at = 0;
  for (const name of names) {
    const end = bytes.indexOf(10, at);
    if (end === -1) break;
    const [, type, size] = /^[0-9a-f]{40,64} (\w{3,6}) (\d{1,15})$/.exec(bytes.toString("latin1", at, end)) ?? [];
    at = end + 1 + (size ? Number(size) + 1 : 0);
    if (at > bytes.length) break;
    found.set(name, type === "blob" ? contentOf(bytes.subarray(end + 1, at - 1)) : ABSENT);
  }
  return (commit, path) => (commit ? (found.get(`${commit}:${path}`) ?? UNREAD) : ABSENT);
}
