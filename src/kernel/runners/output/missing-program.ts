import { programName } from "../arguments.ts";
import { entriesFor } from "../identify.ts";
import type { Invocation, OutputResult } from "../invocation.ts";
import { lineFinder } from "./lines.ts";

/** How shells and launchers say that they could not start a program, each after its cue. */
const NOT_STARTED: readonly (readonly [string, RegExp])[] = [
  ["not found", /(?:^|: )([^\s:]{1,200}): (?:command )?not found$/],
  ["not found", /(?:ommand not found:|Script not found|Command) "?([^\s"]{1,200})"?(?: not found\.?)?$/],
  [
    "No such file",
    /^(?:\S{0,40}(?:sh|make|env|timeout)|\(eval\))\b.{0,40}?[: ]['‘]?([^\s:'‘’]{1,200})['’]?: No such file or directory$/,
  ],
  ["no such file", /no such file or directory: (\S{1,200})$/],
  ["Permission denied", /^\S{0,40}sh: (?:line \d+: |\d+: )?(\S{1,200}): Permission denied$/],
  ["No module named", /^\S{1,300}: No module named '?([\w.-]{1,80})'?$/],
  ["Failed to spawn", /Failed to spawn: `(\S{1,200})`/],
  ["is not recognized", /'(\S{1,200})' is not recognized as /],
];

/** Checks that never started. Within a script this is only a fragment, since the script may have a fallback. */
export function missingIn(text: string, expected: readonly Invocation[]): OutputResult[] {
  const linesWith = lineFinder(text);
  const sightings: OutputResult[] = [];
  for (const [cue, wording] of expected.length > 0 ? NOT_STARTED : []) {
    for (const { at, forms } of linesWith(cue).slice(0, 20)) {
      const line = forms[0] ?? "";
      const program = programName(wording.exec(line)?.[1] ?? "");
      // A missing `timeout` takes the check behind it along.
      const called = expected.find(
        (each) => each.program === program || (program === "timeout" && expected.length === 1),
      );
      const inScript = entriesFor(program).length > 0 ? expected.find(({ via }) => via === "script") : undefined;
      const owner = called ?? inScript;
      if (!owner) continue;
      const { runner, kinds, languages } = owner;
      const weight = called ? "summary" : "fragment";
      sightings.push({
        runner,
        kinds: kinds.slice(0, 1),
        languages,
        outcome: "failed",
        weight,
        line,
        at,
        broken: true,
      });
    }
  }
  return sightings;
}
