import { relative } from "node:path";
import { checkBase } from "../app/check-base.ts";
import { checkoutOf, homePaths } from "../io/project.ts";
import type { Config } from "../kernel/config/config.ts";
import { oneLine, plural } from "../kernel/text.ts";
import { annotationLines } from "../report/annotations.ts";
import { markdownReceipt } from "../report/markdown.ts";
import { findingLines, gapLines, isStanding } from "../report/review.ts";
import type { Args, ExitCode } from "./command.ts";
import { paint, print, printJson } from "./output.ts";

/** `check --base REF`: the checks of the diff, with no transcript. */
export function runCheckBase(args: Args, ref: string, project: string, config: Config): ExitCode {
  const { notChecked, ...found } = checkBase({ project, ref, config });
  const findings = found.findings.map((finding) => ({ turn: 0, ...finding, resolved: false }));
  const standing = findings.filter(isStanding);
  const subject = `the changes since ${oneLine(ref, 60)}`;
  if (args.has("json")) printJson({ schema: 1, base: ref, turns: 0, claims: [], findings, notChecked, runs: [] });
  else if (args.has("markdown"))
    print(markdownReceipt({ claims: [], findings, notChecked }, `From ${subject} alone.`, homePaths()));
  else {
    const shown = args.has("verbose") ? findings : standing;
    const folder = relative(checkoutOf(project) ?? project, project).replaceAll("\\", "/");
    print([
      ...shown.flatMap((finding) => [...findingLines(finding, paint), ""]),
      ...gapLines(notChecked, paint, notChecked.length),
      paint.bold(`${standing.length > 0 ? plural(standing.length, "warning") : "No warnings"} on ${subject}.`),
      ...(process.env.GITHUB_ACTIONS === "true" ? annotationLines(shown, folder && `${folder}/`) : []),
    ]);
  }
  return standing.length > 0 ? 1 : 0;
}
