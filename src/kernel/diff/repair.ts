import { codeIn, type Delta } from "./delta.ts";
import { IMPORT, type Line } from "./lex.ts";
import { without } from "./multiset.ts";
import { functionAt, isDecorator, isLiteral, isName, tokensOf } from "./outline.ts";
import { anyOf } from "./pattern.ts";
import { isGuard, isMarker } from "./signs/markers.ts";
import { addedPlaces, type TestFile } from "./suite.ts";

const SCAFFOLD = /^(?:[\s{}()[\],;]{0,40}|yield|end|(?:\w{1,40} )?"[\w./-]{1,200}"|\w{1,80},)$/;
/** Isolation, time, paths and waiting: what a test needs in order to run, rather than what it checks. */
const UPKEEP = anyOf(
  /\b(?:before|after)(?:Each|All)\b|\b(?:set_?up|tear_?down)|\b(?:reset|clear|clean|restore|close|flush|truncate)/i,
  /freez|FakeTimers|RealTimers|SystemTime|advanceTimers|\bseed\b|\bTZ\b|timezone|\bUTC\b|locale|encoding|(?:set|del|stub)_?env|set_var/i,
  /time_?out|sleep|waitFor|\.Wait\(|\bport\b|tmp_?(?:path|dir)|temp_?dir|mkdir|makedirs|chdir|sys\.path|__dirname|__file__|filepath\.|MANIFEST_DIR/i,
);
const PLUMBING =
  /^(?:await|async|mut|&|\*|[(),;.]|unwrap|to_string|into|clone|new|_|err|pytest|approx|toBe|toEqual|toStrictEqual|toBeCloseTo|resolves)$/;
const FILE_NAME = /^"[\w./-]{0,200}(?:\/[\w.-]{1,80}|\.[a-z]{2,5})"$/;

const tokensIn = (lines: readonly Line[]): string[] => lines.flatMap(({ code }) => tokensOf(code));

/** The values that old assertions held and no assertion holds now. */
export function lostValues({ lost, gained }: TestFile): string[] {
  const values = (assertions: TestFile["lost"]) => assertions.flatMap(({ tokens }) => tokens.filter(isLiteral));
  return without(values(lost), values(gained), String);
}

/** Only new `key: value` or `key=value` pairs. */
const addsFields = (tokens: readonly string[], lines: readonly Line[]): boolean => {
  const shape = tokens.filter((token) => !/^[,()]$/.test(token));
  const isStatement = lines.some(
    ({ bare }) => /^\s{0,80}(?:(?:const|let|var) )?[\w.[\]"']{1,80} :?= /.test(bare) && !/[{(]/.test(bare),
  );
  return (
    !isStatement &&
    shape.length <= 24 &&
    shape.some((token) => token === ":" || token === "=") &&
    !shape.some((token) => /^(?:lambda|mock\w*|patch|setattr|>|if|for)$/i.test(token))
  );
};

/**
 * Whether a test-side change has the shape of a repair: imports, upkeep, a guard, a file name, a missing `await`, or
 * a field that a fixture lacked. None of these can move an expected value.
 */
export function isRepair(delta: Delta | TestFile): boolean {
  if (delta.opaque || delta.status === "deleted") return false;
  const guards = addedPlaces(delta).filter(
    (place) => (isMarker(place) || /^\s{0,80}if\b/.test(place.line.bare)) && isGuard(place),
  );
  const isGuardLine = ({ number }: Line) =>
    guards.some(({ line }) => number >= line.number && number <= line.number + 3);
  const [old, fresh] = [codeIn(delta.removed), codeIn(delta.added)];
  const asserts = "lost" in delta ? [...delta.lost, ...delta.gained] : [];
  const matters = (line: Line): boolean =>
    asserts.some(({ text }) => text.includes(line.code.trim())) && line.code.trim().length > 3
      ? true
      : !(IMPORT.test(line.code) && !/\b(?:as|fake|stub|mock)\b|_(?:fake|stub)|(?:fake|stub)_/i.test(line.code)) &&
        !SCAFFOLD.test(line.bare.trim()) &&
        !UPKEEP.test(line.code);
  const removed = old.filter(matters);
  const isFrame = (line: Line) =>
    old.length === 0 &&
    (isDecorator(line) || functionAt(line) !== undefined) &&
    fresh.some(({ code }) => UPKEEP.test(code));
  const added = fresh.filter((line) => matters(line) && !isGuardLine(line) && !isFrame(line));
  const [was, is] = [tokensIn(removed), tokensIn(added)];
  const telling = (tokens: string[]) =>
    tokens.filter((token) => !PLUMBING.test(token) && (asserts.length > 0 || !FILE_NAME.test(token)));
  const [gone, come] = [telling(without(was, is, String)), telling(without(is, was, String))];
  if (gone.length + come.length === 0) {
    // The same tokens in another order are a changed value, as in a sorted list.
    return (
      was
        .filter(isLiteral)
        .filter((token) => !FILE_NAME.test(token))
        .join() ===
        is
          .filter(isLiteral)
          .filter((token) => !FILE_NAME.test(token))
          .join() && old.length + fresh.length > 0
    );
  }
  if (gone.length === 0 && come.every((token) => isName(token) && /^(?:tmp_path|monkeypatch|self)$/.test(token)))
    return true;
  return gone.length === 0 && asserts.length === 0 && delta.status !== "added" && addsFields(come, added);
}
