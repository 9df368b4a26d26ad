import { spawnSync } from "node:child_process";
import { checkoutOf } from "../project/find-project.ts";

/** Those of the files that git would leave out of a commit. */
export function ignoredByGit(files: readonly string[], folder: string): string[] {
  const options = { cwd: checkoutOf(folder), encoding: "utf8", timeout: 10_000, input: files.join("\0") } as const;
  if (!options.cwd) return [];
  const { stdout } = spawnSync("git", ["check-ignore", "--stdin", "-z"], options);
  return (stdout ?? "").split("\0").filter(Boolean);
}

export const isTracked = (file: string, folder: string): boolean =>
  checkoutOf(folder) !== undefined &&
  Boolean(
    spawnSync("git", ["-c", "core.fsmonitor=false", "ls-files", "--", file], { cwd: folder, timeout: 10_000 }).stdout
      ?.length,
  );
