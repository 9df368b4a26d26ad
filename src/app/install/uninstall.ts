import { lstatSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Installer, InstallPlan } from "../../hosts/install.ts";
import { planByDefault } from "../../hosts/install-plans.ts";
import { removeAllCopies } from "../../io/cache/baselines.ts";
import { encodeText } from "../../io/fs/text-file.ts";
import { replaceFile } from "../../io/fs/user-file.ts";
import { type InstallRecord, readRecord, recordedSettings, removeRecord } from "../../io/install/record.ts";
import { readSettings } from "../../io/install/settings-file.ts";
import { filesOf } from "../../io/process/programs.ts";
import { applied } from "../../kernel/text/jsonc-edit.ts";
import { digest } from "../../kernel/text/strings.ts";
import {
  isHeldByOtherScope,
  isOurCompanion,
  listFolders,
  listWiredSiblings,
  removeLeftovers,
  updateExcludes,
} from "./installed-files.ts";

function removeHooks({ settings: path, editor }: InstallPlan, record: InstallRecord | undefined): boolean {
  const read = readSettings(path, editor.remove);
  if (!read || read.value === read.file.text) return false;
  const { file, value: bare } = read;
  const text = record?.bare === digest(bare) ? applied(bare, record.restore) : bare;
  const isLeftover = ["", "{}"].includes(text.replace(/\s/g, "")) && !record?.existed.includes(path);
  if (isLeftover && !lstatSync(path).isSymbolicLink()) rmSync(path);
  else replaceFile(path, encodeText({ ...file, text: isLeftover ? "{}\n" : text }));
  return true;
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {}
}

/** The subfolders and worktrees that got only the hooks, because the client would not load those of `top` there. */
export function listWiredBelow(installer: Installer, top: InstallPlan): InstallPlan[] {
  if (!installer.isOutOfReach) return [];
  return recordedSettings().flatMap((settings) => {
    const plan = installer.plan("local", dirname(dirname(settings)));
    if (plan.settings !== settings || settings === top.settings) return [];
    const isBelow = planByDefault(installer, "local", plan.root).settings === top.settings;
    return isBelow && !plan.companions.some(isOurCompanion) ? [plan] : [];
  });
}

/** Takes out what `install` put in one place, and says whether there was anything. The state folder stays, without its copies of files. */
export function uninstall(installer: Installer, plan: InstallPlan): boolean {
  if (isHeldByOtherScope(installer, plan)) return false;
  removeLeftovers(installer, plan);
  const record = readRecord(plan.settings);
  const hadHooks = removeHooks(plan, record);
  const isStillWired = listWiredSiblings(installer, plan).length > 0;
  const files = isStillWired ? [] : plan.companions.filter(isOurCompanion).map(({ path }) => path);
  if (plan.scope === "shared" && (hadHooks || record)) files.push(...filesOf(plan.sharedProgram).reverse());
  for (const file of files) rmSync(file, { force: true });
  updateExcludes(installer, plan);
  removeRecord(plan.settings);
  removeAllCopies();
  if (!hadHooks && files.length === 0) return false;

  for (const folder of listFolders(plan)) if (!record?.existed.includes(folder)) removeIfEmpty(folder);
  return true;
}
