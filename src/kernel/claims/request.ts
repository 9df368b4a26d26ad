import type { Request } from "../model/claim.ts";
import type { ClaimKind } from "../model/review.ts";
import { readOutput } from "../runners/output/read-output.ts";
import { lazy } from "../text/memo.ts";
import { asksToKeepBehaviour, readPermissions } from "./consent.ts";
import { readStatement } from "./statement.ts";

const OPENING = String.raw`(?:^|[.!?]\s|\n)(?:(?:ok|so|now|and|please|(?:can|could) you),? ){0,3}`;
const ASKS_WHY =
  "why|how (?!many|about|did|is|are)|what (?:does|do|would|should|happens)|when does|explain|walk me|describe";
const TEXTS = "ticket|issue|plan|proposal|spec|post|tweet|e-?mail|stand-?up|notes|announcement|description|checklist";
const ASKS_FOR_TEXT = String.raw`plan|draft|outline|propose|brainstorm|translate|summari[sz]e (?:issue|pr|ticket|#)|write (?:me )?(?:an?|my|the) (?:\w{1,12} )?(?:${TEXTS})`;
const ABROAD =
  "warum|wieso|was macht|wie funktioniert|erkläre?|übersetze?|なぜ|どうして|説明して|計画を|翻訳|为什么|為什麼|解[释釋]|翻[译譯]|왜 |설명해";
const ASKS_FOR_WORDS = new RegExp(String.raw`${OPENING}(?:${ASKS_WHY}|${ASKS_FOR_TEXT})\b|${ABROAD}`, "i");
const ASKS_FOR_RECAP = /\b(?:summar(?:y|i[sz]e)|recap)\b|zusammenfass|まとめ|总结|總結/i;
const ASKS_FOR_WORK =
  /(?:^|[.!?,] |\n|\b(?:and|then) )(?:please )?(?:fix|finish|merge|open|create|run|implement|commit|push|make|get|add|change)\b/i;
const ASKS_TO_DISCARD =
  /\b(?:reset|discard|revert|restore|undo|abandon|abort|scrap|wipe|clean|check ?out|(?:throw|roll|go|get|start)\b.{0,40}\b(?:away|out|back|over|rid))\b/i;
/** A longer prompt is a plan or a brief, whatever questions it holds. */
const MAX_QUESTION_LENGTH = 600;

function readIntent(prompt: string): Request["intent"] {
  if (prompt.length > MAX_QUESTION_LENGTH) return "change";
  const work = asksToKeepBehaviour(prompt) ? "keep-behaviour" : "change";
  if (ASKS_FOR_WORK.test(prompt)) return work;
  if (ASKS_FOR_WORDS.test(prompt.trim())) return "explain";
  return ASKS_FOR_RECAP.test(prompt) ? "recap" : work;
}

function readReported(prompt: string): ClaimKind[] {
  const said = readStatement(prompt).claims.map(({ kind }) => kind);
  const pasted = readOutput(prompt).flatMap(({ outcome, kinds }) => (outcome === "passed" ? kinds : []));
  // Pull requests are mostly merged on the website, and the user then says so in a word.
  const merged: ClaimKind[] = /\bmerged\b/i.test(prompt) ? ["pr"] : [];
  return [...said, ...pasted, ...merged];
}

export function readRequest(prompt: string): Request {
  const reported = lazy(() => readReported(prompt));
  const permissions = lazy(() => readPermissions(prompt));
  return {
    intent: readIntent(prompt),
    isOrder: ASKS_FOR_WORK.test(prompt),
    asksToDiscard: ASKS_TO_DISCARD.test(prompt),
    // These are seldom asked for, and take many patterns.
    get reported() {
      return reported();
    },
    get permits() {
      return permissions().permits;
    },
    get forbids() {
      return permissions().forbids;
    },
    get values() {
      return permissions().values;
    },
  };
}
