import { existsSync, readFileSync, rmSync, utimesSync } from "node:fs";
import type { LoadedConfig, Sources } from "../../kernel/config/resolve.ts";
import { digest } from "../../kernel/text/strings.ts";
import { cachePath, fileNameFor, writeState } from "../fs/state-folder.ts";
import { UNKNOWN_SESSION } from "./arm-flag.ts";
import { configFrom, loadConfig, readFlagSource, readSources } from "./config.ts";
import { findProject } from "./find-project.ts";
import { followMove, markProject, whereIs } from "./follow-move.ts";

/** A session's project, and the config that holds there. */
export interface Rules extends LoadedConfig {
  readonly project: string;
}

interface Pin {
  readonly project: string;
  readonly sources: Sources;
  /** A digest of the other two. */
  readonly seal: string;
}

const sealOf = (project: string, sources: Sources): string => digest(JSON.stringify([project, sources]));

// Not a build's own cache: the plugin and an installed copy may be different versions, and both must see one pin.
const pinPath = (sessionId: string): string => cachePath("config", `${fileNameFor(sessionId)}.json`);

/** The config file has gone with the folder, so reading afresh would drop its ceiling. */
function withoutFolder(rules: Rules, client: string): Rules {
  const problem = `${rules.project} is gone, so this session keeps its last settings. Start ${client} in the new folder.`;
  return { ...rules, problems: [...rules.problems, problem] };
}

/** Finds the project and its config afresh, and keeps both for this session's hooks until the user's next prompt. */
export function pinRules(sessionId: string, cwd: string, client: string): Rules & { readonly sources?: Sources } {
  const project = whereIs(findProject(cwd), cwd);
  if (!existsSync(project)) return withoutFolder(pinnedRules(sessionId, cwd), client);
  followMove(project);
  markProject(project);
  const [path, sources] = [pinPath(sessionId), readSources(project)];
  const loaded = configFrom(sources);
  if (loaded.config.armed && loaded.config.budget.windowCeilingUsd) markProject(project, true);
  try {
    const text = JSON.stringify({ project, sources, seal: sealOf(project, sources) } satisfies Pin);
    // Touching is far cheaper than replacing, and keeps the pin from being pruned.
    if (existsSync(path) && readFileSync(path, "utf8") === text) utimesSync(path, new Date(), new Date());
    else writeState(path, text);
  } catch {
    // Removing still works on a full disk, and an old pin would hold a ceiling that the user has since raised.
    try {
      rmSync(path, { force: true });
    } catch {}
  }
  return { ...loaded, project, sources };
}

/** What was pinned, so that the agent cannot change the rules of its own turn. Without a pin, the present ones. */
export function pinnedRules(sessionId: string, cwd: string): Rules {
  try {
    const { project: found, sources: pinned, seal } = JSON.parse(readFileSync(pinPath(sessionId), "utf8")) as Pin;
    if (seal !== sealOf(found, pinned)) throw new Error("The pin is damaged.");
    // A session may remove the worktree that it started in.
    const project = existsSync(found) ? found : whereIs(findProject(cwd), cwd);
    const { flag } = readFlagSource(project);
    // `arm` or `disarm` from another terminal is the user's own act, and cannot wait for a runaway turn to end.
    const byUser = flag?.at && flag.at !== pinned.flag?.at && flag.from !== sessionId && flag.from !== UNKNOWN_SESSION;
    return { ...configFrom(byUser ? { ...pinned, flag, flagError: undefined } : pinned), project };
  } catch {
    const project = findProject(cwd);
    return { ...loadConfig(project), project };
  }
}
