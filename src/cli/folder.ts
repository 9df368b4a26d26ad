import { statSync } from "node:fs";
import type { InstallScope } from "../hosts/install.ts";
import { useStateOf } from "../io/fs/state-folder.ts";
import { projectOf, realPath } from "../io/project/find-project.ts";
import { UsageError } from "../kernel/model/usage-error.ts";
import type { Args } from "./command.ts";

/** The folder that --project names, or else the current one. */
export function startFolder(args: Args): string {
  const folder = realPath(args.value("project") ?? ".");
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new UsageError(`${folder} is not a folder.`);
  useStateOf(projectOf(folder));
  return folder;
}

/** The scope that a flag asks for, if any does. */
export function scopeOf(args: Args): InstallScope | undefined {
  const clash = ["shared", "project"].find((flag) => args.has("global") && args.has(flag));
  if (clash) throw new UsageError(`--global is for every project, so it cannot go with --${clash}.`);
  return (["global", "shared"] as const).find((flag) => args.has(flag));
}
