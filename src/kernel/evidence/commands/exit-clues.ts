// What the output shows of which steps ran and failed, for the solver of exit statuses.
import { unwrap } from "../../runners/identify.ts";
import { NONZERO, type PossibleExits, RAN, SKIPPED, ZERO } from "../../shell/status.ts";
import { programOf, type Step } from "../../shell/steps.ts";
import type { ShellNode } from "../../shell/syntax.ts";
import type { Candidate } from "./attribution.ts";

/** A step that printed a result ran, and a tool that printed a failure did not exit 0. */
export function addClues(candidates: readonly Candidate[], clues: Map<ShellNode, PossibleExits>): void {
  for (const { step, invocation, sightings, confused, heard } of candidates) {
    if (sightings.length === 0 || (confused && !heard) || clues.has(step.source)) continue;
    const last = sightings.at(-1);
    // A diagnostic fails a compiler or a linter, while a failing test may yet be retried.
    const final = last?.weight === "summary" || invocation.kinds[0] !== "tests";
    const nothingToCommit = invocation.kinds[0] === "commit" && sightings.every(({ outcome }) => outcome === "empty");
    const bad = last?.outcome === "failed" || nothingToCommit;
    const fails = bad && !confused && final && !invocation.alwaysExitsZero && last?.runner === invocation.runner;
    clues.set(step.source, fails && invocation.via === "tool" ? NONZERO : RAN);
  }
}

/** These say so, last of all, when a task fails or cannot start. Npm and newer Yarn say nothing. */
const COMPLAINS = /^(?:make|just|bun|pnpm|task|turbo|ninja|cmake)$/;
const COMPLAINT =
  /(?<!\b0 |no )(?:err|fail)|\*\*\*|ELIFECYCLE|\bexit|\bnot\b|\bno (?:such|rule|project|script|task|justfile)|cannot|unknown|invalid|denied|killed|terminated|stopped|did you mean/i;
const LAST_LINES = 8;

const showsErrors = ({ source, errorsShown }: Step): boolean =>
  errorsShown ||
  source.redirects.some(({ stream, target }) => stream === "both" || (stream === "err" && target === "&1"));

/** The tasks whose runners would have complained in plain sight, and did not. */
export const silentTasks = (candidates: readonly Candidate[]): Candidate[] =>
  candidates.filter(({ step, invocation, view, sightings, confused }) => {
    // Behind a wrapper, the runner may never have started.
    const program = programOf(step.argv[0] === "nice" ? unwrap(step.argv) : step.argv);
    const runsTasks = invocation.via === "script" || invocation.kinds[0] === "build";
    if (!COMPLAINS.test(program) || !runsTasks || step.background || confused) return false;
    const isHushed = step.argv.some((arg) => /^(?:-s|-q|--silent|--quiet)$/.test(arg));
    const isWhole = !view.hidden && !view.log && step.pipedTo.every((argv) => /^(?:tail|cat)$/.test(programOf(argv)));
    if (isHushed || !isWhole || !showsErrors(step) || sightings.some(({ outcome }) => outcome === "failed"))
      return false;
    // Where later steps print too, there is no telling which lines were its last.
    const { text = "", steps = [] } = view.section ?? {};
    const isLast = steps.findLast(({ downstream }) => !downstream) === step;
    const end = isLast ? text.slice(-4000).trimEnd().split("\n").slice(-LAST_LINES).join("\n") : text;
    return end !== "" && !COMPLAINT.test(end) && !/(?:Leaving|Entering) directory/.test(end);
  });

const SETS_UP = /^(?:cd|pushd|source|\.|git (?:add|status|rm|mv))$/;
const SET_UP_FAILED =
  /no such file|not a directory|permission denied|can't cd|not found|too many arg|cannot find|fatal: |paths are ignored|^error: the following/im;

/** `cd` and `git add` say so when they fail, so without a word from them the failure of a chain is another command's. */
export function addQuietSuccesses(steps: readonly Step[], output: string, clues: Map<ShellNode, PossibleExits>): void {
  const quiet = steps.filter(
    ({ argv: [program = "", name], errorsShown, source }) =>
      SETS_UP.test(program === "git" ? `git ${name}` : program) && errorsShown && !clues.has(source),
  );
  if (quiet.length > 0 && !SET_UP_FAILED.test(output))
    for (const { source } of quiet) clues.set(source, ZERO | SKIPPED);
}
