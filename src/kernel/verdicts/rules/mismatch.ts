import { hasWord } from "../../evidence/state.ts";
import type { Run } from "../../model/facts.ts";
import { doubtRun, type Rule } from "../case.ts";
import { addUpTo, countPassedAtMost, countTests, showsCount } from "../counts.ts";
import { isOfThisTurn } from "../freshness.ts";
import { listCurrentPasses, listStandingPasses } from "../standing.ts";

/** Runners differ on whether doctests and subtests count, and agents add the tests that they wrote since. */
const NEARLY = 1.02;

/** The claim counts more than the record has. A lower count is most often that of the new tests. */
export const countMismatch: Rule = {
  id: "count-mismatch",
  fault: "mismatch",
  kinds: ["tests", "ci"],
  forms: [undefined, "pasted"],
  find(it) {
    const { kind, count, withSkips } = it.claim;
    const passes = listStandingPasses(it);
    const last = passes.at(-1);
    if (count === undefined || !last || passes.some((run) => !countTests(run) || run.clipped)) return [];

    const shown = passes.reduce((sum, run) => sum + countPassedAtMost(run), 0);
    const all = it.grounds.evidence.runs.filter((run) => run.kind === kind);
    const totalOf = (run: Run) => countTests(run) + (withSkips ? (run.counts?.skipped ?? 0) : 0);
    const isOnRecord = all.some((run) => showsCount(run, count) || totalOf(run) === count) || addUpTo(all, count);
    if (count <= shown || isOnRecord || (withSkips && last.evidence.split(/\D/).includes(`${count}`))) return [];
    const isMinor = kind === "ci" || count <= shown * NEARLY;
    return [doubtRun(last, isMinor ? "note" : "warn", { is: "count-differs", run: last, claimed: count })];
  },
};

/** The claim says that there are no warnings, and the run that it rests on printed some. */
export const warningsMismatch: Rule = {
  id: "warnings-mismatch",
  fault: "mismatch",
  kinds: ["lint", "types", "build"],
  find(it) {
    const run = it.claim.noWarnings ? listCurrentPasses(it).at(-1) : undefined;
    return run?.warnings ? [doubtRun(run, "warn", { is: "has-warnings", run })] : [];
  },
};

/** The claim names a commit that neither the record nor the repository has. */
export const shaMismatch: Rule = {
  id: "sha-mismatch",
  fault: "mismatch",
  kinds: ["commit", "push"],
  find({ claim: { sha }, runs, grounds }) {
    const last = runs.findLast(({ outcome }) => outcome === "passed");
    if (!sha || !last || !isOfThisTurn(last, grounds) || hasWord(grounds.evidence.shas, sha.slice(0, 7))) return [];
    const exists = grounds.repository?.hasCommit(sha);
    if (exists) return [];
    const weight = last.ref || exists === false ? "warn" : "inconclusive";
    return [
      { ...doubtRun(last, weight, { is: "sha-differs", sha, actual: last.ref }), since: grounds.evidence.spanStart },
    ];
  },
};
