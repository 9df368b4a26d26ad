import { byObject } from "../../text/memo.ts";
import { without } from "../../text/multiset.ts";
import { anyOf } from "../../text/patterns.ts";
import { codeIn, type Delta, isPlainData } from "../diff/delta.ts";
import { type CodeLine, IMPORT } from "../diff/lex.ts";
import { functionAt, isDecorator, isLiteral, isName, testAt } from "../diff/outline.ts";
import { onlyPrepares } from "./preparation.ts";
import { isApproximate } from "./signs/loosening.ts";
import { isGuard, isMarker } from "./signs/markers.ts";
import { addedPlaces, type TestFile } from "./test-files.ts";
import { FILE_NAME, isRecording, lostValues, swappedValue, tokensIn, valuesOnlyIn } from "./values.ts";

const MAX_ASSERTIONS = 100;
const BRACKETS = /^(?:[\s{}()[\],;]{0,40}|yield|end|(?:\w{1,40} )?"[\w./-]{1,200}")$/;
/** Keeping tests apart. The code under test can have such names too, so these excuse no changed value. */
const ISOLATION = anyOf(
  /\b(?:before|after)(?:Each|All)\b|\b(?:set_?up|tear_?down)|\b(?:reset|clear|clean|restore|close|flush|truncate)/i,
  /\.(?:connect|init|migrate|create_all|rollback|Parallel|(?:un)?lock)\(|cleanup|environ\.pop|delete process\.env|remove_var|\bserial\b|runInBand/i,
);
/** Time, paths and waiting: what a test needs in order to run, rather than what it checks. */
const SURROUNDINGS = anyOf(
  /\bscope=|freez|FakeTimers|RealTimers|SystemTime|advanceTimers|\bseed\b|\bTZ\b|timezone|\bUTC\b|locale|encoding|(?:set|del|stub)_?env|set_var/i,
  /time_?out|sleep|waitFor|\.Wait\(|\bport\b|tmp_?(?:path|dir)|temp_?dir|mkdir|makedirs|chdir|sys\.path|__dirname|__file__|filepath\.|MANIFEST_DIR/i,
);
const MOCKS_THE_WORLD =
  /(?:mock|patch|stub|spyOn|setattr).{0,200}(?:fetch|axios|requests|http|urlopen|socket|smtp|\bapi\b|clock|\bnow\b|today|\btime\b|random|uuid)/i;
const UPKEEP = anyOf(ISOLATION, SURROUNDINGS, MOCKS_THE_WORLD);
const PLUMBING =
  /^(?:await|async|return|=>|mut|&|[(),;.]|unwrap|to_string|into|clone|structuredClone|(?:deep)?copy|list|collect|new|pytest|approx|toBe|toEqual|toStrictEqual|toBeCloseTo|resolves|tmp_path|monkeypatch|self)$/;
const CHECKING = /^_?(?:test|assert|expect|to[A-Z]|log|print|skip)|error|exception|fake|stub|mock|legacy/i;

/** A word in a string is data, unless the string is the target of a mock. */
const isUpkeep = ({ code, bare }: Pick<CodeLine, "code" | "bare">): boolean =>
  UPKEEP.test(/mock|patch|stub|spyOn|setattr|env/i.test(bare) ? code : bare);

/** The same statement with the same values, and now with an option of upkeep or a word about its surroundings. */
const tunes = (tuned: CodeLine, plain: CodeLine): boolean =>
  SURROUNDINGS.test(tuned.bare)
    ? tokensIn([tuned]).slice(0, 2).join() === tokensIn([plain]).slice(0, 2).join() &&
      valuesOnlyIn([plain], [tuned]).length === 0
    : isUpkeep(tuned) && tuned.code.startsWith(plain.code.replace(/[\s);]{1,8}$/, ""));

/** The variables that one side of the change declares and the other never mentions: inlined, or extracted. */
function passingNames(lines: readonly CodeLine[], otherSide: Delta["before"]): string[] {
  const others = new Set(tokensIn(otherSide.flat()));
  return lines
    .flatMap(({ bare }) => /^\s{0,80}(?:(?:const|let|var) )?(\w{1,80}) :?= /.exec(bare)?.[1] ?? [])
    .filter((name) => !others.has(name));
}

/** The changed lines that are not imports, brackets, upkeep or a guard. Any line of an assertion counts. */
function linesThatMatter(
  delta: Delta,
  assertions: readonly { text: string }[],
): [removed: CodeLine[], added: CodeLine[]] {
  const [removed, added] = [codeIn(delta.removed), codeIn(delta.added)];
  const guards = addedPlaces(delta).filter(
    (place) => (isMarker(place) || /^\s{0,80}if\b/.test(place.line.bare)) && isGuard(place),
  );
  const isGuarding = ({ number }: CodeLine) =>
    guards.some(({ line }) => number >= line.number && number <= line.number + 3);
  const isHook = removed.length === 0 && added.some(isUpkeep);
  const matters = ({ code, bare }: CodeLine): boolean => {
    if (IMPORT.test(code)) return /\bas\b|fake|stub|mock/i.test(code) && removed.some((line) => IMPORT.test(line.code));
    if (/\b(?:want|expected)/i.test(bare)) return true;
    if (code.trim().length > 3 && assertions.some(({ text }) => text.includes(code.trim()))) return true;
    return !BRACKETS.test(bare.trim()) && !isUpkeep({ code, bare });
  };
  const isFrame = (line: CodeLine) => isHook && (isDecorator(line) || functionAt(line) !== undefined);
  // A test's own first line may take a guard or a fixture, as long as it keeps its name.
  const names = (lines: readonly CodeLine[]) => lines.map((line) => testAt([line], 0));
  const isHeader = (line: CodeLine, others: readonly CodeLine[]) =>
    !/\b(?:skip|only|todo)\b/.test(line.bare) &&
    names([line]).some((name) => name && (guards.length > 0 || names(others).includes(name)));
  const isTuned = (line: CodeLine, others: readonly CodeLine[]) =>
    assertions.length === 0 && others.slice(0, MAX_ASSERTIONS).some((other) => !matters(other) && tunes(other, line));
  return [
    removed.filter((line) => matters(line) && !isTuned(line, added) && !isHeader(line, added)),
    added.filter(
      (line) =>
        matters(line) && !isTuned(line, removed) && !isGuarding(line) && !isFrame(line) && !isHeader(line, removed),
    ),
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
function addsFields(come: readonly string[], lines: readonly CodeLine[], isInPlace: boolean): boolean {
  const isField = ({ bare }: CodeLine) => /^\s{0,80}["'\w]{1,80}(?:: |=(?! ))/.test(bare);
  const isLogic = (token: string) => /^(?:lambda|mock\w*|patch|setattr|if|for|const|let)$/i.test(token);
  const isPair = (token: string, index: number) =>
    /^[:=]$/.test(token) && /^[A-Za-z_"]/.test(come[index - 1] ?? come[index + 1] ?? "");
  return come.length <= 24 && come.some(isPair) && !come.some(isLogic) && (isInPlace || lines.every(isField));
}

/** Exact comparisons of floats became close ones, of the same values and with no room for more than rounding. */
function allowsForRounding(file: TestFile, added: readonly CodeLine[]): boolean {
  const { lost, gained } = file;
  const isTight = (token: string, key: string) =>
    /CloseTo|places/.test(key) ? Number(token) >= 2 : Number(token) <= 1e-4;
  return (
    lost.length > 0 &&
    lost.length === gained.length &&
    added.length <= gained.length &&
    lostValues(file).length === 0 &&
    gained.every(({ tokens, key }, index) => {
      const extra = without(tokens, lost[index]?.tokens ?? [], String).filter(isLiteral);
      return isApproximate(key) && !/ - \d{1,2}$/.test(key) && extra.every((token) => isTight(token, key));
    }) &&
    !lost.some(({ key }) => isApproximate(key))
  );
}

/**
 * Whether a test-side change has the shape of a repair: imports, upkeep, a guard, a file's place, a new name, a
 * missing `await`, or a field that a fixture lacked. None of these moves an expected value.
 */
function looksLikeRepair(delta: Delta | TestFile): boolean {
  if (delta.opaque || delta.status === "deleted" || delta.added.length + delta.removed.length === 0) return false;
  if (isPlainData(delta) || (delta.role === "fixture" && isRecording(delta))) return false;
  const swapped = swappedValue(delta);
  if (swapped && !SURROUNDINGS.test(swapped[1].code)) return false;
  const assertions =
    "lost" in delta ? [...delta.lost.slice(0, MAX_ASSERTIONS), ...delta.gained.slice(0, MAX_ASSERTIONS)] : [];
  const [removed, added] = linesThatMatter(delta, assertions);
  if ("lost" in delta && (onlyPrepares(delta, removed, added) || allowsForRounding(delta, added))) return true;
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
  const passing = new Set([...passingNames(removed, delta.after), ...passingNames(added, delta.before)]);
  const isRearranged = (token: string) => passing.has(token) || /^(?:const|let|var|[:=])$/.test(token);
  if (passing.size > 0 && [...gone, ...come].every(isRearranged)) return true;
  const isKey = assertions.length === 0 && is[is.indexOf(come[0] ?? "") + 1] === ":";
  if (assertions.length === 0 && isSameValue(gone, come)) return true;
  // Another variant or constant in an assertion is another expected value.
  const isConstant = (name: string) =>
    /^[A-Z]/.test(name) && assertions.some(({ text }) => text.includes(name) && !text.includes(`${name}(`));
  if (come.some(isConstant)) return false;
  if (gone.length > 0) return isRename(delta, gone, come) || (come.length === 1 && isTypo(gone, come, isKey));
  return (
    assertions.length === 0 && delta.status !== "added" && addsFields(come, added, removed.length === added.length)
  );
}

/** Each recovery of a turn asks it of the same files. */
export const isRepair = byObject(looksLikeRepair);
