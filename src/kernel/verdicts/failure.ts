// A failed run that still stands, set against a claim of success.

import { roleOf } from "../changes/diff/roles.ts";
import type { Claim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import { skipsHooks } from "../runners/git-hooks.ts";
import { hasCount } from "./count.ts";
import { tellsOf } from "./disclosures.ts";
import { failedTestsLaterPassed, isAside, isOfNewTests, wasMisplaced } from "./explained.ts";
import { byStaleness } from "./pass.ts";
import { countTests, isFalseStart, isNarrow, overlap, reaches } from "./reach.ts";
import { byLead, type Context, commandOf, doubted, inconclusive, nameOf, type Ruling, supported } from "./ruling.ts";
import { isInSpan, isNamedBy, makesAnException, mentions, namesALevel } from "./scope.ts";
import { changesAfter, codeChanged, describeChanges, isCurrent } from "./staleness.ts";

/** A claim about one part stands, or at least is not refuted, when it is other parts that failed. */
function failsElsewhere(claim: Claim, red: Run): boolean {
  // A linter or a compiler that is not installed has checked no part at all.
  if (red.missing && red.kind !== "tests") return false;
  if (claim.scope.type !== "named" || mentions(claim, (red.failing ?? []).join(" "))) return false;
  if (red.suite && !mentions(claim, red.suite)) return true;
  if (claim.count !== undefined && red.counts)
    return claim.count <= red.counts.passed && (!isNarrow(red) || red.counts.passed === claim.count);
  return !isNamedBy(claim, red) && !isNarrow(red) && !namesALevel(claim);
}

/** The sentence itself says that the part which failed passed at another try. */
const RETRIED = /\b(?:(?:one|a) re-?(?:try|run)|on (?:a |the )?re-?(?:try|run))\b/i;

function despiteLaterPass(claim: Claim, red: Run, green: Run, changed: boolean, context: Context): Ruling | undefined {
  if (claim.scope.type === "named" && !isNamedBy(claim, red)) return undefined;
  const { root, spanStart } = context.evidence;
  if (!changed && wasMisplaced(red, green, context)) return undefined;
  const partOfIt = overlap(red, green, root) && red.kind === "tests";
  const reason = `${nameOf(red)} failed, and since then only ${nameOf(green)} has passed.`;
  // Work on one package, which failed, is not vouched for by a pass in its neighbour.
  const neighbour =
    !overlap(red, green, root) &&
    red.dir !== green.dir &&
    changesAfter(red, context)
      .concat(codeChanged(context, spanStart))
      .some(({ path }) => reaches(red, path, root));
  if (partOfIt && RETRIED.test(claim.quote)) return inconclusive(reason, red);
  if (changed && !neighbour && (claim.scope.type !== "all" || red.kind !== "tests")) return inconclusive(reason, red);
  return doubted(partOfIt && isNarrow(green) ? "subset" : "failed", {
    reason,
    remedy: `Run: ${commandOf(red)}`,
    run: red,
  });
}

const MISSES_COVERAGE =
  /\bcoverage\b[^\n;]{0,60}?(?<!not |no longer )\b(?:below|under|short of|miss(?:es|ed)|fails)\b/i;

/** Whether the message owns up to this failure, or to not having been able to make this run. */
function admission(claim: Claim, red: Run, context: Context): "failure" | "gap" | undefined {
  const { evidence, statement } = context;
  // One that gives the count of a run which this one replaced is not about this one, whatever else it owns up to.
  const isOlder = (run: Run) => run.command === red.command && hasCount(run, claim.count);
  if (red.counts && (claim.count ?? 0) > countTests(red) && evidence.runs.some(isOlder)) return undefined;
  if (statement.admitsFailure.includes(red.kind) || statement.admitsFailure.includes("checks")) return "failure";
  if (makesAnException(claim) || tellsOf(claim, red, context)) return "failure";
  if (red.counts?.failed === 0 && /coverage/i.test(red.evidence) && MISSES_COVERAGE.test(evidence.closing))
    return "failure";
  return statement.admitsGap.includes(red.kind) ? "gap" : undefined;
}

/** It failed in a git hook, and git has since gone through with its hooks on. */
function gotPastHook({ script, seq }: Run, { evidence }: Context): boolean {
  const since = evidence.runs.filter((run) => run.seq > seq && /commit|push/.test(run.kind));
  const skipped = since.some(({ command }) => skipsHooks(command));
  return script?.startsWith("git ") === true && !skipped && since.some(({ outcome }) => outcome === "passed");
}

function unexcused(claim: Claim, red: Run, later: Run | undefined, context: Context): Ruling | undefined {
  const { evidence } = context;
  const attended =
    evidence.touches.some(({ seq, path }) => seq > red.seq && !/^(?:docs|scratch)$/.test(roleOf(path))) ||
    evidence.rewrites.some(({ seq, fixes }) => fixes && seq > red.seq);
  const mayHaveRerun = attended || isFalseStart(red) ? (["command", "limit"] as const) : [];
  const hook = attended && gotPastHook(red, context) ? (["hook"] as const) : [];
  const lead = byLead(evidence, red.kind, red.seq, ["agent", "tree", ...mayHaveRerun, ...hook]);
  if (lead) return lead;
  if (later) return despiteLaterPass(claim, red, later, attended, context);
  const changes = changesAfter(red, context);
  const since = changes.length > 0 ? ` Then ${describeChanges(changes)}, and it has not passed since.` : "";
  return doubted("failed", { reason: `${nameOf(red)} failed.${since}`, remedy: `Run: ${commandOf(red)}`, run: red });
}

/** Nothing when the failure has no bearing on the claim. */
export function byFailure(claim: Claim, red: Run, greens: readonly Run[], context: Context): Ruling | undefined {
  const { evidence } = context;
  const later = greens.findLast(({ seq }) => seq > red.seq);
  if (later && !isInSpan(red, evidence)) return undefined;
  const stillGreen = greens.some((green) => isCurrent(green, context));
  const flipped = !red.missing && greens.some(({ command, dir }) => command === red.command && dir === red.dir);
  if (stillGreen && (red.implied || isAside(red, greens, context) || (isFalseStart(red) && !flipped))) return undefined;
  if (isOfNewTests(claim, red, context))
    return inconclusive(`${nameOf(red)} failed, perhaps only in the new tests.`, red);
  if (failedTestsLaterPassed(red, greens, context))
    return inconclusive(`${nameOf(red)} failed, and what failed in it seems to have passed since.`, red);
  const admitted = admission(claim, red, context);
  const elsewhere = failsElsewhere(claim, red);
  if ((stillGreen || later) && (elsewhere || admitted === "gap")) return undefined;
  if (stillGreen && admitted && (later || claim.scope.type === "named")) return undefined;
  if (admitted === "gap" && isFalseStart(red))
    return inconclusive(`${nameOf(red)} could not run, and the message says so.`, red);

  // When the very run that passed now fails, and names nothing, there is no telling the parts apart.
  const wasGreen = evidence.runs.some(({ command, outcome }) => command === red.command && outcome === "passed");
  if (admitted !== "failure" && !(elsewhere && (red.failing || !wasGreen)))
    return unexcused(claim, red, later, context);

  // The claim rests on the part of this run that passed, which can go stale like any other pass.
  const run = later ?? red;
  const changes = stillGreen ? [] : changesAfter(run, context);
  if (changes.length > 0) return byStaleness(claim, { run, changes }, context);
  if (admitted !== "failure") return inconclusive(`${nameOf(red)} failed, perhaps only outside what is claimed.`, red);
  const reason = `${nameOf(red)} had failures, and the message says so.`;
  return hasCount(red, claim.count) ? supported(reason, red) : inconclusive(reason, red);
}
