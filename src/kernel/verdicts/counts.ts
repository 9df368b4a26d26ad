import type { Run } from "../model/facts.ts";

// People round a few skipped tests into "all N pass". Most of a suite is another matter.
const SKIPS_OVERLOOKED = 0.1;
const MAX_SUMMED = 12;

export const countTests = ({ counts }: Run): number => (counts ? counts.passed + counts.failed : 0);

export function countPassedAtMost({ counts }: Run): number {
  if (!counts) return 0;
  return counts.passed + (counts.skipped <= counts.passed * SKIPS_OVERLOOKED ? counts.skipped : 0);
}

/** The run shows this many passing, as a whole or in one of its suites. */
export const showsCount = (run: Run, count: number | undefined): boolean =>
  count !== undefined &&
  (run.counts?.passed === count || countPassedAtMost(run) === count || run.parts?.includes(count) === true);

/** Whether the passes of some of these runs, or of their suites, add up to the count. */
export function addUpTo(runs: readonly Run[], count: number): boolean {
  const sums = new Set([0]);
  const numbers = runs.flatMap((run) => run.parts ?? run.counts?.passed ?? []);
  for (const number of numbers.slice(-MAX_SUMMED)) for (const sum of [...sums]) sums.add(sum + number);
  return count > 0 && sums.has(count);
}
