import type { FileChange, Hunk } from "../../model/file-change.ts";
import { without } from "../../text/multiset.ts";
import { hunksBetween } from "./line-diff.ts";

/** One version of a file. */
export type Content =
  | { readonly is: "text"; readonly text: string }
  /** Binary, or text of which no copy was kept. */
  | { readonly is: "digest"; readonly digest: string }
  | { readonly is: "absent" }
  /** Past a limit, or of a kind that no check reads. */
  | { readonly is: "unread" };

const MAX_RENAME_PAIRS = 2500;

const textOf = (content: Content): string => (content.is === "text" ? content.text : "");
const wholeFile = (before: string, after: string): Hunk[] => hunksBetween(before, after, Number.POSITIVE_INFINITY);
const isChanged = (line: string): boolean => !line.startsWith(" ");
const linesIn = (hunks: readonly Hunk[]): string[] => hunks.flatMap((hunk) => hunk.lines);

/** As if the lines that a pull or a branch switch added and removed had been that way from the start. */
function apartFrom(brought: readonly string[], lines: readonly string[]): string[] {
  const own = new Set(
    without([...lines.entries()], [...brought.entries()], ([, line]) => line).map(([index]) => index),
  );
  return lines.flatMap((line, index) => (own.has(index) ? [line] : line[0] === "+" ? [` ${line.slice(1)}`] : []));
}

/** Undefined when nothing changed, or nothing but what `brought` (pairs of versions) accounts for. */
export function compare(
  path: string,
  before: Content,
  after: Content,
  brought: readonly (readonly [Content, Content])[] = [],
): FileChange | undefined {
  if (before.is === "absent" && after.is === "absent") return undefined;
  if (before.is === "digest" && after.is === "digest" && before.digest === after.digest) return undefined;
  const isNew = before.is === "absent" && !brought.some(([from, to]) => from.is === "absent" && to.is === "text");
  const status = after.is === "absent" ? "deleted" : isNew ? "added" : "modified";
  if ([before, after].some(({ is }) => is === "digest" || is === "unread"))
    return { path, status, hunks: [], opaque: true };
  const foreign = brought.flatMap(([from, to]) => linesIn(wholeFile(textOf(from), textOf(to))).filter(isChanged));
  const all = linesIn(wholeFile(textOf(before), textOf(after)));
  const lines = foreign.length > 0 ? apartFrom(foreign, all) : all;
  if (lines.some(isChanged)) return { path, status, hunks: [{ oldStart: 1, newStart: 1, lines }] };
  return status === "modified" || all.length > 0 ? undefined : { path, status, hunks: [] };
}

/** Joins a deleted file and an added one that share more than half of their lines. */
export function withRenames(changes: readonly FileChange[]): FileChange[] {
  const withStatus = (status: string) =>
    changes.filter((change) => change.status === status && change.hunks.length > 0);
  const [deleted, added] = [withStatus("deleted"), withStatus("added")];
  if (deleted.length === 0 || deleted.length * added.length > MAX_RENAME_PAIRS) return [...changes];
  const textsOf = (change: FileChange): string[] => linesIn(change.hunks).map((line) => line.slice(1));
  const candidates = new Map(added.map((change) => [change, new Set(textsOf(change).filter(Boolean))]));
  const replaced = new Map<FileChange, FileChange[]>();
  for (const old of deleted) {
    const lines = [...new Set(textsOf(old).filter(Boolean))];
    let [best, bestShare]: [FileChange | undefined, number] = [undefined, 0.5];
    for (const [change, theirs] of candidates) {
      const share = lines.filter((line) => theirs.has(line)).length / Math.max(lines.length, theirs.size);
      if (share > bestShare) [best, bestShare] = [change, share];
    }
    if (!best) continue;
    const hunks = wholeFile(`${textsOf(old).join("\n")}\n`, `${textsOf(best).join("\n")}\n`);
    replaced.set(old, []).set(best, [{ path: best.path, oldPath: old.path, status: "renamed", hunks }]);
    candidates.delete(best);
  }
  return changes.flatMap((change) => replaced.get(change) ?? [change]);
}
