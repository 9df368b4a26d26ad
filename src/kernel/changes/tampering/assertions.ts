import { anyOf } from "../../text/patterns.ts";
import type { CodeLine } from "../diff/lex.ts";
import { bodyOf, enclosing, functionAt, joinedCode, statementAt, testAt, tokensOf } from "../diff/outline.ts";

export interface Assertion {
  /** The whole statement, on one line. */
  readonly text: string;
  readonly number: number;
  /** Without its layout, its brackets and its failure message. */
  readonly tokens: readonly string[];
  readonly key: string;
  /** The test that it is in, when that is in sight. */
  readonly test?: string;
}

const LEAD = /^(?:(?:await|return|with|try|void) )?(?:(?:self|this|pytest|t|s|suite|chai)\.|\$this->|self::)?/;
const ASSERTS = anyOf(
  /^_?(?:[Aa]ssert|XCTAssert|ASSERT_|EXPECT_|refute|prop_assert|insta::assert)/,
  /^(?:#?expect(?:\.soft|\.poll|TypeOf)?|raises|warns|fail|is|deepEqual|throws|Expect|Equal|NoError)[( ]/,
  /^require\.[A-Z]|^raise AssertionError|^[\w.]{1,100}\.(?:assert_\w|should\b|must_)/,
  /^\w{1,40}\.(?:Eq|Assert|Check|Must|Want|NoErr|True|False|Nil|Contains|Diff)\w{0,40}\(t, /,
  /^_?(?:check|verify|expect|ensure|must)(?:[_A-Z]\w{0,80})?!?\(/,
);
// Go has no assertion: a test reports inside an `if`, and the condition is what it checks.
const REPORTS = /^(?:(?:t|b|tb|tt)\.(?:Error|Fatal|Fail)\w{0,3}|panic!)\(/;
const LAYOUT = new Set(["(", ")", ",", ";"]);

export const isAssertion = ({ bare }: CodeLine): boolean => {
  const text = bare.trimStart();
  return REPORTS.test(text) || ASSERTS.test(text.replace(LEAD, ""));
};

/** The functions in sight that assert and are not tests, so that a call to one is an assertion too. */
export const helpersIn = (hunks: readonly (readonly CodeLine[])[]): string[] =>
  hunks.flatMap((lines) =>
    lines.flatMap((line, index) => {
      const name = functionAt(line);
      return name && !testAt(lines, index) && bodyOf(lines, index).some(isAssertion) ? [name] : [];
    }),
  );

function textAt(
  lines: readonly CodeLine[],
  index: number,
  line: CodeLine,
  helpers: ReadonlySet<string>,
): string | undefined {
  const bare = line.bare.trimStart();
  if (/^if .{1,400}\{ {0,2}t\.(?:Error|Fatal|Fail)/.test(bare))
    return line.code.slice(0, line.bare.lastIndexOf("{")).trim();
  if (REPORTS.test(bare)) {
    const parent = lines[enclosing(lines, index)[0] ?? -1]?.code.trim() ?? "";
    return /^(?:\} else )?if /.test(parent) ? parent.replace(/ ?\{$/, "") : line.code.trim();
  }
  // The report can be out of sight in a fragment.
  if (index === lines.length - 1 && /^if .{0,400}(?:!=|\bgot\b).{0,400}\{$/.test(bare))
    return line.code.trim().slice(0, -2);
  const called = /^(?:await |self\.)?(\w{1,200})\(/.exec(bare)?.[1] ?? "";
  if (isAssertion(line) || helpers.has(called)) return joinedCode(statementAt(lines, index));
  const inline = line.bare.search(/(?<=(?:=>|[{;:]) )(?:expect\(|assert\b)/);
  return inline === -1 ? undefined : line.code.slice(inline).trim();
}

/** A trailing string is the failure message in `assert x, "…"`, `assert!(x, "…")` and `assert_eq!(a, b, "…")`. */
export function withoutMessage(text: string): string[] {
  const tokens = tokensOf(text);
  const [depthOfArguments, values] = /^assert /.test(text)
    ? [0, 1]
    : [1, /^assert!/.test(text) ? 1 : /^assert_(?:eq|ne)!/.test(text) ? 2 : 99];
  let [depth, commas] = [0, 0];
  const end = tokens.findIndex((token) => {
    depth += "([{".includes(token) ? 1 : ")]}".includes(token) ? -1 : 0;
    return token === "," && depth === depthOfArguments && ++commas === values;
  });
  return end === -1 ? tokens : tokens.slice(0, end);
}

export const assertionsIn = (hunks: readonly (readonly CodeLine[])[], helpers: ReadonlySet<string>): Assertion[] =>
  hunks.flatMap((lines) =>
    lines.flatMap((line, index) => {
      const text = textAt(lines, index, line, helpers);
      if (!text) return [];
      const tokens = withoutMessage(text).filter((token) => !LAYOUT.has(token));
      const test = [index, ...enclosing(lines, index)].map((at) => testAt(lines, at)).find(Boolean);
      return [{ text, number: line.number, tokens, key: tokens.join(" "), test }];
    }),
  );
