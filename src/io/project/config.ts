import { existsSync } from "node:fs";
import { join } from "node:path";
import { type ConfigFile, type LoadedConfig, resolveConfig, type Sources } from "../../kernel/config/resolve.ts";
import { defaultStateHome, stateHome } from "../fs/state-folder.ts";
import { readTextFile } from "../fs/text-file.ts";
import { flagPath, readFlag } from "./arm-flag.ts";
import { followMove, unfollowedMove } from "./follow-move.ts";
import { nearestOf } from "./inherited-setting.ts";

export type { LoadedConfig };

/** The state folder's file; if it has none, that of the account in use. */
export function userConfigPath(): string {
  const [own, ofAccount] = [join(stateHome(), "config.json"), join(defaultStateHome(), "config.json")];
  return own === ofAccount || existsSync(own) || !existsSync(ofAccount) ? own : ofAccount;
}

export const projectConfigPath = (project: string): string => join(project, ".smelltest", "config.json");

const reasonOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? (error as Error).message;

export function readConfigFile(path: string): ConfigFile | undefined {
  try {
    const file = readTextFile(path);
    return file && { path, text: file.text };
  } catch (error) {
    return { path, text: "", error: reasonOf(error) };
  }
}

export function readFlagSource(project: string): Pick<Sources, "flag" | "flagError"> {
  try {
    return { flag: readFlag(project) };
  } catch (error) {
    return { flagError: `${flagPath(project)} cannot be read: ${reasonOf(error)}. Run arm or disarm again.` };
  }
}

export function readSources(project: string): Sources {
  const [own, shared] = [userConfigPath(), nearestOf(project, (each) => readConfigFile(projectConfigPath(each)))];
  // SMELLTEST_HOME may be the project's own .smelltest folder.
  const files = { user: readConfigFile(own), project: shared?.path === own ? undefined : shared };
  const moveError = followMove(project);
  const { flag, flagError = moveError ?? (flag ? undefined : unfollowedMove(project)) } = readFlagSource(project);
  return { ...files, flag, flagError };
}

export const configFrom = (sources: Sources): LoadedConfig => resolveConfig(sources, process.env.SMELLTEST_ARMED);

/** The config of a project as it stands now. It never throws: what is wrong is in `problems`. */
export const loadConfig = (project: string, ceilingUsd?: number): LoadedConfig =>
  configFrom({ ...readSources(project), ceilingUsd });
