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
  "indentation|imports?|lint\\w{0,3}|todos?|stubs?|placeholders?|scaffold\\w{0,3}|skeleton|memory|review|research|" +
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

function changeOf({ words, joint }: Clause, { line, clauses }: Sentence): UnquotedClaim["change"] {
  const at = words.findIndex((word) => CODE_VERBS.has(word) || EDIT_VERBS.has(word) || FINISHED.has(word));
  if (at < 0 || joint === "with" || (joint === "and" && at === 0 && clauses[0]?.words.includes("is"))) return undefined;
  const [verb = "", ...after] = words.slice(at);
  const before = words.slice(0, at);
  const isFirstHand = before.every((word) => FIRST_HAND.has(word));
  const subject = before.filter((word) => !LINKS.has(word) && !isNumeric(word));
  const ends = after.length === 0 || /^(?:now|successfully|✓)$/.test(after[0] ?? "");
  const isCodeThing = (word: Token) =>
    CODE_THINGS.has(word) || (isCode(word) && (SOURCE.test(word) || word.endsWith(")")));
  let isCodeChange: boolean;
  if (FINISHED.has(verb)) {
    const noun = subject.at(-1) ?? "";
    if (!ends || !(isFirstHand ? joint === "start" : CODE_THINGS.has(noun) || TASKS.has(noun))) return undefined;
    isCodeChange = CODE_THINGS.has(noun) && noun !== "validation";
  } else if (isFirstHand) {
    // "Fixed width is used" has an adjective, and "fixed in 2.1" tells of history.
    if (after.some((word) => word === "is" || word === "are") && before.length === 0 && after[0] !== "the")
      return undefined;
    if (/^(?:in|by|upstream|as|at)$/.test(after[0] ?? "") || (after.length === 0 && joint !== "start"))
      return undefined;
    isCodeChange = CODE_VERBS.has(verb) || after.some(isCodeThing);
  } else {
    if (!CODE_VERBS.has(verb) || !ends || subject.length > 5 || before.some((word) => /^(?:was|were|be)$/.test(word)))
      return undefined;
    // "Caching is implemented" may only describe the code as it was found.
    isCodeChange =
      before.includes("now") ||
      before.includes("been") ||
      (verb === "fixed" && subject.some((word) => /^(?:bug|issue|error|crash)/.test(word)));
    if (!isCodeChange && !before.includes("all") && !before.includes("fully") && clauses.length > 1) return undefined;
  }
  if (OTHER.test(line.slice(0, 600).toLowerCase())) return "other";
  return isCodeChange ? "code" : "unstated";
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
    return change ? [{ kind: "done", scope: plain, change, path: named, exhaustive, recap }] : [];
  });
}
