import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { checkoutOf, projectOf, realPath } from "./find-project.ts";

/** Where one of git's one-line pointer files leads. */
function follow(file: string): string | undefined {
  try {
    const target = readFileSync(file, "utf8").replace(/^gitdir: /, "");
    return realPath(resolve(dirname(file), target.trim()));
  } catch {
    return undefined;
  }
}

export const ownGitFolder = (checkout: string): string => follow(join(checkout, ".git")) ?? join(checkout, ".git");

/** The git folder that a checkout shares with its worktrees. */
export function commonGitFolder(checkout: string): string {
  const own = ownGitFolder(checkout);
  return follow(join(own, "commondir")) ?? own;
}

/** The usual project, for which the hook asks nothing more of the disk. */
function isPlainCheckout(project: string): boolean {
  try {
    return statSync(join(project, ".git"), { throwIfNoEntry: false })?.isDirectory() === true;
  } catch {
    return false;
  }
}

/** A project's repository, and its path from the top of any checkout. Only a git folder named .git tells its `main`. */
function placeOf(project: string): { common: string; main: string | undefined; within: string } | undefined {
  if (isPlainCheckout(project)) return { common: join(project, ".git"), main: project, within: "" };
  const checkout = checkoutOf(project);
  if (!checkout) return undefined;
  const common = commonGitFolder(checkout);
  const main = basename(common) === ".git" ? dirname(common) : undefined;
  return { common, main, within: relative(checkout, project) };
}

/** For a project in a linked worktree, the same folder in the checkout that it was made from; for any other, itself. */
export function mainCheckout(project: string): string {
  const place = placeOf(project);
  return place?.main ? join(place.main, place.within) : project;
}

/** One name for a project in all its worktrees, those of a bare repository too. */
export function sharedName(project: string): string {
  const place = placeOf(project);
  return place ? join(place.main ?? place.common, place.within) : project;
}

/** The project's folder in each checkout of its repository. */
export function inEveryCheckout(project: string): string[] {
  const place = placeOf(project);
  if (!place) return [project];
  const registry = join(place.common, "worktrees");
  const linked = (existsSync(registry) ? readdirSync(registry) : []).flatMap((name) => {
    const link = follow(join(registry, name, "gitdir"));
    return link ? [join(dirname(link), place.within)] : [];
  });
  return [...new Set([project, mainCheckout(project), ...linked])];
}

/** A test for a folder that is in one of these projects, or in a worktree of one, and is no project of its own. */
export function belongsTo(projects: readonly string[]): (folder: string) => boolean {
  // macOS may compose an accent in either of two ways.
  const roots = projects.flatMap((root) => [root, root.normalize("NFC")]);
  const verdicts = new Map([["", false]]);
  return (folder) => {
    if (!verdicts.has(folder)) {
      const owner = projectOf(folder);
      verdicts.set(folder, roots.includes(owner) || roots.includes(mainCheckout(owner)));
    }
    return verdicts.get(folder) === true;
  };
}
