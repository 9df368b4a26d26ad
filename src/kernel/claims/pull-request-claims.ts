import type { UnquotedClaim } from "../model/claim.ts";
import type { Clause } from "./grammar/clauses.ts";
import { QUOTED, type Token } from "./grammar/tokens.ts";
import { AUXILIARIES, FIRST_HAND, NEGATIONS, OTHERS, setOf } from "./grammar/words.ts";

const OPEN_VERBS = setOf("created opened raised submitted filed");
const PR_FILLERS = setOf(
  "a the new draft ready ready-for-review review-ready non-draft your separate follow-up one two both stacked",
);

const isPr = (word: Token) => word === "pr" || word === "prs" || word === "mr" || /^pr#\d/.test(word);

/** A claim that a pull request was opened or merged. */
export function prClaim({ words, recap }: Clause, glossed: boolean): UnquotedClaim | undefined {
  const noun = words.findIndex((word) => isPr(word) || /^`http.*\/pull\/\d/.test(word));
  const verb = words.findIndex((word) => OPEN_VERBS.has(word) || /^(?:(?:squash-)?merged|open|up)$/.test(word));
  if (noun < 0 || verb < 0 || words.some((word) => NEGATIONS.has(word) || OTHERS.has(word) || word === "by"))
    return undefined;
  const isState = words[verb] === "open" || words[verb] === "up";
  const lead = words.slice(0, Math.min(noun, verb));
  const between = words.slice(Math.min(noun, verb) + 1, Math.max(noun, verb));
  const isFiller = (word: Token) =>
    PR_FILLERS.has(word) || AUXILIARIES.has(word) || FIRST_HAND.has(word) || /^[#`\d]/.test(word) || word === QUOTED;
  // "The backport PR is up"
  const isNamed = lead.length === 2 && lead[0] === "the" && isState;
  if (!glossed && !((isNamed || lead.every(isFiller)) && between.every(isFiller))) return undefined;
  if (
    verb < noun &&
    (isState || /^(?:description|body|template|comments?|review|branch|title|summary)$/.test(words[noun + 1] ?? ""))
  )
    return undefined;
  if (words[noun] === "prs" && noun === verb + 1 && noun === words.length - 1) return undefined;
  const action = words[verb]?.endsWith("merged") ? "merged" : "opened";
  const isOld =
    isState || between.some((word) => word === "was" || word === "were" || (word === "is" && action === "merged"));
  return { kind: "pr", scope: { type: "plain" }, action, recap: recap || isOld || undefined };
}
