// What the rest of a call says of how one step ended, where its status is not proved.
import { placeOf, programOf, type Step } from "../../shell/steps.ts";
import type { ShellCall } from "./effect.ts";

const isTimed = ({ argv }: Step): boolean => /^g?timeout$/.test(programOf(argv));

export function mayBeUnfinished(step: Step, later: readonly Step[], { ending, log }: ShellCall): boolean {
  if (log) return false;
  // A server that is started under `timeout` is meant to be cut off.
  if (ending === "cut") return isTimed(step) || !later.some(isTimed);
  return ending === "background" || (step.background && !later.some(({ argv }) => argv[0] === "wait"));
}

const USES_STATUS = /\$\?|\$\(\(|\|\| {0,4}echo\b/;
const DROPS_STATUS = /\|\| {0,4}(?:true\b|:)/;
const WRITES_REPORT = /^--?(?:junit|outputFile|output-file|report(?:-file|-log)?=|json-report)/;

const looksAt = ({ argv, cwd }: Step, path: string): boolean =>
  /^(?:diff|cmp|comm|cut|sort|jq|python3?|node)$/.test(programOf(argv)) &&
  argv.some((arg) => placeOf(cwd, arg) === path);

/** The script keeps the step's status or its report for itself, so it may have shown the result in a way of its own. */
export const isHeeded = ({ argv, pipedTo, sink }: Step, later: readonly Step[], { command }: ShellCall): boolean =>
  (sink.to === "file" && later.some((other) => looksAt(other, sink.path))) ||
  argv.some((word) => WRITES_REPORT.test(word)) ||
  (pipedTo.length === 0 && USES_STATUS.test(command) && !DROPS_STATUS.test(command));
