const MAX_WORD_LENGTH = 64;

/** Edits between two words, where swapping neighbours is one edit. */
function distance(a: string, b: string): number {
  let [older, previous] = [[0], Array.from({ length: b.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? Infinity) + 1 : Infinity;
      const replaced = (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row.push(Math.min((previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, replaced, swapped));
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length] ?? 0;
}

const plain = (word: string): string => word.slice(0, MAX_WORD_LENGTH).toLowerCase().replace(/[-_ ]/g, "");

/** The candidate that a mistyped or shortened word most likely meant, if any is near. */
export function closest(word: string, candidates: readonly string[]): string | undefined {
  const typed = plain(word);
  const allowed = Math.min(3, Math.max(1, Math.floor(typed.length / 3)));
  const [nearest] = candidates
    .map((candidate) => ({ candidate, edits: distance(typed, plain(candidate)) }))
    .sort((a, b) => a.edits - b.edits);
  if (nearest && nearest.edits <= allowed) return nearest.candidate;
  return typed.length >= 3 ? candidates.find((candidate) => plain(candidate).startsWith(typed)) : undefined;
}
