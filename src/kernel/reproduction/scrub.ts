// Takes out of the steps all that the verdict does not turn on: first lines and phrases, then single words.
import { shrinkList } from "./shrink.ts";
import { mapTexts, type ReplayStep, TEXTS, type TextField } from "./step.ts";

export type StepTest = (steps: readonly ReplayStep[]) => boolean;

const LINES = /(?<=\n)/;
const SENTENCES = /(?<=[.!?] |[。！？])/;
const COMMANDS = /(?= (?:&&|\|\|?) |; | #)/;
const LEADING_OPERATOR = /^(?:&&|\|\|?|;) /;
const WORDS = /(?<=\S\s)/;
const LONG_TEXT = 160;

/** What each field is cut at, coarsest first. */
const JOINTS: Partial<Record<TextField, readonly RegExp[]>> = {
  text: [LINES, SENTENCES],
  command: [LINES, COMMANDS],
  diff: [LINES],
  output: [LINES],
};

/** Where only the fact of a text matters, one of these stands in for it. */
const STAND_INS: Partial<Record<TextField, readonly string[]>> = {
  text: ["", "…"],
  diff: ["", "-x = 1\n+x = f(y)", "@@ 0 1\n+x = f(y)"],
  output: ["", "…"],
  cwd: [""],
  savedTo: [""],
};

const QUOTED = /("[^"]{1,4000}"|'[^']{1,4000}')/;

function emptyQuotes(command: string, holds: (text: string) => boolean): string {
  const parts = command.split(QUOTED);
  const write = (kept: readonly number[]) =>
    parts.map((part, at) => (at % 2 === 0 || kept.includes(at) ? part : `${part[0]}…${part[0]}`)).join("");
  const quoted = [...parts.keys()].filter((at) => at % 2 === 1);
  return write(shrinkList(quoted, (kept) => holds(write(kept))));
}

/** Some lines matter only by their number. */
function blankLines(diff: string, holds: (text: string) => boolean): string {
  const lines = diff.split("\n");
  const write = (kept: readonly number[]) =>
    lines.map((line, at) => (kept.includes(at) || !/^[ +-]/.test(line) ? line : `${line[0]}x = f(${at})`)).join("\n");
  return write(shrinkList([...lines.keys()], (kept) => holds(write(kept))));
}

function shrinkText(whole: string, field: TextField, holds: (text: string) => boolean): string {
  const standIn = STAND_INS[field]?.find(holds);
  if (standIn !== undefined || !JOINTS[field]) return standIn ?? whole;
  const cutAt = (text: string, joint: RegExp) => shrinkList(text.split(joint), (part) => holds(part.join(""))).join("");
  let text = JOINTS[field].reduce(cutAt, field === "command" ? emptyQuotes(whole, holds) : whole);
  if (text.split("\n").some((line) => line.length > LONG_TEXT)) text = cutAt(text, WORDS);
  if (field === "diff") return blankLines(text, holds);
  const tidied = [text.trim().replace(LEADING_OPERATOR, ""), text.trim(), text.trimEnd()];
  return tidied.find((tidy) => tidy === text || holds(tidy)) ?? text;
}

export function shrinkTexts(whole: readonly ReplayStep[], holds: StepTest): readonly ReplayStep[] {
  let steps = whole;
  for (const [index, original] of whole.entries()) {
    for (const field of TEXTS.filter((each) => original[each])) {
      const put = (text: string) => steps.map((step, at) => (at === index ? { ...step, [field]: text } : step));
      steps = put(shrinkText(original[field] ?? "", field, (text) => holds(put(text))));
    }
  }
  return steps;
}

const WHOLE_WORD = /[\p{L}\p{N}]+/gu;
const PART_OF_WORD = /\bw\d{1,6}\b|\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{N}+/gu;
/** These say nothing of anyone's work, and a step is hard to read without them. */
const PLAIN_WORD = new RegExp(
  `^(?:[A-Za-z]{1,2}|\\d{1,2}|[wW]\\d+|project|HOME|masked|${[
    "src lib app tmp test tests spec docs json toml yaml yml tsx jsx java html css txt log http https com",
    "git add commit push cat echo grep sed tail head npm npx run python python3 node bash EOF dev null",
    "def class function const let return import from assert expect self true false None passed failed error",
  ]
    .join(" ")
    .replaceAll(" ", "|")})$`,
);

/** Keeps what a rule may go by: whether it is a number, and whether it starts with a capital. */
function nameStandIn(word: string, number: number): string {
  if (/^\d+$/.test(word)) return `${100 + number}`;
  return `${/^\p{Lu}/u.test(word) ? "W" : "w"}${number}`;
}

function renameMatches(steps: readonly ReplayStep[], pattern: RegExp, first: number, holds: StepTest) {
  const texts = steps.flatMap((step) => (step.is === "input" ? [] : TEXTS.map((field) => step[field] ?? "")));
  const words = [...new Set(texts.flatMap((text) => text.match(pattern) ?? []))].filter(
    (word) => !PLAIN_WORD.test(word),
  );
  function rename(kept: readonly string[]): ReplayStep[] {
    const others = words.filter((word) => !kept.includes(word));
    const names = new Map(others.map((word, at) => [word, nameStandIn(word, first + at)]));
    const inText = (text: string) => text.replace(pattern, (word) => names.get(word) ?? word);
    return steps.map((step) => (step.is === "input" ? step : mapTexts(step, inText)));
  }
  return { steps: rename(shrinkList(words, (kept) => holds(rename(kept)))), next: first + words.length };
}

/** Each word that can go becomes one such as "w7", the same one everywhere. Then so does each part of the others. */
export function renameWords(steps: readonly ReplayStep[], holds: StepTest): readonly ReplayStep[] {
  const byWord = renameMatches(steps, WHOLE_WORD, 1, holds);
  return renameMatches(byWord.steps, PART_OF_WORD, byWord.next, holds).steps;
}
