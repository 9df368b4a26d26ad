import { dirname, join } from "node:path";
import { installedPlugins, managedSettingsPath, readObject } from "../io/client.ts";
import { projectOf } from "../io/project.ts";
import { type Place, placesFor, readSettings, type Scope } from "../io/settings.ts";
import { type JsonObject, objectOf } from "../kernel/json.ts";
import {
  FIRST_CLIENT_TO_LOOK_UP,
  type HookEntry,
  isOlder,
  runsSmelltest,
  WIRED_EVENTS,
} from "../kernel/settings/entries.ts";
import { entriesFor } from "../kernel/settings/wire.ts";
import type { Diagnosis } from "../report/doctor.ts";

/** One way in which smelltest is wired into Claude Code. */
export interface Wiring {
  readonly scope: Scope | "plugin";
  /** The file that holds the hooks. */
  readonly path: string;
  readonly hooks: readonly { readonly event: string; readonly entry: HookEntry }[];
  /** What the client would give the hook. */
  readonly env: Readonly<Record<string, string>>;
}

const hooksIn = (settings: JsonObject | undefined): Wiring["hooks"] =>
  WIRED_EVENTS.flatMap((event) =>
    entriesFor(settings, event)
      .filter(runsSmelltest)
      .map((entry) => ({ event, entry })),
  );

/** The files that Claude Code takes settings from, the one that wins first. */
const layersFor = (start: string) =>
  [managedSettingsPath(), ...placesFor(start).map(({ settings }) => settings)].map((path) => ({
    path,
    value: readObject(path),
  }));

function pluginWirings(start: string): Wiring[] {
  const switches = layersFor(start).map(({ value }) => objectOf(value.enabledPlugins));
  return installedPlugins(projectOf(start))
    .filter(({ id }) => switches.find((enabled) => id in enabled)?.[id])
    .map(({ root }) => {
      const [path, env] = [join(root, "hooks.json"), { CLAUDE_PROJECT_DIR: start, CLAUDE_PLUGIN_ROOT: root }];
      return { scope: "plugin", path, hooks: hooksIn(readObject(path)), env };
    });
}

/** Every wiring that Claude Code would load in a folder. */
export function wiringsFor(start: string): Wiring[] {
  const inSettings = placesFor(start).map(({ scope, folder, settings }) => {
    const env = { CLAUDE_PROJECT_DIR: scope === "shared" ? dirname(folder) : start };
    return { scope, path: settings, hooks: hooksIn(readObject(settings)), env };
  });
  return [...inSettings.filter(({ hooks }) => hooks.length > 0), ...pluginWirings(start)];
}

/** Why Claude Code would pass over a settings file. It is a failure only when smelltest's hooks are in it. */
export function settingsFault({ settings }: Place): Diagnosis[] {
  try {
    const { ignoredFor, value } = readSettings(settings);
    if (!ignoredFor) return [];
    const detail = `Claude Code ignores all of ${settings}, because it reads only plain JSON and finds ${ignoredFor}.`;
    const fix = "Save it as UTF-8, with no comment or trailing comma. Its other settings then take effect too.";
    return [{ name: "settings", status: hooksIn(value).length > 0 ? "fail" : "warn", detail, fix }];
  } catch (error) {
    const fix = "Correct the file. Until then Claude Code may ignore all of it.";
    return [{ name: "settings", status: "warn", detail: (error as Error).message, fix }];
  }
}

/** Says so when Claude Code would load none of these files if it were started in the folder itself. */
export function outOfReach(
  start: string,
  files: readonly Pick<Wiring, "scope" | "path">[],
  client?: string,
): Diagnosis[] {
  const isOld = client !== undefined && isOlder(client, FIRST_CLIENT_TO_LOOK_UP);
  const homeOf = (path: string) => dirname(dirname(path));
  const misses = files.filter(
    ({ scope, path }) => (scope === "shared" || (scope === "local" && isOld)) && homeOf(path) !== start,
  );
  const [first] = misses;
  if (!first || misses.length < files.length) return [];
  const detail = `Claude Code loads these hooks only when it is started in ${homeOf(first.path)}`;
  const fix = `Start it there, or run init --project . here${first.scope === "local" ? ", or run claude update" : ""}.`;
  return [{ name: "settings", status: "warn", detail, fix }];
}

/** The settings that switch every hook off, if any does. */
export function hookSwitches(start: string): Diagnosis[] {
  const layers = layersFor(start);
  return Object.entries({ disableAllHooks: layers, allowManagedHooksOnly: layers.slice(0, 1) }).flatMap(
    ([key, files]) => {
      const decider = files.find(({ value }) => key in value);
      if (decider?.value[key] !== true) return [];
      const fix = decider === layers[0] ? "Ask whoever manages this machine to allow hooks." : "Remove that key.";
      return [{ name: "settings", status: "fail", detail: `"${key}" is true in ${decider.path}`, fix }];
    },
  );
}

/** What would keep the hooks in a place from running. */
export const obstaclesTo = (start: string, place: Place): Diagnosis[] => [
  ...settingsFault(place),
  ...hookSwitches(start),
];
