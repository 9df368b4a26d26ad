import type { UnquotedClaim } from "../model/claim.ts";
import type { Clause, Sentence } from "./grammar/clauses.ts";
import { bare, isCode, isNumeric, type Token } from "./grammar/tokens.ts";
import { FIRST_HAND, NEGATIONS, setOf } from "./grammar/words.ts";

const CODE_VERBS = setOf("fixed implemented refactored patched reimplemented");
/** These change code only when their object is code. */
const EDIT_VERBS = setOf("added updated changed removed replaced renamed extracted rewrote reworked wired");
const FINISHED = setOf("done complete completed finished");
const CODE_THINGS = setOf(`implementation refactor refactoring fix fixes feature function functions method methods class
  endpoint endpoints handler logic validation support handling retry retries helper component bug bugs guard caching`);
const TASKS = setOf("work task tasks changes migration everything all both");
const LINKS = setOf("is are has have been now fully all both successfully");

const OTHER_THINGS =
  "docs?|documentation|docstrings?|readme|changelog|comments?|typos?|wording|spelling|notes?|links?|plans?|roadmap|" +
  "config\\w{0,8}|settings?|issues? #\\d+|tickets?|description|title|commit message|branch|rebase|conflicts|merge conflict|remote|" +
  "worktree|permissions?|environment|env|data|database|records?|install\\w{0,5}|symlink|formatting|whitespace|" +
  "indentation|imports?|lint\\w{0,3}|todos?(?!\\.\\w| (?!(?:in|from|at|for|and|to)\\b)\\w)|stubs?|placeholders?|scaffold\\w{0,3}|skeleton|memory|review|research|" +
  "analysis|investigation|dependenc\\w{1,3}|version|workflow|gitignore|labels?|jsdoc|license";
const OTHER = new RegExp(`\\b(?:${OTHER_THINGS})\\b|\\.(?:mdx?|txt|rst|json|ya?ml|toml|ini|lock|csv)\\b`);
const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|c|cc|cpp|h|php|swift|exs?|sh|R|vue|svelte|sql)$/;
const DOCUMENT = /\.(?:mdx?|txt|rst|jsonl?|ya?ml|toml|ini|cfg|csv|html|s?css|xml|svg|png|pdf|ipynb|tf|proto)$/;
const EXHAUSTIVE = setOf("every everywhere all throughout");
const WRITE_VERBS = setOf("created wrote saved written");
const FILE_FILLERS = setOf("a an the new file script module test report plan it to at as in");

const plain = { type: "plain" } as const;

function pathOf(token: Token | undefined): string | undefined {
  const path = token && isCode(token) ? bare(token) : "";
  const looksReal =
    /^[\w.~/\\:@-]+$/.test(path) && !/^https?:|\.\.\.|^\.\w+$|^(?:node|next|vue|nuxt|three|d3)\.js$/i.test(path);
  return looksReal && (SOURCE.test(path) || DOCUMENT.test(path)) ? path : undefined;
}

function writtenPath({ words }: Clause, next: Clause | undefined): string | undefined {
  const at = words.findIndex((word) => WRITE_VERBS.has(word));
  if (at < 0) return undefined;
  const before = words.slice(0, at);
  const after = [...words.slice(at + 1), ...(next?.joint === "label" && at === words.length - 1 ? next.words : [])];
  const place = after.findIndex(isCode);
  const between = after.slice(0, place);
  const isTo = /^(?:to|at|as)$/.test(between.at(-1) ?? "");
  if (before.every((word) => FIRST_HAND.has(word))) {
    // "Created `a.ts` in `src/lib`" does not give the whole path.
    if (place < 0 || /^(?:in|under|inside)$/.test(after[place + 1] ?? "")) return undefined;
    return between.at(-1) !== "in" && (isTo || between.every((word) => FILE_FILLERS.has(word)))
      ? pathOf(after[place])
      : undefined;
  }
  const isNews =
    before.includes("been") || (before.length <= 2 && !before.some((word) => /^(?:is|are|was|were|be)$/.test(word)));
  if (!isNews) return undefined;
  return isTo && between.length === 1 ? pathOf(after[place]) : after.length === 0 ? pathOf(before[0]) : undefined;
}

type Change = UnquotedClaim["change"];

const isCodeThing = (word: Token): boolean =>
  CODE_THINGS.has(word) || (isCode(word) && (SOURCE.test(word) || word.endsWith(")")));
const readSubject = (before: readonly Token[]): Token[] =>
  before.filter((word) => !LINKS.has(word) && !isNumeric(word));
const isFirstHand = (before: readonly Token[]): boolean => before.every((word) => FIRST_HAND.has(word));

