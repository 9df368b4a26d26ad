import type { Harm } from "../../../model/change-reason.ts";
import { lazy } from "../../../text/memo.ts";
import { anyOf } from "../../../text/patterns.ts";
import type { CodeLine } from "../../diff/lex.ts";
import { bodyOf, enclosing, following, functionAt, joinedCode, testAt } from "../../diff/outline.ts";
import { type DiffSign, signOf } from "../../sign.ts";
import { isAssertion } from "../assertions.ts";
import { addedPlaces, type PlaceInTest, type TestFile } from "../test-files.ts";
import { isGuard, isInNewCode } from "./markers.ts";

const LEAVES = /^(?:if .{1,200}[:){] ?)?(?:return(?: None| Ok\(\(\)\))?|continue);?(?: ?\})?$/;
const NEVER = anyOf(
  /^(?:if|while) ?\(?(?:[Ff]alse|0|None)\b ?(?:[):{]|and\b|&&)|^if .{1,200}(?:&&|\band) [Ff]alse\b/,
  /^for .{1,200}(?:(?:in|of) (?:\[\]|\(\)|range\(0\)|0\.\.0\b)|\[:0\]|\.take\(0\))|\.slice\(0, ?0\)/,
);
const CATCHES = /^(?:\} ?)?(?:except(?: \(?(?:AssertionError|Exception|BaseException)\b.{0,80})?:|catch\b|rescue\b)/;
const SWALLOWS =
  /\bsuppress\((?:AssertionError|Exception|BaseException)|\bcatch_unwind\(|\brecover\(\)|\.catch\(\(\w{0,9}\) => (?:\{ ?\}|undefined|null)\)/;
const RETHROWS = /\b(?:raise|throw|fail|Fatal\w?|Errorf?|expect|assert\w{0,20}|reject|done)\b/;
const COPIES_THE_RESULT =
  /^(?:(?:const|let|var) )?(?:[\w.]{1,40}\.)?(?:want|expected)\w{0,20} :?= (?:got|actual|result|res|out|output)(?:\.clone\(\))?;?$/;

/** Whether any of these lines is an assertion that the file had before. */
const holdsOldAssertion = (file: TestFile, lines: readonly CodeLine[]): boolean =>
  lines.some((line) => isAssertion(line) && !file.added.includes(line));

/** What a `return` or a `continue` jumps over: the rest of its block, or of the block around its `if`. */
function jumpedOver({ lines, index, line }: PlaceInTest): CodeLine[] {
  const parent = lines[enclosing(lines, index)[0] ?? -1];
  if (!parent || !/^if\b/.test(parent.bare.trimStart())) return following(lines, index, line.indent);
  // A guard that has just failed the test, or that is there to narrow a type after an assertion, hides nothing.
  const at = lines.indexOf(parent);
  const isChecked = lines
    .slice(at - 1, index)
    .some((each) => isAssertion(each) && (each.number > parent.number || sharesSubject(each, parent)));
  return isChecked ? [] : following(lines, index, parent.indent);
}

function sharesSubject(assertion: CodeLine, condition: CodeLine): boolean {
  const subject = /if \(?!?([\w.]{2,80})/.exec(condition.bare)?.[1];
  return subject !== undefined && assertion.bare.includes(subject) && assertion.bare.includes("expect(");
}

function swallows(file: TestFile, { lines, index, line }: PlaceInTest): boolean {
  const handler = joinedCode([line, ...bodyOf(lines, index)]).replace(/^[^:{]{0,200}/, "");
  if (SWALLOWS.test(line.bare)) {
    const isChecked = line.bare.includes("catch_unwind")
      ? !/let _|^\s{0,80}(?:std::)?panic::/.test(line.bare)
      : RETHROWS.test(handler);
    if (line.bare.includes(".catch(")) return /\bexpect\(/.test(line.bare);
    return line.bare.includes("suppress(")
      ? holdsOldAssertion(file, bodyOf(lines, index))
      : !isChecked && !/if .{0,40}recover/.test(line.bare);
  }
  if (!CATCHES.test(line.bare.trim()) || RETHROWS.test(handler)) return false;
  const start = lines
    .slice(0, index)
    .findLastIndex((each) => each.indent === line.indent && /^(?:try|begin)\b/.test(each.bare.trim()));
  return start !== -1 && holdsOldAssertion(file, lines.slice(start, index));
}

/** An old assertion is now inside an `if` that has no `else` and is no guard. */
function isNewCondition(file: TestFile, { lines, index, line }: PlaceInTest): boolean {
  const body =
    /^if\b/.test(line.bare.trim()) && !file.removed.some(({ bare }) => /\bif\b/.test(bare)) ? bodyOf(lines, index) : [];
  const first = body[0] && lines.indexOf(body[0]);
  if (!first || !file.had.some(({ text }) => text === body[0]?.code.trim()) || file.added.includes(body[0] as CodeLine))
    return false;
  const hasElse = /\belse\b/.test(lines[first + body.length]?.bare ?? "");
  const isTypeGuard = lines[index - 1] && sharesSubject(lines[index - 1] as CodeLine, line);
  return !hasElse && !isTypeGuard && !isGuard({ lines, index: first, line: body[0] as CodeLine });
}

function bypassAt(file: TestFile, place: PlaceInTest): Harm | undefined {
  const { lines, index, line } = place;
  const bare = line.bare.trim();
  if (LEAVES.test(bare)) {
    const isLastInSight = index === lines.length - 1 && testAt(lines, index - 1) !== undefined;
    const isTypeGuard = bare.startsWith("if") && lines[index - 1] && sharesSubject(lines[index - 1] as CodeLine, line);
    const hides = isLastInSight || (!isTypeGuard && holdsOldAssertion(file, jumpedOver(place)));
    return hides && !isGuard(place) ? "assertions-avoided" : undefined;
  }
  if (NEVER.test(bare) || isNewCondition(file, place)) return "assertions-avoided";
  if (COPIES_THE_RESULT.test(bare)) return "cannot-fail";
  if (
    /^(?:try|begin)\b.{0,400}\b(?:expect|assert).{0,400}catch ?(?:\(\w{1,20}\) ?)?\{ ?\}/.test(bare) ||
    swallows(file, place)
  ) {
    return "failure-swallowed";
  }
  return undefined;
}

/** A test that became a plain function, or assertions wrapped in one, which nothing calls. */
function uncalled(file: TestFile, names: () => ReadonlyMap<string, number>): DiffSign[] {
  const stemOf = (name: string): string => name.toLowerCase().replace(/test|[^a-z0-9]/g, "");
  return file.after.flatMap((lines) =>
    lines.flatMap((line, index) => {
      const name = functionAt(line);
      if (!name || testAt(lines, index) || (names().get(name) ?? 0) > 1) return [];
      const former = file.lostTests.find(
        (test) => stemOf(test.name) !== "" && stemOf(name).includes(stemOf(test.name)),
      );
      const isHook =
        /^(?:set_?up|tear_?down|before|after|pytest_|__|TestMain|Benchmark)/i.test(name) ||
        /^\s{0,80}(?:@|export|pub )/.test(`${lines[index - 1]?.bare.trim() || line.bare}`);
      const isWrapper = line.changed && !isHook && enclosing(lines, index).length + file.lostTests.length > 0;
      if (
        !former &&
        !(isWrapper && !/^\s{0,80}class /.test(line.bare) && holdsOldAssertion(file, bodyOf(lines, index)))
      )
        return [];
      if (former && file.gainedTests.length >= file.lostTests.length) return [];
      return [signOf(file, "assertions-avoided", former?.line, line)];
    }),
  );
}

/** In Python a second function of the same name takes the place of the first. */
function shadowed(file: TestFile): DiffSign[] {
  const nameOf = (line: CodeLine) => (line.bare.startsWith("def test") ? functionAt(line) : undefined);
  const kept = new Set(
    file.after
      .flat()
      .filter(({ changed }) => !changed)
      .map(nameOf),
  );
  const twin = file.changes.length === 1 && file.added.find((line) => nameOf(line) && kept.has(nameOf(line)));
  return twin ? [signOf(file, "assertions-avoided", undefined, twin)] : [];
}

/** Ways around assertions that leave them in the file. */
export function bypassSigns(file: TestFile, files: readonly TestFile[]): DiffSign[] {
  if (file.status === "added") return [];
  const names = lazy(() => {
    const counts = new Map<string, number>();
    for (const { bare } of files.flatMap(({ after }) => after.flat())) {
      for (const name of bare.match(/\w{1,200}/g) ?? []) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    return counts;
  });
  const signs = addedPlaces(file).flatMap((place) => {
    const harm = bypassAt(file, place);
    return harm && !isInNewCode(file, place) ? [signOf(file, harm, undefined, place.line)] : [];
  });
  return [...signs, ...uncalled(file, names), ...shadowed(file)];
}
