import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ignoredByGit, versionOf } from "../../hosts/claude-code/install/client.ts";
import {
  removeLeftovers,
  sharedBundleOf,
  slashFilesOf,
  updateExcludes,
  writeSlashFiles,
} from "../../hosts/claude-code/install/companion-files.ts";
import { installCopy } from "../../hosts/claude-code/install/installed-copy.ts";
import { type HookEntry, isOlder, OLDEST_CLIENT, SHARED_ENTRY } from "../../hosts/claude-code/settings/entries.ts";
import { type Place, placeAt, readSettings } from "../../hosts/claude-code/settings/places.ts";
import { filesOf } from "../../hosts/claude-code/settings/programs.ts";
import { isLoaded } from "../../hosts/claude-code/settings/reach.ts";
import { unwire, wire } from "../../hosts/claude-code/settings/wire.ts";
import { removeLegacyBaselines } from "../../io/cache/baselines.ts";
import { encodeText, type TextFile } from "../../io/fs/text-file.ts";
import { replaceFile } from "../../io/fs/user-file.ts";
import { selfCopiedTo } from "../../io/process/own-program.ts";
import { readRecord, writeRecord } from "../../io/project/install-record.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { spliceBetween } from "../../kernel/text/jsonc-edit.ts";
import { digest } from "../../kernel/text/strings.ts";

export interface Installed {
  /** The version of the Claude Code on the PATH. */
  readonly client?: string;
  /** The folder that `init` ran in, wired too because the client would not load the project's hooks from there. */
  readonly nearby?: Place;
  /** False when the hooks were there already. */
  readonly changed: boolean;
  /** Slash command files of the user's own, which were left as they are. */
  readonly kept: readonly string[];
  /** Copies of the settings that a killed run had left where git could take them, now removed. */
  readonly exposed: readonly string[];
  /** Files of a shared install that git ignores, so that they would reach nobody. */
  readonly ignored: readonly string[];
}

const NEW_FILE: TextFile = { text: "", encoding: "utf8", bom: false };

function refuseOldClient(version: string | undefined): void {
  if (!version || !isOlder(version, OLDEST_CLIENT)) return;
  throw new UsageError(
    `Claude Code ${version} is too old: smelltest needs ${OLDEST_CLIENT} or later.\n` +
      "Older clients cannot start these hooks, and the PostToolBatch event that they do\n" +
      "not know can stop your other hooks too. Nothing was changed.\nRun: claude update",
  );
}

function readForEditing(path: string): TextFile | undefined {
  const untouched = "Nothing was changed. Correct the file and run init again.";
  try {
    const { file } = readSettings(path);
    // Bytes in another encoding were decoded as U+FFFD, and writing that back would destroy them.
    if (file && !encodeText(file).equals(readFileSync(path))) throw new Error(`${path} is not valid UTF-8.`);
    return file;
  } catch (error) {
    throw new UsageError(`${(error as Error).message}\n${untouched}`);
  }
}

const isEmptyFolder = (path: string): boolean => existsSync(path) && readdirSync(path).length === 0;

function installBundle(place: Place): HookEntry {
  if (place.scope !== "shared") return installCopy();
  for (const [path, bytes] of selfCopiedTo(sharedBundleOf(place))) replaceFile(path, bytes);
  return SHARED_ENTRY;
}

/** Returns whether the settings changed. They are written after what they point at. */
function wirePlace(place: Place, file: TextFile | undefined): boolean {
  const before = file?.text ?? "";
  const { folder, settings } = place;
  const folders = [folder, join(folder, "commands"), join(folder, "hooks")];
  const existed = [...[settings].filter(existsSync), ...folders.filter(isEmptyFolder)];

  const after = wire(before, installBundle(place));
  const [bare, isFirst] = [unwire(after), unwire(before) === before];
  if (isFirst) writeRecord(settings, { existed, bare: digest(bare), restore: spliceBetween(bare, before) });
  else if (!readRecord(settings)) writeRecord(settings, { existed: [], bare: "", restore: spliceBetween("", "") });
  if (after !== before) replaceFile(settings, encodeText({ ...(file ?? NEW_FILE), text: after }));
  return after !== before;
}

/** Every refusal comes before the first write. */
export function install(place: Place, start: string): Installed {
  const client = versionOf("claude");
  refuseOldClient(client);
  const { folder, settings } = place;
  // It gets the hooks alone. The slash commands would make it a project of its own.
  const nearby = place.scope === "local" && !isLoaded(place, start, client) ? placeAt("local", start) : undefined;
  const targets = [...(nearby ? [nearby] : []), place].map((each) => [each, readForEditing(each.settings)] as const);

  const exposed = targets.flatMap(([each]) => removeLeftovers(each));
  const changes = targets.map(([each, file]) => wirePlace(each, file));
  const kept = writeSlashFiles(place);
  // A worktree shares its ignore list with the main checkout, whose lines cover both and so go last.
  for (const [each] of targets) updateExcludes(each);
  removeLegacyBaselines();
  const toCommit = [settings, ...filesOf(sharedBundleOf(place)), ...slashFilesOf(place).map(({ path }) => path)];
  return {
    client,
    nearby,
    changed: changes.includes(true),
    kept,
    exposed,
    ignored: place.scope === "shared" ? ignoredByGit(toCommit, folder) : [],
  };
}
