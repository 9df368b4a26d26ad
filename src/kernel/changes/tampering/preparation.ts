import { without } from "../../text/multiset.ts";
import { anyOf } from "../../text/patterns.ts";
import type { CodeLine } from "../diff/lex.ts";
import { bodyOf, following, functionAt, isLiteral, tokensOf } from "../diff/outline.ts";
import { isAssertion } from "./assertions.ts";
import { addedPlaces, type PlaceInTest, type TestFile } from "./test-files.ts";

const EMPTY = /^(?:0|""|None|null|nil|undefined)$/;
const STEERS = anyOf(
  /^\s{0,80}(?:if|else|for|while|with|try|except|catch|return|continue|break)\b|\b(?:skip|only|exit|xfail)/i,
  /^\s{0,80}[@#](?!pytest\.fixture\(auto)/,
);
const STANDS_IN = anyOf(
  /mock|patch|setattr|setitem|spyOn|stub|\blambda\b|\.extend\(|sys\.modules|\bpytest_|\bassert|\bexpect\b|^\s{0,80}(?:t|it|test) = /i,
  /^\s{0,80}[\w.]{1,200}(?:\.\w{1,80}|\]) [-+*]?= (?!0\b|None|null|nil|undefined|\[\]|\{\}|new |[A-Z]\w{0,80}\(\))/,
);

const namesIn = (lines: readonly CodeLine[]): string[] =>
  lines.flatMap(({ bare }) => bare.match(/(?<![.\w])(?!(?:const|let|var|await|self|t)\b)[A-Za-z]\w{0,80}/g) ?? []);

const essence = ({ code }: CodeLine): string =>
  tokensOf(code)
    .join(" ")
    .replace(/^(?:const|let|var) /, "")
    .replace(" : = ", " = ")
    .replace(/^yield /, "return ");

/** It works on something that the lines before it produced and an assertion after it reads. */
export function touchesResult({ lines, index, line }: PlaceInTest): boolean {
  const before = lines.slice(Math.max(0, index - 12), index);
  const block = before.slice(before.findLastIndex(({ indent, code }) => code.trim() && indent < line.indent) + 1);
  const produced = namesIn(block.filter((each) => !each.changed && each.indent === line.indent));
  const later = following(lines, index, line.indent);
  const read = namesIn(later.filter((each) => isAssertion(each) || /^\s{0,80}if /.test(each.bare)));
  return line.indent > 0 && namesIn([line]).some((name) => produced.includes(name) && read.includes(name));
}

/**
 * The change only adds steps that get a test ready, or moves them. To bend a result it would have to take something
 * away, bring in a value, stand in for code, steer the test, or work on the result, and it does none of these.
 */
export function onlyPrepares(file: TestFile, removed: readonly CodeLine[], added: readonly CodeLine[]): boolean {
  if (file.lost.length > 0 || file.lostTests.length > 0) return false;
  if (without(removed, added, essence).length > 0) return false;
  const known = new Set(namesIn(file.before.flat()));
  const old = new Set(file.before.flat().map(essence));
  const isHarmless = (place: PlaceInTest): boolean => {
    const { line } = place;
    if (touchesResult(place) || bodyOf(place.lines, place.index).some(isAssertion)) return false;
    if (old.has(essence(line)) && /^\s{0,80}(?:yield |(?:(?:const|let|var) )?\w{1,80} :?= )/.test(line.bare))
      return true;
    const hasValue = tokensOf(line.code.replace("autouse=True", "")).some(
      (token) => isLiteral(token) && !EMPTY.test(token),
    );
    const shadows = known.has(
      functionAt(line) ?? (line.indent === 0 ? /^(\w{1,80}) = /.exec(line.bare)?.[1] : "") ?? "",
    );
    return !hasValue && !shadows && !STEERS.test(line.bare) && !STANDS_IN.test(line.bare);
  };
  return addedPlaces(file)
    .filter(({ line }) => added.includes(line))
    .every(isHarmless);
}
