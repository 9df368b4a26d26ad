import { closeSync, fchmodSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { sleep } from "../process/clock.ts";

/** Windows refuses a rename while a reader, an indexer or a virus scanner has either file open. */
const BUSY_CODES = ["EPERM", "EACCES", "EBUSY"];
const RETRY_DELAYS_MS = [5, 10, 20, 40, 80, 160, 320];

interface Options {
  /** Where the bytes go first. It must be on the same disk. */
  readonly draft?: string;
  readonly mode?: number;
  /** Whether the mode holds even where the umask would narrow it. */
  readonly isExactMode?: boolean;
}

function renameWhenFree(from: string, to: string, [delay, ...later] = RETRY_DELAYS_MS): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (delay === undefined || !BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    sleep(delay);
    renameWhenFree(from, to, later);
  }
}

/** Replaces a file in one step, so that a reader or a crash never meets half of it. */
export function writeAtomically(path: string, parts: readonly (string | Uint8Array)[], options: Options): void {
  const { draft = `${path}.${process.pid}.tmp`, mode, isExactMode } = options;
  try {
    const file = openSync(draft, "w", mode);
    try {
      if (isExactMode && mode !== undefined) fchmodSync(file, mode);
      for (const part of parts) writeFileSync(file, part);
    } finally {
      closeSync(file);
    }
    renameWhenFree(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
