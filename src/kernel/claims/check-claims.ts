import type { UnquotedClaim } from "../model/claim.ts";
import type { ClaimKind } from "../model/review.ts";
import { isPlainReport } from "./firmness.ts";
import type { Sentence } from "./grammar/clauses.ts";
import {
  antecedent,
  countAfter,
  countBeside,
  isBare,
  isLabelled,
  labelWords,
  listedSubjects,
  type ParsedClause,
  parseClause,
  REACH,
  withoutBullet,
} from "./grammar/neighbours.ts";
import { findPredicate, type Predicate } from "./grammar/predicate.ts";
import { asListed, byPronoun, spelledOut, withoutBoth } from "./grammar/pronouns.ts";
import { headOf, narrowingWords, readClaimScope, type Subject } from "./grammar/subject.ts";
import { isCode, isNumeric, readNumberToken, type Token } from "./grammar/tokens.ts";
import { FAILURES, MODIFIERS, PREPOSITIONS, setOf } from "./grammar/words.ts";

const PRONOUNS = setOf("both these those they them new ones cases examples scenarios");
const PROJECT_CHECKS = setOf(
  "both these those pre-push pre-merge pre-pr pre-flight preflight static required relevant r else",
);
/** Where or when they pass is no part of the suite. */
const CIRCUMSTANCES =
  setOf(`version versions platform platforms environments linux macos windows machine runs branch main master
  merge result commit tree checkout retry re-run rerun try attempt`);
/** Past this many, it is pasted data and no sentence. */
const MAX_CLAUSES = 200;

/** The kind of a result that names no check at all: "48 passed", "All green". */
function impliedKind({ result, subject, words }: ParsedClause): ClaimKind | undefined {
  if (!result || !subject || subject.words.some((word) => !PRONOUNS.has(word) && !MODIFIERS.has(word)))
    return undefined;
  const isCounted =
    result.before.some(isNumeric) || /^both (?:packages|crates|modules)\b/.test(result.before.join(" "));
  if (result.strength === "pass" && (isCounted || words.some((word) => FAILURES.has(word)))) return "tests";
  const blanket = result.strength === "pass" || words.at(-1) === "clean";
  return blanket && result.before.includes("all") && subject.alone ? "checks" : undefined;
}

/** The second half of "46 passed, 2 failed", which makes the first a tally and no claim. */
const countsFailures = (reading: ParsedClause | undefined): boolean =>
  reading?.words.length === 2 &&
  !reading.aside &&
  (readNumberToken(reading.words[0] ?? "") ?? 0) > 0 &&
  (FAILURES.has(reading.words[1] ?? "") || /^errors?$/.test(reading.words[1] ?? ""));

/** A result, with the clauses around it and the subject that it is said of. */
interface Said {
  readonly readings: readonly ParsedClause[];
  readonly index: number;
  readonly reading: ParsedClause;
  readonly result: Predicate;
  /** The subject in the result's own clause. */
  readonly own: Subject;
  readonly subject: Subject;
  /** The subject is that of an earlier clause. */
  readonly inherits: boolean;
  /** The place and the words of the clause that holds the subject. */
  readonly home: number;
  readonly head: readonly Token[];
}

/** In "it builds and passes the query on", the verbs share an object. */
function sharesAnObject(result: Predicate, next: ParsedClause | undefined): boolean {
  if (result.kind !== "build" || result.after.length > 0 || next?.joint !== "and") return false;
  return !next.result && !next.subject?.kind && next.words.length > 2 && /^[a-z]{3,12}s$/.test(next.words[0] ?? "");
}

/** A second result for the same subject adds only its count, which `countBeside` has taken. */
function addsNothing(readings: readonly ParsedClause[], index: number, from: number): boolean {
  const [reading, earlier] = [readings[index] as ParsedClause, readings[from]];
  const isTally = impliedKind(reading) === "tests";
  if (earlier?.result && (!isTally || earlier.subject?.kind === "tests")) return true;
  if (earlier && !earlier.result && !earlier.asserted) return true;
  const repeats = readings.slice(Math.max(from, 0, index - REACH), index).some((each) => each.result);
  return repeats && reading.subject?.count === undefined && reading.joint !== "start" && (Boolean(earlier) || isTally);
}

