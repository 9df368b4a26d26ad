// A passing run, and the ways in which it may not mean what the claim says.

import { roleOf } from "../changes/diff/roles.ts";
import type { FileEdit } from "../evidence/state.ts";
import type { Claim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import { countMismatch } from "./count.ts";
import { admitsLaterChange, admitsUnrun } from "./disclosures.ts";
import { byNarrowRuns } from "./narrow.ts";
import { checkoutOfRun, countTests, isNarrow, reaches } from "./reach.ts";
import { byLead, type Context, commandOf, doubted, inconclusive, nameOf, type Ruling, supported } from "./ruling.ts";
import { isInSpan, isNamedBy, runsOfKind } from "./scope.ts";
import { bearsOn, changesAfter, codeChanged, describeChanges, isCurrent } from "./staleness.ts";

const WORKSPACE = /^(?:packages|apps|crates|services|libs|modules)\//;

export interface Staleness {
  readonly run: Run;
  readonly changes: readonly FileEdit[];
}

/** The latest pass that is followed by changes which no later pass has seen. */
export function stalenessOf(claim: Claim, greens: readonly Run[], context: Context): Staleness | undefined {
  const { evidence } = context;
  const recent = greens.filter((run) => isInSpan(run, evidence));
  for (const run of (recent.length > 0 ? recent : greens.slice(-1)).reverse()) {
    const changes = changesAfter(run, context).filter(({ seq, path }) => {
      const seenLater = greens.some((other) => other.seq > seq && (bearsOn(other, path, context) || isNarrow(other)));
      // A test of another suite, which has since been run by name.
      const isAnothers =
        roleOf(path) === "test" &&
        runsOfKind("tests", context).some(
          (other) =>
            other.seq > seq &&
            other.outcome === "passed" &&
            other.runner !== run.runner &&
            other.targets.includes(path),
        );
      const aside =
        claim.scope.type === "named" && path !== "" && !reaches({ ...run, targets: [] }, path, evidence.root);
      return !seenLater && !aside && !isAnothers;
    });
    if (changes.length > 0) return { run, changes };
  }
  return undefined;
}

export function byStaleness(claim: Claim, { run, changes }: Staleness, context: Context): Ruling {
  const last = changes.at(-1) as FileEdit;
  const reason = `${nameOf(run)} ${run.outcome === "passed" ? "passed" : "ran"}, then ${describeChanges(changes)}.`;
  const lead = byLead(context.evidence, run.kind, last.seq) ?? byLead(context.evidence, run.kind, last.seq, ["tree"]);
  if (lead) return lead;
  if (claim.recap || admitsUnrun(claim, run.kind, context) || admitsLaterChange(context))
    return inconclusive(reason, run);
  // A run of the whole package that changed need not name the tests that the claim does.
  const isRerun = (other: Run) =>
    other.outcome === "passed" &&
    other.filters.length === 0 &&
    other.seq > last.seq &&
    other.runner === run.runner &&
    other.targets.some((target) => last.path.includes(`/${target}/`)) &&
    isCurrent(other, context);
  const rerun = claim.scope.type === "named" ? runsOfKind(run.kind, context).findLast(isRerun) : undefined;
  if (rerun) return inconclusive(`${nameOf(rerun)} has passed since the last change, and may hold them.`, rerun);
  return doubted("stale", { reason, remedy: `Run: ${commandOf(run)}`, run, cause: `run ${run.seq} ${last.path}` });
}

/** Every run was made inside some package, and the work is not all in those. */
function leavesOutAPackage(greens: readonly Run[], context: Context): boolean {
  const { root, spanStart } = context.evidence;
  if (greens.some((run) => run.dir === checkoutOfRun(run, context))) return false;
  const changed = codeChanged(context, spanStart).filter(({ path }) =>
    greens.some((run) => bearsOn(run, path, context)),
  );
  if (codeChanged(context).length === 0) return greens.length === 1 && WORKSPACE.test(greens[0]?.dir ?? "");
  return changed.some(({ path }) => !greens.some((run) => reaches({ ...run, targets: [] }, path, root)));
}

/** For passes that are not stale. */
export function byPasses(claim: Claim, greens: readonly Run[], context: Context): Ruling {
  const current = greens.filter((run) => isCurrent(run, context));
  const fresh = current.length > 0 ? current : greens;
  const widest = Math.max(0, ...runsOfKind("tests", context).map((run) => (isNarrow(run) ? 0 : countTests(run))));
  const isWhole = (run: Run) => !isNarrow(run) || (run.kind === "tests" && widest > 0 && countTests(run) >= widest);
  const last = fresh.findLast((run) => isNamedBy(claim, run)) ?? fresh.findLast(isWhole) ?? (fresh.at(-1) as Run);
  const mismatch = last.kind === "tests" ? countMismatch(claim, greens, context) : undefined;
  if (mismatch) return byLead(context.evidence, "tests", last.seq - 1, ["agent", "command"]) ?? mismatch;
  const elsewhere =
    last.kind === "tests" &&
    claim.scope.type === "all" &&
    claim.count === undefined &&
    leavesOutAPackage(greens, context);
  const asNamed = claim.scope.type === "named" || (claim.command !== undefined && last.command.endsWith(claim.command));
  return asNamed || (isWhole(last) && !elsewhere)
    ? supported(`${nameOf(last)} passed.`, last)
    : byNarrowRuns(claim, fresh, last, context);
}
