import { join } from "node:path";
import type { ArmFlag } from "../../kernel/config/resolve.ts";
import { numberOf, parseObject, textOf } from "../../kernel/text/json.ts";
import { fileNameFor, stateHome, writeState } from "../fs/state-folder.ts";
import { readTextFile } from "../fs/text-file.ts";
import { nearestOf } from "./inherited-setting.ts";

/** As a flag's `from`: it was set in some agent's shell, so it waits for the next prompt in every session. */
export const UNKNOWN_SESSION = "*";

export const flagPath = (project: string, state = stateHome()): string =>
  join(state, "armed", `${fileNameFor(project)}.json`);

/** Nothing when neither `arm` nor `disarm` has been run here. It throws when the flag is there and cannot be read. */
export function readFlag(project: string): ArmFlag | undefined {
  const file = nearestOf(project, (each) => readTextFile(flagPath(each)));
  if (!file) return undefined;
  const { armed, ceilingUsd, quota, at, from } = parseObject(file.text) ?? {};
  if (typeof armed !== "boolean") throw new Error("it is damaged");
  const amount = (value: unknown) => (typeof value === "number" && value >= 0 ? value : undefined);
  return {
    armed,
    ceilingUsd: amount(ceilingUsd),
    quota: amount(quota),
    at: numberOf(at),
    from: textOf(from) || undefined,
  };
}

export function writeFlag(project: string, flag: ArmFlag): void {
  writeState(flagPath(project), `${JSON.stringify({ project, ...flag })}\n`);
}
