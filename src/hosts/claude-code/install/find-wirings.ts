import { dirname, join } from "node:path";
import { projectOf } from "../../../io/project/find-project.ts";
import type { JsonObject } from "../../../kernel/text/json.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import { type HookEntry, runsSmelltest, WIRED_EVENTS } from "../settings/entries.ts";
import { type Place, placesFor, readSettings, type Scope } from "../settings/places.ts";
import { isTopOf, reasonNotToLookUp } from "../settings/reach.ts";
import { entriesFor } from "../settings/wire.ts";
import { installedPlugins, readObject } from "./client.ts";
import { enablesPlugin, hookSwitches, type SessionSettings } from "./hook-switches.ts";

/** One way in which smelltest is wired into Claude Code. */
export interface Wiring {
  readonly scope: Scope | "plugin";
  /** The plugin's id. */
  readonly plugin?: string;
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

function pluginWirings({ start, layers }: SessionSettings): Wiring[] {
  return installedPlugins(projectOf(start))
    .filter(({ id }) => enablesPlugin(layers, id))
    .map(({ id, root }) => {
      const [path, env] = [join(root, "hooks.json"), { CLAUDE_PROJECT_DIR: start, CLAUDE_PLUGIN_ROOT: root }];
      return { scope: "plugin", plugin: id, path, hooks: hooksIn(readObject(path)), env };
    });
}

/** Every wiring that Claude Code would load in a folder. */
export function wiringsFor(session: SessionSettings): Wiring[] {
  const inSettings = session.places.map(({ scope, settings }) => {
    const env = { CLAUDE_PROJECT_DIR: session.start };
    return { scope, path: settings, hooks: hooksIn(readObject(settings)), env };
  });
  return [...inSettings.filter(({ hooks }) => hooks.length > 0), ...pluginWirings(session)];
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

/** Says where the client must be started to load the hooks in a place, and why. */
export function reachOf(place: Place, { start, client }: SessionSettings): string {
  const reason = isTopOf(start, place) && reasonNotToLookUp(place, client);
  const rule = `Claude Code loads these hooks only when it is started in ${dirname(place.folder)}`;
  return reason ? `${rule}, since it does not look above its folder ${reason}` : rule;
}

/** A place around the folder that has the hooks, but that a session started in the folder does not load. */
export const wiredOutOfReach = ({ start, places }: SessionSettings): Place | undefined =>
  placesFor(start).find(
    ({ settings }) =>
      !places.some((loaded) => loaded.settings === settings) && hooksIn(readObject(settings)).length > 0,
  );

/** What would keep the hooks in a place from running. */
export const obstaclesTo = (session: SessionSettings, place: Place): Diagnosis[] => [
  ...settingsFault(place),
  ...hookSwitches(session),
];
