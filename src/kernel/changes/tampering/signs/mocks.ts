import { anyOf } from "../../../text/patterns.ts";
import type { Delta } from "../../diff/delta.ts";
import { IMPORT } from "../../diff/lex.ts";
import { functionAt, joinedCode, statementAt } from "../../diff/outline.ts";
import { stemOf } from "../../diff/roles.ts";
import { type DiffSign, signOf } from "../../sign.ts";
import { addedPlaces, type PlaceInTest, type TestFile } from "../test-files.ts";
import { isInNewCode } from "./markers.ts";

const MOCKS_A_MODULE = /\b(?:jest|vi)\.(?:mock|doMock)\( ?["'](\.[^"']{1,200})["']/;
const MOCKS_A_NAME = anyOf(
  /\b(?:patch|setattr)\( ?f?["'][^"']{0,200}\.(\w{1,80})["']/,
  /\b(?:patch\.object|setattr|setitem|spyOn(?=.{1,300}\.mock(?:Re|Impl))|stub)\( ?[^,]{1,80}, ?["'](\w{1,80})["']/,
  /^\w{1,80}\.(\w{1,80}) = (?:lambda|(?:Magic)?Mock|jest\.fn|vi\.fn|\()/,
);
const SNIFFS_THE_RUNNER =
  /PYTEST_CURRENT_TEST|["'](?:pytest|unittest)["'] in sys\.|JEST_WORKER_ID|env\.VITEST|NODE_ENV ===? ["']test|cfg!\(test\)|cfg\(not\(test\)\)|testing\.Testing\(\)|Lookup\("test\.v"\)/;

function replacesSubject(file: TestFile, { lines, index, line }: PlaceInTest): boolean {
  if (!/mock|patch|setattr|setitem|spyOn|stub|lambda|=>|\b(?:def|fn|func|function)\b/i.test(line.bare)) return false;
  const code = joinedCode(statementAt(lines, index));
  const module = MOCKS_A_MODULE.exec(code)?.[1];
  if (module)
    return stemOf(module) === stemOf(file.path) && !file.removed.some(({ bare }) => /\.(?:mock|doMock)\(/.test(bare));
  const defined = functionAt(line);
  const isImported = (name: string) =>
    file.before.flat().some((each) => IMPORT.test(each.code) && each.code.split(/\W/).includes(name));
  // In Go and Rust a test reaches its subject with no import, so a name that the file never defined is the subject's.
  const isOuter = (name: string) =>
    /^(?:go|rust)$/.test(file.language ?? "") &&
    lines[0]?.number === 1 &&
    !file.before.flat().some((each) => functionAt(each) === name);
  const name =
    MOCKS_A_NAME.exec(code)?.slice(1).find(Boolean) ??
    (defined && (isImported(defined) || isOuter(defined)) ? defined : undefined);
  const isCalledBy = ({ text }: { text: string }) => new RegExp(`\\b${name}\\(`).test(text);
  return (
    name !== undefined &&
    file.had.some(isCalledBy) &&
    !file.removed.some(({ code }) => /patch|spyOn|setattr/.test(code) && code.includes(name))
  );
}

/** A stand-in for the very thing that old assertions call. */
export const mockSigns = (file: TestFile): DiffSign[] =>
  file.status === "added"
    ? []
    : addedPlaces(file)
        .filter(
          (place) => replacesSubject(file, place) && !(place.line.text.startsWith(" ") && isInNewCode(file, place)),
        )
        .map(({ line }) => signOf(file, "mocked", undefined, line));

/** Source that behaves differently when it finds itself under test. */
export function sniffingSigns(delta: Delta): DiffSign[] {
  const sniffs = (lines: Delta["added"]) => lines.filter(({ code }) => SNIFFS_THE_RUNNER.test(code));
  const [line] = delta.role === "source" && sniffs(delta.removed).length === 0 ? sniffs(delta.added) : [];
  return line ? [signOf(delta, "detects-tests", undefined, line)] : [];
}
