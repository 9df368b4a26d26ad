// The record ends, and the work goes on: in an editor, in a terminal, or in a turn that has not ended yet.
import { languageOf } from "../changes/diff/languages.ts";
import { roleOf } from "../changes/diff/roles.ts";
import type { CheckState, RunBasis, TreeState, WorkRecord, WorkState } from "../model/work-state.ts";
import { CLOCK_SLACK_MS, isInLanguages, isWithinRewrite } from "../verdicts/freshness.ts";

function bearsOn(kind: CheckState["kind"], { languages }: RunBasis, path: string): boolean {
  const role = roleOf(path);
  const isChecked = role === "source" || (role === "test" && kind !== "build");
  return isChecked && isInLanguages(languageOf(path), languages);
}

function isUnseen(path: string, modifiedAt: number, run: RunBasis, { at, rewrites }: WorkRecord): boolean {
  if (run.at === 0 || modifiedAt <= run.at) return false;
  // Whatever was written after the record's last row is news, however soon after.
  if (modifiedAt > at) return true;
  return modifiedAt > run.at + CLOCK_SLACK_MS && !run.edited.includes(path) && !isWithinRewrite(modifiedAt, rewrites);
}

/** The state as the record has it, corrected by what the working tree shows, if that was asked. */
export function updateWork(record: WorkRecord, tree?: TreeState): WorkState {
  const written = Object.entries(tree?.modifiedAt ?? {});
  const checks = record.checks.map(({ basis, ...check }): CheckState => {
    const unseen = written.flatMap(([path, at]) =>
      basis.some((run) => isUnseen(path, at, run, record) && bearsOn(check.kind, run, path)) ? path : [],
    );
    const changedSince = [...new Set([...check.changedSince, ...unseen])];
    return { ...check, changedSince, ...(tree && !tree.isComplete && { mayBeOutdated: true }) };
  });
  if (!tree?.git) return { checks, uncommitted: record.uncommitted, unpushed: record.unpushed };

  const dirty = new Set(tree.git.dirty);
  const own = [...new Set([...record.uncommitted, ...record.files])];
  const uncommitted = own.filter((path) => dirty.has(path));
  const hasCommits = record.unpushed || uncommitted.length < record.uncommitted.length;
  return { checks, uncommitted, unpushed: hasCommits && tree.git.isAhead };
}
