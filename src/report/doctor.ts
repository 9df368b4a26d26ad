import { plural } from "../kernel/text/strings.ts";
import { type HostNames, listNames } from "./hosts.ts";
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
  /** The id of the host that it is about, if it is about one. */
  readonly host?: string;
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

export function doctorLines(
  project: string,
  diagnoses: readonly Diagnosis[],
  hosts: readonly HostNames[],
  paint: Paint,
): string[] {
  const count = (wanted: Diagnosis["status"]) => diagnoses.filter(({ status }) => status === wanted).length;
  const aside = count("warn") > 0 ? `, with ${plural(count("warn"), "thing")} to look at` : "";
  const about = (id: string | undefined) => diagnoses.filter(({ host }) => host === id);
  const linesAbout = (id?: string) => about(id).flatMap((diagnosis) => linesOf(diagnosis, paint));
  const fails = (id?: string) => about(id).some(({ status }) => status === "fail");
  const examined = hosts.filter(({ id }) => about(id).length > 0);
  const broken = examined.filter(({ id }) => fails() || fails(id));
  const where = broken.length < examined.length ? `in ${listNames(broken)}` : "here";
  return [
    paint.bold(`smelltest in ${project}`),
    "",
    ...linesAbout(),
    ...examined.flatMap(({ id, name }) => ["", paint.bold(name), ...linesAbout(id)]),
    "",
    count("fail") > 0
      ? paint.red(`The guard would not work ${where}: ${plural(count("fail"), "problem")} to fix.`)
      : paint.green(`The guard works here${aside}.`),
  ];
}
