import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { GitFailure, repoOf } from "../../io/git/run.ts";
import { readNewsSince } from "../../io/git/since.ts";
import type { TreeState, WorkRecord, WorkState } from "../../kernel/model/work-state.ts";
import { updateWork } from "../../kernel/state/update-work.ts";

const GIT_TIME_MS = 5000;
const MAX_FILES = 5000;

export interface TreeQuery {
  readonly project: string;
  /** How long git may take. */
  readonly timeMs?: number;
  /** The agent has been at work since the record was made. */
  readonly isBehind?: boolean;
}

/** A deleted file goes by the nearest folder that is left. */
function readModifiedAt(path: string): number {
  try {
    return Math.floor(statSync(path).mtimeMs);
  } catch {
    return dirname(path) === path ? 0 : readModifiedAt(dirname(path));
  }
}

function readTree(record: WorkRecord, { project, timeMs = GIT_TIME_MS, isBehind }: TreeQuery): TreeState {
  const folder = resolve(project, record.checkout);
  const readTimes = (paths: readonly string[]) =>
    Object.fromEntries(paths.slice(0, MAX_FILES).map((path) => [path, readModifiedAt(resolve(folder, path))]));
  const repo = repoOf(folder, Date.now() + timeMs);
  if (!repo) return { modifiedAt: readTimes(record.files), isComplete: !isBehind, git: { dirty: [], isAhead: false } };
  try {
    const runs = record.checks.flatMap(({ basis }) => basis.map(({ at }) => at || record.at));
    const { dirty, moved, isAhead } = readNewsSince(repo, Math.min(record.at, ...runs) || Date.now());
    const paths = [...new Set([...record.files, ...dirty, ...moved])];
    return { modifiedAt: readTimes(paths), isComplete: paths.length <= MAX_FILES, git: { dirty, isAhead } };
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    return { modifiedAt: readTimes(record.files), isComplete: false };
  }
}

/** The state of the work now. Without a project on this machine, as the record ends. */
export function readCurrentWork(record: WorkRecord, query: TreeQuery | undefined): WorkState {
  const isEmpty = record.checks.length + record.files.length + record.uncommitted.length === 0 && !record.unpushed;
  return updateWork(record, query && !isEmpty ? readTree(record, query) : undefined);
}
