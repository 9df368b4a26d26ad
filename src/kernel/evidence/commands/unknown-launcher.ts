// There are endless ways to start a tool, and its result in the output gives away those that no rule knows.
import { CHECK_KINDS } from "../../model/review.ts";
import { programName } from "../../runners/arguments.ts";
import { entriesFor } from "../../runners/identify.ts";
import { readOutput } from "../../runners/output/read-output.ts";
import type { Section } from "../../shell/echoes.ts";
import { commandLine, programOf, type Step } from "../../shell/steps.ts";
import { oneLine } from "../../text/strings.ts";
import type { Candidate } from "./attribution.ts";
import type { Effect } from "./effect.ts";
import { isReadOnly, isSilent, mayDoAnything } from "./programs.ts";
import { filesRead } from "./visibility.ts";

/** How a project's own runner ends, whatever else it prints. */
const SAYS_PASSED = /\b(?:passed|PASS(?:ED)?)\b/;
const LAST_LINES_LENGTH = 300;

/** A lead, where a step that is no known check printed a result that is neither in a file shown nor in its own words. */
export function unexplainedRun(step: Step, section: Section | undefined, candidates: readonly Candidate[]): Effect[] {
  const program = programOf(step.argv);
  if (!section?.text || step.downstream || isReadOnly(program) || isSilent(step)) return [];
  if (candidates.some(({ view }) => view.section === section)) return [];
  const command = oneLine(commandLine(step.argv), 300);
  if (!mayDoAnything(program, command) || section.steps.some((each) => filesRead(each).length > 0)) return [];
  const isWritten = (line: string) => [...step.argv, step.input ?? ""].some((word) => word.includes(line));
  // A build tool closes every task with the same words, and its entry has said that this one is no check.
  const isRuledOut = (id: string) =>
    entriesFor(programName(step.argv[0] ?? "")).some(({ entry }) => entry.id === id && entry.onlyWith);
  const results = readOutput(section.text).filter(
    ({ weight, outcome, line, runner }) =>
      (weight === "summary" || outcome === "passed") && !isWritten(line) && !isRuledOut(runner),
  );
  const kinds = [...new Set(results.flatMap(({ kinds }) => kinds))];
  if (kinds.length > 0) return [{ type: "lead", source: "command", command, kinds }];
  const word = SAYS_PASSED.exec(section.text.slice(-LAST_LINES_LENGTH))?.[0];
  return word && !isWritten(word) ? [{ type: "lead", source: "command", command, kinds: CHECK_KINDS }] : [];
}
