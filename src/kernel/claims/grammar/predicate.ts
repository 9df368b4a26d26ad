import type { ClaimKind } from "../../model/review.ts";
import { headOf } from "./subject.ts";
import { fractionOf, isNumeric, type Token } from "./tokens.ts";
import {
  AFTER_RESULT,
  CHECK_VERBS,
  CONDITIONS,
  FAILURES,
  FAULT_WORDS,
  LINKS,
  NEGATIONS,
  NONE,
  NOUNS,
  PASSES,
  PAST,
  SUCCEEDS,
  setOf,
} from "./words.ts";

/** The part of a clause that says something went well, with the words on either side of it. */
export interface Predicate {
  /** `pass` needs no subject to be about a check, `success` does, and a `tick` may only mean "done". */
  readonly strength: "pass" | "success" | "tick";
  readonly before: readonly Token[];
  readonly after: readonly Token[];
  /** The check that the verb itself names: "compiles", "no type errors". */
  readonly kind?: ClaimKind;
}

const WELL = setOf("clean cleanly successfully succeeded fine ok without again now");
const ADVERB = /^(?:fine|cleanly|successfully)$/;
const BUILT = setOf(
  "it everything code project all solution crate workspace app package backend frontend server binary library site firmware extension plugin module docs gem bundle still now both",
);

function withoutFaults(words: readonly Token[], at: number): Predicate | undefined {
  const end = words.findIndex(
    (word, index) => index > at && index <= at + 3 && (FAULT_WORDS.has(word) || FAILURES.has(word)),
  );
  const next = words[end + 1];
  if (end < 0 || (next !== undefined && !AFTER_RESULT.has(next) && next !== "or")) return undefined;
  const between = words.slice(at + 1, end).filter((word) => !/^(?:more|remaining|new)$/.test(word));
  const [noun] = between;
  const kind = noun === "type" ? "types" : noun === "compiler" ? "build" : noun && headOf(noun)?.kind;
  if ((noun && !kind) || (words.includes("new") && !kind)) return undefined;
  const counted = words[at] !== "no" && words[at] !== "without" && FAILURES.has(words[end] ?? "");
  return {
    strength: counted ? "pass" : "success",
    kind: kind || undefined,
    before: words.slice(0, at),
    after: words.slice(end + 1),
  };
}

/** "Builds" and "compile" are also nouns, and say what code does: they need a word of praise or a known subject. */
function isSaidOfACheck(word: Token, before: readonly Token[], after: readonly Token[]): boolean {
  const [next] = after;
  if (after.some((each) => PASSES.has(each))) return false;
  if (word === "build" && before.length < (ADVERB.test(next ?? "") ? 1 : 2)) return false;
  const isNoun = /^(?:build|compile|built|rebuilt|compiling)$/.test(word);
  if (next !== undefined) return WELL.has(next) && (!isNoun || (next !== "again" && next !== "now"));
  if (!isNoun) return word.endsWith("builds") ? BUILT.has(before.at(-1) ?? "") : word !== "compiled";
  // "Both packages build"
  const isPlural = before.length > 1 && before.length <= 3 && /^(?:both|all)$/.test(before[0] ?? "");
  return (word === "build" || word === "compile") && isPlural && BUILT.has(before.at(-1)?.replace(/s$/, "") ?? "");
}

/** "48 passing tests", "Clean build." */
function isAdjectiveOfACheck(word: Token, before: readonly Token[], after: readonly Token[]): boolean {
  if (after.length !== 1 || !/^(?:passing|passed|green|clean|successful)$/.test(word)) return false;
  return headOf(after[0] ?? "") !== undefined && before.every((each) => isNumeric(each) || each === "all");
}

