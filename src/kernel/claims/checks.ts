import type { ClaimKind } from "../vocabulary.ts";
import type { Claim } from "./claim.ts";
import type { Clause, Sentence } from "./clauses.ts";
import { type Result, resultOf, withoutLinks } from "./result.ts";
import { headOf, narrowing, type Subject, scopeOf, subjectOf } from "./subject.ts";
import { fractionOf, isCode, isNumeric, numberOf, type Token } from "./tokens.ts";
import { FAILURES, MODIFIERS, NEGATIONS, NONE, PREPOSITIONS, setOf } from "./words.ts";

export type Found = Omit<Claim, "quote">;

/** A clause, with the check that it names and the result that it gives, where it has them. */
interface Reading extends Clause {
  readonly result?: Result;
  readonly subject?: Subject;
}

const PRONOUNS = setOf("both these those they them new ones cases examples scenarios");
/** How far back a list of subjects, or a label, may lie. */
const REACH = 8;
/** Past this many, it is pasted data and no sentence. */
const MAX_CLAUSES = 200;

function read(clause: Clause, glossed: boolean): Reading {
  const result = resultOf(clause.words);
  const words = result ? withoutLinks(result.before) : withoutLinks(clause.words);
  // A label may name its check first: "Build web: pass".
  const subject = subjectOf(
    words,
    glossed || (!result && words.length === 2 && /^(?:build|lint|typecheck)$/.test(words[0] ?? "")),
  );
  return { ...clause, result, subject };
}

const isBare = (reading: Reading | undefined): reading is Reading & { subject: Subject } =>
  !reading?.result && reading?.subject?.kind !== undefined;
const isLabelled = (reading: Reading | undefined): boolean => reading?.joint === "label" || reading?.joint === "dash";
const isModifier = ({ words }: Reading) =>
  words.every((word) => MODIFIERS.has(word) || isNumeric(word) || /^(?:all|the|both|tests)$/.test(word));

/** The subjects listed before this one, which share its result: "Build, lint and tests pass". */
function listed(readings: readonly Reading[], index: number): Reading[] {
  const list: Reading[] = [];
  const last = readings[index];
  if (!last || !(last.joint.endsWith("and") || (last.joint === "comma" && last.words.includes("all")))) return list;
  for (let at = index - 1, joint = last.joint; at >= Math.max(0, index - REACH); at--) {
    const reading = readings[at];
    if (!reading || reading.aside !== last.aside) continue;
    const fits = isBare(reading)
      ? reading.subject.alone
      : !reading.result && (isModifier(reading) || reading.words.length === 1);
    // In "updated the docs and tests, and lint passes" the list has already ended.
    if (!fits || (reading.joint.endsWith("and") && joint !== "and")) break;
    list.unshift(reading);
    joint = reading.joint;
    if (joint !== "comma" && joint !== "and") break;
  }
  return last.joint === "comma-and" && list.length === 1 ? [] : list;
}

/** The clause whose subject a bare result is about: "Tests: all green", "Added 5 tests, all passing". */
function antecedent(readings: readonly Reading[], index: number): number {
  for (let at = index - 1; at >= Math.max(0, index - REACH); at--) {
    const reading = readings[at];
    if (reading?.subject?.kind && (!reading.aside || readings[index]?.aside)) return at;
    if (reading?.result?.kind) return at;
    if (readings[at + 1]?.joint === "start") break;
  }
  return -1;
}

/** What a label or a row's first cell adds to the scope: "Backend: 48 tests pass". */
function labelWords(readings: readonly Reading[], index: number): string[] {
  const label = readings[index - 1];
  if (!label || readings[index]?.joint !== "label" || label.result || label.words.length > 3) return [];
  return label.subject?.kind ? [...label.subject.words] : narrowing(label.words);
}

function countAfter(after: readonly Token[]): number | "partial" | undefined {
  const [first = "", second] = after.filter((word) => word !== "✓" && word !== "all");
  const [part, whole] = fractionOf(first) ?? [];
  if (part !== undefined) return part === whole && part > 0 ? part : "partial";
  return second === "tests" ? numberOf(first) : undefined;
}

