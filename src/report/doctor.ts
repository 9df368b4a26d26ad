import { plural } from "../kernel/text/strings.ts";
import type { Paint } from "./paint.ts";
import { labelled } from "./wrap.ts";

export interface Diagnosis {
  readonly name: string;
  /** `fail` means that the guard would not work. */
  readonly status: "ok" | "warn" | "fail";
  readonly detail: string;
  readonly fix?: string;
  /** A command to paste, which is never wrapped. */
  readonly run?: string;
}

const COLUMN = 19;
const COLOURS = { ok: "green", warn: "yellow", fail: "red" } as const;

function linesOf({ name, status, detail, fix, run }: Diagnosis, paint: Paint): string[] {
  return [
    ...labelled(`${paint[COLOURS[status]](status.padEnd(4))}  ${name}`, detail, COLUMN),
    ...(fix ? labelled("", `Fix: ${fix}`, COLUMN) : []),
    ...(run ? [`${" ".repeat(COLUMN)}Run: ${run}`] : []),
  ];
}

export function doctorLines(project: string, diagnoses: readonly Diagnosis[], paint: Paint): string[] {
  const count = (wanted: Diagnosis["status"]) => diagnoses.filter(({ status }) => status === wanted).length;
  const aside = count("warn") > 0 ? `, with ${plural(count("warn"), "thing")} to look at` : "";
  return [
    paint.bold(`smelltest in ${project}`),
    "",
    ...diagnoses.flatMap((diagnosis) => linesOf(diagnosis, paint)),
    "",
    count("fail") > 0
      ? paint.red(`The guard would not work here: ${plural(count("fail"), "problem")} to fix.`)
      : paint.green(`The guard works here${aside}.`),
  ];
}
