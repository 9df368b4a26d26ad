import { type Dirent, readdirSync } from "node:fs";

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
