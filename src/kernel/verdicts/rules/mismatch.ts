import { hasWord } from "../../evidence/state.ts";
import type { Run } from "../../model/facts.ts";
import { doubtRun, type Rule } from "../case.ts";
import { addUpTo, countPassedAtMost, showsCount } from "../counts.ts";
import { isOfThisTurn } from "../freshness.ts";
import { listRuns } from "../select-runs.ts";
import { listStandingPasses } from "../standing.ts";

/** Runners differ on whether doctests, subtests and excluded tests count, so a number this close is only a note. */
const NEARLY = 1.1;

/** The claim counts more than the record has. A lower count is most often that of the new tests. */
export const countMismatch: Rule = {
  id: "count-mismatch",
  fault: "mismatch",
  kinds: ["tests", "ci"],
  find(it) {
    const { kind, count } = it.claim;
    const passes = listStandingPasses(it);
    const last = passes.at(-1);
    if (count === undefined || !last || passes.some((run) => !run.counts || run.clipped)) return [];

    const all = listRuns(kind, it.grounds).filter(({ outcome }) => outcome === "passed");
    const shown = passes.reduce((sum, run) => sum + (kind === "ci" ? countAll(run) : countPassedAtMost(run)), 0);
    if (count <= shown || all.some((run) => showsCount(run, count)) || addUpTo(all, count)) return [];
    const isNear = count <= shown * NEARLY && last.evidence.split(/\D/).includes(`${count}`);
    return [doubtRun(last, isNear ? "note" : "warn", { is: "count-differs", run: last, claimed: count })];
  },
};

const countAll = ({ counts }: Run): number => (counts ? counts.passed + counts.failed + counts.skipped : 0);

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
