// A mark is a small file that travels with a project's folder. It holds no setting, only the name of a record in a
// state folder, so one that arrives from elsewhere names nothing.
import { existsSync, readdirSync, statSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
import { type JsonObject, textOf } from "../../kernel/text/json.ts";
import { readJsonFile } from "../fs/json-file.ts";
import { checkoutOf, realPath } from "./find-project.ts";
import { ownGitFolder } from "./worktrees.ts";

const IN_TREE = ".smelltest-id";
const ID = /^[\da-z.]{1,64}$/;

export interface ProjectMark {
  readonly id: string;
  readonly state: string;
  /** SMELLTEST_HOME named the state folder, which therefore applies only where that is set. */
  readonly byVariable: boolean;
  readonly record: JsonObject;
}

export const recordPath = (state: string, id: string): string => join(state, "armed", "projects", `${id}.json`);

/** The first is where a mark is written: the git folder, which no clone brings along, if the project has one. */
export function markFolders(project: string): [string, ...string[]] {
  const inTree = join(project, IN_TREE);
  return existsSync(join(project, ".git")) ? [join(ownGitFolder(project), "smelltest"), inTree] : [inTree];
}

/** Whether a folder that one of the project's files names is one that smelltest made for this user. */
export function isUsersOwn(folder: string, project: string): boolean {
  try {
    const { uid, mode } = statSync(folder);
    const isPrivate = !process.getuid || (uid === process.getuid() && (mode & 0o077) === 0);
    const isInside = realPath(folder).startsWith(`${checkoutOf(project) ?? project}${sep}`);
    return isAbsolute(folder) && isPrivate && !isInside;
  } catch {
    return false;
  }
}

function isCommitted(project: string): boolean {
  if (!checkoutOf(project)) return false;
  // Loaded here, since the tool hook would otherwise pay for it at every start.
  const { spawnSync } = require("node:child_process") as typeof import("node:child_process");
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--", IN_TREE];
  return Boolean(spawnSync("git", args, { cwd: project, timeout: 5000 }).stdout?.length);
}

function namesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  } catch {
    return [];
  }
}

/** The project's marks that a state folder has a record of. */
export function readMarks(project: string): ProjectMark[] {
  return markFolders(project).flatMap((folder) =>
    namesIn(folder).flatMap((name) => {
      const mark = readJsonFile(join(folder, name));
      const [id, state] = [textOf(mark?.id), textOf(mark?.state)];
      const record = ID.test(id) ? readJsonFile(recordPath(state, id)) : undefined;
      if (!record) return [];
      const isBorrowed = record.project !== project && folder.endsWith(IN_TREE) && isCommitted(project);
      return isBorrowed ? [] : [{ id, state, byVariable: mark?.byVariable === true, record }];
    }),
  );
}
