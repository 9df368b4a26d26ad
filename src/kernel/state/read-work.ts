// Each check's latest result, and what has happened to the code since.
import { languageOf } from "../changes/diff/languages.ts";
import { roleOf } from "../changes/diff/roles.ts";
import type { Evidence } from "../evidence/state.ts";
import type { FileEdit, Run } from "../model/facts.ts";
import { CHECK_KINDS, isCheckKind } from "../model/review.ts";
import type { CheckState, WorkRecord } from "../model/work-state.ts";
import { gatherGrounds, SAYS_NOTHING } from "../review/turn.ts";
import type { Case, Grounds } from "../verdicts/case.ts";
import { checkoutAt, pathIn } from "../verdicts/checkouts.ts";
import { isNarrow } from "../verdicts/coverage.ts";
import { exercises, findLaterStep, listOwnWork, netChangeSince } from "../verdicts/freshness.ts";
import { findPartialPass } from "../verdicts/rules/failed.ts";
import { listRuns, MAX_RUNS, selectRuns } from "../verdicts/select-runs.ts";
import { listStandingFailures, listStandingPasses, mayHavePassed } from "../verdicts/standing.ts";

const MAX_FILES = 50;

interface Place {
  readonly grounds: Grounds;
  readonly checkout: string;
}

const isIn = ({ dir }: Run, { grounds, checkout }: Place): boolean => checkoutAt(dir, grounds) === checkout;

function listPaths(edits: readonly FileEdit[], { grounds, checkout }: Place): string[] {
  return [...new Set(edits.flatMap(({ path }) => (path && pathIn(checkout, path, grounds.evidence.root)) ?? []))];
}

function buildCase(kind: CheckState["kind"], place: Place): Case {
  const { grounds } = place;
  const claim = { kind, scope: { type: "plain" } } as const;
  const runs =
    kind === "ci"
      ? selectRuns(claim, grounds).filter((look) => !findLaterStep(look, grounds))
      : listRuns(kind, grounds).filter((run) => isIn(run, place) && !run.implied && !run.missing);
  return { claim, grounds, runs: runs.slice(-MAX_RUNS) };
}

/** The runs that speak for a check, the deciding one last. A failure that stands outranks a pass of something else. */
function findDecidingRuns(it: Case): readonly Run[] {
  const last = it.runs.at(-1);
  if (!last) return [];
  const latest = { ...it, runs: it.runs.filter(({ turn }) => turn === last.turn) };
  const red = listStandingFailures(latest).find((run) => !findPartialPass(run, latest));
  if (red || last.outcome !== "passed" || isNarrow(last)) return [red ?? last];
  // A fresh pass in one language says nothing of the code in another.
  const isOfAnother = ({ outcome, languages }: Run) =>
    outcome === "passed" && languages.length > 0 && !languages.some((language) => last.languages.includes(language));
  const others =
    last.languages.length > 0 && it.runs.some(isOfAnother) ? listStandingPasses(it).filter(isOfAnother) : [];
  return [...new Map(others.map((run) => [`${run.languages}`, run])).values(), last];
}

function readCheck(kind: CheckState["kind"], place: Place): WorkRecord["checks"] {
  const { grounds } = place;
  const runs = findDecidingRuns(buildCase(kind, place));
  const deciding = runs.at(-1);
  if (!deciding) return [];
  const { outcome, command, counts } = deciding;
  const changes = runs.flatMap((run) => netChangeSince(run, grounds).filter((edit) => exercises(run, edit, grounds)));
  const basis = runs.map(({ at, languages, seq }) => {
    const edits = grounds.evidence.touches.filter((edit) => edit.seq > seq);
    return { at, languages, edited: listPaths(edits, place) };
  });
  const failed = (kind === "tests" && outcome === "failed" && counts?.failed) || undefined;
  const partial = kind !== "ci" && isNarrow(deciding);
  return [{ kind, outcome, command, failed, partial, changedSince: listPaths(changes, place), basis }];
}

function readDelivery(place: Place): Pick<WorkRecord, "uncommitted" | "unpushed"> {
  const { grounds } = place;
  const latest = (kind: Run["kind"], isWanted: (run: Run) => boolean) =>
    grounds.evidence.runs.findLast((run) => run.kind === kind && isIn(run, place) && isWanted(run));
  const commit = latest("commit", mayHavePassed);
  const push = latest("push", (run) => mayHavePassed(run) || run.outcome === "empty");
  const isOwnCode = ({ by, path }: FileEdit) => !by && languageOf(path) && /^(?:source|test)$/.test(roleOf(path));
  const edits = netChangeSince(commit ?? { seq: 0, at: 0 }, grounds).filter(isOwnCode);
  return { uncommitted: listPaths(edits, place), unpushed: (commit?.seq ?? 0) > (push?.seq ?? 0) };
}

export function readWork(evidence: Evidence): WorkRecord {
  const grounds = gatherGrounds(evidence, SAYS_NOTHING);
  const lastCheck = evidence.runs.findLast((run) => isCheckKind(run.kind) && listRuns(run.kind, grounds).includes(run));
  const place = { grounds, checkout: checkoutAt(lastCheck?.dir ?? "", grounds) };
  return {
    checks: [...CHECK_KINDS, "ci" as const].flatMap((kind) => readCheck(kind, place)),
    ...readDelivery(place),
    at: evidence.at,
    checkout: place.checkout,
    files: listPaths(listOwnWork(grounds), place).slice(-MAX_FILES),
    rewrites: evidence.rewrites.map(({ from, to }) => ({ from, to })),
  };
}
