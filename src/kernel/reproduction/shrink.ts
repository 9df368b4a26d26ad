/**
 * A part of the list, in order, that still passes the test, which the whole list must. Halves go first, then quarters,
 * down to single items, so a few that matter among many cost about a logarithm of tries each.
 */
export function shrinkList<Item>(items: readonly Item[], holds: (part: readonly Item[]) => boolean): readonly Item[] {
  let kept = items;
  for (let size = items.length; size > 0; size = size === 1 ? 0 : Math.ceil(Math.min(size, kept.length) / 2)) {
    for (let at = 0; at < kept.length; ) {
      const rest = [...kept.slice(0, at), ...kept.slice(at + size)];
      if (holds(rest)) kept = rest;
      else at += size;
    }
  }
  return kept;
}
