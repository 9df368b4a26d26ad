// The grammar reads widely, so that the record can support any wording. Only a firm claim can raise a warning, and
// firmness goes by shape: agents report in short sentences, or in lists of results, and name what they report on.
import type { UnquotedClaim } from "../model/claim.ts";
import type { Clause, Sentence } from "./grammar/clauses.ts";
import { headOf } from "./grammar/subject.ts";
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
/** "Tests pass → the push goes through" is most often a rule, and "green CI" a condition. */
const STATES_A_RULE = /\b(?:pass|passes|green|succeeds) ?(?:→|->) ?[a-z]|\bgreen ci\b/i;

/** So is a sentence that compares, defines, lists steps or breaks off at a condition: "0 = all checks pass". */
const READS_AS_A_SPEC = /[<>]=| ={1,2} |(?:→|->)[^→]{1,200}(?:→|->)|\b(?:or|and|if|unless)$/i;

const ANNOUNCES = /^(?:now |next,? )?let me\b|^now (?:run|check|verify)\b|^(?:now the|adding)\b.{0,300}:$/i;

const isWord = (token: Token): boolean => /^[`\w]/.test(token);

/** "48 passed, 2 skipped" is of tests. "All 12 pass at three sigma" and "in one pass" name other things. */
function namesTests({ tokens, clauses, afterTests }: Sentence): boolean {
  const isOfATally = (word: Token) =>
    word !== "one" && (isNumeric(word) || [TALLY, LINKS, PASSES].some((set) => set.has(word)));
  const isTally = ({ words }: Clause) => words.some((word) => PASSES.has(word)) && words.every(isOfATally);
  return afterTests || tokens.some((word) => headOf(word)?.kind !== undefined) || clauses.some(isTally);
}

/** "Committed files are left alone" has an adjective, and "the branches it pushed" another doer. */
function isOwnAct({ words }: Clause, act: Token): boolean {
  const at = words.indexOf(act);
  const isAdjective = at === 0 && words.slice(1, 4).some((word) => FINITE_VERBS.has(word));
  return !isAdjective && !OTHER_DOERS.has(words[at - 1] ?? "");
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
  if (STATES_A_RULE.test(text) || ANNOUNCES.test(text)) return false;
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
