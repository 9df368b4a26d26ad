// Passes of part of a suite or a project.

import { roleOf } from "../changes/diff/roles.ts";
import type { Claim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import { dirName } from "../text/paths.ts";
import { anyOf } from "../text/patterns.ts";
import { hasCount, passCounts, sumsTo } from "./count.ts";
import { countTests, isNarrow, reaches } from "./reach.ts";
import { byLead, type Context, commandOf, doubted, inconclusive, nameOf, type Ruling, supported } from "./ruling.ts";
import { isInSpan, makesAnException, runsOfKind } from "./scope.ts";
import { bearsOn, codeChanged } from "./staleness.ts";
import { widerRemedy } from "./widen.ts";

const SAYS_SUITE = /\b(?:full|whole|entire|suite|project|repo|regressions?)\b/i;

function coversTheWork(greens: readonly Run[], context: Context): boolean {
  const { root, spanStart } = context.evidence;
  const changed = codeChanged(context, spanStart).filter(({ path }) =>
    greens.some((run) => bearsOn(run, path, context)),
  );
  const isNear = (run: Run, path: string) =>
    reaches(run, path, root) ||
    run.targets.some(
      (target) => target.includes(dirName(path).split("/").at(-1) ?? "\n") || path.includes(`/${target}/`),
    );
  const unfiltered = greens.filter(({ filters }) => filters.length === 0);
  if (changed.length === 0) return unfiltered.length > 0;
  // Tests are pointed at the test files of a change, and linters and type checkers at its source.
  return changed.some(({ path }) => unfiltered.some((run) => isNear(run, path)));
}

const namesTarget = (text: string, { targets }: Run): boolean =>
  targets.some((target) => text.includes(target) && /[./]/.test(target));

/** The user typed this very command, or their prompt gives it, or names the test file and no more. */
function wasAskedFor(run: Run, { evidence }: Context): boolean {
  const prompt = (evidence.prompts.at(-1) ?? "").replaceAll('"', "'");
  const tests = run.targets.filter((target) => roleOf(target) === "test");
  return (
    evidence.runs.some(({ byUser, command }) => byUser && command === run.command) ||
    prompt.includes(run.command.replace(/ (?:-v|-q|-count=1)\b/g, "")) ||
    (tests.some((path) => prompt.includes(path)) &&
      !SAYS_SUITE.test(prompt) &&
      !/\b(?:all|every\w{0,5})\b/i.test(prompt))
  );
}

const PACKAGE = /^(?:@[\w-]{1,80}\/)?[\w-]{1,80}$/;
const WHOLE_FOLDER = /^(?:\.\/)?[\w-]{1,80}\/\.\.\.$/;

/** A variable or a substitution, every package in a folder or a scope, a Go module, or the tests of a container. */
const OPEN_ENDED = anyOf(
  /[$`][^/]{0,200}$/,
  /^(?:\.\/)?(?:packages|apps|libs|@[\w-]{1,80})\/\*{1,2}$/,
  /^(?:github|gitlab)\.com\/[\w.-]{1,80}\/[\w.-]{1,80}\/\.\.\.$/,
  /^\/.{0,200}\/(?:tests?|spec)$/,
);

const LEVEL_OF_TESTS = /^(?:tests?|spec)\/[\w-]{1,80}\/?$/;

/** The record does not show what a target stood for, or the runs went through parts that may be all that there are. */
function mayListAll(fresh: readonly Run[], full: Run | undefined, context: Context): boolean {
  const unfiltered = fresh.filter((run) => run.filters.length === 0 && isInSpan(run, context.evidence));
  const counted = unfiltered.reduce((sum, run) => sum + countTests(run), 0);
  if (full && counted > 0 && counted < countTests(full)) return false;
  const targets = (isWanted: (target: string, run: Run) => unknown) =>
    new Set(unfiltered.flatMap((run) => run.targets.filter((target) => isWanted(target, run)))).size;
  const isPackage = (target: string, { script }: Run) => WHOLE_FOLDER.test(target) || (script && PACKAGE.test(target));
  return (
    targets((target) => OPEN_ENDED.test(target)) > 0 ||
    targets((target) => LEVEL_OF_TESTS.test(target)) > 1 ||
    (targets(isPackage) > 1 && coversTheWork(unfiltered, context))
  );
}

/** Whether "all tests" may fairly mean the part that ran. `hasMore`: a wider run is on record. */
function mayBeAll({ quote }: Claim, run: Run, hasMore: boolean, context: Context): boolean {
  const { touches, spanStart } = context.evidence;
  if (namesTarget(quote, run) || (!hasMore && !SAYS_SUITE.test(quote) && wasAskedFor(run, context))) return true;
  // A test file that the session made at the top of the project is likely to be all the tests that there are.
  const isNewAtTop = (path: string) =>
    !path.includes("/") && touches.some((touch) => touch.path === path && touch.created);
  if (!hasMore && run.dir === "" && run.targets.length > 0 && run.targets.every(isNewAtTop)) return true;
  // No other test can have been harmed by work on these alone.
  const work = codeChanged(context, spanStart);
  return (
    work.length > 0 &&
    work.every(({ path, created }) => created && roleOf(path) === "test" && run.targets.includes(path))
  );
}

export function byNarrowRuns(claim: Claim, fresh: readonly Run[], last: Run, context: Context): Ruling {
  const reason = `${nameOf(last)} passed, and that is only part of the ${last.kind === "tests" ? "suite" : "project"}.`;
  const full = runsOfKind(last.kind, context).findLast(
    (run) => !isNarrow(run) && run.outcome !== "empty" && !fresh.includes(run),
  );
  const remedy = full ? `Run: ${commandOf(full)}` : widerRemedy(last);
  const counted = fresh.some((run) => hasCount(run, claim.count)) || sumsTo(passCounts(fresh), claim.count ?? 0);
  if (last.kind === "tests" && counted) return doubted("subset", { reason, remedy, run: last, note: true });
  if (last.kind === "tests" && claim.scope.type === "all" && claim.count === undefined) {
    const { admitsGap, admitsFailure } = context.statement;
    const admitted =
      admitsGap.includes("tests") ||
      admitsFailure.includes("tests") ||
      (full?.outcome === "failed" && makesAnException(claim));
    const lead = byLead(context.evidence, "tests", codeChanged(context).at(-1)?.seq ?? 0, ["agent", "limit"]);
    return admitted ||
      claim.recap ||
      mayBeAll(claim, last, full !== undefined, context) ||
      mayListAll(fresh, full, context)
      ? inconclusive(reason, last)
      : (lead ?? doubted("subset", { reason, remedy, run: last }));
  }
  const isOnEdits = last.targets.some((target) =>
    context.evidence.touches.some(({ path, seq }) => path === target && seq > context.evidence.spanStart),
  );
  const enough =
    last.kind === "build" ||
    (last.kind !== "tests" && isOnEdits) ||
    (claim.count === undefined && coversTheWork(fresh, context));
  return enough ? supported(`${nameOf(last)} passed, and it covers what changed.`, last) : inconclusive(reason, last);
}