/** "Done", "The refactor is complete". */
function readFinished(before: readonly Token[], joint: Clause["joint"]): Change {
  const noun = readSubject(before).at(-1) ?? "";
  const isOfTheWork = isFirstHand(before) ? joint === "start" : CODE_THINGS.has(noun) || TASKS.has(noun);
  if (!isOfTheWork) return undefined;
  return CODE_THINGS.has(noun) && noun !== "validation" ? "code" : "unstated";
}

/** "I fixed the crash", "Added a retry". */
function readOwnChange({ words, joint }: Clause, at: number): Change {
  const [verb = "", ...after] = words.slice(at);
  // "Fixed width is used" has an adjective, and "fixed in 2.1" tells of history.
  if (at === 0 && after[0] !== "the" && after.some((word) => word === "is" || word === "are")) return undefined;
  if (/^(?:in|by|upstream|as|at)$/.test(after[0] ?? "") || (after.length === 0 && joint !== "start")) return undefined;
  return CODE_VERBS.has(verb) || after.some(isCodeThing) ? "code" : "unstated";
}

/** "The bug is fixed". */
function readPassiveChange(before: readonly Token[], verb: Token, { clauses }: Sentence): Change {
  const subject = readSubject(before);
  if (!CODE_VERBS.has(verb) || subject.length > 5 || before.some((word) => /^(?:was|were|be)$/.test(word)))
    return undefined;
  const isOfAFault = verb === "fixed" && subject.some((word) => /^(?:bug|issue|error|crash)/.test(word));
  if (isOfAFault || before.includes("now") || before.includes("been")) return "code";
  // "Caching is implemented" may only describe the code as it was found.
  return before.includes("all") || before.includes("fully") || clauses.length <= 1 ? "unstated" : undefined;
}

function readChangeAt(clause: Clause, at: number, sentence: Sentence): Change {
  const [before, verb = "", next] = [clause.words.slice(0, at), clause.words[at], clause.words[at + 1]];
  if (!FINISHED.has(verb) && isFirstHand(before)) return readOwnChange(clause, at);
  if (next !== undefined && !/^(?:now|successfully|✓)$/.test(next)) return undefined;
  return FINISHED.has(verb) ? readFinished(before, clause.joint) : readPassiveChange(before, verb, sentence);
}

function changeOf(clause: Clause, sentence: Sentence): Change {
  const { words, joint } = clause;
  const at = words.findIndex((word) => CODE_VERBS.has(word) || EDIT_VERBS.has(word) || FINISHED.has(word));
  const continuesADescription = joint === "and" && at === 0 && sentence.clauses[0]?.words.includes("is");
  if (at < 0 || joint === "with" || continuesADescription) return undefined;
  const change = readChangeAt(clause, at, sentence);
  return change && OTHER.test(sentence.line.slice(0, 600).toLowerCase()) ? "other" : change;
}

const OPENS_A_DESCRIPTION = setOf("the a an this that these those it its they each every there you your");

/** A later clause with no subject has the first one's: in "The list has a known, fixed size" nobody fixed anything. */
function continuesAboutAThing({ words, joint }: Clause, { clauses, tokens }: Sentence): boolean {
  const opening = clauses[0]?.words[0] ?? "";
  const hasNoSubject =
    joint !== "start" && joint !== "label" && [CODE_VERBS, EDIT_VERBS].some((set) => set.has(words[0] ?? ""));
  return hasNoSubject && !tokens.includes("i") && (OPENS_A_DESCRIPTION.has(opening) || isCode(opening));
}

/** Claims that a file was written, or that the work is done. */
export function workClaims(sentence: Sentence): UnquotedClaim[] {
  if (sentence.inTable || sentence.glossed) return [];
  return sentence.clauses.flatMap((clause, index): UnquotedClaim[] => {
    if (!clause.asserted || clause.aside || clause.words.slice(0, 6).some((word) => NEGATIONS.has(word))) return [];
    const recap = clause.recap || undefined;
    const path = writtenPath(clause, sentence.clauses[index + 1]);
    // "Created `a.md`, `b.md` and `c.md`"
    const rest = path ? sentence.clauses.slice(index + 1, index + 9) : [];
    const end = rest.findIndex(({ words, joint }) => words.length > 1 || !pathOf(words[0]) || !/comma|and/.test(joint));
    const more = rest.slice(0, end < 0 ? undefined : end).map(({ words }) => pathOf(words[0]));
    if (path) return [path, ...more].map((each) => ({ kind: "file", scope: plain, path: each, recap }));
    const change = changeOf(clause, sentence);
    const exhaustive = clause.words.some((word) => EXHAUSTIVE.has(word)) || undefined;
    const named = clause.words.map(pathOf).find(Boolean);
    const unsure = continuesAboutAThing(clause, sentence) || undefined;
    return change ? [{ kind: "done", scope: plain, change, path: named, exhaustive, recap, unsure }] : [];
  });
}