function findSaid(readings: readonly ParsedClause[], index: number): Said | undefined {
  const reading = readings[index];
  const { result, subject: own } = reading ?? {};
  if (!reading?.asserted || !result || !own || own.partial) return undefined;
  if (sharesAnObject(result, readings[index + 1])) return undefined;
  const said = {
    readings,
    index,
    reading,
    result,
    own,
    subject: own,
    inherits: false,
    home: index,
    head: reading.words,
  };
  const namesNothing = !own.kind && own.alone && own.words.every((word) => PRONOUNS.has(word) || MODIFIERS.has(word));
  if (!namesNothing || result.kind) return said;

  const from = antecedent(readings, index);
  if (addsNothing(readings, index, from)) return undefined;
  const earlier = readings[from];
  const inherits = isBare(earlier) && (earlier.subject.alone || result.strength === "pass");
  return inherits ? { ...said, subject: earlier.subject, inherits, home: from, head: earlier.words } : said;
}

function findKind({ reading, result, subject, inherits, head }: Said): ClaimKind | undefined {
  if (subject.kind === "types" && result.kind === "build") return "types";
  const implied = impliedKind(reading);
  // "It now runs everything: 293 passed"
  const isTally = inherits && implied === "tests" && head.at(-1) === "everything";
  return result.kind ?? (isTally ? "tests" : subject.kind) ?? implied;
}

/** The last of a list may be a check that has no known name: "Lint, tests and knip pass". */
function readListBefore({ readings, index, reading, result, own }: Said): UnquotedClaim[] {
  const isAName = own.alone && own.words.length > 0 && own.words.length <= (reading.joint.endsWith("and") ? 3 : 1);
  if (result.strength !== "pass" || !isAName) return [];
  return listedSubjects(readings, index)
    .filter(isBare)
    .map((each) => asListed(each.subject, reading.recap));
}

/** "Clean" and "succeeded" are said of many things, so their subject must be a check, and near. */
function isLoosePraise({ readings, index, reading, result, subject, home, head }: Said, kind: ClaimKind): boolean {
  const isText = ({ aside, words: [first = ""] }: ParsedClause) => !aside && !isCode(first) && !isNumeric(first);
  if (readings.slice(home + 1, index).some(isText)) return true;
  if (!subject.alone && !result.kind && head[0] !== "the") return true;
  const isOfStyle = kind === "tests" && reading.words.includes("clean") && !head.includes("suite") && !subject.command;
  return isOfStyle || head.includes("everything");
}

/** A tick beside a thing that was made, or before its description, says only that it is done. */
function ticksOffWork({ readings, index, subject, inherits, head }: Said): boolean {
  const isThing = (word: Token) => PREPOSITIONS.has(word) || word === "new" || (isCode(word) && !headOf(word)?.command);
  if (head.some(isThing) || subject.words.some((word) => !MODIFIERS.has(word) && !subject.command)) return true;
  const next = readings[index + 1];
  return !inherits && isLabelled(next) && !next?.result;
}

function isOfACheck(said: Said, kind: ClaimKind): boolean {
  const { result, own, subject } = said;
  if (subject.partial || (result.kind && own.kind === "tests" && result.kind !== "tests")) return false;
  if (result.strength !== "pass" && isLoosePraise(said, kind)) return false;
  if (result.strength === "tick" && ticksOffWork(said)) return false;
  // Programs have checks of their own: health checks, null checks.
  return kind !== "checks" || Boolean(subject.command) || subject.words.every((word) => PROJECT_CHECKS.has(word));
}

function readCount({ readings, index, reading, result, own, subject, inherits }: Said): number | "partial" | undefined {
  if (!reading.words.includes("all") && countsFailures(readings[index + 1])) return "partial";
  // "212 examples, 0 failures"
  const [number = "", unit = ""] = readings[index - 1]?.words ?? [];
  const tally = inherits && /^(?:examples|runs)$/.test(unit) ? readNumberToken(number) : undefined;
  return countAfter(result.after) ?? tally ?? own.count ?? subject.count ?? countBeside(readings, index);
}

