// Checks that take their result from another clause: through a pronoun, or as what a script is said to hold.
import type { UnquotedClaim } from "../../model/claim.ts";
import { isBare, isLabelled, type ParsedClause, REACH } from "./neighbours.ts";
import { withoutLinks } from "./predicate.ts";
import { headOf, readClaimScope, type Subject } from "./subject.ts";
import { isCode } from "./tokens.ts";
import { NEGATIONS, setOf } from "./words.ts";

export const asListed = (subject: Subject, recap: boolean | undefined): UnquotedClaim => ({
  kind: subject.kind ?? "checks",
  scope: readClaimScope(subject),
  command: subject.command,
  recap: recap || undefined,
});

/** In "both lint and tests pass", the word counts the list. */
export const withoutBoth = (subject: Subject): Subject => ({
  ...subject,
  words: subject.words.filter((word) => word !== "both"),
});

const STANDS_IN = setOf("it they both those these them one");

/** "I extended the index test and it passes", "Added two specs. Both pass", "Ran the build and tests, and both passed". */
export function byPronoun(readings: readonly ParsedClause[], index: number, afterTests: boolean): UnquotedClaim[] {
  const { result, asserted, joint, recap } = readings[index] ?? {};
  if (!asserted || result?.strength !== "pass" || result.kind) return [];
  if (!result.after.every((word) => /^(?:now|again|too|locally|here)$/.test(word))) return [];
  if (!withoutLinks(result.before).every((word) => STANDS_IN.has(word))) return [];
  const earlier = readings.slice(Math.max(0, index - REACH), index);
  if (earlier.some((each) => each.result)) return [];
  const words = earlier.flatMap((each) => (each.asserted ? each.words : []));
  // "The old test checked too little, so it passed" tells of another time.
  const isPast = readings[index]?.words.includes("passed") && !words.includes("ran");
  if (isPast || words.some((word) => NEGATIONS.has(word))) return [];
  // With no pronoun at all, the verb shares its subject with the clause before, or follows it at once.
  const isTied = joint?.endsWith("and") || (joint === "comma" && headOf(words.at(-1) ?? "") !== undefined);
  if (result.before.length === 0 && !isTied) return [];
  const heads = words.flatMap((word) => headOf(word) ?? []);
  const head = heads.at(-1);
  if (head ? head.kind !== "tests" : !afterTests || index > 0) return [];
  const others = result.before.includes("both") && words.includes("ran") ? heads.slice(-2, -1) : [];
  return [
    ...others.map(
      ({ kind = "checks", command }): UnquotedClaim => ({ kind, command, scope: { type: "plain" }, unsure: true }),
    ),
    {
      kind: "tests",
      scope: { type: "named", words: head?.words.length ? head.words : ["these"] },
      recap: recap || undefined,
    },
  ];
}

const namesACheck = ({ subject, words }: ParsedClause & { subject: Subject }): boolean =>
  subject.alone && !words.some((word) => NEGATIONS.has(word) || /^(?:fail|flak|skip)/.test(word));

/** The clauses that list what a result is of: in brackets before it, or else after it. */
function listAround(readings: readonly ParsedClause[], index: number): readonly ParsedClause[] {
  if (readings[index]?.joint === "close") {
    const start = readings.findLastIndex(({ joint }, at) => at < index && joint === "open");
    return readings.slice(Math.max(start, index - REACH), index);
  }
  const next = readings[index + 1];
  // "Green with 9 tests" has its list there, and "passes with `make check`:" has it further on.
  const isThere = next?.joint === "with" && next.subject?.kind === "tests" && next.subject.count !== undefined;
  const start = index + (next?.joint === "with" && !isThere ? 2 : 1);
  const first = readings[start];
  const opens = isLabelled(first) || first?.joint === "open" || (first?.joint === "comma" && first.words[0] === "both");
  if (!opens && !isThere) return [];
  const rest = readings.slice(start, start + REACH);
  const end = rest.findIndex(({ joint }, at) => at > 0 && !/comma|and/.test(joint));
  return end < 0 ? rest : rest.slice(0, end);
}

/** "All tasks pass: lint, tests and build", "`make ci` is green (vet, tests)", "The hook (build + tests) passed". */
export function spelledOut(
  readings: readonly ParsedClause[],
  index: number,
  found: readonly UnquotedClaim[],
): UnquotedClaim[] {
  const { result, asserted, words = [], recap, joint } = readings[index] ?? {};
  if (!asserted || !result || (result.strength !== "pass" && found.length === 0)) return [];
  const list = listAround(readings, index);
  const isBlanket =
    result.strength === "pass" && joint !== "close" && (words.includes("all") || words.includes("everything"));
  const lead =
    joint === "close" && withoutLinks(result.before).length === 0 ? readings[index - list.length - 1] : undefined;
  const isScript =
    /\bhooks? pass/.test(words.join(" ")) ||
    found.some(({ kind, command }) => kind === "checks" || command === "pre-commit" || command?.includes(" ")) ||
    (lead?.asserted === true && /^(?:hooks?|pre-commit|checks|gate)$/.test(lead.words.at(-1) ?? ""));
  if (!(isBlanket || isScript) || list.some((each) => !each.asserted)) return [];
  // "`cargo test parser` passed: 28 tests" says no more than its command does.
  const isTold = ({ subject }: ParsedClause) => found.some(({ kind, command }) => command && kind === subject?.kind);
  const named = list.filter(isBare).filter((each) => namesACheck(each) && !isTold(each));
  // A quiet tool in a script may have been cut from its output, and a list of one may be any remark.
  const isSure =
    isBlanket &&
    !words.some(isCode) &&
    !list.some((each) => each.result) &&
    new Set(named.map(({ subject }) => subject.kind)).size > 1;
  return named.map(({ subject }) => ({
    ...asListed(withoutBoth(subject), recap),
    unsure: !(isSure || (isScript && subject.kind === "tests")) || undefined,
  }));
}
