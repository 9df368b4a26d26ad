import { existsSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { replaceFile } from "../fs/user-file.ts";
import { checkoutOf } from "../project/find-project.ts";
import { commonGitFolder } from "../project/worktrees.ts";

const END = "# smelltest: end\n";

/** Keeps exactly `files` of a folder out of `git status`, through git's private ignore list: no tracked file changes. */
export function setExcluded(folder: string, files: readonly string[]): void {
  const checkout = checkoutOf(folder);
  if (!checkout) return;
  const patternOf = (file: string) =>
    `/${relative(checkout, file)
      .replaceAll(sep, "/")
      .replace(/[*?[\\]/g, "\\$&")}\n`;
  const begin = `\n# smelltest: its own files in ${patternOf(folder)}`;
  const block = files.length > 0 ? begin + files.map(patternOf).join("") + END : "";
  const path = join(commonGitFolder(checkout), "info", "exclude");
  try {
    const before = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    const found = before.indexOf(begin);
    const close = found === -1 ? -1 : before.indexOf(END, found);
    const [start, end] = close === -1 ? [before.length, before.length] : [found, close + END.length];
    const after = Buffer.concat([before.subarray(0, start), Buffer.from(block), before.subarray(end)]);
    if (!after.equals(before)) replaceFile(path, after);
  } catch {
    // The files then show as untracked, which harms nothing.
  }
}
