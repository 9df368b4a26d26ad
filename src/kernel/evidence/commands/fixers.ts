// Commands that rewrite files to please a formatter or a linter.
import { unwrap } from "../../runners/identify.ts";
import { programOf, type Step } from "../../shell/steps.ts";
import { isReadOnly } from "./programs.ts";

const FORMATTER = /fmt\b|[fF]ormat|prettier|black|isort|rubocop|spotlessApply|stylua|cs-fixer|\bpint\b|phpcbf|dprint/;
const HOOK_RUNNER = /pre.commit|lint-staged|lefthook|^prek$/;
const ASKS_TO_FIX = /(?:--|:|^)fix\b|(?:--|:)(?:write|apply)\b|--auto-?correct/;
const ONLY_CHECKS = /(?:--|:|-|^)(?:check|diff|verify-no-changes|list-different|dry-run)\b|^--test$/;
const HOOK_REWROTE = /Applying modifications from tasks|files were modified by this hook/;

/** Whether a step was asked to fix or format, itself or through a git hook. */
export function fixesFiles(step: Step, output: string): boolean {
  const words = unwrap(step.argv).map((word) => word.slice(0, 200));
  const program = programOf(words);
  if (program === "git") return words.includes("commit") && HOOK_REWROTE.test(output);
  if (isReadOnly(program) || program === "gh") return false;
  if (words.some((word) => /^--(?:fix|write)\b/.test(word))) return true;
  const formats = (word: string) => !word.startsWith("-") && (FORMATTER.test(word) || HOOK_RUNNER.test(word));
  return words.some((word) => formats(word) || ASKS_TO_FIX.test(word)) && !words.some((word) => ONLY_CHECKS.test(word));
}
