// What the rest of its sentence adds to a claim.
import type { UnquotedClaim } from "../model/claim.ts";
import { anyOf } from "../text/patterns.ts";

const WHOLE_SUITE = anyOf(
  /\b(?:full|whole|entire|complete) (?:(?!package|crate|module|file|lint|type|format)[\w-]{1,20} ){0,2}(?:suite|tests?|run)\b/i,
  /\b(?:across|in) (?:the|all) (?:\w{1,10} )?(?:repo\w{0,6}|project|workspace|monorepo|packages)\b/,
);
const GIT_HOOK = /(?<!` |react |custom |use\w{1,30} )\b(?:git)?hooks?\b|pre-?(?:commit|push)/i;
const FORMATTING = /format|fmt|black|prettier|spotless/i;
const LOCALLY = /\blocal|\bci[- ](?:equivalent|parity)/i;
const CHECKS_OF_CI = /\bci[- ](?:checks|gates?|suite|steps)/i;
const SKIPS = /\b(?:skipped|excluded|ignored|pending)\b/i;
const WAS_SO_BEFORE = /\b(?:was|were) already (?:green|pass|clean)/i;
const NO_WARNINGS =
  /\b(?:no|zero|0|without(?: any)?) (?:errors (?:or|and) |(?:lint|compiler|eslint|clippy) )?warnings\b(?! (?:in|from|for|on|about|related)\b)/i;
const OPTION = /(?<=\b(?:with|under) `?)--[a-z][\w-]{1,60}/g;

function aspectOf({ kind }: UnquotedClaim, text: string): UnquotedClaim["aspect"] {
  if (kind === "ci" && LOCALLY.test(text)) return "local";
  if (kind === "ci") return CHECKS_OF_CI.test(text) ? "checks-of-ci" : undefined;
  if (kind === "lint") return FORMATTING.test(text) ? "formatting" : undefined;
  return (kind === "build" || kind === "types") && /compil/i.test(text) ? "compiles" : undefined;
}

/** `text` is the sentence in the grammar's plain English, which drops some of what was `written`. */
export function readDetails(claim: UnquotedClaim, text: string, written: string): Partial<UnquotedClaim> {
  const { kind } = claim;
  return {
    wholeSuite: (kind === "tests" && WHOLE_SUITE.test(text)) || undefined,
    aspect: aspectOf(claim, text),
    noWarnings: (kind !== "tests" && NO_WARNINGS.test(text)) || undefined,
    withSkips: (claim.count !== undefined && SKIPS.test(written)) || undefined,
    recap: claim.recap || WAS_SO_BEFORE.test(written) || undefined,
    byHook: GIT_HOOK.test(text) || undefined,
    numbers: kind === "ci" ? (text.match(/(?<=#)\d{1,7}\b/g) ?? undefined) : undefined,
    options: written.match(OPTION) ?? undefined,
  };
}
