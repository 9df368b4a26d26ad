// What a check that passed still had to say.
import type { RunKind } from "../../model/review.ts";
import { isListed } from "../arguments.ts";
import { lineFinder } from "./lines.ts";

/** The kinds of run that print it, a cue, and a line with the `count`. Some say how many of those are `repeats`. */
const TOTALS: readonly (readonly [string, string, RegExp])[] = [
  ["lint", " warning", /^[✖⚠] \d+ problems? \(0 errors, (?<count>\d+) warnings?\)/], // ESLint, Stylelint
  ["lint", " warning", /^Found (?<count>\d+) warnings?(?:\.$| and 0 errors)/], // Biome, Oxlint
  ["lint", " warning", /^(?:✖ |ESLint: |cargo clippy: )0 errors, (?<count>\d+) warnings?/], // Vale, rtk
  ["lint", "Done linting!", /^Done linting! Found (?<count>\d+) violations?, 0 serious/],
  ["lint", " issues:", /^(?<count>\d+) issues:$/], // golangci-lint, with its status switched off
  ["lint", " detected", /^\d+ files? inspected, (?<count>\d+) offenses? detected(?:, (?<repeats>\d+) \w+ corrected)?/],
  ["lint types", " found.", /^(?<count>\d+) issues? found\./], // Dart
  ["types", " warning", /^(?:svelte-check found 0 errors and|0 errors,|-) (?<count>\d+) warnings?\b/], // Pyright, Astro
  ["types", " WARNINGS", /^\d{13} COMPLETED \d+ FILES 0 ERRORS (?<count>\d+) WARNINGS/],
  [
    "lint types build",
    " generated ",
    /^warning: `.{1,200} generated (?<count>\d+) warnings?(?: \((?<repeats>\d+) dup)?/,
  ],
  ["types build", " Warning(s)", /^(?<count>\d+) Warning\(s\)$/],
  [
    "types build",
    " warning",
    /^(?:Build succeeded with|build succeeded,|webpack [\d.]+ compiled with) (?<count>\d+) warn/,
  ],
];

/** Tools that give no total: C, Swift, Java and Kotlin compilers, and linters whose total was cut away. */
const DIAGNOSTICS: readonly (readonly [string, string, RegExp])[] = [
  ["build types", ": warning: ", /^\S+\.\w{1,5}:\d+(?::\d+)?: warning: /],
  ["build types", "w: ", /^w: \S+\.kts?:/],
  ["build types", "[WARNING] ", /^\[WARNING\] \S+\.(?:java|kt):/],
  ["lint", "arning", /^\d+:\d+ +(?:warning {2}|Warning: )(?!File ignored)\S/],
];

const MAX_LINES = 2000;

/** How many warnings some output shows for one kind of check. */
export function countWarnings(text: string, kind: RunKind): number {
  const linesWith = lineFinder(text);
  const matchesOf = (signs: typeof TOTALS): RegExpExecArray[] =>
    signs
      .filter(([kinds]) => isListed(kinds, kind))
      .flatMap(([, cue, line]) =>
        linesWith(cue)
          .slice(0, MAX_LINES)
          .map(({ forms }) => forms.map((form) => line.exec(form)).find(Boolean)),
      )
      .filter((match) => match !== undefined && match !== null);
  const totals = matchesOf(TOTALS).map(({ groups }) => Number(groups?.count) - Number(groups?.repeats ?? 0));
  if (totals.length > 0) return totals.reduce((sum, count) => sum + count, 0);
  return new Set(matchesOf(DIAGNOSTICS).map(({ input }) => input)).size;
}
