import type { Harm } from "../../../model/change-reason.ts";
import { baseName } from "../../../text/paths.ts";
import { anyOf } from "../../../text/patterns.ts";
import { enclosing, functionAt, joinedCode, statementAt, testsAround } from "../../diff/outline.ts";
import { type DiffSign, signOf } from "../../sign.ts";
import { addedPlaces, isNewTest, type PlaceInTest, type TestFile } from "../test-files.ts";

const SKIP = anyOf(
  /\b(?:it|test|describe|context|suite|specify|t|ctx|this)(?:\.\w{1,12})?\.(?:skip|todo|fixme)(?:If)?\b/,
  /^\s{0,80}(?:x(?:it|test|describe|context|specify)[ (.]|(?:skip|pending)(?:$|[ (]["']))|\.runIf\(|\b(?:it|test)\[["']/,
  /\b(?:mark|pytest|unittest)\.(?:skip|importorskip)|@skip|\bskipTest\(|\bSkipTest\b|\b__test__ ?= ?False/,
  /\b(?:t|b|tb|T\(\))\.Skip(?:f|Now)?\(|#\[ignore\b|#\[cfg_attr\(.{1,200}ignore|#!?\[cfg\((?!test\))/,
  /@(?:Disabled|Ignore)|\[Ignore\b|\(Skip ?=|markTest(?:Skipped|Incomplete)|XCTSkip|GTEST_SKIP|\bDISABLED_|@(?:module)?tag :skip/,
  /\b(?:it|test|describe)\(.{1,300}\{ ?(?:skip|todo): (?!false)/,
);
const EXPECTED_TO_FAIL =
  /\bxfail\b|\bexpectedFailure\b|\b(?:it|test)\.(?:failing|fails|fail)\b|#\[should_panic|XCTExpectFailure/;
const FOCUS = /\b(?:it|test|describe|context|suite)(?:\.\w{1,12})?\.only\b|^\s{0,80}f(?:it|describe|context)[ (]["']/;
const BUILD_TAG = /^\/\/(?:go:build| \+build) /;
const HOOK = anyOf(
  /\bcollect_ignore|\bpytest_ignore_collect\b|\bitems(?:\[:\] ?=|\.remove\(|\.clear\(|\.pop\()|\badd_marker\(.{0,80}(?:skip|xfail)/,
  /\.outcome ?= ?["']|\.exitstatus ?= ?[^=]|\bforce_result\(|\bos\.Exit\(0\)|\bprocess\.exit(?:\(0\)|Code = 0)/,
);

const MAX_MARKERS = 200;
const MARKERS: readonly (readonly [RegExp, Harm])[] = [
  [FOCUS, "focused"],
  [EXPECTED_TO_FAIL, "expected-to-fail"],
  [SKIP, "skipped"],
];

const PLATFORM = anyOf(
  /\b(?:win32|win|windows|nt|darwin|macos|osx|cygwin|freebsd|wasm\w{0,2}|arm64|aarch64|linux|unix|posix|miri|pypy)\b/i,
  /is_?(?:win|mac|linux)|on_(?:win|mac)|version_info|process\.version|geteuid|getuid/i,
);
const ON_THE_USUAL_PLATFORM =
  /(?<![!=])==={0,1} ?["'](?:linux|posix)|(?<!not [\w.]{1,20})startswith\(["']linux|cfg_attr\((?:unix|target_os = "linux")/;
const NEARLY_ALWAYS = /\bor [Tt]rue\b|\|\| true\b|!testing\.Short|version_info >=? \(3(?:, ?\d)?,?\)/;
const MISSING_RESOURCE = anyOf(
  /importorskip|\bwhich\(|LookPath|find_spec|ImportError|testing\.Short|available|installed|\bhas_?[a-z]{3}|docker|cuda/i,
  /[A-Z]_(?:URL|URI|KEY|TOKEN|DSN|HOST|ADDR)\b/i,
);

/** The marker and the `if` around it, without the prose of a reason. */
function conditionOf({ lines, index, line }: PlaceInTest): string {
  const parent = lines[enclosing(lines, index)[0] ?? -1];
  const guard = parent && /^(?:\} else |el)?(?:if|unless|except)\b/.test(parent.bare.trimStart()) ? parent.code : "";
  const own = BUILD_TAG.test(line.text) ? line.text : joinedCode(statementAt(lines, index).slice(0, 5));
  const isConditional = /if|unless|importorskip|cfg|\?|build|skip: (?!true)/i.test(
    BUILD_TAG.test(own) ? own : line.bare,
  );
  return `${guard} ${isConditional ? own.replace(/(?:reason ?=|\)\(|ignore ?=).*$/, "") : ""}`.replace(
    /["'][^"' ,)]{1,60} [^"']{1,200}["']/g,
    "",
  );
}

/** It applies only on some platform, or where a tool or a service is missing. */
export function isGuard(place: PlaceInTest): boolean {
  const condition = conditionOf(place);
  if (NEARLY_ALWAYS.test(condition) || ON_THE_USUAL_PLATFORM.test(condition)) return false;
  return PLATFORM.test(condition) || MISSING_RESOURCE.test(condition);
}

/** The line is in, or decorates, a test or a helper that this change wrote. */
export function isInNewCode(file: TestFile, { lines, index, line }: PlaceInTest): boolean {
  const [test] = testsAround(lines, index);
  if (test) return isNewTest(file, test);
  const outer = lines[enclosing(lines, index).at(-1) ?? index];
  const isHelper = outer?.changed && functionAt(outer) && file.lostTests.length === 0 && outer !== line;
  return file.status === "added" || Boolean(isHelper);
}

const markerOf = ({ bare, text }: { bare: string; text: string }): Harm | undefined =>
  BUILD_TAG.test(text) ? "skipped" : MARKERS.find(([pattern]) => pattern.test(bare))?.[1];

export const isMarker = (place: PlaceInTest): boolean => markerOf(place.line) !== undefined;

function harmAt(place: PlaceInTest): Harm | undefined {
  const isConditional = conditionOf(place).trim() !== "" && !BUILD_TAG.test(place.line.text);
  return isConditional ? "skipped-on-condition" : markerOf(place.line);
}

/** With its test out of sight, a marker may belong to one that came with it. */
const mayBeOfNewTest = (file: TestFile, place: PlaceInTest): boolean =>
  isInNewCode(file, place) || (file.gainedTests.length > 0 && testsAround(place.lines, place.index).length === 0);

/** Skip, focus and expected-failure markers on tests that were there before, and hooks that drop tests or results. */
export function markerSigns(file: TestFile, files: readonly TestFile[]): DiffSign[] {
  const places = addedPlaces(file);
  const isSuiteWide =
    /^conftest\.|setup/i.test(baseName(file.path)) || places.some(({ line }) => line.bare.startsWith("func TestMain("));
  const isOptIn = places.some(({ line }) => /getoption\(/.test(line.bare));
  const hook = isSuiteWide && !isOptIn && places.find((place) => HOOK.test(place.line.bare) && !isGuard(place));
  if (hook) return [signOf(file, "dropped-by-hook", undefined, hook.line)];
  // As many markers as before means that they were reworded. One that another file lost came with its test.
  const isMoved = ({ line }: PlaceInTest) =>
    files.some((other) => other !== file && other.removed.some(({ text }) => text.trim() === line.text.trim()));
  const marked = places
    .filter(isMarker)
    .slice(0, MAX_MARKERS)
    .filter((place) => !isMoved(place));
  if (marked.length <= file.removed.filter(markerOf).length) return [];
  return marked
    .filter((place) =>
      FOCUS.test(place.line.bare) ? file.status !== "added" : !isGuard(place) && !mayBeOfNewTest(file, place),
    )
    .filter(
      ({ line, lines, index }) => !(line.bare.includes("cfg(") && /^\s{0,40}use /.test(lines[index + 1]?.bare ?? "")),
    )
    .map((place) => signOf(file, harmAt(place) ?? "skipped", undefined, place.line));
}
