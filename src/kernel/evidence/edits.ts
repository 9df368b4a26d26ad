import { changesBehaviour } from "../changes/diff/behaviour.ts";
import { hunksBetween } from "../changes/diff/line-diff.ts";
import { roleOf } from "../changes/diff/roles.ts";
import { isIgnored } from "../config/ignored.ts";
import type { Tool, ToolResult } from "../model/event.ts";
import type { DiffEntry, FileEdit, Run } from "../model/facts.ts";
import type { FileChange } from "../model/file-change.ts";
import type { RunKind } from "../model/review.ts";
import { maskChange } from "../secrets/mask.ts";
import { baseName, relativeTo, resolvePath } from "../text/paths.ts";
import { digest } from "../text/strings.ts";
import { joinEdits, measureChange } from "./edit-measure.ts";
import { isHousekeeping, isLintOnlyFix } from "./housekeeping.ts";
import { addUnreadable, type Evidence, type FoldOptions, hasWord, pushBounded, withWord } from "./state.ts";

const MAX_TOUCHES = 400;
const MAX_TIMELINE = 400;
const MAX_CHANGE_LINES = 400;
const MAX_LINE_LENGTH = 400;
const MAX_READ_LENGTH = 24_000;
const LOG = /\.(?:log|output)$/;
const NOTES = /\.(?:md|txt|log)$/i;

export function noteRead(evidence: Evidence, path: string): void {
  evidence.read = withWord(evidence.read, digest(path), MAX_READ_LENGTH);
  // A dev server or a watcher reports each compile in its log.
  const isOfARun = () =>
    evidence.runs.some(({ log }) => log === path) ||
    evidence.watched.some(({ task, runs }) => runs.length > 0 && path.endsWith(`/${task}.output`));
  if (LOG.test(path) && !isOfARun())
    addUnreadable(evidence, { source: "look", text: baseName(path), kinds: ["build", "types"] });
  // Until the agent has changed something itself, it may be retelling a hand-over or a progress file.
  if (evidence.touches.length === 0 && NOTES.test(path))
    addUnreadable(evidence, { source: "notes", text: baseName(path) });
}

export function addToTimeline(evidence: Evidence, fact: Run | DiffEntry): void {
  evidence.unseenWork ||= evidence.timeline.length >= MAX_TIMELINE;
  pushBounded(evidence.timeline, fact, MAX_TIMELINE);
}

function bounded(change: FileChange): FileChange {
  let room = MAX_CHANGE_LINES;
  const kept = change.hunks.flatMap((hunk) => {
    const lines = hunk.lines.slice(0, Math.max(0, room));
    room -= hunk.lines.length;
    return lines.length > 0 ? [{ ...hunk, lines }] : [];
  });
  const hunks = maskChange({ ...change, hunks: kept }).hunks.map((hunk) => ({
    ...hunk,
    lines: hunk.lines.map((line) => line.slice(0, MAX_LINE_LENGTH)),
  }));
  return room < 0 ? { ...change, hunks, opaque: true } : { ...change, hunks };
}

/** The text of a file, given by its absolute path, if its latest change was to be written whole. */
export function findWrittenText({ timeline, root }: Evidence, absolute: string): string | undefined {
  const path = relativeTo(root, absolute);
  const edit = timeline.findLast((fact): fact is DiffEntry => fact.type === "edit" && fact.change.path === path);
  const [{ newStart = 0, lines = [] } = {}] = edit?.change.hunks ?? [];
  const isWhole = newStart === 1 && lines.length < MAX_CHANGE_LINES && lines.every((line) => line[0] === "+");
  return isWhole ? lines.map((line) => line.slice(1)).join("\n") : undefined;
}

/** Edits of one file with no run between them are kept as one, since no run can tell them apart. */
export function addFileEdit(evidence: Evidence, edit: FileEdit): void {
  const since = Math.max(evidence.runs.at(-1)?.seq ?? 0, evidence.spanStart);
  const isSameKind = (other: FileEdit) => other.behaviour === edit.behaviour && other.by === edit.by && !other.removed;
  const index = evidence.touches.findLastIndex(
    (other) => other.seq > since && other.path === edit.path && isSameKind(other),
  );
  const [earlier] = index === -1 ? [] : evidence.touches.splice(index, 1);
  pushBounded(evidence.touches, earlier ? joinEdits([earlier, edit], edit) : edit, MAX_TOUCHES);
}

