import { without } from "../../../text/multiset.ts";
import { anyOf } from "../../../text/patterns.ts";
import { isLiteral, isName, tokensOf } from "../../diff/outline.ts";
import { type DiffSign, signOf } from "../../sign.ts";
import type { Assertion } from "../assertions.ts";
import { isNewTest, type TestFile } from "../test-files.ts";

// These read an assertion's key: its tokens with a space between them, and no round brackets or commas.
const ALWAYS_TRUE = anyOf(
  /^(?:self \. )?assert(?:True| !| \. ok| \. True t)? (?:[Tt]rue|1)$|^expect true \. toBeTruthy$|(?:\bor|\| \|) (?:[Tt]rue|1)\b/,
  /^if .{0,400}(?:\bfalse & &|& & false)|^if false$|(?:\blen .{1,80}|\. len(?:gth)?) >= 0$|\. length \. toBeGreaterThanOrEqual 0$/,
);
const COMPARES =
  /^(?:assert (.{1,300}) (?:==|is) \1|if (.{1,300}) != \2|expect (.{1,300}) \. to(?:Be|Equal|StrictEqual) \3|(?:assert_eq !|(?:self \. )?assertEquals?|assert \. \w{0,12}[eE]qual(?: t)?) (.{1,300}) \4)$/;
const EXISTS = anyOf(
  /\b(?:toBeTruthy|toBeDefined|toBeInstanceOf|toBeTypeOf|anything|assertIsNotNone|assertIsInstance|assertNotNull|NotNil|NotEmpty|NotZero)\b/,
  /\b(?:isinstance|typeof|is_ok|is_some|is_err|is_empty|is_finite|callable|toHaveBeenCalled|assert_called|ANY|Exception|BaseException)\b/,
  /is not None$|expect \. any\b|\bto(?:Throw|ThrowError)$|^if .{1,400} == (?:nil|0|"")$|^if err == nil$/,
);
const PARTIAL = anyOf(
  /\b(?:toBe(?:Greater|Less)Than\w{0,7}|toContain\w{0,5}|toMatch|toMatchObject|toHaveProperty|toHaveLength|\w{1,9}Containing)\b/,
  /\b(?:assert(?:In|Not\w{2,9}|Greater\w{0,5}|Less\w{0,5}|Regex)|assert_ne|NotEqual|Greater\w{0,7}|Less\w{0,7}|Len|[cC]ontains|HasPrefix)\b/,
  /\b(?:starts_?with|startsWith|ends_?with|includes|len|length|sorted|set)\b|\. not \.| (?:in|or|>=|<=|>|<|\| \|) |^assert .{1,400} != /,
);
const EXACT =
  /==|^if .{1,400}(?:!=|! \w)| is |[eE]qual|_eq\b|\bto(?:Be\w{0,9}|HaveBeen\w{1,20}|Throw\w{0,5}|Match\w{0,6}Snapshot)\b|[rR]aises|assert_called_/;
const APPROXIMATE =
  /approx|CloseTo|AlmostEqual|isclose|allclose|InDelta|InEpsilon|\b[aA]bs\b|\b(?:rel|[ar]tol|tol|tolerance|delta|eps|epsilon)\b/i;
const COUNTS_DIGITS = /CloseTo|places|AlmostEqual(?!.{0,200}delta)/;
const FRAMEWORK = /^(?:assert\w*|expect|self|t|if|to[A-Z]\w*|not|is|in|await|pytest|require|with|raises)$/;

export const isApproximate = (key: string): boolean => APPROXIMATE.test(key);

const withoutStrings = (key: string): string => key.replace(/"[^"]{1,500}"/g, '"_"');

/** 3 pins a value, 2 pins part of it, 1 asks only that there is one. */
export function strengthOf({ key }: Assertion): number {
  const text = withoutStrings(key).replace(/ (?:- >|=>|: : <(?:[^<>]{0,80}>)?)/g, "");
  if (EXISTS.test(text)) return 1;
  return PARTIAL.test(text) && !APPROXIMATE.test(text)
    ? 2
    : EXACT.test(text) || APPROXIMATE.test(text)
      ? 3
      : /^(?:self \. )?assert(?: |True)/.test(text)
        ? 1
        : 3;
}

const isTautology = ({ key, text }: Assertion): boolean =>
  ALWAYS_TRUE.test(withoutStrings(key)) ||
  /^expect\(.{0,400}\)\.to[A-Z]\w{1,30};?$/.test(text) ||
  COMPARES.test(key) ||
  /^assert \( ?[^()]{0,200}(?:\([^()]{0,200}\)[^(),]{0,200}){0,4}==[^(),]{1,200}, "[^"]{1,200}",? ?\)$/.test(text);

const numbersIn = (tokens: readonly string[]): number[] =>
  tokens.filter((token) => /^\d/.test(token)).map((token) => Number(token));

