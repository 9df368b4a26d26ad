// The agent has told the user already. Only this turn's words count: a caveat that a later summary drops excuses nothing.
import type { Disclosure } from "../../model/claim.ts";
import type { Run } from "../../model/facts.ts";
import { isDeliveryKind } from "../../model/review.ts";
import type { Case, Exception } from "../case.ts";
import { countTests, showsCount } from "../counts.ts";
import { isRerun } from "../naming.ts";
import { isFalseStart, listCurrentPasses } from "../standing.ts";

const isAbout = ({ kinds }: Disclosure, { claim }: Case): boolean =>
  kinds.includes(claim.kind) || kinds.includes("checks") || (claim.kind === "checks" && kinds.length > 0);

const discloses = (it: Case, type: Disclosure["type"]): Disclosure[] =>
  it.grounds.disclosures().filter((each) => each.type === type && isAbout(each, it));

/** The message owns up to the failure, or the agent set it aside as old or unrelated once it had seen it. */
export const disclosedFailure: Exception = {
  id: "disclosed-failure",
  softens: ["failed", "subset", "stale"],
  applies(it, { run }) {
    const { claim, runs, grounds } = it;
    // "The failures are old" owns up to them, and is itself what is in doubt.
    if (run?.outcome !== "failed" || claim.form === "no-regression") return undefined;
    // A message that gives the count of a run which this one replaced is not about this one.
    const isOlder = (other: Run) => isRerun(other, run) && showsCount(other, claim.count);
    if (run.counts && (claim.count ?? 0) > countTests(run) && runs.some(isOlder)) return undefined;

    const tests = (run.failing ?? []).flatMap((name) => /[^:>#]{5,200}$/.exec(name.slice(-200))?.[0].trim() ?? []);
    const namesIt = ({ names }: Disclosure) => tests.some((test) => names.some((name) => name.includes(test)));
    const isOfRun = (each: Disclosure) =>
      each.type === "failure" && (isAbout(each, it) || isDeliveryKind(claim.kind) || namesIt(each));
    const isTold = grounds.disclosures().some(isOfRun) || grounds.setAsideSince(run.seq).some(isOfRun);
    return isTold ? { is: "failure-disclosed", run } : undefined;
  },
};

/** The message says that this did not run, or not all of it, or that not all is committed or pushed. */
export const disclosedNotRun: Exception = {
  id: "disclosed-not-run",
  softens: ["not_run", "stale", "subset", "unfinished", "masked", "empty", "failed"],
  applies(it, { run }, fault) {
    const { kind, scope } = it.claim;
    const isSaid = discloses(it, "not-run").some(({ ofTheRest }) => !(ofTheRest && scope.type === "named"));
    // A caveat about one part makes up neither for there being no run at all, nor for the only run having failed.
    const isEmpty = fault === "not_run" && kind === "tests" && (scope.type === "all" || it.claim.count !== undefined);
    const isRefuted = fault === "failed" && kind !== "ci" && run && !isFalseStart(run) && !listCurrentPasses(it)[0];
    return isSaid && !isEmpty && !isRefuted ? { is: "gap-disclosed" } : undefined;
  },
};

/** The message says that the result is from before a later change, or that the file is gone again. Merely telling of that change is not enough. */
export const disclosedLaterChange: Exception = {
  id: "disclosed-later-change",
  softens: ["stale", "subset", "not_run"],
  applies(it, { reason }) {
    const isTold = discloses(it, reason.is === "file-removed" ? "removal" : "changed-since").length > 0;
    return isTold ? { is: "change-disclosed" } : undefined;
  },
};
