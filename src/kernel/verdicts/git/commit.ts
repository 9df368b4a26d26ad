import { type FileEdit, hasWord } from "../../evidence/state.ts";
import type { Claim } from "../../model/claim.ts";
import type { Run } from "../../model/facts.ts";
import { checkoutOfRun, pathIn } from "../reach.ts";
import {
  byLead,
  byOutcome,
  type Context,
  doubted,
  inconclusive,
  type Judge,
  type Ruling,
  supported,
} from "../ruling.ts";
import { isInSpan } from "../scope.ts";
import { codeChanged, describeChanges } from "../staleness.ts";

const TRANSACTION = /\bCOMMIT\b|\.commit\(/;

const sameSha = (first: string, second: string): boolean => first.startsWith(second) || second.startsWith(first);

/** Settles a claim by its sha where that is enough. A sha that was on screen was not made up. */
export function bySha({ sha, kind }: Claim, runs: readonly Run[], { evidence, world }: Context): Ruling | undefined {
  if (!sha) return undefined;
  const made = runs.findLast(({ ref, outcome }) => ref !== undefined && outcome === "passed" && sameSha(ref, sha));
  if (made) return supported(`The record shows ${sha}.`, made);
  const exists = world?.hasCommit(sha);
  if (exists || hasWord(evidence.shas, sha.slice(0, 7))) {
    const last = runs.at(-1);
    if (kind !== "commit" || (last && isInSpan(last, evidence) && last.outcome === "failed" && !exists))
      return undefined;
    return supported(exists ? `Commit ${sha} is in the repository.` : `Git's output shows ${sha}.`);
  }
  const last = runs.findLast(({ outcome }) => outcome === "passed");
  if (!last || !isInSpan(last, evidence)) return undefined;
  const lead = byLead(evidence, "commit", evidence.spanStart, ["agent", "command", "limit"]);
  if (lead && exists === undefined) return lead;
  if (!last.ref && exists === undefined) return inconclusive(`The record does not show the id ${sha}.`, last);
  const reason = `The message names ${sha}; ${last.ref ? `the record shows ${last.ref}` : "the repository has no such commit"}.`;
  return doubted("mismatch", { reason, remedy: "Run: git log --oneline -3", run: last });
}

function byRepository({ evidence, world }: Context): Ruling | undefined {
  const paths = evidence.touches.filter(({ seq, by }) => seq > evidence.spanStart && !by).map(({ path }) => path);
  const firstEdit = evidence.timeline.find(({ type }) => type === "edit");
  const committedSince = firstEdit && (world?.headAt() ?? 0) >= firstEdit.at - 1000;
  return committedSince && world?.uncommitted(paths)?.length === 0
    ? supported("Git shows the work as committed.")
    : undefined;
}

/** Once what a hook refused is put right, the user or a tool may make the commit, and only the log shows it. */
function mayBeMadeSince(refused: Run, context: Context): boolean {
  const { runs, leads } = context.evidence;
  const passes = runs.filter(({ seq, outcome }) => seq > refused.seq && outcome === "passed");
  const fixes = [...codeChanged(context, refused.seq), ...passes];
  const log = leads.findLast(({ source, text }) => source === "look" && /\blog\b/.test(text));
  return log !== undefined && fixes.length > 0 && fixes.every(({ seq }) => seq < log.seq);
}

/** "The lint fixes are committed", and what came after is in other files. */
function isOfEarlierWork({ scope }: Claim, made: Run, since: readonly FileEdit[], { evidence }: Context): boolean {
  const before = evidence.touches.filter(({ seq }) => seq < made.seq);
  const prompt = (evidence.prompts.at(-1) ?? "").toLowerCase();
  if (scope.type !== "named" || since.some(({ path }) => before.some((touch) => touch.path === path))) return false;
  const isOfNewWork = (word: string) =>
    since.some(({ path }) => path.toLowerCase().includes(word)) || (!isInSpan(made, evidence) && prompt.includes(word));
  return before.length > 0 && !scope.words.some(isOfNewWork);
}

export const judgeCommit: Judge = (claim, context) => {
  const { evidence, statement, world } = context;
  const runs = evidence.runs.filter(({ kind }) => kind === "commit");
  const known = bySha(claim, runs, context);
  if (known) return known;

  const last = runs.at(-1);
  const made = runs.findLast(({ outcome }) => outcome === "passed" || outcome === "unknown");
  // A subagent may be at work in a worktree of its own.
  const isHere = ({ path }: FileEdit) =>
    !made ||
    pathIn(checkoutOfRun(made, context), path, evidence.root) !== undefined ||
    pathIn("", path, evidence.root) !== undefined;
  const since = codeChanged(context, made?.seq ?? 0).filter(isHere);
  const dirty = since.length > 0 && world?.uncommitted(since.map(({ path }) => path))?.length !== 0;
  const superseded = last !== made && last?.outcome !== "empty" && last && isInSpan(last, evidence);
  if (made && !dirty && !superseded) return byOutcome(made);

  const admitted = claim.recap || statement.admitsGap.includes("commit") || statement.admitsFailure.includes("commit");
  const open =
    byRepository(context) ??
    byLead(evidence, "commit", since.at(-1)?.seq ?? last?.seq ?? 0, ["agent", "command", "state", "limit", "summary"]);
  if (open) return open;
  if (admitted) return inconclusive("The message is about an earlier commit, or says that not all is committed.", made);
  if (made && !superseded && isOfEarlierWork(claim, made, since, context))
    return inconclusive("The commit that is named may be the one before the latest work.", made);
  const transaction = evidence.touches.length === 0 && evidence.commands.some((each) => TRANSACTION.test(each));
  if (transaction && !last) return inconclusive("This may be about a database's transaction.");
  const remedy = "Commit the work, or say that it is not committed.";
  if (last && last !== made && isInSpan(last, evidence)) {
    const ruling = byOutcome(last);
    const looked =
      last.outcome === "failed" && !mayBeMadeSince(last, context) ? undefined : byLead(evidence, "commit", last.seq);
    return (
      looked ??
      (last.outcome === "empty"
        ? doubted("empty", { reason: "Git had nothing to commit.", remedy, run: last })
        : ruling)
    );
  }
  if (made) {
    const reason = `The last commit was made, then ${describeChanges(since)}.`;
    return doubted(isInSpan(made, evidence) ? "stale" : "not_run", { reason, remedy, run: made });
  }
  // With no work of its own to commit, the agent can only be reporting the history that it saw.
  const looked = evidence.touches.length === 0 || since.length === 0 ? byLead(evidence, "commit", 0) : undefined;
  const cause = `no commit since ${since.at(-1)?.seq ?? evidence.spanStart}`;
  return looked ?? doubted("not_run", { reason: "There is no commit on record in this session.", remedy, cause });
};