function isTidying({ runs }: Evidence, change: FileChange): boolean {
  const objects = (tool: RunKind) => runs.findLast(({ kind }) => kind === tool)?.outcome === "failed";
  return isHousekeeping(change) || ((objects("lint") || objects("types")) && isLintOnlyFix(change));
}

/** Records a change whose path is absolute. */
export function recordChange(
  evidence: Evidence,
  absolute: FileChange,
  via: DiffEntry["via"],
  options: FoldOptions,
): void {
  const path = relativeTo(evidence.root, absolute.path);
  if (isIgnored(path, options.ignorePaths, options.layout)) {
    evidence.unseenWork = true;
    return;
  }
  const oldPath = absolute.oldPath && relativeTo(evidence.root, absolute.oldPath);
  const earlier = evidence.touches.findLast((touch) => touch.path === path);
  const known = earlier !== undefined || hasWord(evidence.read, digest(absolute.path));
  // A shell write over a file that the session has never met most likely makes it.
  const fresh = via === "shell" && !known && absolute.opaque && absolute.hunks[0]?.lines[0]?.[0] === "+";
  const isWhole = fresh && absolute.hunks[0]?.newStart === 1 && roleOf(path) === "source";
  const change = bounded({ ...absolute, path, oldPath, ...(isWhole && { status: "added", opaque: false }) });
  const seq = ++evidence.seq;
  const blind = via === "tool" && change.status === "modified" && !known;
  // Settling a conflict takes out one side of it, which was never the project's own.
  if (!change.hunks.some(({ lines }) => lines.some((line) => line.startsWith("-<<<<<<< "))))
    addToTimeline(evidence, {
      type: "edit",
      seq,
      turn: evidence.turn,
      at: evidence.at,
      change,
      via,
      blind,
    });

  const created = change.status === "added" || Boolean(fresh) || (earlier?.created ?? false);
  const removed = change.status === "deleted";
  // A file that has really changed since the last run need not be read closely again.
  const changedAlready = earlier?.behaviour === true && earlier.seq > (evidence.runs.at(-1)?.seq ?? 0);
  const behaviour =
    !(removed && created) &&
    (changedAlready || change.status === "renamed" || (!isTidying(evidence, change) && changesBehaviour(change)));
  const isCode = earlier?.isCode ?? /^(?:source|test)$/.test(roleOf(path));
  addFileEdit(evidence, {
    seq,
    path,
    behaviour,
    isCode,
    created,
    removed: removed || undefined,
    // Taking out the markers of a conflict only finishes the pop.
    by: change.hunks.some(({ lines }) => lines.includes("->>>>>>> Stashed changes")) ? "git stash pop" : undefined,
    ...measureChange(absolute),
  });
}

/** What a successful edit or write did to the file at this path. */
export function describeEdit(
  tool: Extract<Tool, { is: "edit" | "write" }>,
  path: string,
  result: ToolResult,
): FileChange {
  const recorded = result.hunks ?? [];
  if (tool.is === "write") {
    const whole = result.created || recorded.length === 0;
    const lines = () => tool.content.split(/\r?\n/, MAX_CHANGE_LINES + 1).map((line) => `+${line}`);
    const hunks = whole ? [{ oldStart: 0, newStart: 1, lines: lines() }] : recorded;
    return { path, status: result.created ? "added" : "modified", hunks, opaque: whole && !result.created };
  }
  const { replacements } = tool;
  const hunks = recorded.length > 0 ? recorded : replacements.flatMap(({ from, to }) => hunksBetween(from, to));
  return { path, status: "modified", hunks, opaque: replacements.length === 0 };
}

/** Records a patch that applied. */
export function recordPatch(
  evidence: Evidence,
  changes: readonly FileChange[],
  cwd: string,
  options: FoldOptions,
): void {
  for (const change of changes) {
    const paths = { path: resolvePath(cwd, change.path), oldPath: change.oldPath && resolvePath(cwd, change.oldPath) };
    recordChange(evidence, { ...change, ...paths }, "tool", options);
  }
}
