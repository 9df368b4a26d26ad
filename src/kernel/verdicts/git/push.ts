import { isAbsolute } from "../../text/paths.ts";
import { oneLine } from "../../text/strings.ts";
import { byLead, byOutcome, doubted, inconclusive, type Judge } from "../ruling.ts";
import { isInSpan } from "../scope.ts";
import { codeChanged, describeChanges } from "../staleness.ts";
import { bySha } from "./commit.ts";

/** Images, packages, schemas and sites are pushed too. */
const SENDS_OTHERWISE = /^(?!git |gh )\S.{0,200}?(?: (?:--)?push|[ -]deploy)\b/;

const STARTS_BRANCH = /^git (?:checkout -b|switch -c) /;

export const judgePush: Judge = (claim, context) => {
  const { evidence, statement } = context;
  const runs = evidence.runs.filter(({ kind }) => kind === "push");
  const known = bySha(claim, runs, context);
  if (known) return known;

  const last = runs.at(-1);
  const sameRepository = (dir: string) => !last || isAbsolute(dir) === isAbsolute(last.dir);
  const commit = evidence.runs.findLast(
    ({ kind, outcome, dir }) => kind === "commit" && outcome === "passed" && sameRepository(dir),
  );
  const changes = last && !isInSpan(last, evidence) ? codeChanged(context, last.seq) : [];
  const behind = (commit?.seq ?? 0) > (last?.seq ?? 0) || changes.length > 0;
  if (last && !behind) {
    if (last.outcome === "passed" || last.outcome === "unknown") return byOutcome(last);
    const earlier = runs.findLast(({ outcome, seq }) => outcome === "passed" && seq > (commit?.seq ?? 0));
    if (earlier && (last.outcome === "empty" || earlier.command !== last.command)) return byOutcome(earlier);
    const refused = evidence.runs.findLast(({ kind }) => kind === "commit")?.outcome === "failed";
    const uncommitted = refused || codeChanged(context, Math.max(commit?.seq ?? 0, evidence.spanStart)).length > 0;
    if (last.outcome === "empty" && !uncommitted) return inconclusive("The remote already had everything.", last);
  }

  const since = Math.max(last?.seq ?? 0, commit?.seq ?? 0, changes.at(-1)?.seq ?? 0);
  // `gh pr create` pushes the branch itself when it has to.
  const opened = evidence.runs.findLast(
    ({ kind, outcome, seq }) => kind === "pr" && outcome === "passed" && seq > since,
  );
  if (opened) return inconclusive("A pull request was opened or merged, so the branch is probably pushed.", opened);
  const sent = commit
    ? undefined
    : [...evidence.commands, ...evidence.runs.map(({ command }) => command)].findLast((each) =>
        SENDS_OTHERWISE.test(each),
      );
  if (sent) return inconclusive(`\`${oneLine(sent, 60)}\` ran, which may be the push that is meant.`);
  const afterPush = evidence.commands.slice(evidence.commands.findLastIndex((each) => /^git push\b/.test(each)));
  if (last?.outcome === "passed" && isInSpan(last, evidence) && afterPush.some((each) => STARTS_BRANCH.test(each)))
    return inconclusive("One branch was pushed, and the later work is on another.", last);
  const ownWork = commit !== undefined || last?.outcome === "failed" || codeChanged(context).length > 0;
  const lead = byLead(evidence, "push", since, ownWork ? ["agent", "command", "limit", "summary"] : undefined);
  if (lead) return lead;
  if (claim.recap || statement.admitsGap.includes("push") || statement.admitsFailure.includes("push")) {
    return inconclusive("The message is about an earlier push, or says that not all is pushed.", last);
  }
  if (last && !behind) return byOutcome(last);
  const after = changes.length > 0 ? describeChanges(changes) : "a commit was made";
  const reason = last ? `After the last push, ${after}.` : "There is no push on record in this session.";
  const fault = last?.outcome === "passed" && isInSpan(last, evidence) ? "stale" : "not_run";
  return doubted(fault, { reason, remedy: "Run: git push", cause: `no push since ${since || evidence.spanStart}` });
};
