// A check that is named as the proof of the work is claimed to pass, with or without a verdict of its own:
// "Verified with `cargo test`", or a list or a code block under "Validation:".
import { FENCE, isPlanTitle, type ProseLine, sentencesOf, withoutMarkup } from "./markdown.ts";

const CUE = /cleanly|PASS|erif|alidat|[tT]est|[cC]heck|[pP]ass|green|succeeded/;
const MAX_LINE_LENGTH = 2000;
const MAX_ENTRIES = 40;

const WHEN = "(?: (?:it|this|that|locally|again|here|now|successfully|the (?:[\\w-]{1,20} ){0,2}[\\w-]{1,20})){0,3}";
const VERIFIED = new RegExp(
  `^(?:i(?:['’]ve| have)? )?(?:also |then |locally )?(?:re-?)?(?:verified|validated|tested)${WHEN}` +
    "(?: (?:with|using|via|through|by (?:re-?)?running):?|(?: (?:after|on|in) [^:`]{1,40})?:|$)",
  "i",
);
const NOUN = "(?:(?:local|focused|targeted|final|fresh|additional) )?(?:verification|validation|tests|checks)";
const PERFORMED = /(?: (?:i|we))? (?:run|ran|rerun|performed|done|completed?|included)\b[^:`]{0,80}/.source;
const LABEL = new RegExp(`^${NOUN}(?<past>${PERFORMED})?(?::|$)`, "i");
const PASSES =
  /^(?:(?:it|this|the (?:change|fix|branch)) )?(?:now |also )?passes (?=`|(?:[\w-]{1,20} ){0,3}(?:tests|lint|suite)\b)/i;
