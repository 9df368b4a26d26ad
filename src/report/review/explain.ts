import type { TraceStep } from "../../kernel/model/review.ts";
import type { Grades, SeenRun } from "../../kernel/review/session.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import type { Paint } from "../paint.ts";
import { WIDTH } from "../wrap.ts";

const MAX_UNRECOGNISED = 20;

function runLines({ turn, kind, outcome, command, dir, evidence }: SeenRun, paint: Paint): string[] {
  const head = `  ${String(turn).padStart(4)}  ${kind.padEnd(7)}${outcome.padEnd(11)}`;
  const room = WIDTH - head.length;
  const shown = evidence ? [paint.dim(`${" ".repeat(head.length)}${oneLine(evidence, room)}`)] : [];
  return [`${head}${oneLine(dir ? `(${dir}) ${command}` : command, room)}`, ...shown];
}

/** The words that name a command, without the arguments that change from one use to the next. */
const stemOf = (command: string): string =>
  command
    .split(/ (?=[-'$])/)[0]
    ?.split(" ")
    .slice(0, 3)
    .join(" ") ?? command;

/** "tests.stale: raised by stale, withdrawn by disclosed-later-change" */
export function wordStep({ code, rule, weight, exception }: TraceStep): string {
  const how = { warn: "raised", note: "noted", inconclusive: "left open" }[weight];
  return `${code}: ${how} by ${rule}${exception ? `, withdrawn by ${exception}` : ""}`;
}

/** Which rules doubted each claim or change, and which exceptions withdrew the doubts. */
export function traceLines({ claims, findings }: Pick<Grades, "claims" | "findings">, paint: Paint): string[] {
  const changes = findings.map(({ turn, path, message, trace = [] }) => ({ turn, quote: path ?? message, trace }));
  const lines = [...claims, ...changes].flatMap(({ turn, quote, trace }) => {
    const steps = [...new Set(trace.map(wordStep))].map((step) => `        ${step}`);
    const head = `  ${String(turn).padStart(4)}  `;
    return steps.length > 0 ? [paint.dim(`${head}"${oneLine(quote, WIDTH - head.length - 2)}"`), ...steps] : [];
  });
  return [paint.bold("Trace"), ...(lines.length > 0 ? lines : ["  No rule doubted any claim."]), ""];
}

/** The runs that were seen, and the commands that may be checks but were not understood. */
export function explainLines(runs: readonly SeenRun[], unrecognised: readonly string[], paint: Paint): string[] {
  const seen = runs.flatMap((run) => runLines(run, paint));
  const stems = [...new Set(unrecognised.map(stemOf))].slice(-MAX_UNRECOGNISED);
  const entries = stems.map((stem) => `  { "command": ${JSON.stringify(oneLine(stem, 200))}, "kinds": ["tests"] }`);
  const teach = [
    paint.bold("Commands not recognised"),
    '  If one is a check, add it to "runners" in .smelltest/config.json, with its',
    '  kinds. "pass" and "fail" may each give text that it prints:',
    ...entries,
    "",
  ];
  return [
    paint.bold("Runs seen"),
    ...(seen.length > 0 ? [paint.dim("  turn  kind   outcome    command"), ...seen] : ["  none"]),
    "",
    ...(stems.length > 0 ? teach : []),
  ];
}
