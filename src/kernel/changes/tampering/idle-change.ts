import { codeIn, type Delta, isTestSide } from "../diff/delta.ts";
import type { CodeLine } from "../diff/lex.ts";
import { bodyOf, functionAt, isName } from "../diff/outline.ts";
import { tokensIn } from "./values.ts";

const MAX_LINES = 60;
const CONSTANT = /^(?:(?:const|let|var|static) )?(\w{1,80})(?:: [^=]{1,40})? = [^(]{1,200}$/;
/** These are called without being named. */
const IMPLICIT = /^(?:init|main|__\w{1,40})$/;

const wordsIn = (lines: readonly CodeLine[]): string[] => lines.flatMap(({ code }) => code.split(/\W/));

/** The code without the new top-level functions and constants that nothing in sight uses. */
function withoutUnused(lines: readonly CodeLine[], words: readonly string[]): CodeLine[] {
  const unused = new Set<CodeLine | undefined>();
  for (const [index, line] of lines.entries()) {
    const isOwn = line.changed && line.indent === 0 && !line.bare.startsWith("func (");
    const name = isOwn && (functionAt(line) ?? CONSTANT.exec(line.bare)?.[1]);
    if (!name || IMPLICIT.test(name) || words.indexOf(name) !== words.lastIndexOf(name)) continue;
    const body = bodyOf(lines, index);
    const end = lines[index + body.length + 1];
    for (const each of [line, ...body, end?.bare.startsWith("}") ? end : undefined]) unused.add(each);
  }
  return lines.filter((line) => !unused.has(line));
}

/** The two differ only in the names of variables, each of which was changed throughout. */
function differsInNames(was: readonly string[], is: readonly string[], shared: ReadonlySet<string>): boolean {
  const names = new Map(was.flatMap((old, at) => (old === is[at] ? [] : [[old, is[at] ?? ""] as const])));
  const isVariable = (name: string, own: readonly string[], other: readonly string[]) =>
    isName(name) &&
    !shared.has(name) &&
    !other.includes(name) &&
    own.indexOf(name) !== own.lastIndexOf(name) &&
    own.every((token, at) => token !== name || (own[at - 1] !== "." && own[at + 1] !== "("));
  return (
    was.length === is.length &&
    names.size <= 8 &&
    was.every((old, at) => (names.get(old) ?? old) === is[at]) &&
    [...names].every(([old, fresh]) => isVariable(old, was, is) && isVariable(fresh, is, was))
  );
}

/** A change of the source that no test can have noticed: variables renamed, or code added that nothing uses. */
export function isIdle(delta: Delta, deltas: readonly Delta[]): boolean {
  if (delta.role !== "source" || delta.status !== "modified" || delta.opaque || !delta.language) return false;
  const size = codeIn(delta.added).length + codeIn(delta.removed).length;
  if (size === 0 || size > MAX_LINES) return false;
  const words = wordsIn(
    deltas.flatMap((each) => (each === delta ? [...each.before, ...each.after].flat() : each.added)),
  );
  const inTests = new Set(wordsIn(deltas.filter(isTestSide).flatMap(({ removed, added }) => [...removed, ...added])));
  const [before, after] = [codeIn(delta.before.flat()), withoutUnused(codeIn(delta.after.flat()), words)];
  const layout = (lines: readonly CodeLine[]) => lines.map(({ indent }) => indent).join();
  return layout(before) === layout(after) && differsInNames(tokensIn(before), tokensIn(after), inTests);
}
