import { lstatSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  isOurSlashFile,
  removeLeftovers,
  sharedBundleOf,
  slashFilesOf,
  updateExcludes,
  wiredIn,
} from "../../hosts/claude-code/install/companion-files.ts";
import { type Place, placeAt, readSettings } from "../../hosts/claude-code/settings/places.ts";
import { filesOf } from "../../hosts/claude-code/settings/programs.ts";
import { isTopOf } from "../../hosts/claude-code/settings/reach.ts";
import { unwire } from "../../hosts/claude-code/settings/wire.ts";
import { removeAllBaselines } from "../../io/cache/baselines.ts";
import { encodeText } from "../../io/fs/text-file.ts";
import { replaceFile } from "../../io/fs/user-file.ts";
import { type InstallRecord, readRecord, recordedSettings, removeRecord } from "../../io/project/install-record.ts";
import { applied } from "../../kernel/text/jsonc-edit.ts";
import { digest } from "../../kernel/text/strings.ts";

function unwireFile(path: string, record: InstallRecord | undefined): boolean {
  const { file } = readSettings(path);
  const bare = unwire(file?.text ?? "");
  if (!file || bare === file.text) return false;
  const text = record?.bare === digest(bare) ? applied(bare, record.restore) : bare;
  const isLeftover = ["", "{}"].includes(text.replace(/\s/g, "")) && !record?.existed.includes(path);
  if (isLeftover && !lstatSync(path).isSymbolicLink()) rmSync(path);
  else replaceFile(path, encodeText({ ...file, text: isLeftover ? "{}\n" : text }));
  return true;
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {}
}

/** The subfolders and worktrees that got only the hooks, because the client would not load those of `top` there. */
export function wiredBelow(top: Place): Place[] {
  return recordedSettings().flatMap((settings) => {
    const root = dirname(dirname(settings));
    const place = placeAt("local", root);
    const isBelow = place.settings === settings && settings !== top.settings && isTopOf(root, top);
    return isBelow && !slashFilesOf(place).some(({ path }) => isOurSlashFile(path)) ? [place] : [];
  });
}

/** Takes out what `install` put in one place, and says whether there was anything. The state folder stays, without its copies of files. */
export function uninstall(place: Place): boolean {
  const { folder, settings, scope } = place;
  removeLeftovers(place);
  const record = readRecord(settings);
  const hadHooks = unwireFile(settings, record);
  const { local, shared } = wiredIn(place);
  const commands = local || shared ? [] : slashFilesOf(place).map(({ path }) => path);
  const files = commands.filter(isOurSlashFile);
  if (scope === "shared" && (hadHooks || record)) files.push(...filesOf(sharedBundleOf(place)).reverse());
  for (const file of files) rmSync(file, { force: true });
  updateExcludes(place);
  removeRecord(settings);
  removeAllBaselines();
  if (!hadHooks && files.length === 0) return false;

  const folders = [join(folder, "commands"), ...(scope === "shared" ? [join(folder, "hooks")] : []), folder];
  for (const each of folders) if (!record?.existed.includes(each)) removeIfEmpty(each);
  return true;
}
