// Flags and ledgers are filed under a project's path. This keeps them with the folder when its path changes.
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type JsonObject, numberOf, objectOf, textOf } from "../../kernel/text/json.ts";
import { readJsonFile } from "../fs/json-file.ts";
import { defaultStateHome, fileNameFor, stateHome, writeState } from "../fs/state-folder.ts";
import { readRecord } from "../install/record.ts";
import { carryLedger } from "../ledger/carry-over.ts";
import { newEntryId } from "../ledger/streams.ts";
import { flagPath } from "./arm-flag.ts";
import { wiredState } from "./choose-state-folder.ts";
import { readConvention } from "./conventions.ts";
import { isMarked, projectOf } from "./find-project.ts";
import { nearestOf } from "./inherited-setting.ts";
import { markFolders, type ProjectMark, readMarks, recordPath } from "./mark.ts";
import { sharedName } from "./worktrees.ts";

const forwardPath = (project: string): string => join(stateHome(), "armed", "moved", `${fileNameFor(project)}.json`);
const writeJson = (path: string, value: JsonObject): void => writeState(path, `${JSON.stringify(value)}\n`);
const writtenMarkOf = (project: string): ProjectMark | undefined =>
  readMarks(project).find(({ state }) => state === stateHome());

/** It survives a rename on one disk. The birth time tells a folder from a later one that is given its inode. */
function inodeId(project: string): string {
  const stats = statSync(project, { bigint: true, throwIfNoEntry: false });
  return stats?.birthtimeNs ? `${stats.ino}.${stats.birthtimeNs}` : fileNameFor(project);
}

function markOf(project: string): ProjectMark | undefined {
  const written = writtenMarkOf(project);
  if (written) return written;
  const [id, state] = [inodeId(project), stateHome()];
  const record = readJsonFile(recordPath(state, id));
  return record && { id, state, record, byVariable: false };
}

const isInPlace = (project: string): boolean => markOf(project)?.record.project === project;

function filesIn(folder: string): JsonObject[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => objectOf(readJsonFile(join(folder, name))));
}

function writeRecord(id: string, project: string, flag: JsonObject | undefined, since: unknown = Date.now()): void {
  writeJson(recordPath(stateHome(), id), { project, ledger: sharedName(project), since, flag });
}

function writeMark(project: string, id: string): void {
  const [state, [folder]] = [stateHome(), markFolders(project)];
  const mark = { id, state, byVariable: Boolean(process.env.SMELLTEST_HOME) };
  writeState(join(folder, ".gitignore"), "*\n");
  writeJson(join(folder, `${fileNameFor(state)}.json`), mark);
  rmSync(recordPath(state, inodeId(project)), { force: true });
}

/** Gives the folder a record of its own, with a copy of its flag that no later project at this path can change. */
function enrol(project: string, flag: JsonObject | undefined): void {
  const known = writtenMarkOf(project);
  const kept = known?.record.project === project ? known : undefined;
  const id = kept?.id ?? newEntryId();
  // First without the id, so that the flag holds even if the folder takes no mark.
  if (flag) writeJson(flagPath(project), { ...flag, project, id: undefined });
  writeRecord(id, project, flag, kept?.record.since);
  try {
    if (!kept) writeMark(project, id);
  } catch (error) {
    rmSync(recordPath(stateHome(), id), { force: true });
    throw error;
  }
  if (flag) writeJson(flagPath(project), { ...flag, project, id });
}

/** When another project took over a record's path, if one has. What was filed there since is that project's. */
function takenOverAt({ id, state, record }: ProjectMark): number {
  const others = filesIn(dirname(recordPath(state, id))).filter(({ project }) => project === record.project);
  return Math.min(...others.map(({ since }) => numberOf(since)).filter((since) => since > numberOf(record.since)));
}

