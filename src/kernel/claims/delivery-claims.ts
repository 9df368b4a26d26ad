import type { UnquotedClaim } from "../model/claim.ts";
import type { DeliveryKind } from "../model/review.ts";
import type { Clause, Sentence } from "./grammar/clauses.ts";
import { isCode, type Token } from "./grammar/tokens.ts";
import { AUXILIARIES, FIRST_HAND, NEGATIONS, OTHERS, PAST, setOf } from "./grammar/words.ts";

export const DELIVERY_CUE = /deploy|publish|migrat|released/;

const VERBS: ReadonlyMap<Token, DeliveryKind> = new Map([
  ["deployed", "deploy"],
  ["redeployed", "deploy"],
  ["published", "publish"],
  ["released", "publish"],
  ["migrated", "migrate"],
]);
const NOUNS: ReadonlyMap<Token, DeliveryKind> = new Map([
  ["deploy", "deploy"],
  ["deployment", "deploy"],
  ["publish", "publish"],
  ["migration", "migrate"],
  ["migrations", "migrate"],
]);
const WENT_WELL = setOf("applied succeeded successful successfully complete completed ran");
/** After the verb, anything else makes it an adjective: "the deployed version", "published docs say". */
const AFTER_VERB = setOf("to on at as the it them both all now successfully cleanly without ✓");
/** Code is migrated too, to another library or style. */
const DATABASES = setOf("database databases db schema");

function readVerb(words: readonly Token[]): DeliveryKind | undefined {
  const at = words.findIndex((word) => VERBS.has(word));
  const [kind, before, next] = [VERBS.get(words[at] ?? ""), words.slice(0, at), words[at + 1]];
  if (!kind || (kind === "migrate" && !words.some((word) => DATABASES.has(word)))) return undefined;
  if (next !== undefined && !AFTER_VERB.has(next) && !isCode(next) && !/^v?\d/.test(next)) return undefined;
  const isOwn = before.every((word) => FIRST_HAND.has(word));
  const isNews = before.includes("been") || before.includes("now") || before.includes("successfully");
  const isTerse = before.length <= 3 && !before.some((word) => AUXILIARIES.has(word));
  return isOwn || isNews || isTerse ? kind : undefined;
}

function readNoun(words: readonly Token[]): DeliveryKind | undefined {
  const at = words.findIndex((word) => NOUNS.has(word));
  const kind = NOUNS.get(words[at] ?? "");
  if (kind === "migrate") return words.includes("applied") || words.includes("ran") ? kind : undefined;
  return WENT_WELL.has(words.slice(at + 1).find((word) => !/^(?:is|has|was)$/.test(word)) ?? "") ? kind : undefined;
}

function readClause({ words, asserted, recap }: Clause): UnquotedClaim[] {
  const isOld = words.some((word, at) => PAST.has(word) && !/^success/.test(words[at + 1] ?? ""));
  if (!asserted || isOld || words.some((word) => NEGATIONS.has(word) || OTHERS.has(word) || word === "by")) return [];
  const kind = readVerb(words) ?? readNoun(words);
  return kind ? [{ kind, scope: { type: "plain" }, recap: recap || undefined }] : [];
}

/** "Deployed to production", "Published 1.2.0", "Migration applied". */
export const readDeliveryClaims = ({ clauses, glossed }: Sentence): UnquotedClaim[] =>
  glossed ? [] : clauses.flatMap(readClause);
