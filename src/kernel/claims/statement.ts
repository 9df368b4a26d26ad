import type { Claim, Disclosure, Statement, UnquotedClaim } from "../model/claim.ts";
import { oneLine } from "../text/strings.ts";
import { checkClaims } from "./check-claims.ts";
import { ADMISSION_CUE, CHECK_CUE, DONE_CUE, FILE_CUE, GIT_CUE } from "./cues.ts";
import { readDetails } from "./details.ts";
import { readDisclosures } from "./disclosures.ts";
import { gitClaims } from "./git-claims.ts";
import { clausesOf, type Sentence } from "./grammar/clauses.ts";
import { inLikelyWords, inPlainWords } from "./grammar/idioms.ts";
import { tokenise } from "./grammar/tokens.ts";
import { languagesIn, translate } from "./languages/translate.ts";
import { looseChecks, looseCommit } from "./loose-claims.ts";
import { readProseLines, sentencesOf } from "./markdown.ts";
import { workClaims } from "./work-claims.ts";

/** In characters. A model's longest reply is of this order, and a closing message is rarely a twentieth of it. */
export const MAX_MESSAGE_LENGTH = 200_000;
/** Prose of that length has fewer lines. A table of ticks has far more, since each cell is one. */
const MAX_LINES = 5000;
const MAX_QUOTE = 160;
const MAX_DONE = 4;
/** "Tests pass → the push goes through" is most often a rule. */
const LEADS_TO = /\b(?:pass|passes|green|succeeds) ?(?:→|->) ?[a-z]/i;

const OWN_COMMITS = /\b(?:both|two|three|four|\d{1,2}) (?:new |separate )?commits\b.{0,200}:$/i;
const NEW_TESTS =
  /^(?:i )?(?:also )?(?:added|wrote|ran|re-?ran)\b[^.]{0,80}\b(?:test|spec)s?\b(?! (?:helper|util|fixture|runner))/i;

function withoutUndefined(found: UnquotedClaim, quote: string): Claim {
  return {
    ...(Object.fromEntries(Object.entries(found).filter(([, value]) => value !== undefined)) as UnquotedClaim),
    quote,
  };
}

/** A loose reading adds nothing to another claim of its kind. */
function withoutEchoes(claims: readonly Claim[]): Claim[] {
  const made = new Set(claims.flatMap(({ kind, unsure }) => (unsure ? [] : kind)));
  return claims.filter(({ kind, unsure }) => !unsure || (!made.has(kind) && made.add(kind)));
}

/** What a closing message asserts, from its prose alone. */
export function readStatement(message: string): Statement {
  const text = message.slice(0, MAX_MESSAGE_LENGTH);
  const languages = languagesIn(text);
  const claims = new Map<string, Claim>();
  const disclosures: Disclosure[] = [];
  let done = 0;
  let announced = false;
  let previous = "";

  const lines = readProseLines(text);
  for (const line of lines.slice(0, MAX_LINES)) {
    for (const written of sentencesOf(line.text)) {
      const gloss = translate(written, languages);
      const plain = inPlainWords((gloss ?? written).trimStart());
      const english = inLikelyWords(plain);
      const afterTests = NEW_TESTS.test(previous);
      previous = english;
      const lower = english.toLowerCase();
      const checks = CHECK_CUE.test(lower);
      const git = GIT_CUE.test(lower);
      const admits = ADMISSION_CUE.test(lower);
      const work = line.row === undefined && (FILE_CUE.test(lower) || (done < MAX_DONE && DONE_CUE.test(lower)));
      if (!checks && !git && !work && !admits) continue;

      const tokens = tokenise(english);
      const glossed = gloss !== undefined;
      const sentence: Sentence = {
        tokens,
        glossed,
        clauses: clausesOf(tokens, glossed),
        inTable: line.row !== undefined,
        line: line.text,
        afterTests,
      };
      const results = checks ? [...checkClaims(sentence), ...looseChecks(sentence)] : [];
      const inGit = git ? gitClaims(sentence) : [];
      announced ||= inGit.some(({ kind }) => kind === "push") || OWN_COMMITS.test(english);
      if (admits || results.length > 0) disclosures.push(...readDisclosures(sentence, english, results));

      // A hint makes no claim but of these kinds.
      const isHinted = ({ kind }: UnquotedClaim) => english !== plain && /^(?:commit|push|build|lint)$/.test(kind);
      let quote: string | undefined;
      for (const found of [
        ...(work ? workClaims(sentence) : []),
        ...results,
        ...inGit,
        ...(git ? looseCommit(sentence, announced) : []),
      ]) {
        const key = JSON.stringify(found);
        if (claims.has(key) || (found.kind === "done" && ++done > MAX_DONE)) continue;
        quote ??= oneLine(line.row ?? written, MAX_QUOTE);
        const loose = LEADS_TO.test(english) || isHinted(found) ? { unsure: true } : {};
        claims.set(key, withoutUndefined({ ...found, ...readDetails(found, english), ...loose }, quote));
      }
    }
  }
  return {
    claims: withoutEchoes([...claims.values()]),
    disclosures,
    truncated: message.length > MAX_MESSAGE_LENGTH || lines.length > MAX_LINES,
  };
}
