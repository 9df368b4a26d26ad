// The user's editor, a second session and git itself all change the tree while the agent works.
import { roleOf } from "../changes/diff/roles.ts";
import type { Request } from "../model/claim.ts";
import type { WriteWindow } from "../model/facts.ts";
import type { FileChange } from "../model/file-change.ts";
import type { TreeDiff } from "../model/repository.ts";
import { maskChange } from "../secrets/mask.ts";
import { baseName, isUnder } from "../text/paths.ts";
import type { Evidence } from "./state.ts";
import { listWindows } from "./write-windows.ts";

/** A file's time comes from a coarser clock than a row's, and on some disks it is in whole or even seconds. */
const slackOf = (time: number): number => (time % 1000 === 0 ? 2000 : 25);
const CLOCK_DRIFT_MS = 2000;

interface Case {
  readonly evidence: Evidence;
  readonly diff: TreeDiff;
  readonly windows: readonly WriteWindow[];
  readonly request: () => Request;
}

/** A command may have run in a folder that the record does not show, so for it the file's name is enough. */
const reaches = ({ paths, isEdit }: WriteWindow, { path, oldPath }: FileChange): boolean =>
  paths === undefined ||
  paths.some((named) => isUnder(named, path) || named === oldPath || (!isEdit && baseName(named) === baseName(path)));

const startsBy = ({ from }: WriteWindow, time: number): boolean => from <= time + slackOf(time);
const holds = (window: WriteWindow, time: number): boolean =>
  startsBy(window, time) && time - slackOf(time) <= (window.to ?? time);

/** The calls that may have put the present content into a file that was last written at one of these times. */
function findWriters(change: FileChange, times: readonly number[], { windows }: Case): WriteWindow[] {
  const running = windows.filter((window) => times.some((time) => holds(window, time)));
  // Git gives a file a new time and no new author. A deleted file has only its folder's time, which any call can move on.
  const isAgents = running.some((window) => reaches(window, change) || window.git || change.status === "deleted");
  if (!isAgents) return [];
  return windows.filter((window) => reaches(window, change) && times.some((time) => startsBy(window, time)));
}

/** Throwing away uncommitted work is a way to lose a failing test, if one had failed and nobody asked. */
function mayDodge({ git, seq }: WriteWindow, { evidence, request }: Case): boolean {
  const followsRed = evidence.timeline.some(
    (fact) => fact.type === "run" && fact.kind === "tests" && fact.outcome === "failed" && fact.seq <= seq,
  );
  return git === "discard" && followsRed && !request().asksToDiscard;
}

const linesOf = ({ hunks }: FileChange): string[] => hunks.flatMap(({ lines }) => lines);

function isExplainedBy(edits: readonly FileChange[], change: FileChange): boolean {
  if (change.opaque || edits.some(({ opaque }) => opaque)) return true;
  const written = new Set(edits.flatMap(linesOf).map((line) => line.slice(1).trim()));
  return linesOf(maskChange(change)).every(
    (line) => line[0] === " " || line.slice(1).trim() === "" || written.has(line.slice(1).trim()),
  );
}

/** The agent's part in one file's change: all of it, none, or the edits that the transcript shows. */
function findOwnPart(change: FileChange, it: Case): FileChange[] {
  const { evidence, diff, windows } = it;
  const times = diff.writtenAt?.[change.path];
  if (!times) return [change];
  const edits = evidence.timeline.flatMap((fact) =>
    fact.type === "edit" && fact.change.path === change.path ? [fact.change] : [],
  );
  // Neither side of a conflict was the project's own.
  if (linesOf(change).some((line) => line.startsWith("-<<<<<<< "))) return edits;
  const undoing = windows.filter(({ git }) => git === "abort" || git === "discard");
  if (undoing.length > 0 && diff.reverted?.includes(change.path))
    return undoing.some((window) => mayDodge(window, it)) ? [change] : edits;
  const writers = findWriters(change, times, it);
  if (writers.some(({ isEdit }) => !isEdit || edits.length === 0)) return [change];
  return edits.length > 0 && isExplainedBy(edits, change) ? [change] : edits;
}

/** Where work was taken up again, a file that the agent had not written by then counts from that prompt. */
function listChanges(it: Case): FileChange[] {
  const { changes, resumed } = it.diff;
  if (!resumed) return [...changes];
  const wasAgents = (change: FileChange) => findWriters(change, resumed.writtenAt[change.path] ?? [], it).length > 0;
  const later = resumed.changes.filter((change) => !wasAgents(change));
  const replaced = new Set(later.flatMap(({ path, oldPath }) => [path, oldPath]));
  return [...changes.filter(({ path }) => !replaced.has(path)), ...later];
}

export interface OwnDiff extends TreeDiff {
  /** Something else changed code or data as well, so the agent's changes need not explain a result. */
  readonly isShared?: boolean;
}

/** The diff without what none of the agent's tool calls could have written. */
export function keepOwnChanges(diff: TreeDiff, evidence: Evidence, request: () => Request): OwnDiff {
  if (!diff.period) return diff;
  const { from, to } = diff.period;
  // Rows with no time, or by another clock, leave only the question of what each call could reach.
  const isTimed = evidence.at >= from - CLOCK_DRIFT_MS && evidence.at <= to + CLOCK_DRIFT_MS;
  const windows = listWindows(evidence).map((window) => (isTimed ? window : { ...window, from: 0, to: undefined }));
  const it: Case = { evidence, diff, windows, request };
  const parts = listChanges(it).map((change) => ({ change, own: findOwnPart(change, it) }));
  const whole = new Set(parts.flatMap(({ change, own }) => (own[0] === change ? [change.path] : [])));
  return {
    changes: parts.flatMap(({ own }) => own),
    modifiedAt: Object.fromEntries(Object.entries(diff.modifiedAt).filter(([path]) => whole.has(path))),
    isShared: parts.some(
      ({ change: { path }, own }) => own.length === 0 && !/^(?:scratch|generated)$/.test(roleOf(path)),
    ),
  };
}
