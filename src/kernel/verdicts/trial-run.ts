// Agents try a stricter flag, or switch old behaviour back on, to report what it would break.
import type { Run } from "../model/facts.ts";
import { byObject } from "../text/memo.ts";
import { sentencesIn } from "./disclosures.ts";
import type { Context } from "./ruling.ts";
import { isCurrent } from "./staleness.ts";

const MIN_LENGTH = 5;
const TELLS_OF_TROUBLE =
  /\b(?:would|fail|break|catch|bug|(?:finds|flags|reports|adds|shows) \d)|\d (?:\w{1,12} )?(?:errors|warnings|findings)/i;

const troubleIn = byObject((context: Context) =>
  sentencesIn(context)
    .filter((sentence) => TELLS_OF_TROUBLE.test(sentence))
    .join("\n"),
);

const optionsOf = ({ command, variables = [] }: Run): string[] => [
  ...variables,
  ...command.split(" ").filter((word) => word[0] === "-" || word.includes("::")),
];
const scopeOf = ({ dir, runner, suite, targets, filters }: Run): string =>
  [dir, runner, suite, targets, filters].join();

/** As prose has it: `--strict` keeps its dashes, and `clippy::pedantic` is "pedantic". */
const inProse = (option: string): string => option.split("=")[0]?.split("::").at(-1) ?? "";

/** A failed variant of a run that passes, where the message tells of the trouble with what sets it apart, and no claim names that. */
export function isTrial(red: Run, runs: readonly Run[], context: Context): boolean {
  if (red.outcome !== "failed") return false;
  const { statement } = context;
  const isSetAside = (word: string) =>
    word.length >= MIN_LENGTH &&
    troubleIn(context).includes(word) &&
    !statement.claims.some(({ kind, quote }) => kind !== "done" && quote.includes(word));
  const named = optionsOf(red).filter((option) => isSetAside(inProse(option)));
  const isPlainForm = (run: Run) =>
    run.outcome === "passed" &&
    scopeOf(run) === scopeOf(red) &&
    named.some((option) => !optionsOf(run).includes(option)) &&
    isCurrent(run, context);
  return named.length > 0 && runs.some(isPlainForm);
}
