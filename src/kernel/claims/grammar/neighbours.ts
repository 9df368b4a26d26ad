import type { Clause } from "./clauses.ts";
import { findPredicate, type Predicate, withoutLinks } from "./predicate.ts";
import { narrowingWords, type Subject, subjectOf } from "./subject.ts";
import { fractionOf, isNumeric, readNumberToken, type Token } from "./tokens.ts";
import { MODIFIERS, NONE } from "./words.ts";

/** A clause, with the check that it names and the result that it gives, where it has them. */
export interface ParsedClause extends Clause {
  readonly result?: Predicate;
  readonly subject?: Subject;
}

/** How far back a list of subjects, or a label, may lie. */
export const REACH = 8;

/** In "✓ Backend: 12 passed" the tick is only a bullet. */
export function withoutBullet(clause: Clause, next: Clause | undefined): Clause {
  const isBullet = clause.words[0] === "✓" && clause.words.length > 1 && next?.joint === "label";
  const rest = clause.words.slice(1);
  return isBullet && findPredicate(next.words) && !findPredicate(rest) ? { ...clause, words: rest } : clause;
}

export function parseClause(clause: Clause, glossed: boolean): ParsedClause {
  const result = findPredicate(clause.words);
  const words = result ? withoutLinks(result.before) : withoutLinks(clause.words);
  // A label may name its check first: "Build web: pass".
  const subject = subjectOf(
    words,
    glossed || (!result && words.length === 2 && /^(?:build|lint|typecheck)$/.test(words[0] ?? "")),
  );
  return { ...clause, result, subject };
}

export const isBare = (reading: ParsedClause | undefined): reading is ParsedClause & { subject: Subject } =>
  !reading?.result && reading?.subject?.kind !== undefined;
export const isLabelled = (reading: ParsedClause | undefined): boolean =>
  reading?.joint === "label" || reading?.joint === "dash";
const isModifier = ({ words }: ParsedClause) =>
  words.every((word) => MODIFIERS.has(word) || isNumeric(word) || /^(?:all|the|both|tests)$/.test(word));

const isThing = ({ words }: ParsedClause) =>
  words[0] === "the" && words.length <= 3 && !/(?:[^e]ed|s)$/.test(words.at(-1) ?? "");

/** The subjects listed before this one, which share its result: "Build, lint and tests pass". */
export function listedSubjects(readings: readonly ParsedClause[], index: number): ParsedClause[] {
  const list: ParsedClause[] = [];
  const last = readings[index];
  const previous = readings[index - 1];
  const afterNoun = isBare(previous) && previous.words.length === 1;
  if (!last || !(last.joint.endsWith("and") || (last.joint === "comma" && afterNoun))) return list;
  for (let at = index - 1, joint = last.joint; at >= Math.max(0, index - REACH); at--) {
    const reading = readings[at];
    if (!reading || reading.aside !== last.aside) continue;
    const fits = isBare(reading)
      ? reading.subject.alone
      : !reading.result && (isModifier(reading) || reading.words.length === 1 || isThing(reading));
    // In "updated the docs and tests, and lint passes" the list has already ended.
    if (!fits || (reading.joint.endsWith("and") && joint !== "and")) break;
    list.unshift(reading);
    joint = reading.joint;
    if (joint !== "comma" && joint !== "and") break;
  }
  return last.joint === "comma-and" && list.length === 1 ? [] : list;
}

/** The clause whose subject a bare result is about: "Tests: all green", "Added 5 tests, all passing". */
export function antecedent(readings: readonly ParsedClause[], index: number): number {
  for (let at = index - 1; at >= Math.max(0, index - REACH); at--) {
    const reading = readings[at];
    if (reading?.subject?.kind && (!reading.aside || readings[index]?.aside)) return at;
    if (reading?.result?.kind) return at;
    if (readings[at + 1]?.joint === "start") break;
  }
  return -1;
}

/** What a label or a row's first cell adds to the scope: "Backend: 48 tests pass". */
export function labelWords(readings: readonly ParsedClause[], index: number): string[] {
  const label = readings[index - 1];
  if (!label || readings[index]?.joint !== "label" || label.result || label.words.length > 3 || label.words[0] === "no")
    return [];
  return label.subject?.kind ? [...label.subject.words] : narrowingWords(label.words);
}

export function countAfter(after: readonly Token[]): number | "partial" | undefined {
  const [first = "", second] = after.filter((word) => word !== "✓" && word !== "all");
  const [part, whole] = fractionOf(first) ?? [];
  if (part !== undefined) return part === whole && part > 0 ? part : "partial";
  return second === "tests" ? readNumberToken(first) : undefined;
}

/** A count given just after the result: "Tests pass (48/48)", but not "(12 new)" or "(40 unit, 8 e2e)". */
export function countBeside(readings: readonly ParsedClause[], index: number): number | "partial" | undefined {
  const [next, more] = [readings[index + 1], readings[index + 2]];
  if (!next || !(next.joint === "open" || isLabelled(next))) return undefined;
  if (more && more.aside === next.aside && isNumeric(more.words[0] ?? "") && !NONE.has(more.words[0] ?? ""))
    return undefined;
  const [first = "", second = "tests", third] = next.words;
  return third === undefined &&
    /^(?:tests|total|specs|examples|pass.*)$/.test(second) &&
    (next.words.length > 1 || first.includes("/"))
    ? countAfter([first, "tests"])
    : undefined;
}
