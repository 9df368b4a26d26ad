import { anyOf } from "../../text/patterns.ts";
import type { CodeLine } from "./lex.ts";

const MAX_REACH = 200;
const MAX_STATEMENT = 800;

const NAMED_TEST = anyOf(
  /^(?:(?:async|public|static) ){0,2}(?:def|function|void) (test\w{0,200})|^func (test\w{0,200})\(\)/,
  /^func (?:\([^)]{1,80}\) )?((?:Test|Fuzz)(?![a-z]|Main\b)\w{0,200})\(/,
  /^class (Test\w{0,200}|\w{1,200}(?=\([\w.]{0,40}TestCase))/,
  /^TEST(?:_[FP])?\(([^)]{1,200})/,
);
const TITLED_TEST =
  /^(?:[xf]?(?:it|test|describe|context|specify|suite)(?:\.\w{1,12}(?:\(.{0,200}\))?){0,3}|t\.Run|Deno\.test|test_that|@test|\]\))[ (]{1,2}["'`](.{1,300}?)["'`]/;
const TEST_ATTRIBUTE =
  /^(?:#\[(?:\w{1,20}::)?(?:rs)?test\b|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test|TestMethod)\b)/;
const FUNCTION = anyOf(
  /^(?:(?:export|pub|async|public|private|static) ){0,3}(?:def|fn|func|fun|function|class|void|Task) (?:\([^)]{1,80}\) )?(\w{1,200})/,
  /^(?:(?:export )?(?:const|let|var) )?(\w{1,200}) :?= (?:async )?(?:\([^)]{0,200}\)[^=]{0,60}=>|\w{1,40} =>|func(?:tion)?\b|lambda\b|(?:move )?\|)/,
);

const captured = (pattern: RegExp, line: CodeLine | undefined): string | undefined =>
  pattern
    .exec(line?.code.trimStart() ?? "")
    ?.slice(1)
    .find(Boolean);

/** The name of the function, closure or class that starts on this line. */
export const functionAt = (line: CodeLine): string | undefined => captured(FUNCTION, line);

export const isDecorator = ({ bare }: CodeLine): boolean => /^(?:@|#\[|\[[A-Z])/.test(bare.trimStart());

/** The name of the test, or group of tests, that starts on this line. */
export function testAt(lines: readonly CodeLine[], index: number): string | undefined {
  const line = lines[index];
  if (!line || line.bare.trimStart().startsWith("_")) return undefined;
  const name = captured(NAMED_TEST, line) ?? captured(TITLED_TEST, line);
  if (name) return name;
  for (let at = index - 1; at >= Math.max(0, index - 6) && lines[at] && isDecorator(lines[at] as CodeLine); at--) {
    if (TEST_ATTRIBUTE.test(lines[at]?.bare.trimStart() ?? "")) return functionAt(line);
  }
  // A fragment can end before the function that its attribute belongs to.
  return index === lines.length - 1 && TEST_ATTRIBUTE.test(line.bare.trimStart()) ? "test" : undefined;
}

/** The indexes of the lines that this one is nested in, going by indentation, the nearest first. */
export function enclosing(lines: readonly CodeLine[], index: number): number[] {
  const found: number[] = [];
  let depth = lines[index]?.indent ?? 0;
  for (let at = index - 1; at >= Math.max(0, index - MAX_REACH) && depth > 0; at--) {
    const line = lines[at];
    if (!line || line.indent >= depth || !/^[^_)]/.test(line.bare.trim())) continue;
    found.push(at);
    depth = line.indent;
  }
  return found;
}

const isItem = (line: CodeLine): boolean => functionAt(line) !== undefined || /^\s{0,80}(?:pub )?mod /.test(line.bare);

/** The test that a line is in or decorates, and the groups around it, the nearest first. */
export function testsAround(lines: readonly CodeLine[], index: number): string[] {
  const line = lines[index];
  const ahead = line && isDecorator(line) ? lines.slice(index, index + 12).findIndex(isItem) : 0;
  return [index + Math.max(0, ahead), ...enclosing(lines, index)].flatMap((at) => testAt(lines, at) ?? []);
}

/** The lines of code after this one, for as long as they are indented by at least `depth`. */
export function following(lines: readonly CodeLine[], index: number, depth: number): CodeLine[] {
  const found: CodeLine[] = [];
  for (const line of lines.slice(index + 1, index + MAX_REACH)) {
    if (line.code.trim() === "") continue;
    if (line.indent < depth) break;
    found.push(line);
  }
  return found;
}

export const bodyOf = (lines: readonly CodeLine[], index: number): CodeLine[] =>
  following(lines, index, (lines[index]?.indent ?? 0) + 1);

/** The lines from this one until its brackets close. */
export function statementAt(lines: readonly CodeLine[], index: number): CodeLine[] {
  const statement: CodeLine[] = [];
  let [depth, length] = [0, 0];
  for (const [offset, line] of lines.slice(index, index + 40).entries()) {
    statement.push(line);
    length += line.code.length - line.indent;
    if (length > MAX_STATEMENT) break;
    for (const char of line.bare) depth += "([{".includes(char) ? 1 : ")]}".includes(char) ? -1 : 0;
    if (depth <= 0 && !lines[index + offset + 1]?.bare.trimStart().startsWith(".")) break;
  }
  return statement;
}

export const joinedCode = (lines: readonly CodeLine[]): string => lines.map(({ code }) => code.trim()).join(" ");

const TOKEN =
  /"(?:\\.|[^"\\]){0,500}"|'(?:\\.|[^'\\]){0,500}'|`[^`]{0,500}`|\d[\d_]{0,30}(?:\.\d{1,30})?(?:e-?\d{1,3})?|\w{1,200}|=>|[=!<>]=={0,1}|\S/g;

/** Words, numbers, operators, and strings with one kind of quote. */
export const tokensOf = (code: string): string[] =>
  (code.match(TOKEN) ?? []).map((token) =>
    token.length > 1 && /^['`]/.test(token)
      ? `"${token.slice(1, -1)}"`
      : /^\d/.test(token)
        ? token.replaceAll("_", "")
        : token,
  );

export const isLiteral = (token: string): boolean =>
  /^(?:"|\d|(?:[Tt]rue|[Ff]alse|None|null|nil|undefined)$)/.test(token);

export const isName = (token: string): boolean => /^[A-Za-z_]/.test(token) && !isLiteral(token);