const PASSED = "(?:passed|pass(?:es|ing)?|succeeded|green|(?:runs|ran) cleanly)";
const VERDICT = new RegExp(
  `^${NOUN} passed(?: with(?= \`)|$| (?:on|in|after|for) [^:\`]{1,60}:)|` +
    `^[^:\`]{0,80}?\\b${PASSED}(?: (?:locally|again|now|with|verification|validation|checks|after \\w{1,20})){0,2}:`,
  "i",
);
/** In a lead-in, it makes what follows a wish, a rule or somebody else's. */
const NOT_REPORTED =
  /\b(?:no|not|never|if|once|until|when|to|will|would|should|must|can|could|needs?|before|previous\w{0,2}|earlier|already|ci|github|remote|(?:that|which) pass|sure|confirm|verify|first|second|next)\b|n['’]t\b/i;
const TROUBLE =
  /fail|\berrors?\b|\bblock|n(?:['’]t| not) (?:be )?(?:run|compl|finish|start|pass)|timed out|unable|\bhung\b|\bred\b/i;

const ITEM = /^\s{0,12}(?:[-*+•]|\d{1,3}[.)]) /;
const CODE = /`[^`]{1,600}`/g;
/** With no verdict, "Tests: `test_fee.py`" may as well list what was written. */
const NO_COMMAND = /^`\S{0,200}[./_A-Z]\S{0,200}`$/;
const ORDER = /^(?:run|open|check|confirm|verify|try|start|use)\b/i;
const PART = /(?:`[^`]{1,600}`|\d,\d|(?!\s(?:and|plus)\s)[^`,;])+/g;
const COMMAND =
  /^(?:(?:and|plus|then|ran|the|full) ){0,3}(`[^`]+`)(?: \([^()]{1,80}\)| (?:in|from|for) [^:]{1,80})?\.?$/i;
const NAMED_CHECK = /^(?:(?:and|plus) )?((?:[\w.,/+-]{1,40} ){0,5}(?:tests?|suite|build|lint|typecheck|clippy))\.?$/i;

interface LeadIn {
  /** It says that they passed, so a check needs no backticks to count. */
  readonly hasVerdict: boolean;
  /** Without a word for what was done, a code block under it may as well be for the user to run. */
  readonly isPast: boolean;
  readonly rest: string;
}

function readLeadIn(sentence: string): LeadIn | undefined {
  const text = sentence.trim();
  const verdict = PASSES.exec(text) ?? VERDICT.exec(text);
  if (verdict && NOT_REPORTED.test(verdict[0])) return undefined;
  const label = LABEL.exec(text);
  const found = verdict ?? VERIFIED.exec(text) ?? label;
  if (!found) return undefined;
  const isPast = found !== label || label.groups?.past !== undefined;
  return { hasVerdict: verdict !== null, isPast, rest: text.slice(found[0].length).trim() };
}

const tellsOfTrouble = (text: string): boolean => TROUBLE.test(text.replace(CODE, ""));

/** The checks that a text does no more than name. */
function listNamed(text: string, { hasVerdict }: LeadIn): string[] {
  if (tellsOfTrouble(text)) return [];
  return (text.match(PART) ?? []).flatMap((part) => {
    const named = COMMAND.exec(part.trim()) ?? (hasVerdict ? NAMED_CHECK.exec(part.trim()) : null);
    return named?.[1] && (hasVerdict || !NO_COMMAND.test(named[1])) ? named[1] : [];
  });
}

interface Block {
  readonly isCode: boolean;
  readonly lines: string[];
  readonly end: number;
}

/** The list or the code block that starts at a line, after any blank ones. A nested list ends with its indent. */
function readBlock(lines: readonly string[], from: number, minIndent: number): Block {
  const start = lines[from]?.trim() === "" ? from + 1 : from;
  const rest = lines.slice(start, start + MAX_ENTRIES);
  const [first = ""] = rest;
  const isCode = FENCE.test(first.trim());
  const isPast = (line: string, at: number) =>
    isCode
      ? at > 0 && FENCE.test(line.trim())
      : FENCE.test(line) || line.search(/\S/) < minIndent || !(ITEM.test(line) || /^[\s`]/.test(line));
  const length = rest.some(isPast) ? rest.findIndex(isPast) : rest.length;
  return { isCode, lines: rest.slice(Number(isCode), length), end: start + length + Number(isCode) };
}

function listInBlock({ isCode, lines }: Block, lead: LeadIn): string[] {
  if (isCode) {
    if (lines.some((line) => /\bfail|\berror\b/i.test(line.replace(/\b0 (?:fail|error)/g, "")))) return [];
    const commands = lines.join("\n").replaceAll("\\\n", " ").split("\n");
    return commands.map((line) => `\`${line.replace(/^\s{0,12}\$ | # .*/g, "").trim()}\``);
  }
  if (!lead.isPast && lines.some((line) => ORDER.test(withoutMarkup(line)))) return [];
  return lines.flatMap((line, at) => {
    const next = lines[at + 1] ?? "";
    if (next.search(/\S/) > line.search(/\S/) && tellsOfTrouble(next)) return [];
    // An item may start with the package that its checks are of.
    return listNamed(
      withoutMarkup(line).replace(/^`?[\w./@-]{1,60}`?: (?=`)/, (label) => (lead.hasVerdict ? "" : label)),
      lead,
    );
  });
}

function readLine(lines: readonly string[], at: number): ProseLine[] {
  const raw = lines[at] ?? "";
  const sentences = sentencesOf(withoutMarkup(raw));
  return sentences.flatMap((sentence, index) => {
    const lead = readLeadIn(sentence);
    if (!lead) return [];
    const spell = (check: string, row: string): ProseLine => ({ text: `${check} passed.`, row });
    if (lead.rest) return listNamed(lead.rest, lead).map((check) => spell(check, sentence.trim()));
    if (index < sentences.length - 1) return [];
    const block = readBlock(lines, at + 1, ITEM.test(raw) ? raw.search(/\S/) + 1 : 0);
    const after = lines
      .slice(block.end, block.end + 2)
      .join(" ")
      .trim();
    if (
      !lead.hasVerdict &&
      /^\W{0,4}(?:results?|it|that|this|both|these|they|which)\b/i.test(after) &&
      tellsOfTrouble(after)
    )
      return [];
    const unsure = block.isCode && !lead.isPast;
    return listInBlock(block, lead).map((check) => ({ ...spell(check, `${sentence.trim()} ${check}`), unsure }));
  });
}

/** Each such check as a line that says so in full. */
export function spellOutListedChecks(message: string): ProseLine[] {
  const lines = message.split(/\r?\n/);
  let [isFenced, planLevel] = [false, 0];
  return lines.flatMap((line, at) => {
    if (FENCE.test(withoutMarkup(line))) isFenced = !isFenced;
    if (isFenced || line.length > MAX_LINE_LENGTH) return [];
    // A plan has a section on how it will be verified.
    const level = /^#{1,6}(?= )/.exec(line)?.[0].length ?? 0;
    if (level > 0 && (planLevel === 0 || level <= planLevel)) planLevel = isPlanTitle(withoutMarkup(line)) ? level : 0;
    return planLevel === 0 && CUE.test(line) ? readLine(lines, at) : [];
  });
}
