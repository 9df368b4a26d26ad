// What `check --base` takes from the base, because a branch could otherwise choose how it is checked.

import { isAbsolute, join, relative } from "node:path";
import type { ConfigFile, Sources } from "../../kernel/config/resolve.ts";
import { stateHome } from "../fs/state-folder.ts";
import { decodeText } from "../fs/text-file.ts";
import { readConfigFile, userConfigPath } from "../project/config.ts";
import { readConvention } from "../project/conventions.ts";
import { realPath } from "../project/find-project.ts";
import { ask, GitFailure, git, type Repo } from "./run.ts";

export const CONFIG = ".smelltest/config.json";

/** A folder and those above it, nearest first: "pkg/api/", "pkg/", "". */
export function foldersUpFrom(prefix: string): string[] {
  const names = prefix.split("/").filter(Boolean);
  return [...names.map((_, index) => `${names.slice(0, names.length - index).join("/")}/`), ""];
}

/** No commit of the branch can have put such a file there. */
const isLocal = (repo: Repo, path: string): boolean =>
  git(repo, ["ls-files", "--others", "--ignored", "--exclude-standard", "--", path]) !== "";

/** The nearest folder that is a project in the commit, or that `init` has made one in this checkout alone. */
export function findProjectIn(repo: Repo, commit: string): Repo {
  function isMarked(folder: string): boolean {
    const marks = readConvention("projectMarkers").map((mark) => folder + mark);
    const isInCommit = git(repo, ["ls-tree", commit, "--", `${folder}.smelltest`, ...marks]) !== "";
    return isInCommit || marks.some((mark) => isLocal(repo, mark));
  }
  return { ...repo, prefix: foldersUpFrom(repo.prefix).find((folder) => folder === "" || isMarked(folder)) ?? "" };
}

/** A link is followed inside the commit. One that leads out of it is no file. */
export function readTextIn(repo: Repo, commit: string, path: string): string | undefined {
  const { ok, bytes, complaint } = ask(repo, ["cat-file", "--batch", "--follow-symlinks"], `${commit}:${path}\n`);
  if (!ok) throw new GitFailure(`git failed: ${complaint}`);
  const start = bytes.indexOf(10) + 1;
  const isFile = /^[0-9a-f]{40,64} blob /.test(bytes.toString("latin1", 0, start));
  return isFile ? decodeText(bytes.subarray(start, -1)).text : undefined;
}

/** The user's config, and the project's as the commit has it. `ref` names the commit in messages. */
export function readSourcesIn(repo: Repo, commit: string, ref: string): Sources {
  function read(path: string): ConfigFile | undefined {
    const text = readTextIn(repo, commit, path);
    return text === undefined ? undefined : { path: `${ref}:${path}`, text };
  }

  // SMELLTEST_HOME may lie in the repository, where the user's file too is the branch's to write.
  const own = relative(repo.root, join(realPath(stateHome()), "config.json")).replaceAll("\\", "/");
  const isOutside = own.startsWith("../") || isAbsolute(own);
  const isTracked = !isOutside && git(repo, ["ls-files", "--", own]) !== "";
  const user = (isOutside ? undefined : read(own)) ?? (isTracked ? undefined : readConfigFile(userConfigPath()));
  const project = foldersUpFrom(repo.prefix).flatMap((folder) => read(folder + CONFIG) ?? [])[0];
  return { user, project: project?.path === user?.path ? undefined : project };
}
