const SLOTS = 2 ** 12;
const KEY_LENGTH = 3;

/** Four bits a character, so that a slot depends on the last three alone. */
const nextSlot = (slot: number, unit: number): number => ((slot << 4) ^ ((unit ^ (unit >> 4)) & 15)) & (SLOTS - 1);

interface Cue {
  readonly cue: string;
  readonly place: number;
}

/**
 * Finds which of these lists have a cue in a text, in one pass over it, and gives their places in order.
 * Each cue is filed under its last three characters.
 */
export function cueFinder(lists: readonly (readonly string[])[]): (text: string) => number[] {
  const short: Cue[] = [];
  const filed: (Cue[] | undefined)[] = new Array(SLOTS).fill(undefined);
  lists.forEach((cues, place) => {
    for (const cue of cues) {
      let slot = 0;
      for (let at = Math.max(0, cue.length - KEY_LENGTH); at < cue.length; at++)
        slot = nextSlot(slot, cue.charCodeAt(at));
      if (cue.length < KEY_LENGTH) short.push({ cue, place });
      else if (!filed[slot]?.push({ cue, place })) filed[slot] = [{ cue, place }];
    }
  });
  return (text) => {
    const found = new Set<number>();
    for (const { cue, place } of short) if (text.includes(cue)) found.add(place);
    let slot = 0;
    for (let at = 0; at < text.length; at++) {
      slot = nextSlot(slot, text.charCodeAt(at));
      const ending = filed[slot];
      if (!ending) continue;
      for (const { cue, place } of ending) {
        const start = at + 1 - cue.length;
        if (start >= 0 && text.charCodeAt(start) === cue.charCodeAt(0) && text.startsWith(cue, start)) found.add(place);
      }
    }
    return [...found].sort((first, second) => first - second);
  };
}