/** "The fix passes all 40 tests" */
function hasACheckAsObject(word: Token, before: readonly Token[], after: readonly Token[]): boolean {
  if (!/^pass(?:es|ed)$/.test(word) || before.some((each) => NEGATIONS.has(each))) return false;
  const subject = before.findLast((each) => !LINKS.has(each)) ?? "";
  if (!/^(?:it|code|fix|change|branch|everything)$/.test(subject)) return false;
  const goesOn = after.some((each) => each === "to" || (AFTER_RESULT.has(each) && each !== "all"));
  return after.length <= 5 && NOUNS.has(after.at(-1) ?? "") && !goesOn;
}

/** "Both files pass phpcs" */
function hasAToolAsObject(word: Token, before: readonly Token[], after: readonly Token[]): boolean {
  const [next = ""] = after;
  const tool = /^pass(?:e[sd])?$/.test(word) && after.length === 1 ? headOf(next) : undefined;
  if (!tool?.command && !/^(?:lint|linting|typecheck)$/.test(next)) return false;
  const isOfFiles = /^(?:files?|code|changes?|changed|touched|it|they|both)$/.test(withoutLinks(before).at(-1) ?? "");
  return isOfFiles && !before.some((each) => NEGATIONS.has(each) || each === "only");
}

/** Nothing follows that would make the word something other than a result. */
function endsAResult([next, second]: readonly Token[]): boolean {
  // "Passes in a config" hands something over.
  if (next === "in" && (second === "a" || second === "an")) return false;
  return next === undefined || AFTER_RESULT.has(next) || isNumeric(next) || (next === "before" && second === undefined);
}

function strengthOf(word: Token): Predicate["strength"] {
  if (PASSES.has(word)) return "pass";
  return word === "✓" ? "tick" : "success";
}

function resultAt(words: readonly Token[], at: number): Predicate | undefined {
  const word = words[at] ?? "";
  if (NONE.has(word)) return withoutFaults(words, at);
  const kind = CHECK_VERBS.get(word);
  const exits = /^exit(?:s|ed)?$/.test(word) && words[at + 1] === "0";
  if (!kind && !exits && !PASSES.has(word) && !SUCCEEDS.has(word)) return undefined;
  const [before, after] = [words.slice(0, at), words.slice(at + (exits ? 2 : 1))];
  if (kind) return isSaidOfACheck(word, before, after) ? { strength: "pass", kind, before, after } : undefined;
  if (word === "✓" && at === 0 && after.length > 0) return undefined;
  if (isAdjectiveOfACheck(word, before, after))
    return { strength: "success", before: [...before, ...after], after: [] };
  if (hasACheckAsObject(word, before, after)) return { strength: "pass", before: after, after: [] };
  if (hasAToolAsObject(word, before, after)) return { strength: "pass", before: ["these", ...after], after: [] };
  return endsAResult(after) ? { strength: strengthOf(word), before, after } : undefined;
}

export function findPredicate(words: readonly Token[]): Predicate | undefined {
  for (let at = 0; at < words.length; at++) {
    const result = resultAt(words, at);
    if (!result) continue;
    const { before, after } = result;
    const denied =
      before.some((word) => NEGATIONS.has(word) || PAST.has(word) || word === "✗") || after.includes("not");
    const wasSuccess = before.at(-1) === "was" && result.strength === "success";
    return (denied && !wasSuccess) || after.some((word) => CONDITIONS.has(word)) ? undefined : result;
  }
  if (words[0] === "✓") return { strength: "tick", before: words.slice(1), after: [] };
  const fraction = words.length <= 3 ? words.findIndex((word) => fractionOf(word)) : -1;
  return fraction >= 0 && fraction === words.length - 1
    ? { strength: "tick", before: words.slice(0, -1), after: words.slice(-1) }
    : undefined;
}

/** The subject's words, without the "are now all" that ties them to the result. */
export function withoutLinks(before: readonly Token[]): readonly Token[] {
  let end = before.length;
  while (end > 0 && (LINKS.has(before[end - 1] ?? "") || before[end - 1] === "was")) end--;
  return before.slice(before[0] === "✓" ? 1 : 0, end);
}
