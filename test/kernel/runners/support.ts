import { readFileSync } from "node:fs";
import { identify } from "../../../src/kernel/runners/identify.ts";
import { readOutput } from "../../../src/kernel/runners/output/read-output.ts";
import { parseShell } from "../../../src/kernel/shell/parse.ts";
import { stepsOf } from "../../../src/kernel/shell/steps.ts";

export const invocationsOf = (command, taught = []) =>
  stepsOf(parseShell(command) ?? [], "/").flatMap(({ argv }) => identify(argv, taught) ?? []);

export const seen = (command, output, taught = []) => readOutput(output, invocationsOf(command, taught), taught);

export const slugOf = (id) => id.toLowerCase().replace(/[^a-z0-9]+/g, "-");

const HEADING = /^(?<outcome>\w+), exit (?<exit>\d+), (?<origin>recorded|written): (?<command>.+)\n/;

export function samplesOf(id) {
  const text = readFileSync(new URL(`samples/${slugOf(id)}.txt`, import.meta.url), "utf8");
  return text
    .split(/^#### /m)
    .slice(1)
    .map((section) => ({ ...HEADING.exec(section).groups, output: section.replace(HEADING, "") }));
}
