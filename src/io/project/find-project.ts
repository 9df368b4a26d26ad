import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { readConvention } from "./conventions.ts";

/** Resolves links as far as the path exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
  }
}

const listMarks = (): string[] => [".git", ".smelltest", ...readConvention("projectMarkers")];

/** The home folder as it is named and as it resolves, the longer first since it may hold the other. */
export const homePaths = (): string[] => [homedir(), realPath(homedir())].sort((a, b) => b.length - a.length);

/** The folder and those above it. The home folder ends the list: its settings and its dotfiles repository mark nothing. */
function lineage(start: string): string[] {
  const home = realPath(homedir());
  const folders: string[] = [];
  for (let folder = start; folder !== home && dirname(folder) !== folder; folder = dirname(folder))
    folders.push(folder);
  return folders;
}

const nearest = (folders: readonly string[], marks: readonly string[]): string | undefined =>
  folders.find((folder) => marks.some((mark) => existsSync(join(folder, mark))));

export const isMarked = (folder: string): boolean => nearest([folder], listMarks()) !== undefined;

/** The top of the git working tree that holds a real path. */
export const checkoutOf = (folder: string): string | undefined => nearest(lineage(folder), [".git"]);

/** The nearest folder with .git, .smelltest or `init`'s files; failing that, with a host's settings; failing that, itself. */
export function projectOf(folder: string): string {
  const start = realPath(folder);
  const folders = lineage(start);
  return nearest(folders, listMarks()) ?? nearest(folders, readConvention("settingsFolders")) ?? start;
}

/** The project around this one, as a repository is around a package. A checkout has none. */
export const projectAround = (project: string): string | undefined =>
  existsSync(join(project, ".git")) ? undefined : nearest(lineage(project).slice(1), listMarks());

let namedByHost: string | undefined;

/** The folder that the host says its session started in. It stays put, while `cwd` follows the agent's `cd`. */
export function useProjectFolder(folder: string | undefined): void {
  namedByHost = folder;
}

/** The project being worked on. */
export const findProject = (cwd?: string): string => projectOf(namedByHost || cwd || process.cwd());

/** The project's folder as a session that started in `start` spells it, which may be by way of a link. */
export const spelledFrom = (start: string, project: string): string =>
  (start && lineage(start).find((folder) => realPath(folder) === project)) || project;
