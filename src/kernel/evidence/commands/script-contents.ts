import { isCheckKind } from "../../model/review.ts";
import { identify } from "../../runners/identify.ts";
import type { Invocation } from "../../runners/invocation.ts";
import { announcedIn } from "../../runners/output/read-output.ts";
import { parseShell } from "../../shell/parse.ts";
import { programOf, type Step, stepsOf } from "../../shell/steps.ts";

/** What a script runner said that it was about to run, such as "> tsc --noEmit && eslint ." */
export interface Announced {
  readonly checks: readonly Invocation[];
  /** It names some commands, and none of them is a script whose own contents are not shown. */
  readonly complete: boolean;
  /** All that it names is an `echo` or the like, as in a script that stands in for one yet to be written. */
  readonly isPlaceholder: boolean;
  /** One of them is a program that no runner knows. */
  readonly hasUnknown: boolean;
  /** The checks of its first line, if that is an && chain: each started only because those before it passed. */
  readonly chain: readonly Invocation[];
  /** The output without the runner's own lines, when it is short enough for that to matter. */
  readonly rest: string;
}

const MAX_COMMANDS = 40;
const MAX_QUIET_LENGTH = 4000;
const CHATTER = /^(?:> |npm (?:warn|notice) |yarn run |Done in |$)/i;

const MAX_RECIPE_LINES = 200;
const PLAIN_COMMAND = /^[a-z.][\w./-]{0,80}(?: [\w./=:@*'"$,+-]{1,80}){1,12}$/;

/** Make and just echo each line of a recipe bare, so only a line that is plainly a known tool's command is taken for one. */
const recipeIn = (text: string) =>
  text
    .split("\n", MAX_RECIPE_LINES)
    .filter((line) => PLAIN_COMMAND.test(line) && identify(line.split(" "))?.via === "tool")
    .map((line) => ({ line, command: line }));

const doesNothing = ({ argv }: Step): boolean => /^(?:echo|printf|true|exit|:)$/.test(programOf(argv));

export function announcedBy(text: string, program = ""): Announced {
  const recipe = /^(?:g?make|just)$/.test(program) ? recipeIn(text) : [];
  const announced = [...announcedIn(text), ...recipe].slice(0, MAX_COMMANDS);
  const commands = [...new Set(announced.map(({ command }) => command))];
  const stepsByLine = commands.map((command) => stepsOf(parseShell(command) ?? [], "/"));
  const byLine = stepsByLine.map((steps) => steps.flatMap(({ argv }) => identify(argv) ?? []));
  const invocations = byLine.flat();
  const checks = invocations.filter(({ kinds }) => kinds.some(isCheckKind));
  const lines = new Set(announced.map(({ line }) => line.trim()));
  const isOutput = (line: string) => !lines.has(line.trim()) && !CHATTER.test(line.trim());
  return {
    checks,
    // A recipe may have lines that are not echoed.
    complete: recipe.length === 0 && checks.length > 0 && checks.length === invocations.length,
    isPlaceholder: commands.length > 0 && stepsByLine.every((steps) => steps.length > 0 && steps.every(doesNothing)),
    hasUnknown: invocations.some(({ via }) => via === "unknown"),
    chain: /[;|]/.test(commands[0] ?? "") ? [] : (byLine[0] ?? []),
    rest: (text.length > MAX_QUIET_LENGTH ? text : text.split("\n").filter(isOutput).join("\n")).trim(),
  };
}
