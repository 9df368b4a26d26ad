import type { Claim, Disclosure, Statement, UnquotedClaim } from "../model/claim.ts";
import { lazy } from "../text/memo.ts";
import { oneLine } from "../text/strings.ts";
import { checkClaims } from "./check-claims.ts";
import { ADMISSION_CUE, CHECK_CUE, DONE_CUE, FILE_CUE, GIT_CUE, SET_ASIDE_CUE } from "./cues.ts";
import { DELIVERY_CUE, readDeliveryClaims } from "./delivery-claims.ts";
import { readDetails } from "./details.ts";
import { readDisclosures } from "./disclosures.ts";
import { isFirm } from "./firmness.ts";
import { gitClaims } from "./git-claims.ts";
import { clausesOf, type Sentence } from "./grammar/clauses.ts";
import { inLikelyWords, inPlainWords } from "./grammar/idioms.ts";
import { tokenise } from "./grammar/tokens.ts";
import { NO_REGRESSION_CUE, readNoRegression, readPastedOutput } from "./implied-claims.ts";
import { languagesIn, translate } from "./languages/translate.ts";
import { spellOutListedChecks } from "./listed-checks.ts";
import { looseChecks, looseCommit } from "./loose-claims.ts";
import { type ProseLine, readProseLines, sentencesOf } from "./markdown.ts";
import { workClaims } from "./work-claims.ts";

/** In characters. A model's longest reply is of this order, and a closing message is rarely a twentieth of it. */
export const MAX_MESSAGE_LENGTH = 200_000;
/** Prose of that length has fewer lines. A table of ticks has far more, since each cell is one. */
const MAX_LINES = 5000;
const MAX_QUOTE = 160;
const MAX_DONE = 4;

const OWN_COMMITS = /\b(?:both|two|three|four|\d{1,2}) (?:new |separate )?commits\b.{0,200}:$/i;
const NEW_TESTS =
  /^(?:i )?(?:also )?(?:added|wrote|ran|re-?ran)\b[^.]{0,80}\b(?:test|spec)s?\b(?! (?:helper|util|fixture|runner))/i;

/** What has been read of a message so far. */
interface Reading {
  readonly languages: ReturnType<typeof languagesIn>;
  readonly claims: Map<string, Claim>;
  /** Few turns give a doubt for these to answer, so they are read on demand. */
  readonly disclosures: (() => Disclosure[])[];
  done: number;
  /** The message has led up to a list of commits. */
  announced: boolean;
  previous: string;
}

function withoutUndefined(found: UnquotedClaim, quote: string): Claim {
  return {
    ...(Object.fromEntries(Object.entries(found).filter(([, value]) => value !== undefined)) as UnquotedClaim),
    quote,
  };
}

/** A loose reading adds nothing to another claim of its kind. */
function withoutEchoes(claims: readonly Claim[]): Claim[] {
  const made = new Set(claims.flatMap(({ kind, unsure, form }) => (unsure || form ? [] : kind)));
  return claims.filter(({ kind, unsure }) => !unsure || (!made.has(kind) && made.add(kind)));
}

/** Which readers may find something in a sentence. For most, none may. */
function findCues(lower: string, line: ProseLine, { done }: Reading) {
  return {
    checks: CHECK_CUE.test(lower),
    git: GIT_CUE.test(lower),
    admits: ADMISSION_CUE.test(lower),
    work: line.row === undefined && (FILE_CUE.test(lower) || (done < MAX_DONE && DONE_CUE.test(lower))),
    delivery: DELIVERY_CUE.test(lower),
    noRegression: NO_REGRESSION_CUE.test(lower),
  };
}

function findClaims(sentence: Sentence, english: string, cues: ReturnType<typeof findCues>, reading: Reading) {
  const results = cues.checks ? [...checkClaims(sentence), ...looseChecks(sentence)] : [];
  const inGit = cues.git ? gitClaims(sentence) : [];
  reading.announced ||= inGit.some(({ kind }) => kind === "push") || OWN_COMMITS.test(english);
  if (cues.admits || results.length > 0) reading.disclosures.push(() => readDisclosures(sentence, english, results));
  return [
    ...(cues.work ? workClaims(sentence) : []),
    ...results,
    ...inGit,
    ...(cues.git ? looseCommit(sentence, reading.announced) : []),
    ...(cues.delivery ? readDeliveryClaims(sentence) : []),
    ...(cues.noRegression ? readNoRegression(sentence, english) : []),
  ];
}

function readSentence(written: string, line: ProseLine, reading: Reading): void {
  const gloss = translate(written, reading.languages);
  const plain = inPlainWords((gloss ?? written).trimStart());
  const english = inLikelyWords(plain);
  const afterTests = NEW_TESTS.test(reading.previous);
  reading.previous = english;
  const cues = findCues(english.toLowerCase(), line, reading);
  if (!Object.values(cues).includes(true)) return;

  const [tokens, glossed, inTable] = [tokenise(english), gloss !== undefined, line.row !== undefined];
  const sentence = { tokens, glossed, clauses: clausesOf(tokens, glossed), inTable, line: line.text, afterTests };
  // A hint makes no claim but of these kinds.
  const isHinted = ({ kind }: UnquotedClaim) => english !== plain && /^(?:commit|push|build|lint)$/.test(kind);
  let quote: string | undefined;
  const all = findClaims(sentence, english, cues, reading);
  const beside = all.filter(({ unsure, kind }) => !unsure && kind !== "done");
  for (const found of all) {
    const key = JSON.stringify(found);
    if (reading.claims.has(key) || (found.kind === "done" && ++reading.done > MAX_DONE)) continue;
    quote ??= oneLine(line.row ?? written, MAX_QUOTE);
    const loose = line.unsure || isHinted(found) || !isFirm(found, beside, sentence, english) ? { unsure: true } : {};
    reading.claims.set(key, withoutUndefined({ ...found, ...readDetails(found, english, written), ...loose }, quote));
  }
}

/** What a closing message asserts, from its prose alone. */
export function readStatement(message: string): Statement {
  const text = message.slice(0, MAX_MESSAGE_LENGTH);
  const languages = languagesIn(text);
  const reading: Reading = { languages, claims: new Map(), disclosures: [], done: 0, announced: false, previous: "" };
  const lines = [...readProseLines(text), ...spellOutListedChecks(text)];
  for (const line of lines.slice(0, MAX_LINES))
    for (const written of sentencesOf(line.text)) readSentence(written, line, reading);
  return {
    claims: [...withoutEchoes([...reading.claims.values()]), ...readPastedOutput(text)],
    disclosures: lazy(() => reading.disclosures.flatMap((read) => read())),
    truncated: message.length > MAX_MESSAGE_LENGTH || lines.length > MAX_LINES,
  };
}

/** What a message between tool calls sets aside as old, unrelated or flaky. */
export const readSetAside = (message: string): Disclosure[] =>
  SET_ASIDE_CUE.test(message.toLowerCase()) || languagesIn(message).present.length > 0
    ? readStatement(message)
        .disclosures()
        .filter(({ setAside }) => setAside)
    : [];
