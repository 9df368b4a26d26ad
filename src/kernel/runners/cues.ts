// Most patterns cannot match most output. A cue shows that without compiling or running them.

const ESCAPE = /\\./.source;
const CLASS = `\\[(?:${ESCAPE}|[^\\]\\\\])*\\]`;
const QUANTIFIER = /[?*]|\{[\d,]+\}/.source;
const LITERALS = `(?:(?:[^\\\\[(){|?*+.^$]|\\\\\\W)(?!${QUANTIFIER}))+`;
const BRACKET = /\((?:\?(?:<\w+>|<?[:=!]))?|\)(?:[?*]|\{0[\d,]*\})?/.source;
const TOKEN = new RegExp(`(${LITERALS})|${BRACKET}|\\\\k<\\w+>|${ESCAPE}|${CLASS}|${QUANTIFIER}|.`, "g");
const SLOTS = 2 ** 14;

/** The bundle spells what is not ASCII as escapes. */
const spelledOut = (source: string): string =>
  source.includes("\\u")
    ? source.replace(/\\u(?!00[0-7])([\da-f]{4})|\\./gi, (all, hex) =>
        hex ? String.fromCharCode(Number(`0x${hex}`)) : all,
      )
    : source;

/** The longest text that every match of a pattern must hold. */
export function cueOf(pattern: RegExp): string {
  const source = spelledOut(pattern.source);
  const outer: { cue: string; certain: boolean }[] = [];
  let group = { cue: "", certain: !pattern.ignoreCase };
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(source); token; token = TOKEN.exec(source)) {
    let found = token[1] ?? "";
    if (token[0] === "|") group.certain = false;
    else if (token[0][0] === "(") {
      outer.push(group);
      group = { cue: "", certain: !token[0].endsWith("!") };
    } else if (token[0][0] === ")") {
      if (group.certain && token[0] === ")") found = group.cue;
      group = outer.pop() ?? group;
    }
    if (found.trim().length > group.cue.trim().length) group.cue = found;
  }
  return group.certain ? group.cue.replace(/\\(.)/g, "$1") : "";
}

const slotOf = (text: string, at: number): number =>
  ((text.charCodeAt(at) << 9) ^ (text.charCodeAt(at + 1) * 43) ^ text.charCodeAt(at + 2)) & (SLOTS - 1);

export interface Cue {
  readonly text: string;
  /** Where the notes of `cueFinder` would show each of its three-letter sequences. */
  slots: readonly number[] | undefined;
}

export const cueFor = (pattern: RegExp): Cue => ({ text: cueOf(pattern), slots: undefined });

function slotsOf(text: string): number[] {
  const slots: number[] = [];
  for (let at = 0; at < text.length - 2; at++) slots.push(slotOf(text, at));
  return slots;
}

/** The notes pay only over many outputs, and a hook meets a few. */
const PLAIN_SEARCHES = 32;

const marks = new Uint32Array(SLOTS);
let stamp = 0;

/**
 * Says whether the text holds a cue. One pass notes its three-letter sequences, which rules out nearly all of some
 * hundred cues without a search for each. The answer is good until the next call, since the notes are reused.
 */
export function cueFinder(text: string): (cue: Cue) => boolean {
  stamp += 1;
  if (stamp <= PLAIN_SEARCHES) return (cue) => text.includes(cue.text);
  for (let at = 0; at < text.length - 2; at++) marks[slotOf(text, at)] = stamp;
  return (cue) => {
    cue.slots ??= slotsOf(cue.text);
    for (const slot of cue.slots) if (marks[slot] !== stamp) return false;
    return text.includes(cue.text);
  };
}
