import { dirname, join } from "node:path";
import { writeAtomically } from "../fs/atomic-write.ts";
import { stateHome, writeState } from "../fs/state-folder.ts";
import { selfCopiedTo } from "../process/own-program.ts";
import { RUN_NODE, renderRunNode } from "./run-node.ts";

/** Copies the running program into the state folder, out of reach of a pruned npx cache. Returns its launcher. */
export function installCopy(): string {
  const program = join(stateHome(), "bin", "smelltest.cjs");
  for (const [path, bytes] of selfCopiedTo(program)) writeState(path, bytes);
  // Runnable, because the entries that the first release wrote in other projects start it as a program.
  if (process.platform !== "win32")
    writeAtomically(join(dirname(program), RUN_NODE), [renderRunNode(process.execPath)], { mode: 0o700 });
  return program;
}
