// Most patterns cannot match most output. Their cues show that without building, compiling or running them.

const ESCAPE = /\\(?:k<\w+>|[pPu]\{[\w=]+\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[A-Za-z]|\d+|.)/.source;
const CLASS = `\\[(?:${ESCAPE}|[^\\]\\\\])*\\]`;
const QUANTIFIER = /[?*]|\{[\d,]+\}/.source;
const LITERALS = `(?:(?:[^\\\\[(){|?*+.^$]|\\\\\\W)(?!${QUANTIFIER}))+`;
const BRACKET = /\((?:\?(?:<\w+>|<?[:=!]))?|\)(?:[?*]|\{0[\d,]*\})?/.source;
const TOKEN = new RegExp(`(${LITERALS})|${BRACKET}|${ESCAPE}|${CLASS}|${QUANTIFIER}|.`, "g");

/** Every text holds the empty cue. */
const NONE = [""];
/** From here on a cue is rare enough, and fewer cues are better than longer ones. */
const RARE = 12;

/** Roughly: its length, with a space at half a letter and a character beyond ASCII at three. */
const rarity = (cue: string): number => cue.replace(/[!-~]/g, "..").replace(/[^ .]/g, "......").length;

function worth(cues: readonly string[]): number {
  const least = Math.min(...cues.map(rarity));
  return least && Math.min(least, RARE) + 1 / (cues.length + 1 / least);
}

interface Group {
  readonly negated: boolean;
  /** The cues of its finished branches, and the best so far of the current one. */
  readonly earlier: string[];
  best: readonly string[];
}

const cuesOfGroup = ({ negated, earlier, best }: Group): readonly string[] =>
  negated || [...earlier, ...best].includes("") ? NONE : [...new Set([...earlier, ...best])];

/** Texts of which every match of the pattern holds at least one. */
export function cuesOf({ source, ignoreCase }: RegExp): readonly string[] {
  const outer: Group[] = [];
  let group: Group = { negated: false, earlier: [], best: NONE };
  for (const [token, literal] of ignoreCase ? [] : source.matchAll(TOKEN)) {
    let found: readonly string[] = literal ? [literal.replace(/\\(.)/g, "$1")] : NONE;
    if (token === "|") {
      group.earlier.push(...group.best);
      group.best = NONE;
    } else if (token[0] === "(") {
      outer.push(group);
      group = { negated: token.endsWith("!"), earlier: [], best: NONE };
    } else if (token[0] === ")") {
      if (token === ")") found = cuesOfGroup(group);
      group = outer.pop() ?? group;
    }
    if (worth(found) > worth(group.best)) group.best = found;
  }
  return cuesOfGroup(group);
}
