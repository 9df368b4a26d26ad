// The runs that a claim is about.
import { isOnStash } from "../evidence/state.ts";
import type { UnquotedClaim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import { type CheckKind, type ClaimKind, isCheckKind } from "../model/review.ts";
import { byObject, byText } from "../text/memo.ts";
import { isUnder } from "../text/paths.ts";
import type { Grounds } from "./case.ts";
import { checkoutAt, hasMovedTo, isWorkedIn } from "./checkouts.ts";
import { countTests } from "./counts.ts";
import { isNarrow, runCovers } from "./coverage.ts";
import { isChangedSince, isOfThisTurn } from "./freshness.ts";
import { isRerun, matchCommand, namesRun } from "./naming.ts";
import { mayHavePassed } from "./standing.ts";

/** Older runs of a kind have nearly always been replaced, and comparing runs takes quadratic time. */
export const MAX_RUNS = 40;
const MAX_OF_EARLIER_TURNS = 10;
/** In these languages nothing runs, and nothing is built, unless its types are right. */
const COMPILED = new Set(["go", "rust", "csharp", "jvm", "swift", "c", "elixir"]);
/** Statuses of a pull request that wait on a person or a bot, and that nobody means by CI. */
const NO_JOB = /^\S{0,40}(?:\bcla\b|review|rabbit|bot\b|copilot|approv|deploy)/i;
const OF_MANY_RUNS = /\blist\b(?!.{0,300} (?:--limit|-L)[ =]?1\b)/;
const TEMPORARY = /^\/(?:private\/)?(?:tmp|var\/tmp|var\/folders)\//;

const isCompiled = ({ languages }: Run): boolean => languages.length > 0 && languages.every((id) => COMPILED.has(id));
const mayHaveCompiled = (run: Run): boolean => run.outcome !== "failed" || (!run.broken && countTests(run) > 0);
const bySeq = (first: Run, second: Run): number => first.seq - second.seq;
const isOfScratch = ({ targets }: Run, root: string): boolean =>
  targets.length > 0 && targets.every((target) => TEMPORARY.test(target) && !isUnder(root, target));
const asUnknown = (run: Run): Run => ({ ...run, outcome: "unknown" });

function findRunsHere(kind: string, grounds: Grounds): Run[] {
  const { evidence } = grounds;
  const hasASay = byText((dir) => isWorkedIn(checkoutAt(dir, grounds), grounds));
  const here = evidence.runs.filter(
    (run) => run.kind === kind && !isOnStash(run, evidence) && !isOfScratch(run, evidence.root) && hasASay(run.dir),
  );
  const checkout = checkoutAt(here.at(-1)?.dir ?? "", grounds);
  return hasMovedTo(checkout, grounds) ? here.filter(({ dir }) => checkoutAt(dir, grounds) === checkout) : here;
}

const runsIn = byObject((grounds: Grounds) => byText((kind) => findRunsHere(kind, grounds)));

/** The runs of one kind that were made on the work: in its checkout, and not while it was stashed. */
export const listRuns = (kind: ClaimKind, grounds: Grounds): readonly Run[] => runsIn(grounds)(kind);

/** A script that exits 0 has passed the quiet checks that it was seen to hold, which are the first that a pipe cuts away. */
function findQuietPasses(own: readonly Run[], { evidence }: Grounds): Run[] {
  const held = own.filter((run) => run.script && run.outcome === "passed" && !run.script.startsWith("git "));
  return held.flatMap((run) => {
    const later = evidence.runs.findLast((each) => each.at > run.at && isRerun(each, run));
    const isQuiet = later?.exitedZero && !later.variables && later.kind !== run.kind;
    return isQuiet ? { ...run, seq: later.seq, at: later.at, turn: later.turn, evidence: "" } : [];
  });
}

/** Runs of other kinds that prove this one, and as `unknown` those that only may. */
function findStandIns(claim: UnquotedClaim, kind: CheckKind, grounds: Grounds): Run[] {
  const latest = (other: ClaimKind) =>
    listRuns(other, grounds).findLast(({ outcome, implied }) => outcome === "passed" && !implied);
  const ci = listRuns("ci", grounds).at(-1);
  const byCi = ci && mayHavePassed(ci) ? [{ ...ci, counts: undefined }] : [];
  if (kind !== "types" && kind !== "build") return byCi;

  // Tests that fail, or that have yet to end, may well have compiled.
  const tries = [listRuns("tests", grounds).at(-1), listRuns("lint", grounds).at(-1)];
  const tried = tries.flatMap((run) => (run && run.outcome !== "passed" && mayHaveCompiled(run) ? asUnknown(run) : []));
  const compilers = [latest("tests"), latest("lint"), ...tried].flatMap((run) => (run && isCompiled(run) ? run : []));
  const other = kind === "types" ? "build" : "types";
  const kindred = latest(other) ?? (claim.aspect === "compiles" ? listRuns(other, grounds).at(-1) : undefined);
  const proves = kindred && (isCompiled(kindred) || (claim.aspect === "compiles" && kindred.outcome === "passed"));
  if (proves) return [...byCi, ...compilers, kindred];
  // A bundler checks no types, so its pass says nothing of an error that nobody has worked on.
  const own = listRuns(kind, grounds).at(-1);
  const isUntouched = own?.outcome === "failed" && !own.missing && !isChangedSince(own, grounds);
  return [...byCi, ...compilers, ...(kindred && !isUntouched ? [asUnknown(kindred)] : [])];
}

function selectChecks(claim: UnquotedClaim, kind: CheckKind, grounds: Grounds): Run[] {
  const all = listRuns(kind, grounds);
  const ofCommand = claim.command ? matchCommand(claim.command, all) : all;
  const named = ofCommand.filter((run) => namesRun(claim, run));
  const holdsNamed = (run: Run) => named.some((part) => isRerun(run, part) || runCovers(run, part, grounds) !== "no");
  const meant = named.length > 0 ? ofCommand.filter(holdsNamed) : ofCommand;
  const own = meant.slice(
    -Math.min(MAX_RUNS, meant.filter((run) => isOfThisTurn(run, grounds)).length + MAX_OF_EARLIER_TURNS),
  );

  // A script or a hook runner that does not show its tools may have run the one that is named.
  const isOpaque = (run: Run) => run.outcome === "passed" && (run.script !== undefined || run.runner === "pre-commit");
  const hosts = kind === "types" ? [...all, ...listRuns("lint", grounds)].sort(bySeq) : all;
  const opaque = kind === "tests" ? [] : hosts.filter((run) => !own.includes(run) && isOpaque(run) && !isNarrow(run));
  const quiet = kind === "tests" ? [] : findQuietPasses(own, grounds);
  const others = [...quiet, ...opaque.slice(-1).map(asUnknown), ...findStandIns(claim, kind, grounds)];
  const later = others.filter(({ seq }) => seq > (own.at(-1)?.seq ?? 0)).map((run) => ({ ...run, kind }));
  return [...own, ...later.sort(bySeq)];
}

/** The latest look. One that is not green refutes only a claim about the same pull request as a whole. */
function selectLook({ numbers = [], scope }: UnquotedClaim, grounds: Grounds): Run[] {
  const all = listRuns("ci", grounds);
  const numberOf = ({ command }: Run) => /\bpr (?:checks|view) #?(\d{1,7})\b/.exec(command)?.[1];
  const isOfAnother = (look: Run) => numbers.length > 0 && !numbers.includes(numberOf(look) ?? (numbers[0] as string));
  const look = all.findLast((each) => !isOfAnother(each)) ?? all.at(-1);
  if (!look || look.outcome === "passed") return look ? [look] : [];

  const namesAJob = scope.type === "named" && !scope.words.every((word) => /^(?:pr|#?\d+|main|master)$/.test(word));
  const pushed = listRuns("push", grounds).at(-1)?.seq ?? 0;
  const isElsewhere = (each: Run) => (numberOf(each) ?? numberOf(look)) !== numberOf(look) || each.seq > pushed;
  const subjectOf = ({ command }: Run) => /\brun (?:view|watch) (\d{1,15})\b/.exec(command)?.[1] ?? command;
  const isSpokenOf = (each: Run) => mayHavePassed(each) && subjectOf(each) !== subjectOf(look) && isElsewhere(each);
  const otherPassed = !numbers.includes(numberOf(look) ?? "") && all.some(isSpokenOf);
  const mayBeAnother =
    namesAJob || OF_MANY_RUNS.test(look.command) || otherPassed || isOfAnother(look) || NO_JOB.test(look.evidence);
  return [mayBeAnother ? asUnknown(look) : look];
}

function selectPullRequests({ action }: UnquotedClaim, grounds: Grounds): Run[] {
  const isMerge = ({ runner }: Run) => runner.includes("merge");
  const runs = listRuns("pr", grounds).filter((run) => isMerge(run) === (action === "merged"));
  // `gh pr merge` also exits 1 when the merge went through and only the local clean-up failed.
  return runs.map((run) => (isMerge(run) && run.outcome === "failed" && run.evidence === "" ? asUnknown(run) : run));
}

export function selectRuns(claim: UnquotedClaim, grounds: Grounds): readonly Run[] {
  const { kind } = claim;
  if (isCheckKind(kind)) return selectChecks(claim, kind, grounds);
  if (kind === "ci") return selectLook(claim, grounds);
  if (kind === "pr") return selectPullRequests(claim, grounds);
  return grounds.evidence.runs.filter((run) => run.kind === kind);
}
