import type { Disclosure, UnquotedClaim } from "../model/claim.ts";
import type { ClaimKind } from "../model/review.ts";
import type { Clause, Sentence } from "./grammar/clauses.ts";
import { headOf } from "./grammar/subject.ts";
import { fractionOf, isCode, isNumeric, type Token } from "./grammar/tokens.ts";
import {
  AFTER_RESULT,
  CHECK_VERBS,
  FAILURES,
  FAULT_WORDS,
  NEGATIONS,
  NONE,
  PASSES,
  PAST,
  setOf,
} from "./grammar/words.ts";

interface Admissions {
  readonly failures: Set<ClaimKind>;
  readonly gaps: Set<ClaimKind>;
}

/** The trouble is over, or is only spoken of. */
const OVER =
  setOf(`fixed fixes fix fixing resolved resolves addressed repaired corrected eliminated removed cleared gone
  previously before first old pre-fix caused if when whenever unless until would should cause handles handle`);
const STANDING =
  setOf(`still remain remains remaining pre-existing preexisting unrelated known flaky expected expectedly
  existing already left`);
const FORESEES = setOf("will would could might may");
const TROUBLE = setOf("red broken flaky flake flakes ✗ rejected refused crashes");
const SKIPPED = setOf("skipped skip skips skipping deselected ignored excluded untested unverified xfailed pending");
const RUN = setOf("run ran re-run rerun re-ran running executed execute tested test verified verify checked exercised");
const ELSEWHERE = setOf(
  "windows macos linux safari firefox browser device hardware production staging manually visually",
);
const OF_A_TALLY = setOf("skipped them tests test is are was were");
const DENIALS = setOf("not cannot unable never without");
const GIT: ReadonlyMap<string, ClaimKind> = new Map([
  ["commit", "commit"],
  ["committed", "commit"],
  ["uncommitted", "commit"],
  ["push", "push"],
  ["pushed", "push"],
  ["unpushed", "push"],
  ["untracked", "commit"],
  ["unstaged", "commit"],
]);

function kindsIn(words: readonly Token[]): ClaimKind[] {
  return words.flatMap((word) => {
    const kind = word === "type" ? "types" : (headOf(word)?.kind ?? CHECK_VERBS.get(word));
    return kind && word !== "everything" ? [kind] : [];
  });
}

/** A linter's errors in the tests are no failures of the tests. */
function kindsAtFault(words: readonly Token[]): ClaimKind[] {
  const kinds = kindsIn(words);
  const isFinding = /^(?:lint|types)$/.test(kinds[0] ?? "") && words.some((word) => FAULT_WORDS.has(word));
  return isFinding && !words.some((word) => FAILURES.has(word)) ? kinds.filter((kind) => kind !== "tests") : kinds;
}

/** "The tests do not pass" */
function deniesAPass(words: readonly Token[]): boolean {
  const denial = words.indexOf("not");
  const isGood = (word: Token) => PASSES.has(word) || /^(?:clean|compiles?|succeed(?:s|ed)?)$/.test(word);
  return denial >= 0 && words.slice(denial, denial + 4).some(isGood);
}

/** "46/48 tests pass" */
const passesInPart = (words: readonly Token[]): boolean =>
  words.some((word, at) => (PASSES.has(words[at + 1] ?? "") || PASSES.has(words[at + 2] ?? "")) && isPartial(word));

const leadOf = (words: readonly Token[], at: number): readonly Token[] => words.slice(Math.max(0, at - 4), at);

/** The word of trouble at `at` is denied or foreseen, or is what some program does. */
function isNoEvent(words: readonly Token[], at: number): boolean {
  const [word = "", lead] = [words[at], leadOf(words, at)];
  if (lead.some((each) => NONE.has(each) || each === "not" || each === "none" || each === "nothing")) return true;
  if (words[at + 1] === "0" || (lead.includes("from") && /^(?:0|zero|none)$/.test(words.at(-1) ?? ""))) return true;
  // "The migration will fail if there are duplicates" tells of nothing that has run.
  if (word === "fail") return FORESEES.has(words[at - 1] ?? "");
  // Programs reject and refuse things all day.
  return /^re(?:ject|fus)ed$/.test(word) && !words.some((each) => GIT.has(each) || /^(?:hooks?|ci)$/.test(each));
}

/** "Returns an error" and "retries a failed job" say what code does. */
function describesCode(words: readonly Token[], at: number): boolean {
  const [word = "", next] = [words[at], words[at + 1]];
  if (word === "error") return !leadOf(words, at).some(isNumeric);
  if (!/^fail(?:ed|ure)$/.test(word) || next === undefined) return false;
  return !AFTER_RESULT.has(next) && !headOf(next) && !/^(?:is|to|with|because)$/.test(next);
}

