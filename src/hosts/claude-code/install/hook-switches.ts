// The settings that switch hooks off.

import { readJsonFile } from "../../../io/fs/json-file.ts";
import { listOf, objectOf } from "../../../kernel/text/json.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import type { InstallPlan } from "../../install.ts";
import { listPlansAround } from "../../install-plans.ts";
import { managedLayers, type PolicyLayer } from "./managed-policy.ts";
import { planner } from "./plan.ts";
import { isLoaded } from "./reach.ts";

/** What a session started in a folder goes by. In each list the one that wins comes first. */
export interface SessionSettings {
  readonly start: string;
  readonly places: readonly InstallPlan[];
  readonly managed: readonly PolicyLayer[];
  /** The managed layers, then those of the places. */
  readonly layers: readonly PolicyLayer[];
}

export function settingsAt(start: string, loads = isLoaded): SessionSettings {
  const places = listPlansAround(planner, start).filter((place) => loads(place, start));
  const managed = managedLayers();
  const own = places.map(({ settings }) => ({ path: settings, value: readJsonFile(settings) ?? {} }));
  return { start, places, managed, layers: [...managed, ...own] };
}

export const enablesPlugin = (layers: readonly PolicyLayer[], id: string): boolean =>
  Boolean(layers.map(({ value }) => objectOf(value.enabledPlugins)).find((enabled) => id in enabled)?.[id]);

const PLUGINS_ONLY = "strictPluginOnlyCustomization";
const ASK = "Ask whoever manages this machine to allow hooks.";
const fail = (detail: string, fix: string): Diagnosis => ({ name: "settings", status: "fail", detail, fix });

function layerTurningOn(key: string, layers: readonly PolicyLayer[]): PolicyLayer | undefined {
  const decider = layers.find(({ value }) => key in value);
  return decider?.value[key] === true ? decider : undefined;
}

/** Lists add up across layers, while any other value hides those below it. */
function layerLockingHooks(managed: readonly PolicyLayer[]): PolicyLayer | undefined {
  for (const layer of managed) {
    const lock = layer.value[PLUGINS_ONLY];
    if (lock === true || listOf(lock).includes("hooks")) return layer;
    if (lock === false) break;
  }
  return undefined;
}

/** What switches off the hooks in settings files or, given its id, those of a plugin. */
export function hookSwitches({ managed, layers }: SessionSettings, plugin?: string): Diagnosis[] {
  const found: Diagnosis[] = [];
  const all = layerTurningOn("disableAllHooks", layers);
  if (all)
    found.push(fail(`"disableAllHooks" is true in ${all.path}`, managed.includes(all) ? ASK : "Remove that key."));

  const unmanaged = layerTurningOn("allowManagedHooksOnly", managed);
  const isManaged = plugin !== undefined && enablesPlugin(managed, plugin);
  if (unmanaged && !isManaged) found.push(fail(`"allowManagedHooksOnly" is true in ${unmanaged.path}`, ASK));

  const strict = layerLockingHooks(managed);
  if (strict && plugin === undefined)
    found.push(
      fail(`"${PLUGINS_ONLY}" allows only the hooks of plugins, in ${strict.path}`, "Install smelltest as a plugin."),
    );
  return found;
}
