import { dirname, join } from "node:path";
import { writeAtomically } from "../../../io/fs/atomic-write.ts";
import { stateHome, writeState } from "../../../io/fs/state-folder.ts";
import { selfCopiedTo } from "../../../io/process/own-program.ts";
import type { HookEntry } from "../settings/entries.ts";
import { LAUNCHER_NAME, launcherFor } from "../settings/launcher.ts";
import { posixEntry, windowsEntry } from "../settings/own-entry.ts";

/** Copies the running program into the state folder, out of reach of a pruned npx cache. Returns the hook that runs it. */
export function installCopy(): HookEntry {
  const bundle = join(stateHome(), "bin", "smelltest.cjs");
  for (const [path, bytes] of selfCopiedTo(bundle)) writeState(path, bytes);
  if (process.platform === "win32") return windowsEntry(process.execPath, bundle);
  // Runnable, because the hooks that an earlier release wrote in other projects start it as a program.
  writeAtomically(join(dirname(bundle), LAUNCHER_NAME), [launcherFor(process.execPath)], { mode: 0o700 });
  return posixEntry(bundle);
}
