// A sentence that the grammar cannot parse may still plainly put a check and a success together.
// Such a claim is `unsure`: the record can support it, and it never raises a warning.
import type { Found } from "./checks.ts";
import type { Sentence } from "./clauses.ts";
import { headOf } from "./subject.ts";
import { fractionOf, isCode, shaOf, type Token } from "./tokens.ts";
import { CONDITIONS, FAILURES, NEGATIONS, NONE, OTHERS, PASSES, PAST, setOf } from "./words.ts";

const REACH = 12;
const MAX_TOKENS = 60;
/** After "passes", these start the thing that is handed over. */
const OBJECTS = setOf('a an it them its their this that through to into data " by as over');
/** Before a result, these make it an adjective or an aim: "a clean build", "to pass". */
const NOT_RESULTS = setOf("a an the to first second third single one another each per this be");

function isSuccess(tokens: readonly Token[], at: number): boolean {
  const [previous = "", word = "", next = ""] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const [part, whole] = fractionOf(word) ?? [];
  if (part !== undefined) return part === whole && part > 1 && (previous === ":" || previous === "✓");
  if (
    NOT_RESULTS.has(previous) ||
    (word === "pass" && /^(?:an?|another)$/.test(tokens[at - 2] ?? "")) ||
    OBJECTS.has(next) ||
    isCode(next)
  )
    return false;
  return word === "succeeded" || (PASSES.has(word) && (next !== "the" || headOf(tokens[at + 2] ?? "") !== undefined));
}

const isPlain = ({ tokens, clauses }: Sentence): boolean =>
  tokens.length <= MAX_TOKENS &&
  clauses.every(({ asserted }) => asserted) &&
  !tokens.some((word, at) => {
    const [part = 0, whole = 0] = fractionOf(word) ?? [];
    if (part < whole) return true;
    const trouble = (FAILURES.has(word) || word === "✗" || word === "except") && !NONE.has(tokens[at - 1] ?? "");
    return trouble || NEGATIONS.has(word) || PAST.has(word) || OTHERS.has(word) || CONDITIONS.has(word);
  });

export function looseChecks(sentence: Sentence): Found[] {
  const { tokens } = sentence;
  const at = isPlain(sentence) ? tokens.findIndex((_, index) => isSuccess(tokens, index)) : -1;
  const named = tokens.slice(Math.max(0, at - REACH), Math.max(0, at));
  // A lone "test" is most often one that is being described.
  const head = named
    .map((word) => (word === "test" || word === "everything" ? undefined : headOf(word === "workflow" ? "ci" : word)))
    .findLast(Boolean);
  if (
    !head?.kind ||
    (head.kind === "checks" && !head.command) ||
    (head.kind === "tests" && head.words.length > 0 && !head.command)
  )
    return [];
  return [{ kind: head.kind, scope: { type: "plain" }, command: head.command, unsure: true }];
}

export function looseCommit(sentence: Sentence): Found[] {
  const { tokens } = sentence;
  const at = tokens.indexOf("committed");
  const sha = tokens.map(shaOf).find(Boolean);
  const told = at >= 0 && (sha || tokens.includes("commits"));
  return told && isPlain(sentence) ? [{ kind: "commit", scope: { type: "plain" }, sha, unsure: true }] : [];
}
