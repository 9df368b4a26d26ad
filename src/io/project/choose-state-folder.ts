import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { objectOf } from "../../kernel/text/json.ts";
import { readJsonFile } from "../fs/json-file.ts";
import { installedBundleOf, listEntries } from "../install/hook-entry.ts";
import { readConvention } from "./conventions.ts";
import { nearestOf } from "./inherited-setting.ts";
import { isUsersOwn, readMarks } from "./mark.ts";

/** The state folder that `init` copied a launcher into. Any other bin folder has no `installs` beside it. */
export function stateAround(launcher: string): string | undefined {
  const state = dirname(dirname(launcher));
  return basename(dirname(launcher)) === "bin" && existsSync(join(state, "installs")) ? state : undefined;
}

export function wiredState(project: string): string | undefined {
  const files = readConvention("personalSettings").map((path) => readJsonFile(join(project, path)));
  const entries = files.flatMap((settings) => Object.values(objectOf(settings?.hooks)).flatMap(listEntries));
  const launcher = entries.map(installedBundleOf).find(Boolean);
  const state = launcher && stateAround(launcher);
  return state && isUsersOwn(join(state, "installs"), project) ? state : undefined;
}

const markedState = (project: string): string | undefined =>
  readMarks(project).find(({ state, byVariable }) => !byVariable && isUsersOwn(join(state, "armed"), project))?.state;

/** The state folder that a project was wired to, or else armed in, whatever the account or the home folder is now. */
export const stateOfProject = (project: string): string | undefined =>
  nearestOf(project, wiredState) ?? nearestOf(project, markedState);
