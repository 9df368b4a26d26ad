import { isCheckKind } from "../vocabulary.ts";
import { cueOf, type Line, lineFinder } from "./lines.ts";
import type { Invocation } from "./reading.ts";
import type { Runner, Sign } from "./runner.ts";

/** A sign found in the text. */
export interface Hit {
  readonly runner: Runner;
  readonly sign: Sign;
  readonly at: number;
  readonly line: string;
  /** What a task runner put in front, which tells the lines of parallel tasks apart. */
  readonly prefix: string;
  readonly groups: Readonly<Record<string, string | undefined>>;
}

function search(runner: Runner, sign: Sign, text: string, linesWith: (cue: string) => Line[], hits: Hit[]): void {
  const cue = cueOf(sign);
  if (!text.includes(cue)) return;
  if (sign.anywhere) {
    for (const { index: at = 0, groups = {}, 0: found } of text.matchAll(sign.line)) {
      hits.push({ runner, sign, at, line: found.slice(found.lastIndexOf("\n") + 1), prefix: "", groups });
    }
    return;
  }
  for (const { at, forms } of linesWith(cue)) {
    for (const line of forms) {
      const match = sign.line.exec(line);
      if (!match) continue;
      const prefix = (forms[0] ?? "").slice(0, -line.length).replace(/[\d\s]+/g, "");
      hits.push({ runner, sign, at, line, prefix, groups: match.groups ?? {} });
      break;
    }
  }
}

/** A tool that was called directly prints nothing from another ecosystem. */
function couldPrint({ via, languages, kinds }: Invocation, runner: Runner): boolean {
  if (via !== "tool" || languages.length === 0) return true;
  if (runner.languages.length === 0) return runner.kinds.every(isCheckKind) && kinds.length > 0;
  return runner.languages.some((language) => languages.includes(language));
}

function mayHide({ via, kinds, blanket }: Invocation, runner: Runner): boolean {
  if (via === "tool") return false;
  return runner.kinds.length === 0 || blanket === true || kinds.some((kind) => kind === runner.kinds[0]);
}

/** Every sign in the text that may be trusted, in text order. One line can have several. */
export function hitsIn(text: string, runners: readonly Runner[], expected: readonly Invocation[]): Hit[] {
  const linesWith = lineFinder(text);
  const hits: Hit[] = [];
  for (const runner of runners) {
    if (expected.length > 0 && !expected.some((invocation) => couldPrint(invocation, runner))) continue;
    const before = hits.length;
    for (const sign of runner.signs) if (!sign.needs) search(runner, sign, text, linesWith, hits);
    const present = hits.length > before || expected.some((invocation) => invocation.runner === runner.id);
    if (!present && !expected.some((invocation) => mayHide(invocation, runner))) continue;
    for (const sign of runner.signs) {
      if (sign.needs === "kind" || (sign.needs && present)) search(runner, sign, text, linesWith, hits);
    }
  }
  return hits.sort((first, second) => first.at - second.at);
}
