import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";

const MAX_DEPTH = 16;

/** A missing folder is empty. An unreadable one is an error, or a ceiling would pass for want of anything to count. */
export function listFolder(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return [];
    throw error;
  }
}

/** The files with such a name, in a folder and down to `depth` folders below it. */
export function listFilesUnder(folder: string, name: RegExp, depth = MAX_DEPTH): string[] {
  return listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return depth > 0 ? listFilesUnder(path, name, depth - 1) : [];
    return name.test(entry.name) ? [path] : [];
  });
}
