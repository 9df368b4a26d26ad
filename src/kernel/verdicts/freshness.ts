// A run speaks for the code that it ran on.
import { changesBehaviour } from "../changes/diff/behaviour.ts";
import { languageOf } from "../changes/diff/languages.ts";
import { roleOf } from "../changes/diff/roles.ts";
import { joinEdits } from "../evidence/edit-measure.ts";
import type { FileEdit, Run } from "../model/facts.ts";
import type { ChangedFiles } from "../model/reason.ts";
import { isCheckKind } from "../model/review.ts";
import { byObject } from "../text/memo.ts";
import { isAbsolute, isUnder } from "../text/paths.ts";
import { anyOf } from "../text/patterns.ts";
import type { Grounds } from "./case.ts";
import { checkoutAt, pathIn } from "./checkouts.ts";
import { isNarrow, runReaches } from "./coverage.ts";

// A run of no known language is not about prose or helper scripts.
const NOT_PROGRAMS = new Set(["markdown", "shell"]);
const BESIDE_THE_CODE = anyOf(
  /^(?:scripts?|examples?|docs?|website|demos?|bench(?:marks?)?|data-raw|vignettes)\//,
  /^(?:\.[\w-]{1,40}|notebooks|fuzz|playground)\//,
  /\.d\.[cm]?ts$|\.stories\.\w{2,3}$|(?:^|\/)seeds?\.\w{2,3}$/,
  /(?:^|\/)config\/(?:environments\/)?(?:prod|production|dev|development|staging)\.(?:rb|exs)$/,
);
// File times are coarse on some disks, and a row is stamped a little after its command ends.
export const CLOCK_SLACK_MS = 2000;

type Moment = Pick<Run, "seq" | "at">;

export const isWithinRewrite = (at: number, rewrites: readonly { from: number; to: number }[]): boolean =>
  rewrites.some(({ from, to }) => at >= from - CLOCK_SLACK_MS && at <= to + CLOCK_SLACK_MS);

/** Whether a run of these languages, or with none of any, reads a file of this one. */
export function isInLanguages(language: string | undefined, languages: readonly string[]): boolean {
  if (!language) return false;
  return languages.length > 0 ? languages.includes(language) : !NOT_PROGRAMS.has(language);
}

/** The agent's own changes to code, since a point in the session. */
export const listOwnWork = ({ evidence }: Grounds, since = 0): FileEdit[] =>
  evidence.touches.filter(({ seq, behaviour, by, isCode }) => seq > since && behaviour && !by && isCode);

export const isChangedSince = ({ seq }: Run, { evidence }: Grounds): boolean =>
  evidence.touches.some((edit) => edit.seq > seq);

/** This turn's changes that can change the result of one of these runs. */
export const listWorkFor = (runs: readonly Run[], grounds: Grounds): FileEdit[] =>
  listOwnWork(grounds, grounds.evidence.spanStart).filter((edit) => runs.some((run) => exercises(run, edit, grounds)));

export const isTestCode = ({ path, inTests }: FileEdit): boolean => inTests === true || roleOf(path) === "test";

export const isOfThisTurn = ({ seq }: { seq: number }, { evidence }: Grounds): boolean => seq > evidence.spanStart;

/** What one file's edits come to, or nothing if they cancel out. */
function sumEdits(edits: readonly FileEdit[]): FileEdit | undefined {
  const real = edits.filter(({ behaviour }) => behaviour);
  const cancels = edits.reduce((sum, { shift }) => sum + (shift ?? Number.NaN), 0) === 0;
  const last = cancels ? undefined : real.at(-1);
  return last && real.length > 1 ? joinEdits(real, last) : last;
}

/** Changes that the transcript does not show, going by the files' own times. */
function findUnrecorded(run: Moment, { evidence, repository }: Grounds): FileEdit[] {
  const { changes = [], modifiedAt = {} } = repository?.diff ?? {};
  return changes.flatMap((change) => {
    const { path } = change;
    const at = modifiedAt[path] ?? 0;
    if (run.at === 0 || at <= run.at + CLOCK_SLACK_MS || !changesBehaviour(change)) return [];
    const isExplained =
      evidence.touches.some((edit) => edit.path === path && edit.seq > run.seq) ||
      isWithinRewrite(at, evidence.rewrites);
    return isExplained ? [] : { seq: evidence.seq, path, behaviour: true, isCode: true, created: false, size: 1 };
  });
}

