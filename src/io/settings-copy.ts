import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { type HookEntry, ownEntry } from "../kernel/settings/entries.ts";
import { launcherFor } from "../kernel/settings/launcher.ts";
import { writeAtomically } from "./atomic-write.ts";
import { stateHome, writeState } from "./home.ts";
import { selfCopiedTo } from "./self.ts";

const installedBundle = (): string => join(stateHome(), "bin", "smelltest.cjs");

/** The launcher's path; or Node's own on Windows, and on a disk that runs no scripts. */
function installLauncher(): string {
  if (process.platform === "win32") return process.execPath;
  const launcher = join(stateHome(), "bin", "run-node");
  writeAtomically(launcher, [launcherFor(process.execPath)], { mode: 0o700 });
  try {
    accessSync(launcher, constants.X_OK);
    return launcher;
  } catch {
    return process.execPath;
  }
}

/** Copies the running program into the state folder, out of reach of a pruned npx cache. Returns the hook that runs it. */
export function installCopy(): HookEntry {
  for (const [path, bytes] of selfCopiedTo(installedBundle())) writeState(path, bytes);
  return ownEntry(installLauncher(), installedBundle());
}