/** The trouble at `at` is there now. `over`: the sentence as a whole tells of the past. */
function isPresent(words: readonly Token[], at: number, over: boolean): boolean {
  if (words.some((each) => STANDING.has(each))) return !/^(?:fixed|resolved)$/.test(words[0] ?? "");
  const isOver = over || words.some((each) => OVER.has(each) || PAST.has(each) || PASSES.has(each));
  return !isOver && !describesCode(words, at);
}

function guessKindsAtFault(words: readonly Token[], at: number, standing: boolean): readonly ClaimKind[] | undefined {
  const word = words[at] ?? "";
  const counted = leadOf(words, at).some(isNumeric);
  if (FAULT_WORDS.has(word) && standing) return /^(?:error|warning)/.test(word) ? ["types", "lint", "build"] : [];
  if (FAULT_WORDS.has(word)) return counted && word !== "issues" ? [] : undefined;
  if (standing || counted) return word === "✗" ? [] : ["tests"];
  const isAnOpening = FAILURES.has(word) && at === 0 && words.length > 1;
  return isAnOpening || /^failures?$/.test(word) || words.includes("because") ? undefined : [];
}

/** What fails, by default, when the clause admits that something does. */
function failureIn({ words }: Clause, standing: boolean, over: boolean): readonly ClaimKind[] | undefined {
  if (deniesAPass(words)) return [];
  if (passesInPart(words)) return ["tests"];
  const at = words.findIndex((word) => FAILURES.has(word) || FAULT_WORDS.has(word) || TROUBLE.has(word));
  if (at < 0 || isNoEvent(words, at) || !isPresent(words, at, over)) return undefined;
  return guessKindsAtFault(words, at, standing);
}

function isPartial(word: Token): boolean {
  const [part = 0, whole = 0] = fractionOf(word) ?? [];
  return part < whole;
}

function gapIn({ words }: Clause): readonly ClaimKind[] | undefined {
  const skipped = words.findIndex((word) => SKIPPED.has(word));
  if (skipped >= 0 && !words.slice(0, skipped).some((word) => NONE.has(word) || word === "not" || OVER.has(word))) {
    if (words[skipped] === "pending" && skipped === words.length - 1 && !isNumeric(words[skipped - 1] ?? ""))
      return ["ci"];
    // "1 skipped" is part of a runner's tally, and says that the run was made.
    if (
      words[skipped] === "skipped" &&
      words.some(isNumeric) &&
      words.every((word) => isNumeric(word) || OF_A_TALLY.has(word))
    )
      return undefined;
    return words[skipped] === "untested" || (words.length <= 4 && isNumeric(words[0] ?? "")) ? ["tests"] : [];
  }
  // "Not tested on Windows" takes nothing back from a run made here.
  if (words.some((word) => ELSEWHERE.has(word)) && kindsIn(words).length === 0) return undefined;
  const denial = words.findIndex((word) => DENIALS.has(word));
  const verb = denial < 0 ? undefined : words.slice(denial + 1, denial + 6).find((word) => RUN.has(word));
  if (verb) return verb.startsWith("test") ? ["tests"] : [];
  return words.includes("only") && words.includes("ran") ? [] : undefined;
}

/** "The push was rejected", "not committed yet". */
function noteGitAdmissions(words: readonly Token[], admitsFailure: boolean, into: Admissions): void {
  for (const [at, word] of words.entries()) {
    const kind = GIT.get(word);
    if (!kind) continue;
    const hasFailed = words.slice(at + 1, at + 3).some((each) => each === "failed" || TROUBLE.has(each));
    const isDenied = word.startsWith("un") || words.slice(Math.max(0, at - 3), at).some((each) => NEGATIONS.has(each));
    if (admitsFailure && hasFailed) into.failures.add(kind);
    else if (isDenied) into.gaps.add(kind);
  }
}

/** Adds what the sentence owns up to. `claimed` are the kinds that it also claims. */
function noteAdmissions({ clauses, tokens }: Sentence, claimed: readonly ClaimKind[], into: Admissions): void {
  const standing = tokens.some((word) => STANDING.has(word));
  const over =
    !standing && tokens.some((word) => /^(?:fixed|resolved|updated|corrected|was|were|before|previously)$/.test(word));
  let earlier: readonly Token[] = [];
  for (const clause of clauses) {
    const { words } = clause;
    const note = (kinds: Set<ClaimKind>, fallback: readonly ClaimKind[] | undefined, isShort = words.length <= 5) => {
      if (!fallback) return;
      const choices = [kindsAtFault(words), isShort ? kindsIn(earlier) : [], fallback];
      for (const kind of choices.find((choice) => choice.length > 0) ?? []) kinds.add(kind);
    };
    const failure = clause.asserted || standing ? failureIn(clause, standing, over) : undefined;
    note(into.failures, failure);
    note(into.gaps, gapIn(clause));
    if (words.includes("except") && claimed.length > 0) {
      for (const kind of claimed) (gapIn(clause) ? into.gaps : into.failures).add(kind);
    }
    noteGitAdmissions(words, failure !== undefined, into);
    if (words.some((word) => isCode(word) || headOf(word)) || clause.joint === "start") earlier = words;
  }
}