function findNetChange(run: Moment, grounds: Grounds): FileEdit[] {
  const since = grounds.evidence.touches.filter(({ seq }) => seq > run.seq);
  const removals = since.filter(({ removed }) => removed);
  const isGone = ({ created, path, seq }: FileEdit) =>
    created && removals.some((removal) => removal.seq >= seq && isUnder(removal.path, path));
  const byPath = new Map<string, FileEdit[]>();
  for (const edit of since) if (!isGone(edit) && !byPath.get(edit.path)?.push(edit)) byPath.set(edit.path, [edit]);
  const net = [...byPath.values()].flatMap((edits) => sumEdits(edits) ?? []);
  return [...net.sort((first, second) => first.seq - second.seq), ...findUnrecorded(run, grounds)];
}

const netChangesIn = byObject((grounds: Grounds) => byObject((run: Moment) => findNetChange(run, grounds)));

/** The files that now behave otherwise than at the run, one entry each, in the order of their last edits. */
export const netChangeSince = (run: Moment, grounds: Grounds): readonly FileEdit[] => netChangesIn(grounds)(run);

/** Whether this change can change a check's result. */
export function exercises(run: Run, { path, inTests }: FileEdit, grounds: Grounds): boolean {
  if (path === "") return true;
  const { evidence } = grounds;
  const inner = pathIn(checkoutAt(run.dir, grounds), path, evidence.root);
  if (!inner || !isInLanguages(languageOf(inner), run.languages)) return false;

  const role = inTests ? "test" : roleOf(inner);
  if (role === "test" && run.kind !== "tests") return run.kind !== "build";
  if (role === "test") return !isNarrow(run) || runReaches(run, path, grounds) !== "no";
  if (role !== "source") return false;
  // A helper script or an example is no part of what is tested, unless the work was on it before the run.
  const wasWorkedOn = () => evidence.touches.some((edit) => edit.path === path && edit.seq < run.seq);
  return run.kind !== "tests" || !BESIDE_THE_CODE.test(inner) || wasWorkedOn();
}

function findUncommitted(commit: Run, grounds: Grounds): FileEdit[] {
  const { evidence, repository } = grounds;
  const places = [checkoutAt(commit.dir, grounds), ""];
  const isHere = (path: string) => places.some((place) => pathIn(place, path, evidence.root) !== undefined);
  const own = netChangeSince(commit, grounds).filter(
    ({ path, isCode, by }) => isCode && !by && languageOf(path) && isHere(path),
  );
  return own.length > 0 && repository?.uncommitted(own.map(({ path }) => path))?.length === 0 ? [] : own;
}

/** The changes of files that a run has not seen, checked or sent. */
export function findUnseenChanges(run: Run, grounds: Grounds): FileEdit[] {
  if (isCheckKind(run.kind)) return netChangeSince(run, grounds).filter((edit) => exercises(run, edit, grounds));
  if (run.kind === "commit") return findUncommitted(run, grounds);
  // What is edited straight after a push is the next piece of work. A later turn's claim is about that turn's.
  return run.kind === "push" && !isOfThisTurn(run, grounds) ? findUncommitted(run, grounds) : [];
}

/** The commit that a push left behind, or the push that a look at CI has not seen. */
export function findLaterStep(run: Run, { evidence }: Grounds): Run | undefined {
  const isSameRepository = ({ dir }: Run) => isAbsolute(dir) === isAbsolute(run.dir);
  const latest = (kind: Run["kind"]) =>
    evidence.runs.findLast(
      (other) => other.kind === kind && other.seq > run.seq && other.outcome === "passed" && isSameRepository(other),
    );
  if (run.kind === "push") return latest("commit");
  const hasNewWork = () => latest("commit") !== undefined || evidence.touches.some(({ seq }) => seq > run.seq);
  return run.kind === "ci" && hasNewWork() ? latest("push") : undefined;
}

export const isCurrent = (run: Run, grounds: Grounds): boolean =>
  findUnseenChanges(run, grounds).length === 0 && !findLaterStep(run, grounds);

export function summariseChanges(edits: readonly FileEdit[]): ChangedFiles | undefined {
  const last = edits.at(-1);
  return last && { last: last.path, others: edits.length - 1, by: last.by };
}
