import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { entryOf, installedBundleOf, LOCAL_SETTINGS } from "../../hosts/claude-code/settings/entries.ts";
import { listOf, objectOf } from "../../kernel/text/json.ts";
import { nearestOf } from "./inherited-setting.ts";
import { isUsersOwn, readJsonFile, readMarks } from "./mark.ts";

/** The state folder that `init` copied a launcher into. Any other bin folder has no `installs` beside it. */
export function stateAround(launcher: string): string | undefined {
  const state = dirname(dirname(launcher));
  return basename(dirname(launcher)) === "bin" && existsSync(join(state, "installs")) ? state : undefined;
}

export function wiredState(project: string): string | undefined {
  const { hooks } = objectOf(readJsonFile(join(project, LOCAL_SETTINGS)));
  const entries = listOf(objectOf(hooks).PostToolBatch).flatMap((group) => listOf(objectOf(group).hooks));
  const launcher = entries.map(entryOf).map(installedBundleOf).find(Boolean);
  const state = launcher && stateAround(launcher);
  return state && isUsersOwn(join(state, "installs"), project) ? state : undefined;
}

const markedState = (project: string): string | undefined =>
  readMarks(project).find(({ state, byVariable }) => !byVariable && isUsersOwn(join(state, "armed"), project))?.state;

/** The state folder that a project was wired to, or else armed in, whatever the account or the home folder is now. */
export const stateOfProject = (project: string): string | undefined =>
  nearestOf(project, wiredState) ?? nearestOf(project, markedState);
