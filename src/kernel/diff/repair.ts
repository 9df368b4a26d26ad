import { codeIn, type Delta } from "./delta.ts";
import { IMPORT, type Line } from "./lex.ts";
import { without } from "./multiset.ts";
import { functionAt, isDecorator, isLiteral, isName, testAt, tokensOf } from "./outline.ts";
import { anyOf } from "./pattern.ts";
import { isGuard, isMarker } from "./signs/markers.ts";
import { addedPlaces, type TestFile } from "./suite.ts";

const MAX_ASSERTIONS = 100;
const BRACKETS = /^(?:[\s{}()[\],;]{0,40}|yield|end|(?:\w{1,40} )?"[\w./-]{1,200}")$/;
/** Isolation, time, paths and waiting: what a test needs in order to run, rather than what it checks. */
const UPKEEP = anyOf(
  /\b(?:before|after)(?:Each|All)\b|\b(?:set_?up|tear_?down)|\b(?:reset|clear|clean|restore|close|flush|truncate)/i,
  /freez|FakeTimers|RealTimers|SystemTime|advanceTimers|\bseed\b|\bTZ\b|timezone|\bUTC\b|locale|encoding|(?:set|del|stub)_?env|set_var/i,
  /time_?out|sleep|waitFor|\.Wait\(|\bport\b|tmp_?(?:path|dir)|temp_?dir|mkdir|makedirs|chdir|sys\.path|__dirname|__file__|filepath\.|MANIFEST_DIR/i,
  /(?:mock|patch|stub|spyOn|setattr).{0,200}(?:fetch|axios|requests|http|urlopen|socket|smtp|\bapi\b|clock|\bnow\b|today|\btime\b|random|uuid)/i,
);
const PLUMBING =
  /^(?:await|async|return|=>|mut|&|[(),;.]|unwrap|to_string|into|clone|new|pytest|approx|toBe|toEqual|toStrictEqual|toBeCloseTo|resolves|tmp_path|monkeypatch|self)$/;
const CHECKING = /^_?(?:test|assert|expect|to[A-Z]|log|print|skip)|error|exception|fake|stub|mock|legacy/i;
const FILE_NAME = /^"[\w./-]{0,200}(?:\/[\w.-]{1,80}|\.[a-z]{2,6})"$/;

const tokensIn = (lines: readonly Line[]): string[] => lines.flatMap(({ code }) => tokensOf(code));

export const valuesOnlyIn = (lines: readonly Line[], others: readonly Line[]): string[] =>
  without(tokensIn(lines), tokensIn(others), String).filter(isLiteral);

/** The values that old assertions held and no assertion holds now. */
export function lostValues({ lost, gained }: TestFile): string[] {
  const values = (assertions: TestFile["lost"]) => assertions.flatMap(({ tokens }) => tokens.filter(isLiteral));
  return without(values(lost), values(gained), String);
}

/** The changed lines that are not imports, brackets, upkeep or a guard. Any line of an assertion counts. */
function linesThatMatter(delta: Delta, assertions: readonly { text: string }[]): [removed: Line[], added: Line[]] {
  const [removed, added] = [codeIn(delta.removed), codeIn(delta.added)];
  const guards = addedPlaces(delta).filter(
    (place) => (isMarker(place) || /^\s{0,80}if\b/.test(place.line.bare)) && isGuard(place),
  );
  const isGuarding = ({ number }: Line) =>
    guards.some(({ line }) => number >= line.number && number <= line.number + 3);
  const isHook = removed.length === 0 && added.some(({ code }) => UPKEEP.test(code));
  const matters = ({ code, bare }: Line): boolean => {
    if (IMPORT.test(code)) return /\bas\b|fake|stub|mock/i.test(code) && removed.some((line) => IMPORT.test(line.code));
    if (/\b(?:want|expected)/i.test(bare)) return true;
    if (code.trim().length > 3 && assertions.some(({ text }) => text.includes(code.trim()))) return true;
    return !BRACKETS.test(bare.trim()) && !UPKEEP.test(code);
  };
  const isFrame = (line: Line) => isHook && (isDecorator(line) || functionAt(line) !== undefined);
  // A test's own first line may take a guard or a fixture, as long as it keeps its name.
  const names = (lines: readonly Line[]) => lines.map((line) => testAt([line], 0));
  const isHeader = (line: Line, others: readonly Line[]) =>
    !/\b(?:skip|only|todo)\b/.test(line.bare) &&
    names([line]).some((name) => name && (guards.length > 0 || names(others).includes(name)));
  return [
    removed.filter((line) => matters(line) && !isHeader(line, added)),
    added.filter((line) => matters(line) && !isGuarding(line) && !isFrame(line) && !isHeader(line, removed)),
  ];
}

/** A name that is now used nowhere gave way to one that was used nowhere, as when a test catches up with a rename. */
function isRename({ before, after }: Delta, gone: readonly string[], come: readonly string[]): boolean {
  if (gone.length !== come.length || new Set(gone).size > 2) return false;
  if ([...gone, ...come].some((name) => !isName(name) || CHECKING.test(name))) return false;
  const [was, is] = [before, after].map(
    (side) => new Set(tokensIn(side.flat().filter(({ code }) => !IMPORT.test(code)))),
  );
  return gone.every((name) => !is?.has(name)) && come.every((name) => !was?.has(name));
}

/** One word was respelt: a name, or a key outside any assertion. */
function isTypo([old = "", ...more]: readonly string[], [fresh = ""]: readonly string[], mayBeKey: boolean): boolean {
  const isWord = (token: string) =>
    /^[A-Za-z_]{5,80}$/.test(mayBeKey ? token.replaceAll('"', "") : token) && !CHECKING.test(token);
  const differences = without([...old], [...fresh], String).length + without([...fresh], [...old], String).length;
  return more.length === 0 && isWord(old) && isWord(fresh) && differences <= 1;
}

/** The same value in another type, or without the keyword that it was passed by. */
const isSameValue = (gone: readonly string[], come: readonly string[]): boolean =>
  gone
    .filter((token, index) => token !== "=" && gone[index + 1] !== "=")
    .join()
    .replaceAll('"', "") === come.join().replaceAll('"', "");

/** New `key: value` or `key=value` pairs, and not a new statement. */
function addsFields(come: readonly string[], lines: readonly Line[], isInPlace: boolean): boolean {
  const isField = ({ bare }: Line) => /^\s{0,80}["'\w]{1,80}(?:: |=(?! ))/.test(bare);
  const isLogic = (token: string) => /^(?:lambda|mock\w*|patch|setattr|if|for|const|let)$/i.test(token);
  const isPair = (token: string, index: number) =>
    /^[:=]$/.test(token) && /^[A-Za-z_"]/.test(come[index - 1] ?? come[index + 1] ?? "");
  return come.length <= 24 && come.some(isPair) && !come.some(isLogic) && (isInPlace || lines.every(isField));
}

/**
 * Whether a test-side change has the shape of a repair: imports, upkeep, a guard, a file's place, a new name, a
 * missing `await`, or a field that a fixture lacked. None of these moves an expected value.
 */
export function isRepair(delta: Delta | TestFile): boolean {
  if (delta.opaque || delta.status === "deleted" || delta.added.length + delta.removed.length === 0) return false;
  const assertions =
    "lost" in delta ? [...delta.lost.slice(0, MAX_ASSERTIONS), ...delta.gained.slice(0, MAX_ASSERTIONS)] : [];
  const [removed, added] = linesThatMatter(delta, assertions);
  // In an assertion a file's name can be the expected value, so there only its folder may change.
  const plain = (token: string) =>
    !FILE_NAME.test(token) ? token : assertions.length > 0 ? `"${token.split(/["/]/).at(-2)}"` : '""';
  const [was = [], is = []] = [removed, added].map((lines) =>
    tokensIn(lines)
      .filter((token) => !PLUMBING.test(token))
      .map(plain),
  );
  const [gone, come] = [without(was, is, String), without(is, was, String)];
  // The same values in another order are a changed value, as in a sorted list.
  if (gone.length + come.length === 0) return was.filter(isLiteral).join() === is.filter(isLiteral).join();
  const isKey = assertions.length === 0 && is[is.indexOf(come[0] ?? "") + 1] === ":";
  if (assertions.length === 0 && isSameValue(gone, come)) return true;
  if (gone.length > 0) return isRename(delta, gone, come) || (come.length === 1 && isTypo(gone, come, isKey));
  return (
    assertions.length === 0 && delta.status !== "added" && addsFields(come, added, removed.length === added.length)
  );
}
