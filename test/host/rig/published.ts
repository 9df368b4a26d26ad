import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BIN, ROOT, sandbox } from "../../support/sandbox.ts";

/** A new repository with only the tracked files and the bundle under test: what a stranger's clone holds. */
export function publishedRepository() {
  const box = sandbox("smelltest.git");
  const tracked = execFileSync("git", ["ls-files", "-z"], { cwd: ROOT, encoding: "utf8" }).split("\0");
  for (const path of tracked.filter((each) => each && existsSync(join(ROOT, each))))
    box.write(path, readFileSync(join(ROOT, path)));
  chmodSync(box.write("hooks/smelltest.cjs", readFileSync(BIN)), 0o755);
  box.git("init");
  box.git("add", ".");
  box.git("commit", "-m", "Publish");
  return box.project;
}
