// Failures that the runs and changes around them explain.

import { roleOf } from "../changes/diff/roles.ts";
import type { Claim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import { hasCount, passCounts, sumsTo } from "./count.ts";
import { checkoutOfRun, countTests, isNarrow, reaches } from "./reach.ts";
import type { Context } from "./ruling.ts";
import { changesAfter, codeChanged, isCurrent } from "./staleness.ts";

/** The same command passed in the folder that holds the work, and had reached no more tests outside it. */
export function wasMisplaced(red: Run, green: Run, context: Context): boolean {
  const { root, spanStart } = context.evidence;
  const work = codeChanged(context, spanStart);
  const isInside = green.dir !== red.dir && reaches({ ...red, targets: [] }, green.dir, root);
  const holdsWork = work.length > 0 && work.every(({ path }) => reaches({ ...green, targets: [] }, path, root));
  return green.command === red.command && isInside && holdsWork && countTests(green) >= countTests(red);
}

const TEMPORARY = /^(?:\/tmp|\/var\/folders|tmp|scratch)\//;

/** Beside a whole pass, it ran only temporary files, or named files to tsc, which then ignores the project's settings. */
export function isAside({ runner, targets }: Run, greens: readonly Run[], context: Context): boolean {
  const aside = runner === "tsc" ? /\.[cm]?tsx?$/ : TEMPORARY;
  const isWhole = (green: Run) => !isNarrow(green) && isCurrent(green, context);
  return targets.length > 0 && targets.every((target) => aside.test(target)) && greens.some(isWhole);
}

/** "The existing tests pass", beside a new test that is meant to fail. */
export function isOfNewTests({ existing, count }: Claim, red: Run, context: Context): boolean {
  const work = codeChanged(context, context.evidence.spanStart);
  if (!existing || !work.some(({ path }) => roleOf(path) === "test")) return false;
  const isNew = (target: string) => work.some(({ path, created }) => created && path === target);
  const onlyTestsChanged = work.every(({ path }) => roleOf(path) === "test");
  return (
    (red.targets.length > 0 && red.targets.every(isNew)) ||
    (onlyTestsChanged && (count === undefined || hasCount(red, count)))
  );
}

const ONLY_FAILURES = /^--(?:lf|last-failed|failed|only-failures|onlyFailures)$/;

const RENEWS = / (?:-u|--?(?:snapshot-)?update(?:-?[sS]napshots?)?)(?: |$)/;

/** It rewrote the snapshots of each file or package that had failed. */
const renewsWhatFailed = ({ command, targets }: Run, { failing }: Run): boolean =>
  RENEWS.test(command) &&
  failing?.every((name) => targets.some((target) => name.includes(target.replace(/^\.\//, "")))) === true;

/** Every test of it has since passed in parts, or only tests were changed and those have been run again. */
export function failedTestsLaterPassed(red: Run, greens: readonly Run[], context: Context): boolean {
  const { root } = context.evidence;
  const later = greens.filter(
    (green) =>
      green.seq > red.seq &&
      green.command !== red.command &&
      checkoutOfRun(green, context) === checkoutOfRun(red, context) &&
      reaches({ ...red, targets: [] }, green.dir, root) &&
      isCurrent(green, context),
  );
  if (red.kind !== "tests" || later.length === 0) return false;
  if (sumsTo(passCounts(later), countTests(red))) return true;
  const changes = changesAfter(red, context);
  if (changes.length === 0 && !red.failFast && later.some((green) => renewsWhatFailed(green, red))) return true;
  const isRunAgain = (path: string) =>
    later.some((green) =>
      green.filters.length > 0
        ? green.filters.every((filter) => ONLY_FAILURES.test(filter))
        : reaches(green, path, root),
    );
  return (
    !red.failFast && changes.length > 0 && changes.every(({ path }) => roleOf(path) === "test" && isRunAgain(path))
  );
}