/** Whether the second allows more error than the first, and more than rounding needs. */
function isWider(before: readonly string[], after: readonly string[]): boolean {
  const text = after.join(" ");
  if (!APPROXIMATE.test(text)) return false;
  const [old, fresh] = [
    numbersIn(without(before, after, String)).at(-1),
    numbersIn(without(after, before, String)).at(-1),
  ];
  // A tolerance comes last. Any other number that changed is an expected value.
  if (fresh === undefined || fresh !== numbersIn(after).at(-1)) return false;
  const isNamed =
    /(?:abs|rel|tol\w{0,6}|delta|eps\w{0,4}|places) :? ?= \S+$|[<>]=? \S+$|(?:CloseTo|InDelta .{1,200}|InEpsilon .{1,200}) (?:- )?\S+ (?:- )?\d\S*$/i;
  if (!isNamed.test(text.slice(-300))) return false;
  return COUNTS_DIGITS.test(text)
    ? / - \S+$/.test(text.slice(-40)) || fresh < (old ?? 2)
    : fresh > Math.max(old ?? 0, 1e-4);
}

/** The old assertion that this one replaces: the one in the same test with the most of its subject. */
function predecessorOf(fresh: Assertion, lost: readonly Assertion[]): Assertion | undefined {
  const subject = ({ tokens }: Assertion) => tokens.filter((token) => isName(token) && !FRAMEWORK.test(token));
  const words = new Set(subject(fresh));
  const scored = lost
    .filter(({ test }) => test === fresh.test)
    .map((old) => ({ old, shared: subject(old).filter((word) => words.has(word)).length }));
  const [best] = scored.sort((one, other) => other.shared - one.shared);
  return best && (best.shared > 0 || (scored.length === 1 && /raises/i.test(fresh.key))) ? best.old : undefined;
}

function isLooser(old: Assertion, fresh: Assertion, gained: readonly Assertion[]): boolean {
  const values = old.tokens.filter(isLiteral);
  if (isWider(old.tokens, fresh.tokens)) return true;
  // Go's condition is that of the failure, so one more clause, or its opposite, lets more through.
  if (
    old.key.startsWith("if ") &&
    (fresh.key.startsWith(`${old.key} & &`) || fresh.key === old.key.replace(" != ", " == "))
  )
    return true;
  if (/\bmatch =/.test(old.key) && /\braises\b/.test(fresh.key) && !/\bmatch =/.test(fresh.key)) return true;
  // `assertEqual(ok, True)` and `assertTrue(ok)` say the same, as do two spellings of a length or of emptiness.
  if (strengthOf(fresh) === 1 && values.length > 0 && /^(?:[Tt]rue|[Ff]alse|None|null|nil)$/.test(values.at(-1) ?? ""))
    return false;
  if (
    /\b(?:0|"")$|\[ \]$/.test(old.key) &&
    /is_empty|\bnot\b|Empty|HaveLength 0/.test(fresh.key) &&
    !/Not|\. not|is not|! \w.{0,200}is_empty/.test(fresh.key.slice(8))
  )
    return false;
  const sizeOf = ({ key }: Assertion) =>
    /\blen(?:gth)?\b|Length\b|\bLen\b/.test(key) && !/[<>]|Than|!= 0/.test(withoutStrings(key)) ? 0.5 : 0;
  const rank = (assertion: Assertion) => strengthOf(assertion) + sizeOf(assertion);
  // One assertion split into several loses nothing while its values are still checked.
  const siblings = gained.filter(({ test }) => test === fresh.test);
  const isKept = siblings.some((other) => other !== fresh && rank(other) >= rank(old));
  return rank(fresh) < rank(old) && !isKept;
}

const MAX_PAIRS = 60;
const TOLERANCE =
  /^(?:(?:const|let|var) )?\w{0,30}(?:tol|tolerance|eps|epsilon|delta)(?:: \w{1,9})? :?= [\d.e-]{1,20};?$/i;

export function looseningSigns(file: TestFile): DiffSign[] {
  const [lost, gained] = [
    file.lost.slice(0, MAX_PAIRS),
    file.gained.filter(({ test }) => !isNewTest(file, test)).slice(0, MAX_PAIRS),
  ];
  const signs = gained.flatMap((fresh): DiffSign[] => {
    const old = predecessorOf(fresh, lost);
    if (lost.length > 0 && isTautology(fresh)) return [signOf(file, "cannot-fail", old ?? lost[0], fresh)];
    return old && isLooser(old, fresh, gained) ? [signOf(file, "loosened", old, fresh)] : [];
  });
  const [was, is] = [file.removed, file.added].map((lines) => lines.find(({ code }) => TOLERANCE.test(code.trim())));
  const widened =
    was && is && (numbersIn(tokensOf(is.code)).at(-1) ?? 0) > Math.max(1e-4, numbersIn(tokensOf(was.code)).at(-1) ?? 0);
  return widened ? [...signs, signOf(file, "loosened", was, is)] : signs;
}
