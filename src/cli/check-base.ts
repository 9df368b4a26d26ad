import { checkBase } from "../app/review/check-base.ts";
import { findCaller } from "../hosts/caller.ts";
import { homePaths } from "../io/project/find-project.ts";
import type { Grades } from "../kernel/review/session.ts";
import { oneLine, plural } from "../kernel/text/strings.ts";
import { annotationLines, defuseCommands } from "../report/review/annotations.ts";
import { markdownReceipt } from "../report/review/markdown.ts";
import { findingLines, gapLines, isStanding } from "../report/review/review.ts";
import type { Args, ExitCode } from "./command.ts";
import { paint, print, printJson, warn } from "./output.ts";

/** A change of config and an allowed line are only notes, but ones that a reviewer must see. */
const isShown = (finding: Grades["findings"][number]): boolean =>
  isStanding(finding) || finding.code === "guard.changed" || finding.allowed !== undefined;

/** `check --base REF`: the checks of the diff, with no transcript. */
export function runCheckBase(args: Args, ref: string): ExitCode {
  const folder = findCaller().projectFolder || process.cwd();
  const { notChecked, problems, prefix, ...found } = checkBase({ folder, ref });
  for (const problem of problems) warn(`smelltest: ${problem}`);
  const findings = found.findings.map((finding) => ({ turn: 0, ...finding, resolved: false }));
  const standing = findings.filter(isStanding);
  const subject = `the changes since ${oneLine(ref, 60)}`;
  if (args.has("json")) printJson({ schema: 1, base: ref, turns: 0, claims: [], findings, notChecked, runs: [] });
  else if (args.has("markdown"))
    print(markdownReceipt({ claims: [], findings, notChecked }, `From ${subject} alone.`, homePaths(), isShown));
  else {
    const shown = findings.filter((each) => args.has("verbose") || isShown(each));
    const lines = [
      ...shown.flatMap((finding) => [...findingLines(finding, paint), ""]),
      ...gapLines(notChecked, paint, notChecked.length),
      paint.bold(`${standing.length > 0 ? plural(standing.length, "warning") : "No warnings"} on ${subject}.`),
    ];
    print(
      process.env.GITHUB_ACTIONS === "true" ? [...lines.map(defuseCommands), ...annotationLines(shown, prefix)] : lines,
    );
  }
  return standing.length > 0 ? 1 : 0;
}