/** The part of the suite that follows the result: "in the API package". */
function readPlace({ after }: Predicate): readonly Token[] {
  const place = after.findIndex((word) => /^(?:in|for|on|across)$/.test(word));
  if (place < 0 || after.some((word) => CIRCUMSTANCES.has(word))) return [];
  return after.slice(place).filter((word) => !/^\d/.test(word));
}

/** The subject, with all that its label, its list, its brackets and its place add. `others` are listed before it. */
function completeSubject(said: Said, kind: ClaimKind, others: readonly ParsedClause[], count?: number): Subject {
  const { readings, index, reading, result, own, subject, inherits, home, head } = said;
  const where = readPlace(result);
  const asides = readings.slice(home + 1, index).flatMap(({ words, aside }) => (aside ? words : []));
  const command = subject.command ?? asides.map((word) => headOf(word)?.command).find(Boolean);
  const shared = others.filter((other) => !isBare(other));
  const words = [
    ...labelWords(readings, home - others.length),
    ...shared.flatMap((other) => narrowingWords(other.words)),
    ...subject.words,
    ...(inherits ? own.words : []),
    ...(command ? [] : narrowingWords(asides)),
    ...narrowingWords(where),
    ...where.filter((word) => word === "both"),
    ...(inherits && head.some((word) => word === "added" || word === "wrote") ? ["new"] : []),
  ];
  const isSum =
    shared.length > 0 ||
    others.some((other) => other.subject?.kind === kind) ||
    (reading.joint === "and" && isNumeric(readings[index - 1]?.words.at(-1) ?? ""));
  // In "the code and the tests all pass", the word counts the list.
  const saysAll = others.length === 0 && result.before.includes("all") && (inherits || reading.joint !== "and");
  return { ...subject, command, words, every: subject.every || saysAll, count: isSum ? undefined : count };
}

function toClaim({ reading, result, head }: Said, subject: Subject, kind: ClaimKind, inList: boolean): UnquotedClaim {
  const where = readPlace(result);
  const isCounted = (kind === "tests" || kind === "ci") && !(inList && subject.words.includes("both"));
  return {
    kind: where.includes("ci") || (kind === "checks" && where.includes("pr")) ? "ci" : kind,
    scope: readClaimScope(inList ? withoutBoth(subject) : subject),
    count: isCounted ? subject.count : undefined,
    command: subject.command,
    existing: subject.existing || undefined,
    recap: reading.recap || head.includes("their") || undefined,
    single: (kind === "tests" && head.includes("test") && subject.words.length > 0 && !subject.every) || undefined,
    unsure: !isPlainReport(head, subject, result) || undefined,
  };
}

function claimsAt(readings: readonly ParsedClause[], index: number): UnquotedClaim[] {
  const said = findSaid(readings, index);
  if (!said) return [];
  const kind = findKind(said);
  if (!kind) return readListBefore(said);
  const count = readCount(said);
  if (count === "partial" || !isOfACheck(said, kind)) return [];

  const others = listedSubjects(readings, said.home);
  const listed = others
    .filter(isBare)
    .flatMap(({ subject }) => (subject.kind && !subject.partial ? toClaim(said, subject, subject.kind, true) : []));
  return [...listed, toClaim(said, completeSubject(said, kind, others, count), kind, others.length > 0)];
}

/** Claims that tests, types, lint, a build, CI or all checks pass. */
export function checkClaims({ clauses, glossed, afterTests }: Sentence): UnquotedClaim[] {
  if (!clauses.some(({ words, asserted }) => asserted && findPredicate(words))) return [];
  const readings = clauses
    .slice(0, MAX_CLAUSES)
    .map((clause, at) => parseClause(withoutBullet(clause, clauses[at + 1]), glossed));
  return readings.flatMap((_, index) => {
    const found = claimsAt(readings, index);
    return [
      ...(found.length > 0 ? found : byPronoun(readings, index, afterTests)),
      ...spelledOut(readings, index, found),
    ];
  });
}
