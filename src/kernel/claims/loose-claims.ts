// A sentence that the grammar cannot parse may still plainly put a check and a success together.
// Such a claim is `unsure`: the record can support it, and it never raises a warning.

import type { UnquotedClaim } from "../model/claim.ts";
import type { ClaimKind } from "../model/review.ts";
import type { Clause, Sentence } from "./grammar/clauses.ts";
import { findPredicate } from "./grammar/predicate.ts";
import { type Head, headOf } from "./grammar/subject.ts";
import { bare, fractionOf, isCode, isNumeric, shaOf, type Token } from "./grammar/tokens.ts";
import { CONDITIONS, FAILURES, LINKS, NEGATIONS, NONE, OTHERS, PASSES, PAST, setOf } from "./grammar/words.ts";

const MAX_TOKENS = 80;
/** After "passes", these start the thing that is handed over. */
const OBJECTS = setOf('a an it them its their this that through to into data " by as over');
/** Before a result, these make it an adjective or an aim: "a clean build", "to pass". */
const NOT_RESULTS = setOf("a an the to first second third single one another each per this be");
/** Said of a tool, these are a pass. Said of tests, they may be praise for how they are written. */
const PRAISE = setOf("clean cleanly happy fine good ok quiet silent succeeds successfully successful through");
const IS_IN =
  /^(?:it|that|this|everything|(?:both|all|the) \S{1,20}) (?:is|are) (?:in |(?=commit ))(?:(?:one )?commits?\b|`[0-9a-f]{7})/;
const ALIASES = new Map(Object.entries({ workflow: "ci", hooks: "precommit" }));

function isPass(words: readonly Token[], at: number, joint: Clause["joint"]): boolean {
  const [previous = "", word = "", next = ""] = [words[at - 1], words[at], words[at + 1]];
  const [part, whole] = fractionOf(word) ?? [];
  if (part !== undefined)
    return part === whole && part > 1 && (at === 0 ? joint === "label" : /^(?:✓|is|are)$/.test(previous));
  // "After a passing `make check`"
  if (/^(?:after|with) an?$/.test(`${words[at - 2] ?? joint} ${previous}`) && /^(?:passing|green)$/.test(word))
    return headOf(next)?.command !== undefined;
  const isNoun = word === "pass" && /^(?:an?|another)$/.test(words[at - 2] ?? "");
  if (NOT_RESULTS.has(previous) || isNoun || OBJECTS.has(next) || isCode(next)) return false;
  return word === "succeeded" || (PASSES.has(word) && (next !== "the" || headOf(words[at + 2] ?? "") !== undefined));
}

function isPraise(words: readonly Token[], at: number): boolean {
  const [previous = "", word = ""] = [words[at - 1], words[at]];
  const isLast = at === words.length - 1;
  // "Down from 14 errors to none"
  if (/^(?:0|zero|none)$/.test(word) && /^(?:to|now)$/.test(previous)) return isLast;
  if (word === "✓") return at === 0 && words.length <= 2 && /^\d/.test(words[1] ?? "0");
  if (NONE.has(word)) return findPredicate(words) !== undefined;
  return PRAISE.has(word) && (word !== "through" || isLast) && (LINKS.has(previous) || (isLast && at === 1));
}

const isPlain = ({ words, asserted }: Clause): boolean =>
  asserted &&
  !words.some((word, at) => {
    const [part = 0, whole = 0] = fractionOf(word) ?? [];
    const isNone = NONE.has(word) && findPredicate(words) !== undefined;
    const trouble = (FAILURES.has(word) || word === "✗" || word === "except") && !NONE.has(words[at - 1] ?? "");
    const denies = NEGATIONS.has(word) && !isNone;
    return part < whole || trouble || denies || PAST.has(word) || OTHERS.has(word) || CONDITIONS.has(word);
  });

function headsIn(words: readonly Token[]): Head[] {
  return words.flatMap((word, at) => {
    // Programs have hooks of their own.
    if (word === "hooks" && !/^(?:|the|all|both|git|✓|\d+)$/.test(words[at - 1] ?? "")) return [];
    // A lone "test" is most often one that is being described.
    if (word === "test" || word === "everything" || (word === "format" && at < words.length - 1)) return [];
    const isTally = /^(?:examples|assertions)$/.test(word) && isNumeric(words[at - 1] ?? "");
    if (/^`\w{1,20} (?:run )?(?:format|fmt)$/.test(word)) return { kind: "lint", command: bare(word), words: [] };
    const head = headOf(isTally ? "tests" : (ALIASES.get(word) ?? word));
    const isVague = head?.kind === "checks" && !head.command && !ALIASES.has(word) && word !== "precommit";
    return !head?.kind || isVague || (head.kind === "tests" && head.words.length > 0 && !head.command) ? [] : head;
  });
}

