// A session may work in the project, in its worktrees, and in other clones. A run speaks only for its own.
import { byObject, byText } from "../text/memo.ts";
import { dirName, isAbsolute, isUnder, relativeTo } from "../text/paths.ts";
import type { Grounds } from "./case.ts";

const WORKTREE = /^(?:\.[\w-]{1,40}\/|\.)?worktrees\/[^/]+/;
const SHARED_BY_ALL = /^\/(?:tmp|var\/folders|home|Users)$/;

const worktreeOf = byText((path) => WORKTREE.exec(path)?.[0] ?? "");

function findCheckoutAround(dir: string, { root, touches }: Grounds["evidence"]): string {
  if (isUnder(dir, root)) return dir;
  // A run in a package of a sibling checkout belongs to the folder that holds the edits too.
  for (let folder = dir; folder !== "" && !isUnder(folder, root); folder = dirName(folder)) {
    if (SHARED_BY_ALL.test(folder)) break;
    if (touches.some(({ path }) => isUnder(folder, path))) return folder;
  }
  return dir;
}

const checkoutsIn = byObject(({ evidence }: Grounds) => byText((dir) => findCheckoutAround(dir, evidence)));

/** The checkout that holds a run's folder: "" for the project's own. */
export const checkoutAt = (dir: string, grounds: Grounds): string =>
  isAbsolute(dir) ? checkoutsIn(grounds)(dir) : worktreeOf(dir);

/** A file's path inside a checkout, or nothing when it is elsewhere. */
export function pathIn(checkout: string, path: string, root: string): string | undefined {
  if (checkout === "") return isAbsolute(path) || worktreeOf(path) ? undefined : path;
  const inFull = (each: string) => (isAbsolute(each) ? each : `${root}/${each}`);
  const [folder, file] = [inFull(checkout), inFull(path)];
  return isUnder(folder, file) ? relativeTo(folder, file) : undefined;
}

/** Whether a checkout has a say: the work is in it, or else it is the project's own and the work has not left. */
export function isWorkedIn(checkout: string, { evidence }: Grounds): boolean {
  const { touches, spanStart, root } = evidence;
  if (checkout === "" || isUnder(checkout, root)) return true;
  const own = touches.filter(({ by, behaviour }) => !by && behaviour);
  const isThere = ({ path }: { path: string }) => pathIn(checkout, path, root) !== undefined;
  return touches.some(isThere) || !own.some(({ isCode, seq }) => isCode && seq > spanStart);
}

/** The work since the prompt is all in another checkout, so the one that was left behind has no say. */
export function hasMovedTo(checkout: string, { evidence }: Grounds): boolean {
  const { touches, spanStart, root } = evidence;
  if (checkout === "" || isUnder(checkout, root)) return false;
  const isThere = ({ path }: { path: string }) => pathIn(checkout, path, root) !== undefined;
  const work = touches.filter(({ seq, by, behaviour }) => seq > spanStart && !by && behaviour);
  return work.some(isThere) && !work.some((edit) => edit.isCode && !isThere(edit));
}
