// Which settings files Claude Code loads, given the folder that it is started in.
import { lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { FIRST_CLIENT_TO_LOOK_UP, isOlder } from "./entries.ts";
import { defaultPlace, type Place } from "./places.ts";

function isAnothersOwn(path: string): boolean {
  const owner = lstatSync(path, { throwIfNoEntry: false })?.uid;
  return owner !== undefined && owner !== process.geteuid?.();
}

/** Why the client would not read a checkout's local settings from its subfolders and worktrees, if it would not. */
export function reasonNotToLookUp({ folder }: Place, client: string | undefined): string | undefined {
  if (process.platform === "win32") return "on Windows";
  const root = dirname(folder);
  const foreign = [root, join(root, ".git"), folder].find(isAnothersOwn);
  if (foreign) return `while another user owns ${foreign}`;
  return client && isOlder(client, FIRST_CLIENT_TO_LOOK_UP) ? `before version ${FIRST_CLIENT_TO_LOOK_UP}` : undefined;
}

export const isTopOf = (start: string, place: Place): boolean =>
  place.settings === defaultPlace("local", start).settings;

export function isLoaded(place: Place, start: string, client: string | undefined): boolean {
  if (place.scope === "global" || dirname(place.folder) === start) return true;
  return isTopOf(start, place) && !reasonNotToLookUp(place, client);
}
