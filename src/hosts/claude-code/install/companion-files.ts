import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { readTextFile } from "../../../io/fs/text-file.ts";
import { removeDrafts, replaceFile } from "../../../io/fs/user-file.ts";
import { setExcluded } from "../../../io/git/exclude.ts";
import { isFromInit, SHARED_BUNDLE, WIRED_EVENTS } from "../settings/entries.ts";
import { type Place, readSettings } from "../settings/places.ts";
import { filesOf } from "../settings/programs.ts";
import { SLASH_MARK, slashFiles } from "../settings/slash-files.ts";
import { entriesFor } from "../settings/wire.ts";

export const sharedBundleOf = ({ folder }: Place): string => join(dirname(folder), SHARED_BUNDLE);

export const slashFilesOf = ({ folder }: Place) =>
  slashFiles().map(({ file, text }) => ({ path: join(folder, "commands", file), text }));

export function isOurSlashFile(path: string): boolean {
  try {
    return readTextFile(path)?.text.includes(SLASH_MARK) === true;
  } catch {
    return false;
  }
}

/** Whether a settings file holds any hook from `init`. One that cannot be read does not. */
export function isWired(settings: string): boolean {
  try {
    const { value } = readSettings(settings);
    return WIRED_EVENTS.some((event) => entriesFor(value, event).some(isFromInit));
  } catch {
    return false;
  }
}

/** Which of the two settings files in a .claude folder are wired. They share its slash commands. */
export const wiredIn = ({ folder }: Place) => ({
  local: isWired(join(folder, "settings.local.json")),
  shared: isWired(join(folder, "settings.json")),
});

/** Clears up after killed runs, and returns the copies of the user's settings that git could have taken. */
export function removeLeftovers(place: Place): string[] {
  for (const path of [...filesOf(sharedBundleOf(place)), ...slashFilesOf(place).map(({ path }) => path)])
    removeDrafts(path);
  return ["settings.local.json", "settings.json"].flatMap((name) => removeDrafts(join(place.folder, name)));
}

/** Writes the slash commands, and returns the paths that already hold one of the user's own. */
export function writeSlashFiles(place: Place): string[] {
  // The team's copies are tracked, so only `init --shared` may bring them up to date.
  const keepsTeams = place.scope === "local" && wiredIn(place).shared;
  return slashFilesOf(place).flatMap(({ path, text }) => {
    const exists = existsSync(path);
    if (exists && !isOurSlashFile(path)) return [path];
    if (!(exists && keepsTeams)) replaceFile(path, text);
    return [];
  });
}

/** A personal install stays out of `git status`, and a shared one must show there to be committed. */
export function updateExcludes(place: Place): void {
  if (place.scope === "global") return;
  const { local, shared } = wiredIn(place);
  const commands = shared ? [] : slashFilesOf(place).map(({ path }) => path);
  setExcluded(
    place.folder,
    local ? [join(place.folder, "settings.local.json"), ...commands.filter(isOurSlashFile)] : [],
  );
}
