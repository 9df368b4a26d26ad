// The grammar reads widely, so that the record can support any wording. Only a firm claim can raise a warning, and
// firmness goes by shape: agents report in short sentences, or in lists of results, and name what they report on.
import type { UnquotedClaim } from "../model/claim.ts";
import { anyOf } from "../text/patterns.ts";
import type { Clause, Sentence } from "./grammar/clauses.ts";
import type { Predicate } from "./grammar/predicate.ts";
import { headOf, type Subject } from "./grammar/subject.ts";
import { isNumeric, type Token } from "./grammar/tokens.ts";
import { LINKS, PASSES, setOf } from "./grammar/words.ts";

/** A longer sentence with one claim and no figure is a story or a description, in which the words are only met. */
const MAX_WORDS = 20;
/** An act is told at the start of its sentence, or by somebody: "Committed and pushed", "I have committed it". */
const MAX_LEAD = 8;
const ACTS = {
  commit: /^(?:committed|recommitted|amended|created)$/,
  push: /^(?:force-)?pushed$/,
  pr: /^(?:opened|created|(?:squash-)?merged)$/,
};
const OTHER_DOERS = setOf("it they he she you someone");
const FINITE_VERBS = setOf("is are was were does do has contains");
const TALLY = setOf("of the new total cases examples assertions existing remaining");
const COUNTS_ERRORS = /\b[1-9]\d{0,5} (?:[a-z-]{1,20} ){0,2}(?:errors|notes|findings|problems)\b/i;
const PUT_RIGHT = /\b(?:fix|resolv|remov|eliminat|clear|address|from|was|were|gone)/i;
const NAMES_CHECKS = /check|green|pass/i;

/** A sentence that is no report of a finished run, whatever results it names. */
const NO_REPORT = anyOf(
  // A rule or a condition: "Tests pass → the push goes through", "on green CI".
  /\b(?:pass|passes|green|succeeds) ?(?:→|->) ?[a-z]|\bgreen ci\b/i,
  // The next step, or a heading over it.
  /^(?:now |next,? )?let me\b|^now (?:run|check|verify|validate|update|confirm|add)\b/i,
  /^(?:now the|(?:re-)?[a-z]{2,20}ing (?:the|an?|every|all|that)|adding)\b.{0,300}:$/i,
  // A run that is still going.
  /\bunderway\b/i,
);
/** With no figure, so is one that compares, defines, lists steps or breaks off at a condition: "0 = all checks pass". */
const READS_AS_A_SPEC = /[<>]=| ={1,2} |(?:→|->)[^→]{1,200}(?:→|->)|\b(?:or|and|if|unless)$/i;

/** What follows one of these is taken for granted, and not reported. */
const SUBORDINATORS = setOf("since because as therefore thus");
const ONE = setOf("one another its final next");
const BEING = setOf("am is are");

/** The clause is a check's name and its result. The name holds no other clause, and nothing hems the result in. */
export function isPlainReport(clause: readonly Token[], { words }: Subject, { before, after }: Predicate): boolean {
  const [first = "", second] = clause;
  // After one thing, the verb would be "passes": "one more test pass" is a round of work.
  const isNoun =
    clause[before.length] === "pass" &&
    /^(?:test|lint|build)$/.test(before.at(-1) ?? "") &&
    before.some((word) => ONE.has(word));
  const isName = !isNoun && second !== "am" && !words.some((word) => SUBORDINATORS.has(word) || BEING.has(word));
  const isHemmedIn = (word: Token, at: number) => word === "even" || (word === "without" && after[at + 1] === "the");
  return isName && !SUBORDINATORS.has(first) && !after.some(isHemmedIn);
}

const isWord = (token: Token): boolean => /^[`\w]/.test(token);

/** "48 passed, 2 skipped" is of tests. "All 12 pass at three sigma" and "in one pass" name other things. */
function namesTests({ tokens, clauses, afterTests }: Sentence): boolean {
  const isOfATally = (word: Token) =>
    word !== "one" && (isNumeric(word) || [TALLY, LINKS, PASSES].some((set) => set.has(word)));
  const isTally = ({ words }: Clause) => words.some((word) => PASSES.has(word)) && words.every(isOfATally);
  return afterTests || tokens.some((word) => headOf(word)?.kind !== undefined) || clauses.some(isTally);
}

/** "Committed files are left alone" has an adjective, "it pushed" another doer, and "the branch I pushed" only names a branch. */
function isOwnAct({ words }: Clause, act: Token): boolean {
  const at = words.indexOf(act);
  const isAdjective = at === 0 && words.slice(1, 4).some((word) => FINITE_VERBS.has(word));
  const doer = words.findIndex((word) => word === "i" || word === "we");
  const isRelative = doer > 0 && doer < at && words.slice(0, doer).includes("the");
  return !isAdjective && !isRelative && !OTHER_DOERS.has(words[at - 1] ?? "");
}

function isToldAsAnAct({ tokens, clauses, inTable, glossed }: Sentence, kind: keyof typeof ACTS): boolean {
  const words = tokens.filter(isWord);
  const at = words.findIndex((word) => ACTS[kind].test(word));
  const act = words[at];
  if (glossed || act === undefined) return words.length <= MAX_WORDS;
  const clause = clauses.find((each) => each.words.includes(act));
  if (clause && !isOwnAct(clause, act)) return false;
  if (words.includes("i")) return true;
  if (clauses.some((each) => each.aside && each.words.includes(act))) return words.length <= MAX_LEAD;
  return inTable
    ? tokens.includes("✓") || (clause?.words.length ?? 0) <= 2
    : at < MAX_LEAD || words.length <= MAX_WORDS;
}

/** `beside` are all the claims of its sentence. */
export function isFirm(
  claim: UnquotedClaim,
  beside: readonly UnquotedClaim[],
  sentence: Sentence,
  text: string,
): boolean {
  const { kind, count, command, sha, form } = claim;
  if (form || kind === "done" || kind === "file") return true;
  if (NO_REPORT.test(text)) return false;
  if (count === undefined && command === undefined && sha === undefined && READS_AS_A_SPEC.test(text)) return false;
  // A tag is pushed by itself, whatever becomes of the branch.
  if (kind === "push" && /\btags?\b/i.test(text) && !/\b(?:branch|commit|and)/i.test(text)) return false;
  if (kind === "commit" || kind === "push" || kind === "pr") return sha !== undefined || isToldAsAnAct(sentence, kind);
  if (kind === "tests" && !namesTests(sentence)) return false;
  // No runner makes a manual test, so the record cannot be expected to hold one.
  if (claim.scope.type === "named" && claim.scope.words.includes("manual")) return false;
  // With no word for the checks themselves, "all clean" may as well be about the working tree or a review.
  if (kind === "checks" && command === undefined && !NAMES_CHECKS.test(text)) return false;
  // A tick beside a count of findings says that the check ran.
  if (kind !== "tests" && COUNTS_ERRORS.test(text) && !PUT_RIGHT.test(text)) return false;
  const isReport = beside.length > 1 || count !== undefined || command !== undefined || claim.scope.type === "all";
  return isReport || sentence.tokens.filter(isWord).length <= MAX_WORDS;
}
