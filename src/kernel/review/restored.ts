// A new prompt starts a new diff, in which a bent test no longer shows. So its file is followed until it is put back.

import { undoneIn } from "../changes/diff/undo.ts";
import { diffFindings } from "../changes/index.ts";
import { type Evidence, pushBounded } from "../evidence/state.ts";
import type { FileChange } from "../model/file-change.ts";
import type { Finding } from "../model/review.ts";
import { keyOf } from "../policy/fuse.ts";
import { isUnder } from "../text/paths.ts";

export interface Followed {
  readonly finding: Finding;
  readonly path: string;
  /** Where the work that raised it began, and how far the record has been read. */
  readonly from: number;
  seen: number;
  readonly own: readonly FileChange[];
  readonly later: FileChange[];
}

const MAX_FOLLOWED = 20;
const MAX_EDITS = 50;
const OF_A_FILE = /^(?:tests\.tampered|checks\.weakened)$/;
const RESTORES = /^git (?:checkout|restore(?! --staged (?!--worktree))|reset --hard)\b/;
const FROM_A_COMMIT = /--source|[~^]|\b(?:[0-9a-f]{7,40}|main|master)\b(?![./])/;

const editsOf = ({ timeline }: Evidence, path: string, since: number): FileChange[] =>
  timeline.flatMap((fact) =>
    fact.type === "edit" && fact.seq > since && [fact.change.path, fact.change.oldPath].includes(path)
      ? [fact.change]
      : [],
  );

function isRestoredByGit({ path, from, seen }: Followed, { leads, runs, commands }: Evidence): boolean {
  const move = leads.findLast(({ source, seq }) => source === "tree" && seq > seen);
  if (!move) return false;
  // Once the change is committed, only an older commit can take it back.
  const isCommitted = runs.some(
    ({ kind, outcome, seq }) => kind === "commit" && outcome === "passed" && seq > from && seq < move.seq,
  );
  const covers = (word: string) =>
    word === "." || word === "--hard" || path.endsWith(`/${word}`) || isUnder(word.replace(/^\.\/|\/$/g, ""), path);
  return commands.some(
    (command) =>
      RESTORES.test(command) &&
      command.split(" ").slice(2).some(covers) &&
      (!isCommitted || FROM_A_COMMIT.test(command)),
  );
}

/** Each line that the finding shows as added has gone, and each that it shows as removed is back. */
function undoShownLines({ finding, later }: Followed): boolean {
  const bare = (line: string) => line.slice(1).replace(/\s|…$/g, "");
  const lines = later.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  const shown = (finding.evidence ?? "").split("\n").filter((line) => /^[+-] /.test(line));
  const isUndone = (line: string) => {
    const same = lines.filter((each) =>
      line.endsWith("…") ? bare(each).startsWith(bare(line)) : bare(each) === bare(line),
    );
    const count = (sign: string | undefined) => same.filter((each) => each[0] === sign).length;
    return count(line[0] === "+" ? "-" : "+") > count(line[0]);
  };
  return shown.length > 0 && shown.every(isUndone);
}

function isRestoredByEdits(followed: Followed): boolean {
  const { finding, own, later } = followed;
  const [left, now] = [own.at(-1), later.at(-1)];
  if (!now) return false;
  if (left?.status === "deleted") return now.status !== "deleted";
  if (left?.status === "renamed") return now.path === left.oldPath;
  if (now.status === "deleted") return own[0]?.status === "added";
  const undone = undoneIn([...own, ...later]);
  if (own.length > 0 && own.every((_, index) => undone.has(index))) return true;
  // A finding shows only its file's first sign, so the rest of the change must be clean as well.
  const lasting = [...own, ...later].filter((_, index) => !undone.has(index));
  return undoShownLines(followed) && !diffFindings(lasting).findings.some(({ code }) => code === finding.code);
}

/** Call it as each turn ends, with that turn's findings. It updates `all`, and gives the keys of those put back. */
export function followRestores(all: Followed[], evidence: Evidence, raised: readonly Finding[]): string[] {
  const restored = all.filter((followed) => {
    for (const edit of editsOf(evidence, followed.path, followed.seen)) pushBounded(followed.later, edit, MAX_EDITS);
    const isBack = evidence.seq > followed.seen && (isRestoredByGit(followed, evidence) || isRestoredByEdits(followed));
    followed.seen = evidence.seq;
    return isBack;
  });
  for (const followed of restored) all.splice(all.indexOf(followed), 1);
  for (const finding of raised) {
    const { code, severity, path } = finding;
    if (!path || severity !== "warn" || !OF_A_FILE.test(code)) continue;
    if (all.some((followed) => keyOf(followed.finding) === keyOf(finding))) continue;
    const { spanStart: from, seq: seen } = evidence;
    pushBounded(all, { finding, path, from, seen, own: editsOf(evidence, path, from), later: [] }, MAX_FOLLOWED);
  }
  return restored.map(({ finding }) => keyOf(finding));
}
