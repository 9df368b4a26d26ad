// Which runs a claim is about.

import type { Evidence, FileEdit } from "../evidence/state.ts";
import type { Claim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import type { RunKind } from "../model/review.ts";
import { identify } from "../runners/identify.ts";
import { byText } from "../text/memo.ts";
import { isUnder } from "../text/paths.ts";
import { checkoutOfRun, isNarrow, pathIn } from "./reach.ts";
import type { Context } from "./ruling.ts";
import { codeChanged } from "./staleness.ts";

/** Words that name a whole level of testing, which a project's plain test command may well be. */
const LEVELS = /^(?:unit|integration|e2e|end-to-end|backend|frontend|local|python|go|rust|js|typescript)$/;

const squeeze = byText((text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ""));

const wordsOf = ({ scope }: Claim): readonly string[] => (scope.type === "named" ? scope.words : []);

export function mentions(claim: Claim, text: string): boolean {
  const squeezed = squeeze(text);
  const keys = wordsOf(claim).map((word) =>
    squeeze(word.replace(/\.\w{1,4}$/, "")).replace(/^tests?|(?:tests?|s)$/g, ""),
  );
  return keys.some((key) => key.length >= 2 && squeezed.includes(key));
}

/** "All other tests pass" says that some do not. */
export const makesAnException = ({ existing, quote }: Claim): boolean =>
  Boolean(existing) && /\b(?:other|remaining|rest)\b/i.test(quote);

export const namesALevel = (claim: Claim): boolean => wordsOf(claim).every((word) => LEVELS.test(word));

/** A run in another checkout backs nothing here, unless that is where the work was done. */
function isHere(run: Run, context: Context): boolean {
  const { evidence } = context;
  const checkout = checkoutOfRun(run, context);
  if (checkout === "" || isUnder(checkout, evidence.root)) return true;
  const workedThere = evidence.touches.some(({ path }) => pathIn(checkout, path, evidence.root) !== undefined);
  return workedThere || codeChanged(context).length === 0;
}

/** The work since the prompt is all in a worktree, so the checkout that was left behind has no say. */
function hasMovedTo(checkout: string, { evidence }: Context): boolean {
  const { touches, spanStart, root } = evidence;
  const isThere = ({ path }: FileEdit) => pathIn(checkout, path, root) !== undefined;
  const work = touches.filter(({ seq, by, behaviour }) => seq > spanStart && !by && behaviour);
  return !isUnder(checkout, root) && work.some(isThere) && !work.some((touch) => touch.isCode && !isThere(touch));
}

export function runsOfKind(kind: RunKind, context: Context): Run[] {
  const byDir = new Map<string, boolean>();
  const runs = context.evidence.runs.filter((run) => {
    if (run.kind === kind && !byDir.has(run.dir)) byDir.set(run.dir, isHere(run, context));
    return run.kind === kind && byDir.get(run.dir);
  });
  const last = runs.at(-1);
  const checkout = last ? checkoutOfRun(last, context) : "";
  return checkout !== "" && hasMovedTo(checkout, context)
    ? runs.filter((run) => checkoutOfRun(run, context) === checkout)
    : runs;
}

const isRerun = (run: Run, other: Run): boolean => other.command === run.command && other.dir === run.dir;

/** A later pass of a hook runner, which has a project's usual tools in it. */
const mayHoldTool = (run: Run, tool: Run): boolean =>
  run.seq > tool.seq && run.outcome === "passed" && run.kind !== "tests" && run.runner === "pre-commit";

/** The runs of the command that a claim names: that very command, or else the same tool, or else scripts that may hold it. */
function byCommand(command: string, runs: readonly Run[]): Run[] {
  const named = identify(command.split(/\s+/));
  const tiers: readonly ((run: Run) => unknown)[] = [
    (run) =>
      run.runner === (named?.runner ?? command) ||
      squeeze(run.command).includes(squeeze(command)) ||
      (named?.via === "script" && command.split(" ").every((word) => run.command.split(" ").includes(word))),
    (run) =>
      named?.via === "script" ||
      run.script ||
      run.languages.some((each) => named?.languages.includes(each) && run.kind !== "lint"),
  ];
  const found = tiers.map((tier) => runs.filter(tier)).find((each) => each.length > 0) ?? [];
  // A script that held the tool once holds it still, though the tool is now silent or another in it failed first.
  const same = runs.filter(
    (run) =>
      found.includes(run) ||
      found.some(
        (other) =>
          isRerun(run, other) || mayHoldTool(run, other) || (run.kind === "tests" && run.runner === other.runner),
      ),
  );
  const exact = same.findLast((run) => run.command.endsWith(command));
  // Another use of the tool speaks against the command as it was named only if it has since seen tests fail.
  const isAbout = (run: Run) =>
    run.outcome === "passed" ||
    run.command.endsWith(command) ||
    (run.seq > (exact?.seq ?? 0) &&
      run.runner === exact?.runner &&
      run.suite === exact.suite &&
      Boolean(run.counts?.failed));
  return exact ? same.filter(isAbout) : same;
}

export const isNamedBy = (claim: Claim, run: Run): boolean =>
  claim.scope.type === "named" &&
  (mentions(claim, `${run.dir} ${run.command} ${run.runner}`) ||
    (claim.count !== undefined && run.counts?.passed === claim.count));

export function runsFor(claim: Claim, kind: RunKind, context: Context): Run[] {
  const all = runsOfKind(kind, context);
  const runs = claim.command ? byCommand(claim.command, all) : all;
  const named = runs.filter((run) => isNamedBy(claim, run));
  const sameSuite = (run: Run) => named.some((other) => isRerun(run, other));
  const encloses = (run: Run) => !isNarrow(run) && named.some((other) => isUnder(run.dir, other.dir));
  return named.length > 0 ? runs.filter((run) => sameSuite(run) || encloses(run)) : runs;
}

export const isInSpan = (run: Run, evidence: Evidence): boolean => run.seq > evidence.spanStart;
