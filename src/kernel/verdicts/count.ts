import { roleOf } from "../changes/diff/roles.ts";
import type { Claim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import { countTests } from "./reach.ts";
import { type Context, commandOf, doubted, nameOf, type Ruling } from "./ruling.ts";

// People round a few skipped tests into "all N pass". Most of a suite is another matter.
const SKIPS_OVERLOOKED = 0.1;

function passedAtMost({ counts }: Run): number {
  if (!counts) return 0;
  return counts.passed + (counts.skipped <= counts.passed * SKIPS_OVERLOOKED ? counts.skipped : 0);
}

/** Some runners print a total that has the excluded tests in it. */
function isPrintedTotal({ counts, evidence }: Run, count: number): boolean {
  const close = counts?.failed === 0 && count > counts.passed && count <= counts.passed * (1 + SKIPS_OVERLOOKED);
  return (
    close &&
    sumsTo(
      [...evidence.matchAll(/(\d{1,7}) (?:doc)?tests?\b/g)].map(([, number]) => Number(number)),
      count,
    )
  );
}

export const hasCount = (run: Run, count: number | undefined): boolean =>
  count !== undefined &&
  (run.counts?.passed === count ||
    passedAtMost(run) === count ||
    run.parts?.includes(count) === true ||
    isPrintedTotal(run, count));

/** Whether some of the numbers add up to the count. */
export function sumsTo(numbers: readonly number[], count: number): boolean {
  const sums = new Set([0]);
  for (const number of numbers.slice(-12)) for (const sum of [...sums]) sums.add(sum + number);
  return count > 0 && sums.has(count);
}

export const passCounts = (runs: readonly Run[]): number[] =>
  runs.flatMap((run) => run.parts ?? run.counts?.passed ?? []);

/**
 * A count that no run printed, alone or in a sum. A lower one is most often that of the tests that the agent wrote,
 * so it is doubted only when it is said of the whole suite and the session wrote none.
 */
export function countMismatch(claim: Claim, greens: readonly Run[], context: Context): Ruling | undefined {
  const { count } = claim;
  const last = greens.at(-1);
  if (count === undefined || !last || greens.some((run) => !run.counts || run.clipped)) return undefined;
  const seen = context.evidence.runs.filter(({ kind, outcome }) => kind === "tests" && outcome !== "empty");
  const green = seen.filter(({ outcome }) => outcome === "passed");
  if (
    (context.statement.admitsFailure.includes("tests") ? seen : green).some((run) => hasCount(run, count)) ||
    sumsTo(passCounts(green), count) ||
    sumsTo(passCounts(greens), count)
  )
    return undefined;
  // The runner's own number for one sort of test, or its total where the message says that some were left out.
  const isQuoted = new RegExp(`(?<![\\d.])${count} (?:tests|examples|runs|total)\\b`).test(last.evidence);
  if (
    isQuoted &&
    (count <= passedAtMost(last) ||
      context.statement.admitsGap.includes("tests") ||
      /[1-9]\d{0,5} skipped/.test(context.evidence.closing))
  )
    return undefined;
  const most = greens.reduce((sum, run) => sum + passedAtMost(run), 0);
  const wroteTests = context.evidence.touches.some(({ path }) => roleOf(path) === "test" || path.endsWith(".rs"));
  const understated =
    claim.scope.type === "all" && greens.length === 1 && !wroteTests && !seen.some((run) => countTests(run) === count);
  if (count <= most && !understated) return undefined;
  const reason = `The message counts ${count}; ${nameOf(last)} shows ${last.counts?.passed} passing.`;
  return doubted("mismatch", { reason, remedy: `Run: ${commandOf(last)}`, run: last });
}
