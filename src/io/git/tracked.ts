import { spawnSync } from "node:child_process";
import { dirname } from "node:path";

export const isTracked = (file: string): boolean =>
  spawnSync("git", ["--literal-pathspecs", "ls-files", "--error-unmatch", "--", file], {
    cwd: dirname(file),
    timeout: 10_000,
  }).status === 0;
