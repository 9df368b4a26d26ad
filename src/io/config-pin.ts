import { existsSync, readFileSync, rmSync, utimesSync } from "node:fs";
import type { LoadedConfig, Sources } from "../kernel/config/resolve.ts";
import { configFrom, loadConfig, readFlagSource, readSources } from "./config.ts";
import { cachePath, fileNameFor, writeState } from "./home.ts";

// Not a build's own cache: the plugin and an installed copy may be different versions, and both must see one pin.
const pinPath = (project: string, sessionId: string): string =>
  cachePath("config", `${fileNameFor(`${project} ${sessionId}`)}.json`);

/** Reads the config afresh, and keeps it for this session's hooks until the user's next prompt. */
export function pinConfig(project: string, sessionId: string): LoadedConfig {
  const [path, sources] = [pinPath(project, sessionId), readSources(project)];
  try {
    const text = JSON.stringify(sources);
    // Touching is far cheaper than replacing, and keeps the pin from being pruned.
    if (existsSync(path) && readFileSync(path, "utf8") === text) utimesSync(path, new Date(), new Date());
    else writeState(path, text);
  } catch {
    // Removing still works on a full disk, and an old pin would hold a ceiling that the user has since raised.
    try {
      rmSync(path, { force: true });
    } catch {}
  }
  return configFrom(sources);
}

/** The pinned config, so that the agent cannot change the rules of its own turn. Without a pin, the present one. */
export function pinnedConfig(project: string, sessionId: string): LoadedConfig {
  try {
    const pinned = JSON.parse(readFileSync(pinPath(project, sessionId), "utf8")) as Sources;
    const { flag } = readFlagSource(project);
    // `arm` or `disarm` from another terminal is the user's own act, and cannot wait for a runaway turn to end.
    const byUser = flag?.at && flag.at !== pinned.flag?.at && flag.from !== sessionId;
    return configFrom(byUser ? { ...pinned, flag, flagError: undefined } : pinned);
  } catch {
    return loadConfig(project);
  }
}
