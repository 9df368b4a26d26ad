import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { realPath } from "../project/find-project.ts";
import { writeAtomically } from "./atomic-write.ts";

const DRAFT = "draft";
const LEFTOVER = /^(?<name>.+)\.(?<pid>\d{1,10})\.tmp$/;

/** The file that a write should land on: a link's target, even one that does not exist yet. */
function targetOf(path: string): string {
  const real = realPath(path);
  try {
    return realPath(resolve(dirname(real), readlinkSync(real)));
  } catch {
    return real;
  }
}

function removeDraftFolder(folder: string): void {
  // The draft goes before the rule that hides it.
  rmSync(join(folder, DRAFT), { force: true });
  rmSync(folder, { recursive: true, force: true });
}

/**
 * Replaces one of the user's files in one step, keeping its permissions and any link to it. Settings may hold keys, and
 * a killed process leaves its draft behind, so the draft is in a folder that any repository around it ignores.
 */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const target = targetOf(path);
  const folder = `${target}.${process.pid}.tmp`;
  try {
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    // A rename would go through, but whoever made the file read-only meant it.
    if (mode !== undefined) accessSync(target, constants.W_OK);
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(join(folder, ".gitignore"), "*\n");
      writeAtomically(target, [content], { draft: join(folder, DRAFT), mode, isExactMode: true });
    } finally {
      removeDraftFolder(folder);
    }
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${(error as NodeJS.ErrnoException).code}`);
  }
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Removes the drafts of a file that killed runs left. Returns those that lay in git's sight, as an earlier release's do. */
export function removeDrafts(path: string): string[] {
  const target = targetOf(path);
  const exposed: string[] = [];
  try {
    for (const entry of readdirSync(dirname(target))) {
      const { name, pid } = LEFTOVER.exec(entry)?.groups ?? {};
      if (name !== basename(target)) continue;
      const leftover = join(dirname(target), entry);
      if (lstatSync(leftover).isFile()) {
        rmSync(leftover);
        exposed.push(leftover);
      } else if (!isAnotherProcess(Number(pid))) removeDraftFolder(leftover);
    }
  } catch {
    // A folder that is missing has no drafts, and one that is read-only fails the write that follows.
  }
  return exposed;
}
