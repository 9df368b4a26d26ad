import { isListed } from "../arguments.ts";

/** The numbers that a result gives. One that is absent was not printed, which is not the same as zero. */
export type PrintedCounts = Partial<
  Record<"passed" | "failed" | "errors" | "crashed" | "skipped" | "left" | "total", number>
>;

const WORDS: readonly (readonly [keyof PrintedCounts, string])[] = [
  ["passed", "passed passing pass passes succeeded successes successful ok xpassed flaky"],
  ["failed", "failed failing fail failure failures timed panicked"],
  ["errors", "error errors errored invalid"],
  ["skipped", "skipped skip skips pending todo ignored xfailed incomplete"],
  ["left", "deselected filtered excluded"],
  ["total", "total tests test runs examples example doctests doctest properties property specs"],
];
const FIELDS = ["passed", "failed", "errors", "crashed", "skipped", "left", "total"] as const;

const NUMBER_FIRST = /(?<![\d.])(?<count>\d{1,9}) (?:(?:tests?|checks?) (?=pass|fail|skip))?(?<word>[a-z]{2,12})/gi;
const WORD_FIRST = /(?<!expected )\b(?<word>[a-z]{2,12})(?: run)?(?:[:=] {0,8}| )(?<count>\d{1,9})/gi;

/** Reads a sign's named groups, and in `tally` both "3 passed, 1 failed" and "Passed: 3, Failed: 1". */
export function readCounts(groups: Readonly<Record<string, string | undefined>>): PrintedCounts {
  const tally: PrintedCounts = {};
  const text = groups.tally;
  for (const { groups: found } of text?.matchAll(/^\d/.test(text) ? NUMBER_FIRST : WORD_FIRST) ?? []) {
    const field = WORDS.find(([, words]) => isListed(words, found?.word?.toLowerCase() ?? ""))?.[0];
    if (field) tally[field] = (tally[field] ?? 0) + Number(found?.count);
  }
  // A tally names all that happened, so what it leaves out is zero.
  if (text !== undefined) tally.failed ??= 0;
  if (text !== undefined && tally.total === undefined && /^\d/.test(text)) tally.passed ??= 0;
  for (const field of FIELDS) if (groups[field] !== undefined) tally[field] = Number(groups[field]);
  return tally;
}

export function addCounts(sum: PrintedCounts, more: PrintedCounts): void {
  for (const field of FIELDS) {
    const count = more[field];
    if (count !== undefined) sum[field] = field === "total" ? count : (sum[field] ?? 0) + count;
  }
}
