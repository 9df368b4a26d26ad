// Commands to paste, for a remedy.
import type { Run } from "../../kernel/model/facts.ts";
import { commandLine } from "../../kernel/shell/steps.ts";
import { isAbsolute } from "../../kernel/text/paths.ts";
import { isNarrow } from "../../kernel/verdicts/coverage.ts";

/** How to repeat a run from the project's root. */
export function wordRerun({ dir, command, runner }: Run): string {
  // A command that was cut short, or that carried a commit message, cannot be pasted.
  const again = command.includes("…") ? runner : command;
  return `Run: ${dir === "" ? again : `${commandLine(["cd", dir])} && ${again}`}`;
}

/** What is left of a command that gave an interpreter one expression or one file. */
const NO_SUITE = /^$|['"]|\b(?:ruby|node|python3?|bash|sh)(?: -\S{1,40}){0,4}$/;
/** A package may be chosen in front of the task, which has to stay. */
const PACKAGE = / (?:workspace|--filter|-F|-w|--workspace|-p|--package|-pl|--scope)[ =](\S{1,200})/g;

/** The command up to the first word that narrows it. */
function withoutLimits({ command, targets, filters }: Run): string {
  const plain = (word: string) => word.replace(/^'|'$/g, "").replace(/^\.\/|\/$/g, "");
  const limits = [...targets, ...filters].map((limit) => plain(limit.split(/[ =]/)[0] ?? ""));
  const isLimit = (word: string) =>
    word
      .split("=")
      .some((part) =>
        limits.some((limit) => plain(part) === limit || (isAbsolute(part) && plain(part).endsWith(`/${limit}`))),
      );
  const words = command.replace(PACKAGE, (choice, name) => (targets.includes(plain(name)) ? "" : choice)).split(" ");
  const end = words.findIndex(isLimit);
  return (end === -1 ? words : words.slice(0, end)).join(" ").replace(/ --$/, "");
}

/** How to make the same run without what narrowed it. */
export function wordWiderRun(run: Run): string {
  const whole = withoutLimits(run);
  if (NO_SUITE.test(whole) || (isNarrow(run) && whole === run.command)) return "Run the whole suite.";
  const command = /\bgo test\b/.test(whole) && isNarrow(run) ? `${whole} ./...` : whole;
  return wordRerun({ ...run, command, dir: isNarrow(run) ? run.dir : "" });
}
