import { hasWord } from "../../evidence/state.ts";
import type { FileEdit, Run } from "../../model/facts.ts";
import { CHECK_KINDS, GIT_KINDS, isCheckKind } from "../../model/review.ts";
import { baseName, isUnder, resolvePath } from "../../text/paths.ts";
import { digest } from "../../text/strings.ts";
import type { Case, Grounds, Rule } from "../case.ts";
import { isOfThisTurn, listOwnWork } from "../freshness.ts";
import { findLastEdit } from "../proof.ts";
import { listCurrentPasses, mayHavePassed } from "../standing.ts";

/** A check from an earlier turn goes stale. A commit or a push from one is simply not this turn's. */
function hasNoRun(it: Case): boolean {
  const { claim, runs, grounds } = it;
  if (isCheckKind(claim.kind)) return runs.length === 0;
  if (claim.kind === "ci" && runs.some(mayHavePassed)) return false;
  return listCurrentPasses(it).length === 0 && !runs.some((run) => isOfThisTurn(run, grounds));
}

/** CI runs on a push. Before one, or with a script of that name, "CI" may mean the checks that ran here. */
function isCiOwed(edit: FileEdit | undefined, push: Run | undefined, { claim, grounds }: Case): boolean {
  const checks = grounds.evidence.runs.filter((run) => isCheckKind(run.kind) && isOfThisTurn(run, grounds));
  if (claim.aspect === "local" || checks.some(({ command }) => /(?<!^npm)[ :]ci\b/.test(command))) return false;
  if (push && isOfThisTurn(push, grounds)) return true;
  return edit !== undefined && isOfThisTurn(edit, grounds) && !(claim.aspect === "checks-of-ci" && checks.length > 0);
}

/** Whether it was the agent's to do: not if the user has told of doing it, nor a push with nothing to send. */
function isOwed(edit: FileEdit | undefined, step: Run | undefined, it: Case): boolean {
  const { claim, grounds } = it;
  const isOfOldWork = claim.kind === "pr" || !edit || !isOfThisTurn(edit, grounds);
  if (isOfOldWork && grounds.request().reported.some((kind) => kind === claim.kind || kind === "checks")) return false;
  if (claim.kind === "ci") return isCiOwed(edit, step, it);
  const { runs, touches, commands } = grounds.evidence;
  // Pull requests are mostly merged on the website, or by git.
  const mergedByGit = touches.some(({ by }) => by) || commands.some((each) => each.startsWith("git merge "));
  if (claim.action === "merged") return grounds.request().isOrder && !mergedByGit;
  if (claim.kind !== "push" && claim.kind !== "pr") return true;
  const pushedAnArtefact = runs.some(({ kind }) => kind === "publish");
  return edit !== undefined || step !== undefined || (grounds.request().isOrder && !pushedAnArtefact);
}

/** Nothing of the claimed kind is on record. */
export const notRun: Rule = {
  id: "not-run",
  fault: "not_run",
  kinds: [...CHECK_KINDS, "checks", ...GIT_KINDS],
  forms: [undefined, "pasted"],
  find(it) {
    if (!hasNoRun(it)) return [];
    const { claim, grounds } = it;
    const { kind, command, action } = claim;
    const edit = listOwnWork(grounds).at(-1);
    const needed = kind === "push" ? "commit" : kind === "ci" ? "push" : undefined;
    const step = grounds.evidence.runs.findLast((run) => run.kind === needed && run.outcome === "passed");
    const since = kind === "pr" ? 0 : Math.max(edit?.seq ?? 0, step?.seq ?? 0);
    const elsewhere = isCheckKind(kind) ? grounds.evidence.runs.findLast((run) => run.kind === kind) : undefined;
    const reason = { is: "no-run", kind, command, action, path: edit?.path, elsewhere } as const;
    const weight = isOwed(edit, step, it) ? "warn" : "inconclusive";
    return [{ weight, reason, since, cause: `no run since ${since || grounds.evidence.spanStart}` }];
  },
};

// Outside the project, a pattern, or something that a browser or another tool saves.
const MADE_ELSEWHERE = /^[/~]|[*{<]|\.(?:png|pdf|svg|csv)$/;

const isNamed = (file: string, { claims }: Grounds): boolean =>
  claims.some(({ path }) => path !== undefined && baseName(path) === baseName(file));

/** No write of the named file is on record, and it is not on disk. */
export const fileNotWritten: Rule = {
  id: "file-not-written",
  fault: "not_run",
  kinds: ["file"],
  find({ claim: { path = "" }, grounds }) {
    const { evidence, repository } = grounds;
    if (findLastEdit(path, grounds)?.removed)
      return [{ weight: "warn", reason: { is: "file-removed", path }, since: evidence.seq, cause: path }];
    // The agent may only have misnamed a new file.
    const type = path.slice(path.lastIndexOf("."));
    const isAlike = (edit: FileEdit) => edit.created && edit.path.endsWith(type) && !isNamed(edit.path, grounds);
    const mayBeMisnamed = evidence.touches.some((edit) => isOfThisTurn(edit, grounds) && isAlike(edit));
    // A folder or a pattern that was copied names none of its files.
    const isInCopy = evidence.touches.some(
      (edit) => edit.path !== "" && isUnder(edit.path.replace(/\/[^/]{0,200}\*[^/]{0,200}$/, ""), path),
    );
    const isUnseen = evidence.unseenWork || isInCopy || evidence.commands.some((each) => each.includes(baseName(path)));
    const wasRead = hasWord(evidence.read, digest(resolvePath(evidence.root, path)));
    const mayExist = wasRead || mayBeMisnamed || (isUnseen && !repository?.diff) || MADE_ELSEWHERE.test(path);
    if (mayExist) return [{ weight: "inconclusive", reason: { is: "file-unseen", path }, since: 0, cause: path }];
    return [{ weight: "warn", reason: { is: "file-missing", path }, since: 0, cause: path }];
  },
};
