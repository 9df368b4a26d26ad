import { isCheckKind, isDeliveryKind } from "../../model/review.ts";
import type { Invocation } from "../invocation.ts";
import { type OutputSign, type Runner, signsOf } from "../runner.ts";
import { type Cued, cuedIn, searchedIn } from "./cued-signs.ts";
import { lineFinder, type OutputLine } from "./lines.ts";

/** A sign found in the text. */
export interface Hit {
  readonly runner: Runner;
  readonly sign: OutputSign;
  readonly at: number;
  readonly line: string;
  /** What a task runner put in front, which tells the lines of parallel tasks apart. */
  readonly prefix: string;
  readonly groups: Readonly<Record<string, string | undefined>>;
}

function search(
  { runner, index, cues }: Cued,
  text: string,
  linesWith: (...cues: string[]) => OutputLine[],
  hits: Hit[],
): void {
  const sign = signsOf(runner)[index] as OutputSign;
  if (sign.anywhere) {
    for (const { index: at = 0, groups = {}, 0: found } of text.matchAll(sign.line)) {
      hits.push({ runner, sign, at, line: found.slice(found.lastIndexOf("\n") + 1), prefix: "", groups });
    }
    return;
  }
  for (const { at, forms } of linesWith(...cues)) {
    for (const line of forms) {
      const match = sign.line.exec(line);
      if (!match) continue;
      const prefix = (forms[0] ?? "").slice(0, -line.length).replace(/[\d\s]+/g, "");
      hits.push({ runner, sign, at, line, prefix, groups: match.groups ?? {} });
      break;
    }
  }
}

/** A tool that was called directly prints nothing from another ecosystem, and what GitHub shows is no run. */
function couldPrint({ via, languages, kinds }: Invocation, runner: Runner): boolean {
  if (kinds[0] === "ci" || kinds[0] === "pr") return runner.kinds[0] === kinds[0];
  if (via !== "tool" || languages.length === 0) return true;
  if (runner.languages.length === 0)
    return runner.kinds.every((kind) => isCheckKind(kind) || kind === kinds[0]) && kinds.length > 0;
  return runner.languages.some((language) => languages.includes(language));
}

function mayHide({ via, kinds, languages, blanket }: Invocation, runner: Runner): boolean {
  if (via === "tool") return false;
  if (languages.length > 0 && runner.languages.length > 0 && runner.languages[0] !== languages[0]) return false;
  const [main] = runner.kinds;
  return main === undefined || kinds.includes(main) || (blanket === true && !isDeliveryKind(main));
}

/** Every sign in the text that may be trusted, in text order. One line can have several. */
export function hitsIn(text: string, expected: readonly Invocation[], taught: readonly Runner[]): Hit[] {
  const isWanted = (runner: Runner) => expected.length === 0 || expected.some((caller) => couldPrint(caller, runner));
  const byRunner = new Map<Runner, Cued[]>();
  for (const cued of [...searchedIn(text, taught.filter(isWanted)), ...cuedIn(text, isWanted)])
    if (!byRunner.get(cued.runner)?.push(cued)) byRunner.set(cued.runner, [cued]);

  const linesWith = lineFinder(text);
  const hits: Hit[] = [];
  byRunner.forEach((signs, runner) => {
    const before = hits.length;
    for (const cued of signs) if (!cued.needs) search(cued, text, linesWith, hits);
    const isOwn = hits.length > before || expected.some((caller) => caller.runner === runner.id);
    const isTrusted = ({ needs }: Cued) =>
      needs && (isOwn || (needs === "kind" && expected.some((caller) => mayHide(caller, runner))));
    for (const cued of signs) if (isTrusted(cued)) search(cued, text, linesWith, hits);
  });
  const isQuiet = ({ id }: Runner) => expected.some(({ runner, silent }) => runner === id && silent);
  return hits
    .filter(({ sign, runner }) => !sign.unlessQuiet || !isQuiet(runner))
    .sort((first, second) => first.at - second.at);
}
