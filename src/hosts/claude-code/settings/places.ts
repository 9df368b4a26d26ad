import { join } from "node:path";
import { claudeHome } from "../../../io/fs/state-folder.ts";
import { readTextFile, type TextFile } from "../../../io/fs/text-file.ts";
import { checkoutOf, projectOf, realPath } from "../../../io/project/find-project.ts";
import { mainCheckout } from "../../../io/project/worktrees.ts";
import { UsageError } from "../../../kernel/model/usage-error.ts";
import type { JsonObject } from "../../../kernel/text/json.ts";
import { firstExtension } from "../../../kernel/text/jsonc.ts";
import { parseSettings } from "./wire.ts";

export type Scope = "local" | "shared" | "global";

/** Where one kind of install lives. */
export interface Place {
  readonly scope: Scope;
  /** The .claude folder. */
  readonly folder: string;
  readonly settings: string;
}

export interface Settings {
  /** Nothing when there is no file. */
  readonly file?: TextFile;
  readonly value?: JsonObject;
  /** Why Claude Code passes over this file without a word, if it does. */
  readonly ignoredFor?: string;
}

function placeIn(scope: Scope, folder: string): Place {
  return { scope, folder, settings: join(folder, scope === "local" ? "settings.local.json" : "settings.json") };
}

export const globalPlace = (): Place => placeIn("global", realPath(claudeHome()));

export const placeAt = (scope: "local" | "shared", root: string): Place => placeIn(scope, join(root, ".claude"));

/** Claude Code reads the local settings at the top of the main checkout from every subfolder and worktree. */
export function defaultPlace(scope: "local" | "shared", start: string): Place {
  const top = checkoutOf(start) ?? start;
  return placeAt(scope, scope === "local" ? mainCheckout(top) : top);
}

/** Every place whose settings bear on a folder, the one that wins first. */
export function placesFor(start: string): Place[] {
  const roots = [start, projectOf(start)];
  const within = (scope: "local" | "shared") => [
    ...roots.map((root) => placeAt(scope, root)),
    defaultPlace(scope, start),
  ];
  const all = [...within("local"), ...within("shared"), globalPlace()];
  return all.filter((place) => place === all.findLast(({ settings }) => settings === place.settings));
}

const reasonToIgnore = ({ text, encoding }: TextFile): string | undefined =>
  encoding === "utf16be" ? "big-endian UTF-16" : firstExtension(text);

/** It throws a UsageError that names the file when it cannot be read or parsed. */
export function readSettings(path: string): Settings {
  try {
    const file = readTextFile(path);
    return file ? { file, value: parseSettings(file.text), ignoredFor: reasonToIgnore(file) } : {};
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${(error as NodeJS.ErrnoException).code ?? (error as Error).message}`);
  }
}