/** A copy is treated as a move is, except that the original keeps what it has. */
function carryOver(mark: ProjectMark, project: string): void {
  const { record } = mark;
  const former = textOf(record.project);
  carryLedger(textOf(record.ledger), sharedName(project), takenOverAt(mark));
  enrol(project, record.flag ? objectOf(record.flag) : undefined);
  if (isInPlace(former)) return;
  writeJson(forwardPath(former), { to: project });
  const left = readJsonFile(flagPath(former));
  if (left?.at === objectOf(record.flag).at) rmSync(flagPath(former), { force: true });
}

function follow(project: string): undefined {
  const mark = markOf(project);
  if (!mark) return;
  if (mark.record.project !== project) return void carryOver(mark, project);
  // The folder is back at a path that it had left, where another's flag may be by now.
  const owner = readJsonFile(flagPath(project))?.id;
  const isDisplaced = owner ? owner !== mark.id : !existsSync(flagPath(project));
  if (mark.record.flag && isDisplaced) enrol(project, objectOf(mark.record.flag));
}

/** Brings along what was kept for a project, and for those it inherits from, at a former path. Returns what failed. */
export function followMove(project: string): string | undefined {
  try {
    return nearestOf(project, follow);
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code ?? (error as Error).message;
    return `${project} has moved, and its ceiling and spend may not have followed: ${reason}. Make it and ${stateHome()} writable.`;
  }
}

/** Marks the folders whose flags bear on a project, and with `hasWindow` the project itself, so that they can move. */
export function markProject(project: string, hasWindow = false): void {
  function mark(folder: string): undefined {
    // Before a project kept to one state folder, it may have been armed in that of the account now in use.
    const path = [flagPath(folder), flagPath(folder, defaultStateHome())].find(existsSync);
    const flag = path === undefined ? undefined : readJsonFile(path);
    if (!existsSync(folder) || !(flag || (hasWindow && folder === project))) return;
    const known = writtenMarkOf(folder);
    if (!known || (flag && flag.id !== known.id)) enrol(folder, flag);
  }
  try {
    nearestOf(project, mark);
  } catch {
    // The flag holds at this path all the same, and `unfollowedMove` speaks up if the folder leaves it.
  }
}

/** For a new flag. A folder with nothing of git's or smelltest's in it gets no file until a session runs there. */
export function markFlagged(project: string): void {
  if (isMarked(project) || writtenMarkOf(project)) markProject(project);
  else writeRecord(inodeId(project), project, readJsonFile(flagPath(project)));
}

/** Where a folder is now. A session goes on naming it by its old path, while its `cwd` moves with it. */
export function whereIs(project: string, cwd: string): string {
  if (!existsSync(project) && existsSync(cwd)) followMove(projectOf(cwd));
  const seen = new Set<string>();
  let place = project;
  while (!existsSync(place) && !seen.has(place)) {
    seen.add(place);
    place = textOf(readJsonFile(forwardPath(place))?.to) || project;
  }
  return existsSync(place) ? place : project;
}

/** For a project with no flag: hooks that `init` wired at another path, and an unmarked flag whose folder is gone. */
export function unfollowedMove(project: string): string | undefined {
  const file = readConvention("personalSettings").find((path) => existsSync(join(project, path)));
  if (!file) return undefined;
  const isOrphan = ({ armed, id, project: path }: JsonObject) =>
    armed === true && !id && !existsSync(textOf(path)) && readRecord(join(textOf(path), file));
  try {
    const orphan = filesIn(dirname(flagPath(project))).find(isOrphan);
    // `init` in the new place writes a record with no digest, as it finds the hooks already there.
    if (!orphan || readRecord(join(project, file))?.bare || !wiredState(project)) return undefined;
    const arm = typeof orphan.ceilingUsd === "number" ? `arm --ceiling ${orphan.ceilingUsd}` : "arm";
    return `This project is not armed, but ${orphan.project} was, and is gone. If it moved here, run ${arm}; if not, run disarm.`;
  } catch {
    return undefined;
  }
}
