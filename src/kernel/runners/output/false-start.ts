import { anyOf } from "../../text/patterns.ts";

const NO_PROGRAM =
  /command not found|: not found|no such file|: No module named|missing script|_NO_SCRIPT|is not recognized|failed to spawn|no rule to make|no inputs were found/i;

const WRONG_FOLDER = anyOf(
  /Could not read package\.json|_NO_(?:IMPORTER_MANIFEST|PKG_MANIFEST)|Couldn't find a package\.json|Script not found "/,
  /could not find `Cargo\.toml`|go\.mod file not found|does not contain main module|cannot find main module/,
  /no POM in this directory|does not contain a Gradle build|MSB100[39]:|Could not locate Gemfile|No pubspec\.yaml file/,
  /Could not find a Mix\.Project|Could not find Package\.swift|Could not open input file: |no makefile found/,
  /ERROR: file or directory not found|can't open file '|mypy: (?:error: )?can(?:'t|not) read file|error TS505[78]: /,
);
const WRONG_ARGUMENTS = anyOf(
  /^error: (?:unexpected argument|no (?:library|test|bin) targets?|package ID specification)|: unrecognized arguments/m,
  /^(?:CACError|error): [Uu]nknown option|^Invalid option '|^flag provided but not defined|^Error: unknown flag/m,
  /^Task '[^']{1,80}' not found in |^Unknown command-line option/m,
);

/** A run that never started says why at once, so a long output is of one that did. */
const MAX_OUTPUT = 4000;

/** Whether a run never got to check anything: no such program or script, a wrong folder, or a mistyped argument. */
export const neverStarted = (evidence: string, output: string): boolean =>
  NO_PROGRAM.test(evidence.slice(0, 400)) ||
  (output.length < MAX_OUTPUT && (WRONG_FOLDER.test(output) || WRONG_ARGUMENTS.test(output)));
