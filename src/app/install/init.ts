import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Installer, InstallPlan } from "../../hosts/install.ts";
import { removeLegacyBaselines } from "../../io/cache/baselines.ts";
import { encodeText, type TextFile } from "../../io/fs/text-file.ts";
import { replaceFile } from "../../io/fs/user-file.ts";
import { ignoredByGit } from "../../io/git/ignored.ts";
import { isTracked } from "../../io/git/tracked.ts";
import { installCopy } from "../../io/install/installed-copy.ts";
import { readRecord, writeRecord } from "../../io/install/record.ts";
import { readSettings } from "../../io/install/settings-file.ts";
import { selfCopiedTo } from "../../io/process/own-program.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { spliceBetween } from "../../kernel/text/jsonc-edit.ts";
import { digest } from "../../kernel/text/strings.ts";
import {
  isHeldByOtherScope,
  isOurCompanion,
  listFiles,
  listFolders,
  listWiredSiblings,
  removeLeftovers,
  updateExcludes,
} from "./installed-files.ts";

export interface Installed {
  /** The folder that `init` ran in, wired too because the client would not load the project's hooks from there. */
  readonly nearby?: InstallPlan;
  /** False when the hooks were there already. */
  readonly changed: boolean;
  /** Companion files of the user's own, which were left as they are. */
  readonly kept: readonly string[];
  /** Copies of the settings that a killed run had left where git could take them, now removed. */
  readonly exposed: readonly string[];
  /** Files of a shared install that git ignores, so that they would reach nobody. */
  readonly ignored: readonly string[];
}

const NEW_FILE: TextFile = { text: "", encoding: "utf8", bom: false };

function readForEditing({ settings: path, editor, sharedProgram }: InstallPlan): TextFile | undefined {
  const untouched = "Nothing was changed. Correct the file and run init again.";
  try {
    const file = readSettings(path, (text) => editor.add(text, sharedProgram))?.file;
    // Bytes in another encoding were decoded as U+FFFD, and writing that back would destroy them.
    if (file && !encodeText(file).equals(readFileSync(path))) throw new Error(`${path} is not valid UTF-8.`);
    return file;
  } catch (error) {
    throw new UsageError(`${(error as Error).message}\n${untouched}`);
  }
}

const isEmptyFolder = (path: string): boolean => existsSync(path) && readdirSync(path).length === 0;

function installProgram({ scope, sharedProgram }: InstallPlan): string {
  if (scope !== "shared") return installCopy();
  for (const [path, bytes] of selfCopiedTo(sharedProgram)) replaceFile(path, bytes);
  return sharedProgram;
}

/** Returns whether the settings changed. They are written after what they point at. */
function writeHooks(plan: InstallPlan, file: TextFile | undefined): boolean {
  const before = file?.text ?? "";
  const { settings, editor } = plan;
  const existed = [...[settings].filter(existsSync), ...listFolders(plan).filter(isEmptyFolder)];

  const after = editor.add(before, installProgram(plan));
  const [bare, isFirst] = [editor.remove(after), editor.remove(before) === before];
  if (isFirst) writeRecord(settings, { existed, bare: digest(bare), restore: spliceBetween(bare, before) });
  else if (!readRecord(settings)) writeRecord(settings, { existed: [], bare: "", restore: spliceBetween("", "") });
  if (after !== before) replaceFile(settings, encodeText({ ...(file ?? NEW_FILE), text: after }));
  return after !== before;
}

/** Returns the paths that already hold a file of the user's own. */
function writeCompanions(installer: Installer, plan: InstallPlan): string[] {
  // The team's copies are tracked, so only `init --shared` may bring them up to date.
  const keepsTeams =
    plan.scope === "local" && listWiredSiblings(installer, plan).some(({ scope }) => scope === "shared");
  return plan.companions.flatMap((file) => {
    const exists = existsSync(file.path);
    if (exists && !isOurCompanion(file)) return [file.path];
    if (!(exists && keepsTeams)) replaceFile(file.path, file.text);
    return [];
  });
}

/** Reads what `install` would edit, and throws a UsageError where it would refuse. */
export function prepareInstall(installer: Installer, plan: InstallPlan, start: string, withStatusLine = false) {
  installer.refuseClient?.();
  const isLocal = plan.scope === "local";
  if (isLocal && isHeldByOtherScope(installer, plan)) {
    const rest = installer.isOutOfReach?.(plan, start)
      ? "do not reach this folder. Use --global, or --project ."
      : "cover you. To update them, use --shared.";
    throw new UsageError(`${plan.settings} holds the team's hooks, which ${rest}`);
  }
  if (isLocal && plan.settings === installer.plan("shared", plan.root).settings && isTracked(plan.settings))
    throw new UsageError(
      `${plan.settings} is tracked by git, and a personal hook would work only on this machine.\n` +
        "Nothing was changed. Use --global for yourself, or --shared for the team.",
    );
  // It gets the hooks alone. The companions would make it a project of its own.
  const nearby = isLocal && installer.isOutOfReach?.(plan, start) ? installer.plan("local", start) : undefined;
  const targets = [...(nearby ? [nearby] : []), plan]
    .map((each) => (withStatusLine && installer.statusLine?.addTo(each, start)) || each)
    .map((each) => [each, readForEditing(each)] as const);
  return { nearby, targets };
}

/** Every refusal comes before the first write. */
export function install(installer: Installer, plan: InstallPlan, start: string, withStatusLine = false): Installed {
  const { nearby, targets } = prepareInstall(installer, plan, start, withStatusLine);
  const exposed = targets.flatMap(([each]) => removeLeftovers(installer, each));
  const changes = targets.map(([each, file]) => writeHooks(each, file));
  const kept = writeCompanions(installer, plan);
  // A worktree shares its ignore list with the main checkout, whose lines cover both and so go last.
  for (const [each] of targets) updateExcludes(installer, each);
  removeLegacyBaselines();
  const ignored = plan.scope === "shared" ? ignoredByGit(listFiles(plan), plan.folder) : [];
  return { nearby, changed: changes.includes(true), kept, exposed, ignored };
}
