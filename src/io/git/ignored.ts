import { spawnSync } from "node:child_process";
import { checkoutOf } from "../project/find-project.ts";

/** Those of the files that git would leave out of a commit. */
export function ignoredByGit(files: readonly string[], folder: string): string[] {
  const options = { cwd: checkoutOf(folder), encoding: "utf8", timeout: 10_000, input: files.join("\0") } as const;
  if (!options.cwd) return [];
  const { stdout } = spawnSync("git", ["check-ignore", "--stdin", "-z"], options);
  return (stdout ?? "").split("\0").filter(Boolean);
}
