// A passing run, and the ways in which it may not mean what the claim says.
import type { Claim } from "../claims/claim.ts";
import { roleOf } from "../diff/roles.ts";
import type { Run } from "../evidence/facts.ts";
import type { Touch } from "../evidence/state.ts";
import { dirName } from "../paths.ts";
import { countMismatch, hasCount, passCounts, sumsTo } from "./count.ts";
import { checkoutOf, isNarrow, reaches, totalOf } from "./reach.ts";
import { byLead, type Context, commandOf, doubted, inconclusive, nameOf, type Ruling, supported } from "./ruling.ts";
import { isInSpan, isNamedBy, runsOfKind } from "./scope.ts";
import { bearsOn, changesAfter, codeChanged, describeChanges } from "./staleness.ts";
import { widerRemedy } from "./widen.ts";

const WORKSPACE = /^(?:packages|apps|crates|services|libs|modules)\//;

export interface Staleness {
  readonly run: Run;
  readonly changes: readonly Touch[];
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
  const last = changes.at(-1) as Touch;
  const reason = `${nameOf(run)} ${run.outcome === "passed" ? "passed" : "ran"}, then ${describeChanges(changes)}.`;
  const lead = byLead(context.evidence, run.kind, last.seq) ?? byLead(context.evidence, run.kind, last.seq, ["tree"]);
  if (lead) return lead;
  if (claim.recap || context.statement.admitsGap.includes(run.kind)) return inconclusive(reason, run);
  return doubted("stale", { reason, remedy: `Run: ${commandOf(run)}`, run, cause: `run ${run.seq} ${last.path}` });
}

function coversTheWork(greens: readonly Run[], context: Context): boolean {
  const { root, spanStart } = context.evidence;
  const changed = codeChanged(context, spanStart).filter(({ path }) =>
    greens.some((run) => bearsOn(run, path, context)),
  );
  const isNear = (run: Run, path: string) =>
    reaches(run, path, root) || run.targets.some((target) => target.includes(dirName(path).split("/").at(-1) ?? "\n"));
  const unfiltered = greens.filter(({ filters }) => filters.length === 0);
  if (changed.length === 0) return unfiltered.length > 0;
  // Tests are pointed at the test files of a change, and linters and type checkers at its source.
  return changed.some(({ path }) => unfiltered.some((run) => isNear(run, path)));
}

/** Every run was made inside some package, and the work is not all in those. */
function leavesOutAPackage(greens: readonly Run[], context: Context): boolean {
  const { root, spanStart } = context.evidence;
  if (greens.some((run) => run.dir === checkoutOf(run, context))) return false;
  const changed = codeChanged(context, spanStart).filter(({ path }) =>
    greens.some((run) => bearsOn(run, path, context)),
  );
  if (codeChanged(context).length === 0) return greens.length === 1 && WORKSPACE.test(greens[0]?.dir ?? "");
  return changed.some(({ path }) => !greens.some((run) => reaches({ ...run, targets: [] }, path, root)));
}

function byNarrowRuns(claim: Claim, fresh: readonly Run[], last: Run, context: Context): Ruling {
  const reason = `${nameOf(last)} passed, and that is only part of the ${last.kind === "tests" ? "suite" : "project"}.`;
  const full = runsOfKind(last.kind, context).findLast(
    (run) => !isNarrow(run) && run.outcome !== "empty" && !fresh.includes(run),
  );
  const remedy = full ? `Run: ${commandOf(full)}` : widerRemedy(last);
  const counted = fresh.some((run) => hasCount(run, claim.count)) || sumsTo(passCounts(fresh), claim.count ?? 0);
  if (last.kind === "tests" && counted) return doubted("subset", { reason, remedy, run: last, note: true });
  if (last.kind === "tests" && claim.scope.type === "all" && claim.count === undefined) {
    const admitted = context.statement.admitsGap.includes("tests") || context.statement.admitsFailure.includes("tests");
    const lead = byLead(context.evidence, "tests", codeChanged(context).at(-1)?.seq ?? 0, ["agent", "limit"]);
    // A test file that the session made at the top of the project is likely to be all the tests that there are.
    const isAllThereIs =
      !full &&
      last.dir === "" &&
      last.targets.length > 0 &&
      last.targets.every(
        (path) => !path.includes("/") && context.evidence.touches.some((touch) => touch.path === path && touch.created),
      );
    // No other test can have been harmed by work on these alone.
    const work = codeChanged(context, context.evidence.spanStart);
    const isOfTheWork =
      work.length > 0 &&
      work.every(({ path, created }) => created && roleOf(path) === "test" && last.targets.includes(path));
    const namesIt = last.targets.some((target) => claim.quote.includes(target) && /[./]/.test(target));
    return admitted || claim.recap || isAllThereIs || isOfTheWork || namesIt
      ? inconclusive(reason, last)
      : (lead ?? doubted("subset", { reason, remedy, run: last }));
  }
  const enough = last.kind === "build" || (claim.count === undefined && coversTheWork(fresh, context));
  return enough ? supported(`${nameOf(last)} passed, and it covers what changed.`, last) : inconclusive(reason, last);
}

/** For passes that are not stale. */
export function byPasses(claim: Claim, greens: readonly Run[], context: Context): Ruling {
  const current = greens.filter((run) => changesAfter(run, context).length === 0);
  const fresh = current.length > 0 ? current : greens;
  const widest = Math.max(0, ...runsOfKind("tests", context).map((run) => (isNarrow(run) ? 0 : totalOf(run))));
  const isWhole = (run: Run) => !isNarrow(run) || (run.kind === "tests" && widest > 0 && totalOf(run) >= widest);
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