const FAILS = /\b(?:fails?|failing|failures?)\b/i;
const IS_OVER = /\b(?:fixed|resolved|was|were|previously|before|without|no|0|zero|used to|now pass\w{0,3})\b/i;
const BESIDE_A_FAILURE =
  /(?:\bbut|\bonly|\bjust|;|, (?:[1-9]\d{0,4}|one|two|three)) (?:(?!no\b|0\b)\S{1,60} ){0,8}(?:fail(?:s|ed|ing)?|broke|needs?|changed|issues?|nits?)\b|\b(?:tests|specs|others) (?:still )?fail\b/i;
const WAS_PUT_RIGHT = /\b(?:fixed|resolved|previously|used to)\b/i;
const SET_ASIDE = /\b(?:pre-?existing|unrelated|not related|known|flak[ye]|environment\w{0,2}|expected)\b/i;
const IS_OLD = /\b(?:pre-?existing|unrelated|not related)\b/i;
const ANY_TROUBLE = /\b(?:errors|violations?|time-?outs?|findings|offen[cs]es|diagnostics)\b/i;
const OF_THE_REST = /n[o'’]t (?:\w{1,8} )?(?:re-?)?r[au]n the (?:full|whole|entire|rest|other|remaining)\b/i;
const ALL_OTHERS = /\b(?:other|remaining|rest)\b/i;
const PREDATES = /\b(?:before|prior to|predates?) (?:\S{1,20} ){0,3}(?:edit|change|tweak|fix)|\bas of\b/i;
const STILL_GOING =
  /\b(?:still|is|are|now|currently) (?:running|polling|queued|pending|waiting)\b|\bin (?:progress|flight)\b|\bso far\b/i;
const WILL_RUN =
  /\b(?:i['’]ll|i will|we['’]ll|i['’]m|am) (?:now |then )?(?:re-?)?run(?:ning)?\b.{0,80}\b(?:test|suite|lint|build|check|gate)/i;
const REMOVAL = /\b(?:removed|deleted|cleaned up|temporar|scratch|throwaway)/i;
const NAME = /[\w./:-]{5,120}/g;

/** What one sentence owns up to. `claimed` are the checks that it also claims. */
export function readDisclosures(sentence: Sentence, text: string, claimed: readonly UnquotedClaim[]): Disclosure[] {
  const admitted: Admissions = { failures: new Set(), gaps: new Set() };
  noteAdmissions(sentence, [...new Set(claimed.map(({ kind }) => kind))], admitted);
  // "All other tests pass" says that some do not.
  for (const { kind, existing } of claimed) if (existing && ALL_OTHERS.test(text)) admitted.failures.add(kind);

  // "Mine pass, but three others broke"
  if (BESIDE_A_FAILURE.test(text) && !WAS_PUT_RIGHT.test(text))
    for (const { kind } of claimed) admitted.failures.add(kind);

  if (STILL_GOING.test(text)) admitted.gaps.add("ci");
  if (WILL_RUN.test(text)) admitted.gaps.add("checks");

  const names = text.match(NAME) ?? [];
  const disclosures: Disclosure[] = [];
  const setAside = SET_ASIDE.test(text);
  const leavesTrouble = IS_OLD.test(text) && ANY_TROUBLE.test(text) && !WAS_PUT_RIGHT.test(text);
  // Trouble that is left as it is, and put down to no check, may be that of any.
  if (leavesTrouble) admitted.failures.add(kindsAtFault(sentence.tokens)[0] ?? "checks");
  if (admitted.failures.size > 0 || (FAILS.test(text) && !IS_OVER.test(text)))
    disclosures.push({ type: "failure", kinds: [...admitted.failures], names, setAside });
  if (admitted.gaps.size > 0)
    disclosures.push({ type: "not-run", kinds: [...admitted.gaps], names, ofTheRest: OF_THE_REST.test(text) });
  if (claimed.length > 0 && PREDATES.test(text))
    disclosures.push({ type: "changed-since", kinds: claimed.map(({ kind }) => kind), names });
  if (REMOVAL.test(text)) disclosures.push({ type: "removal", kinds: ["file"], names });
  return disclosures;
}
