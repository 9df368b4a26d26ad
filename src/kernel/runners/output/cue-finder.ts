const SLOTS = 2 ** 15;
const KEY_LENGTH = 3;

/** Five bits a character, so that a slot depends on the last three alone. */
const nextSlot = (slot: number, unit: number): number => ((slot << 5) ^ (unit & 31)) & (SLOTS - 1);

/** Finds which cues a text holds, in one pass over it. Each cue is filed under its last three characters. */
export function cueFinder(cues: Iterable<string>): (text: string) => Set<string> {
  const short: string[] = [];
  const filed: (string[] | undefined)[] = new Array(SLOTS).fill(undefined);
  for (const cue of cues) {
    let slot = 0;
    for (let at = 0; at < cue.length; at++) slot = nextSlot(slot, cue.charCodeAt(at));
    if (cue.length < KEY_LENGTH) short.push(cue);
    else filed[slot] = [...(filed[slot] ?? []), cue];
  }
  return (text) => {
    const found = new Set(short.filter((cue) => text.includes(cue)));
    let slot = 0;
    for (let at = 0; at < text.length; at++) {
      slot = nextSlot(slot, text.charCodeAt(at));
      const ending = filed[slot];
      if (!ending) continue;
      for (const cue of ending) {
        const start = at + 1 - cue.length;
        if (start >= 0 && text.charCodeAt(start) === cue.charCodeAt(0) && text.startsWith(cue, start)) found.add(cue);
      }
    }
    return found;
  };
}
