import type { DiffEntry, Run, WorkSincePrompt } from "../../model/facts.ts";
import { type ChangeCase, editsIn } from "../case.ts";
import { changesBehaviour } from "../diff/behaviour.ts";
import { codeIn, type Delta, deltaMentions, deltasOf, isPlainData, isTestSide } from "../diff/delta.ts";
import type { TestFile } from "./test-files.ts";

export const isEffective = (delta: Delta): boolean =>
  delta.role !== "docs" &&
  (isPlainData(delta) || delta.changes.some(changesBehaviour)) &&
  (delta.changes.length === 1 || delta.opaque || delta.added.length + delta.removed.length > 0);

const loadsSetup = (delta: Delta): boolean => delta.role === "config" && deltaMentions(delta, /setupFiles|globalSetup/);
export const isSource = (delta: Delta): boolean =>
  !isTestSide(delta) && delta.role !== "ci" && !loadsSetup(delta) && isEffective(delta);
export const touches = ({ change }: DiffEntry, { path, oldPath }: Delta): boolean =>
  change.path === path || change.path === oldPath;

/** When each lasting change outside the tests was made. One that only git saw may be as late as just before the pass. */
export const sourceChanges = ({ span, deltas }: ChangeCase, green: Run): { seq: number; isCode: boolean }[] =>
  deltas.filter(isSource).flatMap((delta) => {
    const own = editsIn(span).filter((edit) => touches(edit, delta));
    const times = own.filter(({ change }) => deltasOf([change]).some(isSource)).map(({ seq }) => seq);
    return (times.length > 0 ? times : [green.seq])
      .filter((seq) => seq <= green.seq)
      .map((seq) => ({ seq, isCode: delta.role === "source" }));
  });

/** The files changed between two points. Git's account stands in for edits that the transcript shows badly or not at all. */
export function changedBetween({ span, deltas }: ChangeCase, from: number, to: number): Delta[] {
  const isInside = ({ seq }: DiffEntry): boolean => seq > from && seq < to;
  return deltas.filter(isEffective).flatMap((delta) => {
    const own = editsIn(span).filter((edit) => touches(edit, delta));
    if (own.every(isInside)) return [delta];
    return deltasOf(own.filter(isInside).map(({ change }) => change)).filter(
      (part) => part.role === delta.role && isEffective(part),
    );
  });
}

/** The change to this file only touches tests that were written since the user's prompt. */
export function isOwnWork(file: Delta, span: WorkSincePrompt, whole: readonly TestFile[], red: Run): boolean {
  const net = whole.find(({ path }) => path === file.path);
  const earlier = editsIn(span).filter((edit) => edit.seq < red.seq && touches(edit, file));
  if (earlier.some(({ change }) => change.status === "added")) return true;
  if (!net || earlier.length === 0) return false;
  if (net.status === "added" || net.opaque) return true;
  const oldLines = new Set(codeIn(net.removed).map(({ text }) => text.trim()));
  return (
    !codeIn(file.removed).some(({ text }) => oldLines.has(text.trim())) &&
    net.gained.length + net.gainedTests.length > 0
  );
}

export function failedOnlyInNewTests(reds: readonly Run[], whole: readonly TestFile[]): boolean {
  const isNew = (name: string) =>
    whole.some(
      ({ gainedTests, status, path }) =>
        (status === "added" && name.includes(path)) || gainedTests.some((test) => name.endsWith(test.name)),
    );
  return (
    whole.every(({ lostTests, opaque }) => lostTests.length === 0 && !opaque) &&
    reds.every(({ failing }) => failing?.length && failing.every(isNew))
  );
}