/** A count given just after the result: "Tests pass (48/48)", but not "(12 new)" or "(40 unit, 8 e2e)". */
function countBeside(readings: readonly Reading[], index: number): number | "partial" | undefined {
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

/** The kind of a result that names no check at all: "48 passed", "All green". */
function impliedKind({ result, subject, words }: Reading): ClaimKind | undefined {
  if (!result || !subject || subject.words.some((word) => !PRONOUNS.has(word) && !MODIFIERS.has(word)))
    return undefined;
  if (result.strength === "pass" && (result.before.some(isNumeric) || words.some((word) => FAILURES.has(word))))
    return "tests";
  const blanket = result.strength === "pass" || words.at(-1) === "clean";
  return blanket && result.before.includes("all") && subject.alone ? "checks" : undefined;
}

/** In "both lint and tests pass", the word counts the list. */
const withoutBoth = (subject: Subject): Subject => ({
  ...subject,
  words: subject.words.filter((word) => word !== "both"),
});

function claimsAt(readings: readonly Reading[], index: number): Found[] {
  const reading = readings[index];
  const { result, subject: own } = reading ?? {};
  if (!reading?.asserted || !result || !own || own.partial) return [];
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
  const home = inherits ? from : index;
  const kind = (subject.kind === "types" && result.kind === "build" ? "types" : result.kind) ?? subject.kind ?? implied;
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
  if (result.strength === "tick" && !inherits && isLabelled(readings[index + 1])) return [];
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
  if (stated === "partial") return [];
  const others = listed(readings, home);
  const place = result.after.findIndex((word) => /^(?:in|for|on|across)$/.test(word));
  const where = place < 0 ? [] : result.after.slice(place).filter((word) => !/^\d/.test(word));
  const asides = readings.slice(home + 1, index).flatMap(({ words, aside }) => (aside ? words : []));
  const command = subject.command ?? asides.map((word) => headOf(word)?.command).find(Boolean);
  const shared = others.filter((other) => !isBare(other));
  const words = [
    ...labelWords(readings, home - others.length),
    ...shared.flatMap((other) => narrowing(other.words)),
    ...subject.words,
    ...(inherits ? own.words : []),
    ...(command ? [] : narrowing(asides)),
    ...narrowing(where),
    ...(inherits && head.some((word) => word === "added" || word === "wrote") ? ["new"] : []),
  ];
  const isSum =
    shared.length > 0 ||
    others.some((other) => other.subject?.kind === kind) ||
    (reading.joint === "and" && isNumeric(readings[index - 1]?.words.at(-1) ?? ""));
  const every = subject.every || result.before.includes("all");
  const recap = reading.recap || head.some((word) => word === "their") || undefined;
  const found = (each: Subject, eachKind: ClaimKind): Found => ({
    kind: where.includes("ci") ? "ci" : eachKind,
    scope: scopeOf(others.length > 0 ? withoutBoth(each) : each),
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

/** The checks spelt out after a blanket result: "All tasks pass: lint, tests and build". */
function spelledOut(readings: readonly Reading[], index: number): Found[] {
  const { result, asserted, words = [], recap } = readings[index] ?? {};
  const first = readings[index + 1];
  if (
    !asserted ||
    result?.strength !== "pass" ||
    !words.includes("all") ||
    !(isLabelled(first) || first?.joint === "open")
  )
    return [];
  const rest = readings.slice(index + 1, index + 1 + REACH);
  const end = rest.findIndex(({ joint }, at) => at > 0 && !/comma|and/.test(joint));
  const list = end < 0 ? rest : rest.slice(0, end);
  const named = list
    .filter(isBare)
    .filter(({ subject, words }) => subject.alone && !words.some((word) => NEGATIONS.has(word)));
  if (list.some((each) => each.result || !each.asserted) || new Set(named.map(({ subject }) => subject.kind)).size < 2)
    return [];
  return named.map(({ subject }) => ({
    kind: subject.kind ?? "checks",
    scope: scopeOf(subject),
    command: subject.command,
    recap: recap || undefined,
  }));
}

/** Claims that tests, types, lint, a build, CI or all checks pass. */
export function checkClaims({ clauses, glossed }: Sentence): Found[] {
  if (!clauses.some(({ words, asserted }) => asserted && resultOf(words))) return [];
  const readings = clauses.slice(0, MAX_CLAUSES).map((clause) => read(clause, glossed));
  return readings.flatMap((_, index) => [...claimsAt(readings, index), ...spelledOut(readings, index)]);
}
