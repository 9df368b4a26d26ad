// What is on disk of a plan.
import { existsSync } from "node:fs";
import { dirname, sep } from "node:path";
import type { CompanionFile, Installer, InstallPlan } from "../../hosts/install.ts";
import { readTextFile } from "../../io/fs/text-file.ts";
import { removeDrafts } from "../../io/fs/user-file.ts";
import { setExcluded } from "../../io/git/exclude.ts";
import { filesOf } from "../../io/process/programs.ts";

export function isOurCompanion({ path, mark }: CompanionFile): boolean {
  try {
    return readTextFile(path)?.text.includes(mark) === true;
  } catch {
    return false;
  }
}

/** A plan's settings, or "" if they cannot be read. */
export function peekSettings({ settings }: InstallPlan): string {
  try {
    return readTextFile(settings)?.text ?? "";
  } catch {
    return "";
  }
}

/** Whether a plan's file holds any hook from `init`. One that cannot be read does not. */
function holdsHooks({ settings, editor }: InstallPlan): boolean {
  try {
    const text = readTextFile(settings)?.text ?? "";
    return editor.remove(text) !== text;
  } catch {
    return false;
  }
}

/** Where a client has one file for both, the hooks in it are the team's if the team's program is there. */
export function isHeldByOtherScope(
  installer: Installer,
  { scope, root, settings, sharedProgram }: InstallPlan,
): boolean {
  if (scope === "global") return false;
  const other = installer.plan(scope === "local" ? "shared" : "local", root);
  return other.settings === settings && holdsHooks(other) && existsSync(sharedProgram) === (other.scope === "shared");
}

export const isWired = (installer: Installer, plan: InstallPlan): boolean =>
  holdsHooks(plan) && !isHeldByOtherScope(installer, plan);

/** The plan and the others for its folder. They share their companions. */
const listSiblings = (installer: Installer, plan: InstallPlan): InstallPlan[] =>
  (["local", "shared"] as const)
    .map((scope) => installer.plan(scope, plan.root))
    .filter(({ folder, scope }) => folder === plan.folder && scope !== plan.scope)
    .concat(plan);

export const listWiredSiblings = (installer: Installer, plan: InstallPlan): InstallPlan[] =>
  listSiblings(installer, plan).filter((each) => isWired(installer, each));

/** Every file that a plan writes in the user's folders. */
export const listFiles = ({ scope, settings, sharedProgram, companions }: InstallPlan): string[] => [
  settings,
  ...(scope === "shared" ? filesOf(sharedProgram) : []),
  ...companions.map(({ path }) => path),
];

/** The folders that a plan may have to make, each before the one that holds it. */
export function listFolders(plan: InstallPlan): string[] {
  const below = plan.root.endsWith(sep) ? plan.root : plan.root + sep;
  const above = (path: string): string[] =>
    dirname(path).length > below.length ? [dirname(path), ...above(dirname(path))] : [];
  return [...new Set(listFiles(plan).flatMap(above))].sort((a, b) => b.length - a.length);
}

/** Clears up after killed runs, and returns the copies of the user's settings that git could have taken. */
export function removeLeftovers(installer: Installer, plan: InstallPlan): string[] {
  return listSiblings(installer, plan).flatMap((each) => {
    const [settings = "", ...others] = listFiles(each);
    for (const path of others) removeDrafts(path);
    return removeDrafts(settings);
  });
}

/** A personal install stays out of `git status`, and a shared one must show there to be committed. */
export function updateExcludes(installer: Installer, plan: InstallPlan): void {
  if (plan.scope === "global") return;
  const wired = listWiredSiblings(installer, plan);
  const local = wired.find(({ scope }) => scope === "local");
  const companions = wired.some(({ scope }) => scope === "shared") ? [] : plan.companions.filter(isOurCompanion);
  setExcluded(plan.folder, local ? [local.settings, ...companions.map(({ path }) => path)] : []);
}
