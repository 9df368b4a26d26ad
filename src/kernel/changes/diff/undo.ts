import type { FileChange } from "../../model/file-change.ts";
import { byObject } from "../../text/memo.ts";

interface Swap {
  readonly from: string;
  readonly to: string;
}

const MAX_COMPARED = 12;

const swapOf = byObject(({ hunks }: FileChange): Swap => {
  const side = (sign: string) =>
    hunks.flatMap(({ lines }) => lines.flatMap((line) => (line[0] === sign ? line.slice(1).trim() : []))).join("\n");
  return { from: side("-"), to: side("+") };
});

/** What is left of a swap without the start and the end that its two sides share. */
function coreOf({ from, to }: Swap): Swap {
  const shortest = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shortest && from[start] === to[start]) start++;
  while (end < shortest - start && from.at(-1 - end) === to.at(-1 - end)) end++;
  return { from: from.slice(start, from.length - end), to: to.slice(start, to.length - end) };
}

/** The two need not quote the same amount of text around the change: one may be an edit, and the other a `sed`. */
function takesBack(later: Swap, earlier: Swap): boolean {
  if (earlier.from === "" && later.to === "")
    return later.from !== "" && earlier.to.split("\n").every((line) => line.includes(later.from));
  if (!earlier.to.includes(later.from) && !later.from.includes(earlier.to)) return false;
  const [undo, done] = [coreOf(later), coreOf(earlier)];
  return done.from !== done.to && undo.from === done.to && undo.to === done.from;
}

/** The positions of the changes that a later one exactly takes back, and of those that do. */
export function undoneIn(changes: readonly FileChange[]): Set<number> {
  const undone = new Set<number>();
  const open = new Map<string, (readonly [index: number, change: FileChange])[]>();
  for (const [index, change] of changes.entries()) {
    if (change.status !== "modified") continue;
    const earlier = open.get(change.path) ?? [];
    const match = earlier.findLast(([at, each]) => !undone.has(at) && takesBack(swapOf(change), swapOf(each)));
    if (match) undone.add(match[0]).add(index);
    else open.set(change.path, [...earlier.slice(-MAX_COMPARED), [index, change]]);
  }
  return undone;
}
