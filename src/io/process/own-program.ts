import { readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join, sep } from "node:path";
import { realPath } from "../project/find-project.ts";
import { filesOf } from "./programs.ts";

const WINDOWS = process.platform === "win32";

/** The launcher that is running. */
export const selfPath = (): string => realPath(process.argv[1] ?? "");

/** This copy's files, each with its path in a copy whose launcher is `target`, in the order to write them. */
export function selfCopiedTo(target: string): (readonly [path: string, bytes: Buffer])[] {
  const own = filesOf(selfPath());
  return filesOf(target).map((path, index) => [path, readFileSync(own[index] ?? "")]);
}

/** One word for the user's shell. */
export function quoted(word: string): string {
  if (WINDOWS) return /^[\w./:-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w./:@%+=,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function isProgram(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && (WINDOWS || (stats.mode & 0o111) !== 0);
  } catch {
    return false;
  }
}

/** Where the user's own shell finds a program. npx and npm scripts add node_modules folders only for one run. */
export function onPath(name: string): string | undefined {
  const files = WINDOWS ? [`${name}.exe`, `${name}.cmd`] : [name];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => folder && !folder.split(sep).includes("node_modules"))
    .flatMap((folder) => files.map((file) => join(folder, file)))
    .find(isProgram);
}

/** How to run this copy again, ready to paste. Never through npx, which may fetch a stranger's package of this name. */
export function selfCommand(): string {
  const self = selfPath();
  const found = onPath("smelltest");
  // On Windows npm writes a script beside its node_modules folder instead of a link.
  const target = found && WINDOWS ? join(dirname(found), "node_modules", "smelltest", "hooks", "smelltest.cjs") : found;
  return target && realPath(target) === self ? "smelltest" : `node ${quoted(self)}`;
}
