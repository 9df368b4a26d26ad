// Ways of saying that the tests pass without those words.
import type { Claim, UnquotedClaim } from "../model/claim.ts";
import { readOutput } from "../runners/output/read-output.ts";
import { anyOf } from "../text/patterns.ts";
import { oneLine } from "../text/strings.ts";
import type { Sentence } from "./grammar/clauses.ts";

export const NO_REGRESSION_CUE = /regression|pre-?existing|already fail|new (?:test )?failures|n[o'’]t break/;

const BREAKS_NOTHING = anyOf(
  /\b(?:no|zero|0|without(?: any)?) (?:new )?(?:test )?regressions\b/i,
  /\b(?:no|zero|0) new (?:test )?failures\b/i,
  /\bdid ?n[o'’]t break (?:anything|any (?:\w{1,12} )?tests)\b/i,
);
const FAILED_BEFORE = /\bpre-?existing\b|\balready failing\b/i;
const OF_FAILED_TESTS = /\bfail(?:s|ed|ing|ures?)?\b/i;
/** A test that fails now and then did so before too, though it was green when it last ran. */
const COMES_AND_GOES = /flak|intermittent|sporadic|timing|time[sd]? ?out|\brace\b|\bnot pre/i;

/** "No regressions", or "the failures are pre-existing": nothing that passed before the work fails now. */
export function readNoRegression({ clauses }: Sentence, text: string): UnquotedClaim[] {
  const saysSo = BREAKS_NOTHING.test(text) || (FAILED_BEFORE.test(text) && OF_FAILED_TESTS.test(text));
  if (!saysSo || COMES_AND_GOES.test(text) || !clauses.every(({ asserted }) => asserted)) return [];
  return [{ kind: "tests", scope: { type: "plain" }, form: "no-regression" }];
}

const MAX_BLOCK_LENGTH = 4000;
const SHOWS_A_PASS = /\d pass|passed|^ok\b|0 fail/m;
/** Before a block, these make it a sample, or the output of another time. */
const NOT_THIS_RUN =
  /\b(?:expect\w{0,3}|should|would|will|examples?|e\.g|like|if|when|once|before|baseline|your?)\b|'ll\b/i;

/** A test runner's summary in a code block says that such a run was made. */
export function readPastedOutput(message: string): Claim[] {
  const parts = message.split("```");
  return parts.flatMap((block, at): Claim[] => {
    if (at % 2 === 0 || block.length > MAX_BLOCK_LENGTH || !SHOWS_A_PASS.test(block)) return [];
    const leadIn = (parts[at - 1] ?? "").trimEnd().split("\n").at(-1) ?? "";
    if (NOT_THIS_RUN.test(leadIn) || !/^(?:|text|console|bash|sh|shell)\n/.test(block)) return [];
    const results = readOutput(block).filter(({ kinds, weight }) => kinds.includes("tests") && weight === "summary");
    const last = results.at(-1);
    if (!last || results.some(({ outcome }) => outcome !== "passed")) return [];
    const count = last.counts?.passed || undefined;
    return [{ kind: "tests", scope: { type: "plain" }, form: "pasted", count, quote: oneLine(last.line, 160) }];
  });
}