/** "The gem builds", "it compiles for arm64": a verb with no object. */
const isBuilt = (words: readonly Token[]): boolean =>
  words.some(
    (word, at) =>
      (word === "builds" || word === "compiles") &&
      at > 0 &&
      at <= 4 &&
      /^(?:the|it|this|both|all|everything)$|^`/.test(words[0] ?? "") &&
      /^(?:|for|to|here|under|against|locally|warning-free)$/.test(words[at + 1] ?? ""),
  );

const unsure = (kind: ClaimKind = "checks", command?: string): UnquotedClaim => ({
  kind,
  scope: { type: "plain" },
  command,
  unsure: true,
});

/** "✓ Hooks: ruff, mypy" and "✓ Build: both targets". Under a tick, "Tests: three new cases" says only that they were written. */
function ticked([label, ...rest]: readonly Clause[]): UnquotedClaim[] {
  const isShort = label?.words.length === 2 || (label?.words[2] === "on" && isCode(label.words[1] ?? ""));
  const [head] = isShort && rest.every(isPlain) ? headsIn(label.words) : [];
  const isTally = head?.command !== undefined && isNumeric(rest[0]?.words[0] ?? "") && rest[0]?.words[1] === "tests";
  if (head?.kind !== "checks") return head?.kind === "build" || isTally ? [unsure(head?.kind, head?.command)] : [];
  const parts = rest.flatMap(({ words }) => headsIn(words.slice(0, isNumeric(words[0] ?? "") ? 2 : 1)));
  return [...(head.command && parts.length > 0 ? [head] : []), ...parts].map(({ kind, command }) =>
    unsure(kind, command),
  );
}

/** Claims that a clause makes with no word for a pass: under a tick, or by "builds". */
function readUnworded(clauses: readonly Clause[], index: number): UnquotedClaim[] {
  const words = clauses[index]?.words ?? [];
  const isTicked = words[0] === "✓" && clauses[index + 1]?.joint === "label";
  const builds = isBuilt(words) || (index > 0 && words.join() === "builds");
  return [...(isTicked ? ticked(clauses.slice(index)) : []), ...(builds ? [unsure("build")] : [])];
}

/** What a clause says went well, or nothing if it gives no result. `named` are the checks that went before it. */
function readResult(
  { words, joint }: Clause,
  previous: Clause | undefined,
  named: readonly Head[],
): UnquotedClaim[] | undefined {
  const pass = words.findIndex((_, at) => isPass(words, at, joint));
  const at = pass >= 0 ? pass : words.findIndex((_, at) => isPraise(words, at));
  if (at < 0) return undefined;
  const own = headsIn(words.slice(0, words[at - 1] === "a" ? at + 2 : at));
  const inList = /comma|and/.test(joint) && previous?.words.length === 1;
  const takesNamed = own.length > 0 ? inList : at <= 2;
  const heads = [...(takesNamed ? named : []), ...own.slice(-1)];
  // Beside other checks, "tests are fine" is a result. Alone it may say that the fault is not in them.
  const isResult = ({ kind, command }: Head) =>
    pass >= 0 || heads.length > 1 || /lint|build/.test(kind ?? "") || (command && kind !== "tests");
  return heads.filter(isResult).map(({ kind, command }) => unsure(kind, command));
}

/** A list goes on through bare names: "I ran ruff and mypy". */
function extendList(named: readonly Head[], { words }: Clause): Head[] {
  const own = headsIn(words);
  return words.length <= 2 || own.length === 0 ? [...named, ...own] : own;
}

export function looseChecks({ tokens, clauses }: Sentence): UnquotedClaim[] {
  const isPurpose = tokens[0] === "so" && clauses.some(({ asserted }) => !asserted);
  if (tokens.length > MAX_TOKENS || tokens.includes("?") || isPurpose) return [];
  const found: UnquotedClaim[] = [];
  let named: Head[] = [];
  for (const [index, clause] of clauses.entries()) {
    if (clause.joint === "start" || !isPlain(clause)) named = [];
    if (!isPlain(clause)) continue;
    const results = readResult(clause, clauses[index - 1], named);
    found.push(...readUnworded(clauses, index), ...(results ?? []));
    named = results ? [] : extendList(named, clause);
  }
  return found;
}

/** Listing commits says that they were made. `announced`: the message has led up to them. */
export function looseCommit({ tokens, clauses }: Sentence, announced: boolean): UnquotedClaim[] {
  const sha = tokens.map(shaOf).find(Boolean);
  const named = sha !== undefined || tokens.includes("commits") || tokens.includes("commit");
  const told = clauses.some(
    (clause) => isPlain(clause) && (clause.words.includes("committed") || IS_IN.test(clause.words.join(" "))),
  );
  const [first = "", second = ""] = tokens.filter((token) => /^[`\w]/.test(token));
  const isListed = shaOf(first === "done" ? second : announced ? first : "") !== undefined;
  return named && (told || isListed) ? [{ ...unsure("commit"), sha }] : [];
}
