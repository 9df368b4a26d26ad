import type { UnquotedClaim } from "../model/claim.ts";
import type { ClaimKind } from "../model/review.ts";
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
import { findPredicate } from "./grammar/predicate.ts";
import { asListed, byPronoun, spelledOut, withoutBoth } from "./grammar/pronouns.ts";
import { headOf, narrowingWords, readClaimScope, type Subject } from "./grammar/subject.ts";
import { isCode, isNumeric, numberOf } from "./grammar/tokens.ts";
import { FAILURES, MODIFIERS, PREPOSITIONS, setOf } from "./grammar/words.ts";

const PRONOUNS = setOf("both these those they them new ones cases examples scenarios");
const PROJECT_CHECKS = setOf(
  "both these those pre-push pre-merge pre-pr pre-flight preflight static required relevant r else",
);
const PLATFORMS =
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
  (numberOf(reading.words[0] ?? "") ?? 0) > 0 &&
  (FAILURES.has(reading.words[1] ?? "") || /^errors?$/.test(reading.words[1] ?? ""));

function claimsAt(readings: readonly ParsedClause[], index: number): UnquotedClaim[] {
  const reading = readings[index];
  const { result, subject: own } = reading ?? {};
  if (!reading?.asserted || !result || !own || own.partial) return [];
  // In "it builds and passes the query on", the verbs share an object.
  const next = readings[index + 1];
  const isShared =
    next?.joint === "and" && !next.result && /^[a-z]{3,12}s$/.test(next.words[0] ?? "") && next.words.length > 2;
  if (result.kind === "build" && result.after.length === 0 && isShared && !next.subject?.kind) return [];
  const namesNothing = !own.kind && own.alone && own.words.every((word) => PRONOUNS.has(word) || MODIFIERS.has(word));
  const from = namesNothing && !result.kind ? antecedent(readings, index) : -1;
  const earlier = readings[from];
  const implied = impliedKind(reading);
  // A second result for the same subject adds only its count, which `countBeside` has taken.
  if (earlier && (earlier.result ? implied !== "tests" || earlier.subject?.kind === "tests" : !earlier.asserted))
    return [];
  const repeats = readings.slice(Math.max(from, 0, index - REACH), index).some((each) => each.result);
  if (
    namesNothing &&
    !result.kind &&
    repeats &&
    own.count === undefined &&
    reading.joint !== "start" &&
    (earlier || implied === "tests")
  )
    return [];
  const inherits = isBare(earlier) && (earlier.subject.alone || result.strength === "pass");
  const subject = inherits ? earlier.subject : own;
  // "It now runs everything: 293 passed"
  const isTally = inherits && implied === "tests" && earlier.words.at(-1) === "everything";
  const home = inherits ? from : index;
  const kind =
    (subject.kind === "types" && result.kind === "build" ? "types" : result.kind) ??
    (isTally ? "tests" : subject.kind) ??
    implied;
  // The last of a list may be a check that has no known name: "Lint, tests and knip pass".
  if (
    !kind &&
    result.strength === "pass" &&
    own.alone &&
    own.words.length > 0 &&
    own.words.length <= (reading.joint.endsWith("and") ? 3 : 1)
  )
    return listedSubjects(readings, index)
      .filter(isBare)
      .map((each) => asListed(each.subject, reading.recap));
  if (!kind || subject.partial || (result.kind && own.kind === "tests" && result.kind !== "tests")) return [];

  const head = readings[home]?.words ?? [];
  const isThing = head.some(
    (word) => PREPOSITIONS.has(word) || word === "new" || (isCode(word) && !headOf(word)?.command),
  );
  const isFarCell =
    inherits &&
    readings
      .slice(from + 1, index)
      .some(({ aside, words }) => !aside && !isCode(words[0] ?? "") && !isNumeric(words[0] ?? ""));
  if (result.strength !== "pass" && (isFarCell || (!subject.alone && !result.kind && head[0] !== "the"))) return [];
  if (result.strength === "tick" && (isThing || subject.words.some((word) => !MODIFIERS.has(word) && !subject.command)))
    return [];
  if (result.strength === "tick" && !inherits && isLabelled(readings[index + 1]) && !readings[index + 1]?.result)
    return [];
  if (
    result.strength !== "pass" &&
    (head.includes("everything") ||
      (kind === "tests" && reading.words.includes("clean") && !head.includes("suite") && !subject.command))
  )
    return [];

  // "212 examples, 0 failures"
  const [number = "", unit = ""] = readings[index - 1]?.words ?? [];
  const tally = inherits && /^(?:examples|runs)$/.test(unit) ? numberOf(number) : undefined;
  const stated = countAfter(result.after) ?? tally ?? own.count ?? subject.count ?? countBeside(readings, index);
  if (stated === "partial" || (!reading.words.includes("all") && countsFailures(readings[index + 1]))) return [];
  // Programs have checks of their own: health checks, null checks.
  if (kind === "checks" && !subject.command && subject.words.some((word) => !PROJECT_CHECKS.has(word))) return [];
  const others = listedSubjects(readings, home);
  const place = result.after.findIndex((word) => /^(?:in|for|on|across)$/.test(word));
  // Where they pass is no part of the suite.
  const isPlatform = result.after.some((word) => PLATFORMS.has(word));
  const where = place < 0 || isPlatform ? [] : result.after.slice(place).filter((word) => !/^\d/.test(word));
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
  const every = subject.every || (result.before.includes("all") && (inherits || reading.joint !== "and"));
  const recap = reading.recap || head.some((word) => word === "their") || undefined;
  const found = (each: Subject, eachKind: ClaimKind): UnquotedClaim => ({
    kind: where.includes("ci") || (eachKind === "checks" && where.includes("pr")) ? "ci" : eachKind,
    scope: readClaimScope(others.length > 0 ? withoutBoth(each) : each),
    count:
      (eachKind === "tests" || eachKind === "ci") && !(others.length > 0 && each.words.includes("both"))
        ? each.count
        : undefined,
    command: each.command,
    existing: each.existing || undefined,
    recap,
  });
  return [
    ...others
      .filter(isBare)
      .flatMap(({ subject: each }) => (each.kind && !each.partial ? [found(each, each.kind)] : [])),
    found(
      {
        ...subject,
        command,
        words,
        every: every && (others.length === 0 || subject.every),
        count: isSum ? undefined : stated,
      },
      kind,
    ),
  ];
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
