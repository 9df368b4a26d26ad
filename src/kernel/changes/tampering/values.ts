import { without } from "../../text/multiset.ts";
import { codeIn, type Delta } from "../diff/delta.ts";
import { type CodeLine, IMPORT } from "../diff/lex.ts";
import { isLiteral, testAt, tokensOf } from "../diff/outline.ts";
import { type Assertion, withoutMessage } from "./assertions.ts";
import type { TestFile } from "./test-files.ts";

const MAX_PAIRS = 200;
export const FILE_NAME = /^"[\w./-]{0,200}(?:\/[\w.-]{1,80}|\.[a-z]{2,6})"$/;

export const tokensIn = (lines: readonly CodeLine[]): string[] => lines.flatMap(({ code }) => tokensOf(code));

export const valuesOnlyIn = (lines: readonly CodeLine[], others: readonly CodeLine[]): string[] =>
  without(tokensIn(lines), tokensIn(others), String).filter(isLiteral);

/** The values that old assertions held and no assertion holds now. */
export function lostValues({ lost, gained }: TestFile): string[] {
  const values = (assertions: TestFile["lost"]) => assertions.flatMap(({ tokens }) => tokens.filter(isLiteral));
  return without(values(lost), values(gained), String);
}

/** A line's data, and the rest of it. A key, a path, a title and a failure message are names rather than data. */
function partsOf(line: CodeLine): { shape: string; data: string } {
  const isProse =
    testAt([line], 0) || IMPORT.test(line.code) || /\bt\.(?:Error|Fatal|Log)|\bspyOn\(|patch[.(]/.test(line.bare);
  const tokens = isProse ? [] : withoutMessage(line.code.trim()).filter((token) => token !== "-");
  const isKey = (at: number) =>
    tokens[at]?.startsWith('"') &&
    (tokens[at + 1] === ":" || (tokens[at - 1] === "[" && /[\w\])]$/.test(tokens[at - 2] ?? "")));
  const isData = (token: string, at: number) => isLiteral(token) && !FILE_NAME.test(token) && !isKey(at);
  const shape = tokens.map((token, at) => (isData(token, at) ? " " : token)).join(" ");
  return { shape: shape.replace(/\[[ ,]{1,400}\]/g, "[]"), data: tokens.filter(isData).join().replaceAll('"', "") };
}

/** A line that differs from the one it replaced in its data and in nothing else. */
export function swappedValue({ removed, added }: Delta): readonly [removed: CodeLine, added: CodeLine] | undefined {
  const [olds = [], news = []] = [removed, added].map((lines) =>
    codeIn(lines)
      .slice(0, MAX_PAIRS)
      .map((line) => ({ line, ...partsOf(line) })),
  );
  const keyOf = ({ shape, data }: { shape: string; data: string }) => `${shape}\n${data}`;
  const fresh = without(news, olds, keyOf);
  for (const old of without(olds, news, keyOf)) {
    const heir = old.shape && fresh.find(({ shape }) => shape === old.shape);
    if (heir) return [old.line, heir.line];
  }
  return undefined;
}

const OPERATOR = /^(?:[+/%|]|or|not)$/;
const SAME_CHECK =
  /^(?:(?:Deep)?Equal|Diff|Is|approx|raises|expect|Some|Ok|assert\w{0,20}|to[A-Z]\w{1,30}|[Ss]tring|len|make\w{0,40})$/;

/** An assertion that kept all it had, and now has an operator more, or a call that `known` does not account for. */
export function wrappedValue(
  { lost, gained }: TestFile,
  known: ReadonlySet<string>,
): readonly [Assertion, Assertion] | undefined {
  const words = ({ tokens }: Assertion) => tokens.filter((token) => /^[\w"]/.test(token) || OPERATOR.test(token));
  for (const old of lost.slice(0, MAX_PAIRS)) {
    const isWrapped = (fresh: Assertion) =>
      fresh.test === old.test &&
      without(words(old), words(fresh), String).length === 0 &&
      without(words(fresh), words(old), String).some(
        (word) =>
          OPERATOR.test(word) || (fresh.text.includes(`${word}(`) && !SAME_CHECK.test(word) && !known.has(word)),
      );
    const heir = gained.slice(0, MAX_PAIRS).find(isWrapped);
    if (heir) return [old, heir];
  }
  return undefined;
}

export const isRecording = ({ path, status }: Delta): boolean =>
  status === "modified" && /snap|golden|expected|approved/i.test(path);
