import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listOf, numberOf, objectOf, textOf } from "../../kernel/text/json.ts";
import type { Splice } from "../../kernel/text/jsonc-edit.ts";
import { readJsonFile } from "../fs/json-file.ts";
import { fileNameFor, stateHome, writeState } from "../fs/state-folder.ts";

/** What `uninstall` cannot work out from the files. It holds no copy of the settings, which may have keys in them. */
export interface InstallRecord {
  /** The settings file and the empty folders that were there before `init`, and so are not its to remove. */
  readonly existed: readonly string[];
  /** The digest of the settings with the hooks taken out again, and the splice from that text to the original. */
  readonly bare: string;
  readonly restore: Splice;
}

const recordPath = (settings: string): string => join(stateHome(), "installs", `${fileNameFor(settings)}.json`);

export function readRecord(settings: string): InstallRecord | undefined {
  const record = readJsonFile(recordPath(settings));
  const { start, end, text } = objectOf(record?.restore);
  const restore = { start: numberOf(start), end: numberOf(end), text: textOf(text) };
  return record && { existed: listOf(record.existed).map(textOf), bare: textOf(record.bare), restore };
}

/** Every settings file that `init` has wired. */
export function recordedSettings(): string[] {
  const folder = join(stateHome(), "installs");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.map((name) => textOf(readJsonFile(join(folder, name))?.settings)).filter(Boolean);
}

export const writeRecord = (settings: string, record: InstallRecord): void =>
  writeState(recordPath(settings), `${JSON.stringify({ settings, ...record })}\n`);

export const removeRecord = (settings: string): void => rmSync(recordPath(settings), { force: true });
