import type { Hunk } from "../../model/file-change.ts";

/** Myers' search is quadratic in the number of differing lines. Past this many, lines are matched greedily. */
const MAX_DISTANCE = 600;

export function splitLines(text: string): string[] {
  const lines = text.replace(/^\ufeff/, "").split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

type Pair = readonly [before: number, after: number];

function shortestMatch(before: readonly string[], after: readonly string[]): Pair[] | undefined {
  // rounds[d][i] is how far into `before` d differences reach, on the diagonal 2i - d.
  const rounds: Int32Array[] = [];
  const startOf = (distance: number, index: number): Pair => {
    const [down, right] = [rounds[distance - 1]?.[index] ?? -1, (rounds[distance - 1]?.[index - 1] ?? -1) + 1];
    return down >= right ? [down, index] : [right, index - 1];
  };
  for (let distance = 0; distance <= MAX_DISTANCE; distance++) {
    const reach = new Int32Array(distance + 1);
    rounds.push(reach);
    for (let index = 0; index <= distance; index++) {
      let [x] = startOf(distance, index);
      const diagonal = 2 * index - distance;
      while (x < before.length && before[x] === after[x - diagonal]) x++;
      reach[index] = x;
      if (x < before.length || x - diagonal < after.length) continue;
      const pairs: Pair[] = [];
      for (let [round, at] = [distance, index]; round >= 0; round--) {
        const [start, previous] = startOf(round, at);
        for (let line = (rounds[round]?.[at] ?? 0) - 1; line >= start; line--)
          pairs.push([line, line - 2 * at + round]);
        at = previous;
      }
      return pairs.reverse();
    }
  }
  return undefined;
}

function greedyMatch(before: readonly string[], after: readonly string[]): Pair[] {
  const places = new Map<string, number>();
  for (const [index, line] of after.entries()) places.set(line, places.has(line) ? -1 : index);
  const pairs: Pair[] = [];
  let next = 0;
  for (const [index, line] of before.entries()) {
    const place = after[next] === line ? next : (places.get(line) ?? -1);
    if (place < next) continue;
    pairs.push([index, place]);
    next = place + 1;
  }
  return pairs;
}

function markedLines(before: readonly string[], after: readonly string[]): string[] {
  const matched = before.length > 0 && after.length > 0;
  const pairs = matched ? (shortestMatch(before, after) ?? greedyMatch(before, after)) : [];
  const lines: string[] = [];
  let [x, y] = [0, 0];
  for (const [toX, toY] of [...pairs, [before.length, after.length] as const]) {
    while (x < toX) lines.push(`-${before[x++]}`);
    while (y < toY) lines.push(`+${after[y++]}`);
    if (x < before.length) lines.push(` ${before[x]}`);
    [x, y] = [x + 1, y + 1];
  }
  return lines;
}

/** Line endings and a BOM are no difference. With an infinite `context` there is one hunk, the whole file. */
export function hunksBetween(before: string, after: string, context = 3): Hunk[] {
  const lines = markedLines(splitLines(before), splitLines(after));
  const ranges: [start: number, end: number][] = [];
  for (const [index, line] of lines.entries()) {
    if (line.startsWith(" ")) continue;
    const last = ranges.at(-1);
    if (last && index - context <= last[1]) last[1] = index + context + 1;
    else ranges.push([Math.max(0, index - context), index + context + 1]);
  }
  let [at, oldStart, newStart] = [0, 1, 1];
  return ranges.map(([start, end]) => {
    for (; at < start; at++) {
      if (!lines[at]?.startsWith("+")) oldStart++;
      if (!lines[at]?.startsWith("-")) newStart++;
    }
    return { oldStart, newStart, lines: lines.slice(start, end) };
  });
}
