import { statSync } from "node:fs";
import { join } from "node:path";
import type { ArmFlag } from "../kernel/config/resolve.ts";
import { numberOf, parseObject, textOf } from "../kernel/json.ts";
import { fileNameFor, stateHome, writeState } from "./home.ts";
import { mainCheckout } from "./project.ts";
import { readTextFile, type TextFile } from "./text-file.ts";

export const flagPath = (project: string): string => join(stateHome(), "armed", `${fileNameFor(project)}.json`);

/** A worktree, whose .git is a file, follows its main checkout until it is given a flag of its own. */
function inherited(project: string): TextFile | undefined {
  const isWorktree = statSync(join(project, ".git"), { throwIfNoEntry: false })?.isFile();
  return isWorktree ? readTextFile(flagPath(mainCheckout(project))) : undefined;
}

/** Nothing when neither `arm` nor `disarm` has been run here. It throws when the flag is there and cannot be read. */
export function readFlag(project: string): ArmFlag | undefined {
  const file = readTextFile(flagPath(project)) ?? inherited(project);
  if (!file) return undefined;
  const { armed, ceilingUsd, at, from } = parseObject(file.text) ?? {};
  if (typeof armed !== "boolean") throw new Error("it is damaged");
  const ceiling = typeof ceilingUsd === "number" && ceilingUsd >= 0 ? ceilingUsd : undefined;
  return { armed, ceilingUsd: ceiling, at: numberOf(at), from: textOf(from) || undefined };
}

export function writeFlag(project: string, flag: ArmFlag): void {
  writeState(flagPath(project), `${JSON.stringify({ project, ...flag })}\n`);
}
