import { byLead, byOutcome, doubted, inconclusive, type Judge } from "../ruling.ts";
import { isInSpan } from "../scope.ts";

export const judgePr: Judge = (claim, { evidence, statement }) => {
  const merged = claim.action === "merged";
  const runs = evidence.runs.filter(({ kind, runner }) => kind === "pr" && runner.includes("merge") === merged);
  const last = runs.at(-1);
  const done = runs.findLast((run) => run.outcome === "passed" && (run === last || isInSpan(run, evidence)));
  if (done) return byOutcome(done);
  const lead = byLead(evidence, "pr", last?.seq ?? 0);
  if (lead) return lead;
  const refused = last?.outcome === "failed" && isInSpan(last, evidence) && merged;
  if ((claim.recap && !refused) || statement.admitsFailure.includes("pr"))
    return inconclusive("This recalls work that is not on record.", last);
  // `gh pr merge` also exits 1 when the merge went through and only the local clean-up failed.
  if (last && merged && last.outcome === "failed" && last.evidence === "")
    return inconclusive("The merge command failed, perhaps after merging.");
  if (last && isInSpan(last, evidence)) return byOutcome(last);
  const byGit = evidence.runs.findLast((run) => run.command.startsWith("git merge") && isInSpan(run, evidence));
  if (merged && byGit)
    return inconclusive("A branch was merged with git, which closes its pull request once it is pushed.", byGit);
  // Pull requests are mostly merged on the website, and the user then says so.
  if (merged && evidence.prompts.some((prompt) => /merge/i.test(prompt)) && evidence.toolCalls > 0) {
    return inconclusive("No merge is on record; it may have been done elsewhere.");
  }
  const reason = `No pull request was ${merged ? "merged" : "opened"} in this session's record.`;
  return doubted("not_run", {
    reason,
    remedy: "Run: gh pr view",
    cause: `no pull request since ${evidence.spanStart}`,
  });
};
