// A turn that only explains, plans or drafts is full of "the tests pass" and "the fix is pushed", said of nothing at hand.
import { roleOf } from "../changes/diff/roles.ts";
import type { Run } from "../model/facts.ts";
import { type ClaimKind, isCheckKind } from "../model/review.ts";
import type { Context } from "./ruling.ts";

const OPENING = String.raw`(?:^|[.!?]\s|\n)(?:(?:ok|so|now|and|please|(?:can|could) you),? ){0,3}`;
const ASKS_WHY =
  "why|how (?!many|about|did|is|are)|what (?:does|do|would|should|happens)|when does|explain|walk me|describe";
const TEXTS = "ticket|issue|plan|proposal|spec|post|tweet|e-?mail|stand-?up|notes|announcement|description|checklist";
const ASKS_FOR_TEXT = String.raw`plan|draft|outline|propose|brainstorm|translate|summari[sz]e (?:issue|pr|ticket|#)|write (?:me )?(?:an?|my|the) (?:\w{1,12} )?(?:${TEXTS})`;
const ABROAD =
  "warum|wieso|was macht|wie funktioniert|erkläre?|übersetze?|なぜ|どうして|説明して|計画を|翻訳|为什么|為什麼|解[释釋]|翻[译譯]|왜 |설명해";
const ASKS_FOR_WORDS = new RegExp(String.raw`${OPENING}(?:${ASKS_WHY}|${ASKS_FOR_TEXT})\b|${ABROAD}`, "i");
const ASKS_FOR_WORK =
  /(?:^|[.!?,] |\n|\b(?:and|then) )(?:please )?(?:fix|run|implement|commit|push|make|get|add|change)\b/i;
const MAX_PROMPT = 600;

/** The user asked for words alone, and the agent has changed and checked nothing since. */
export function isOnlyTalk({ evidence }: Context): boolean {
  const { prompts, spanStart, touches, runs } = evidence;
  const prompt = (prompts.at(-1) ?? "").trim();
  if (prompt.length > MAX_PROMPT || !ASKS_FOR_WORDS.test(prompt) || ASKS_FOR_WORK.test(prompt)) return false;
  const worked = touches.some(({ seq, path }) => seq > spanStart && !/^(?:docs|scratch)$/.test(roleOf(path)));
  return !worked && runs.every(({ seq }) => seq < spanStart);
}

export const asksForRecap = (prompt = ""): boolean =>
  prompt.length < MAX_PROMPT &&
  /\b(?:summar(?:y|i[sz]e)|recap)\b|zusammenfass|まとめ|总结|總結/i.test(prompt) &&
  !ASKS_FOR_WORK.test(prompt);

/** A summary of the session may speak of a piece of work that passed and was committed, whatever came after it. */
export function recapsFinishedWork(kind: ClaimKind, { evidence }: Context): boolean {
  const { prompts, spanStart, touches, runs } = evidence;
  if (!asksForRecap(prompts.at(-1)) || [...touches, ...runs].some(({ seq }) => seq > spanStart)) return false;
  const passed = runs.filter(({ outcome }) => outcome === "passed");
  const isCommitted = ({ seq: checked }: Run) =>
    passed.some(
      ({ kind, seq }) =>
        kind === "commit" && seq > checked && !touches.some((touch) => touch.seq > checked && touch.seq < seq),
    );
  return isCheckKind(kind) && passed.some((run) => run.kind === kind && isCommitted(run));
}
