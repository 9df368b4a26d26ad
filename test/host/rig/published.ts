import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesOf } from "../../../src/io/process/programs.ts";
import { BIN, ROOT, sandbox } from "../../support/sandbox.ts";

/** A new repository with only the tracked files and the bundle under test: what a stranger's clone holds. */
export function publishedRepository() {
  const box = sandbox("smelltest.git");
  const tracked = execFileSync("git", ["ls-files", "-z"], { cwd: ROOT, encoding: "utf8" }).split("\0");
  for (const path of tracked.filter((each) => each && existsSync(join(ROOT, each))))
    box.write(path, readFileSync(join(ROOT, path)));
  const built = filesOf(BIN);
  for (const [index, path] of filesOf("hooks/smelltest.cjs").entries()) box.write(path, readFileSync(built[index]));
  chmodSync(join(box.project, "hooks/smelltest.cjs"), 0o755);
  box.git("init");
  box.git("add", ".");
  box.git("commit", "-m", "Publish");
  return box.project;
}
