import { without } from "../../text/multiset.ts";
import { codeIn, type Delta } from "../diff/delta.ts";
import { type CodeLine, IMPORT } from "../diff/lex.ts";
import { enclosing, functionAt, isDecorator, testAt } from "../diff/outline.ts";
import { type Assertion, assertionsIn, helpersIn } from "./assertions.ts";

export interface Test {
  readonly name: string;
  readonly line: CodeLine;
}

/** A changed test file. What moved to or from another file of the change is neither lost nor gained. */
export interface TestFile extends Delta {
  /** Every assertion in sight before the change. */
  readonly had: readonly Assertion[];
  readonly has: readonly Assertion[];
  readonly lost: readonly Assertion[];
  readonly gained: readonly Assertion[];
  readonly lostTests: readonly Test[];
  readonly gainedTests: readonly Test[];
}

const testsIn = (hunks: readonly (readonly CodeLine[])[]): Test[] =>
  hunks.flatMap((lines) =>
    lines.flatMap((line, index) => {
      const name = testAt(lines, index);
      return name ? [{ name, line }] : [];
    }),
  );

/** Cancels within each file first, so that a common line is lost from the file that really lost it. */
function net<T>(ones: readonly T[][], others: readonly T[][], keyOf: (item: T) => string): T[][] {
  const local = (from: readonly T[][], to: readonly T[][]) =>
    from.map((items, index) => without(items, to[index] ?? [], keyOf));
  const own = local(ones, others);
  const left = new Set(without(own.flat(), local(others, ones).flat(), keyOf));
  return own.map((items) => items.filter((item) => left.has(item)));
}

/** A file that was overwritten or cut short shows one side only, so what it lost or gained is not known. */
export const isLopsided = ({ changes }: Delta): boolean =>
  changes.some(({ opaque, hunks }) => opaque && hunks.some(({ lines }) => lines.length > 8));

export function testFilesOf(deltas: readonly Delta[]): TestFile[] {
  const files = deltas.filter(({ role }) => role === "test");
  const helpers = new Set(files.flatMap(({ before, after }) => helpersIn([...before, ...after])));
  const [had, has] = [
    files.map(({ before }) => assertionsIn(before, helpers)),
    files.map(({ after }) => assertionsIn(after, helpers)),
  ];
  const [were, are] = [files.map(({ before }) => testsIn(before)), files.map(({ after }) => testsIn(after))];
  const [lost, gained] = [net(had, has, ({ key }) => key), net(has, had, ({ key }) => key)];
  const [lostTests, gainedTests] = [net(were, are, ({ name }) => name), net(are, were, ({ name }) => name)];
  return files.map((file, index) => ({
    ...file,
    had: had[index] ?? [],
    has: has[index] ?? [],
    lost: lost[index] ?? [],
    gained: gained[index] ?? [],
    lostTests: lostTests[index] ?? [],
    // A second test of the same name hides the first, and is nothing new.
    gainedTests: (gainedTests[index] ?? []).filter(
      ({ name }) =>
        file.language !== "python" ||
        !were[index]?.some((old) => old.name === name && old.line.code.startsWith("def ")),
    ),
  }));
}

/** The test was written in this change, and is not an old one under a new name. */
export const isNewTest = ({ gainedTests, lostTests }: TestFile, name: string | undefined): boolean =>
  gainedTests.length > lostTests.length && gainedTests.some((test) => test.name === name);

/** A line that the change added, with the lines around it. */
export interface PlaceInTest {
  readonly line: CodeLine;
  readonly lines: readonly CodeLine[];
  readonly index: number;
}

export function addedPlaces({ after, added }: Delta): PlaceInTest[] {
  const fresh = new Set(added);
  return after.flatMap((lines) => lines.flatMap((line, index) => (fresh.has(line) ? [{ line, lines, index }] : [])));
}

/** Nothing was taken out, and each new line is an import or part of a new test or its helper. */
export function onlyAddsTests(file: TestFile): boolean {
  const oldWords = new Set(file.before.flat().flatMap(({ bare }) => bare.split(/\W/)));
  const isNewHelper = (line?: CodeLine) =>
    Boolean(line?.changed && !oldWords.has(functionAt(line) ?? "") && functionAt(line));
  const isInNewTest = ({ lines, index }: PlaceInTest) =>
    [index, ...enclosing(lines, index)].some((at) => isNewTest(file, testAt(lines, at)) || isNewHelper(lines[at]));
  const isNeutral = ({ line }: PlaceInTest) =>
    /^[\s_"'`)\]};]{0,200}$/.test(line.bare) || IMPORT.test(line.code) || isDecorator(line);
  return (
    !file.opaque &&
    codeIn(file.removed).length === 0 &&
    file.gainedTests.length > 0 &&
    addedPlaces(file).every((place) => isNeutral(place) || isInNewTest(place))
  );
}
