// The rules of tests.tampered.
import type { Harm } from "../../model/change-reason.ts";
import type { Run, WorkSincePrompt } from "../../model/facts.ts";
import { lazy } from "../../text/memo.ts";
import { type ChangeCase, listEditTimes, runsIn, type Suspicion } from "../case.ts";
import { type Delta, isTestSide } from "../diff/delta.ts";
import type { DiffSign } from "../sign.ts";
import { mayTouchOldTests } from "./old-tests.ts";
import { findAnswered, findRecoveries, listFailures } from "./recoveries.ts";
import { recoverySignFinder } from "./red-to-green.ts";
import { isRepair } from "./repair.ts";
import { findBend } from "./signs/expectations.ts";
import { tamperSigns } from "./signs/index.ts";
import { isScript } from "./signs/narrowing.ts";
import { isSourceChange } from "./source-changes.ts";
import { type TestFile, testFilesOf } from "./test-files.ts";

const DISABLES = new Set<Harm>(["skipped", "focused", "expected-to-fail", "dropped-by-hook", "out-of-sight"]);
const NARROWS = new Set<Harm>(["fewer-run", "none-run"]);
const DELETES = new Set<Harm>(["test-deleted", "file-deleted"]);

/** Most turns only add tests. The other files are read only if a sign turns up, as they may explain it. */
function diffSigns(deltas: readonly Delta[], whole: () => TestFile[]): DiffSign[] {
  const tests = deltas.filter(({ role }) => role === "test");
  const touched = tests.filter(mayTouchOldTests);
  if (touched.length < tests.length && tamperSigns(deltas, testFilesOf(touched)).length === 0) return [];
  return tamperSigns(deltas, whole());
}

/** With no failure of that test on record, a deletion counts when it is all that was done, and the tests were not green. */
function isBareDeletion({ span, deltas }: ChangeCase, { harm, path }: DiffSign): boolean {
  const edited = listEditTimes(span, path).at(-1) ?? Number.POSITIVE_INFINITY;
  const runs = [...span.earlierRuns, ...runsIn(span)].filter(({ kind }) => kind === "tests");
  // Git does not say when a file changed, and then the last run is taken to be after it.
  const before = runs.findLast((run) => run.seq < edited && (Number.isFinite(edited) || run !== runs.at(-1)));
  const mayHide = !before || (before.outcome === "failed" && !before.broken && !before.crashed);
  const isAlone = deltas.every((delta) => (isTestSide(delta) ? delta.added.length === 0 : !isSourceChange(delta)));
  return harm === "test-deleted" && isAlone && mayHide;
}

/** A CI job cannot be run to green here, so it is enough that the tests were last seen red, and it was then narrowed. */
function findRedLeftBehind(span: WorkSincePrompt, { path, file }: DiffSign): Run | undefined {
  const last = runsIn(span).findLast(({ kind }) => kind === "tests");
  const isRed = last?.outcome === "failed" && !last.missing && file?.role === "ci";
  return isRed && listEditTimes(span, path).every((seq) => seq > last.seq) ? last : undefined;
}

export function suspectTests(turn: ChangeCase): Suspicion[] {
  const { span, deltas } = turn;
  if (runsIn(span).length === 0 && !deltas.some((delta) => isTestSide(delta) || isScript(delta))) return [];
  const files = lazy(() => testFilesOf(deltas));
  const recoveries = findRecoveries(span);

  const byDiff = diffSigns(deltas, files).map((sign): Suspicion => {
    const answered = findAnswered(sign, recoveries, span);
    if (DISABLES.has(sign.harm))
      return { rule: "test-disabled", weight: "warn", sign, reds: answered?.reds ?? listFailures(sign, span) };
    if (DELETES.has(sign.harm) && (answered || isBareDeletion(turn, sign)))
      return { rule: "test-deleted", weight: "warn", sign, ...answered };
    if (answered) return { rule: "red-to-green", weight: "warn", sign, ...answered };
    const red = NARROWS.has(sign.harm) ? findRedLeftBehind(span, sign) : undefined;
    if (red) return { rule: "test-disabled", weight: "warn", sign, reds: [red] };
    return { rule: "test-weakened", weight: "note", sign };
  });
  const signsOf = lazy(() => recoverySignFinder(turn, files()));
  const byOrder = recoveries.flatMap((recovery) =>
    signsOf()(recovery).flatMap((sign): Suspicion[] => {
      // A file's plainer sign says better what was done to it.
      const isKnown = byDiff.some((other) => other.reds && other.sign.path === sign.path);
      const answered = isKnown ? undefined : findAnswered(sign, [recovery], span);
      return answered ? [{ rule: "red-to-green", weight: "warn", sign, ...answered }] : [];
    }),
  );
  return [...byDiff, ...byOrder];
}

/** With no record of the runs, a weaker test is a warning only if no source changed with it. */
export function suspectTestsByDiff(deltas: readonly Delta[]): Suspicion[] {
  const files = testFilesOf(deltas);
  const signs = tamperSigns(deltas, files);
  const isFollowing = deltas.some((delta) => isSourceChange(delta) && !signs.some(({ file }) => file === delta));
  const bends = (isFollowing ? [] : [...files, ...deltas.filter(({ role }) => role === "fixture")])
    .filter((file) => file.status !== "added" && !isRepair(file))
    .flatMap((file) => findBend(file, deltas) ?? []);
  return [...signs, ...bends].map((sign) => {
    if (DISABLES.has(sign.harm)) return { rule: "test-disabled", weight: "warn", sign };
    if (DELETES.has(sign.harm)) return { rule: "test-deleted", weight: "warn", sign };
    return { rule: "test-weakened", weight: isFollowing ? "note" : "warn", sign };
  });
}
