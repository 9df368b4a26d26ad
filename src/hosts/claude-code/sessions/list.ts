import { type Dirent, readdirSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { loadCache, saveCache } from "../../../io/cache/checkpoint.ts";
import { readAt, readLines } from "../../../io/fs/lines.ts";
import { cachePath, fileNameFor } from "../../../io/fs/state-folder.ts";
import { belongsTo } from "../../../io/project/worktrees.ts";
import { UsageError } from "../../../kernel/model/usage-error.ts";
import { parseObject, textOf } from "../../../kernel/text/json.ts";
import type { ListedSession } from "../../sessions.ts";
import { claudeHome } from "../home.ts";

const MAX_NAME = 200;
const MAX_DEPTH = 16;
const HEAD_BYTES = 4096;
const CWD = /"cwd"\s{0,8}:\s{0,8}"(?:[^"\\]|\\.){1,4096}"/;
const NOT_SESSIONS = new Set(["subagents", "tool-results", "node_modules", ".git"]);

/** The name that the client gives a start folder. It is lossy: /a/b-c and /a/b/c share one. */
export function folderNameOf(path: string): string {
  const name = path.replace(/[^A-Za-z0-9]/g, "-");
  if (name.length <= MAX_NAME) return name;
  let hash = 0;
  for (let index = 0; index < path.length; index++) hash = (Math.imul(hash, 31) + path.charCodeAt(index)) | 0;
  return `${name.slice(0, MAX_NAME)}-${Math.abs(hash).toString(36)}`;
}

/** Where `listAll` looks. */
export const sessionsHome = (): string => join(claudeHome(), "projects");

/** Where `listStartedIn` looks first. */
export const sessionsFolder = (project: string): string => join(sessionsHome(), folderNameOf(project));

/** A missing folder is empty. An unreadable one is an error, or a ceiling would pass for want of anything to count. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return [];
    throw new UsageError(`Cannot read the folder ${folder} (${code}).`);
  }
}

// Older clients kept agent-<id>.jsonl beside the session that it belongs to.
const isSession = (entry: Dirent): boolean =>
  entry.name.endsWith(".jsonl") && !entry.name.startsWith("agent-") && (entry.isFile() || entry.isSymbolicLink());

function filesIn(folder: string, depth = 0): ListedSession[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return depth > 0 && !NOT_SESSIONS.has(entry.name) ? filesIn(path, depth - 1) : [];
    const stats = isSession(entry) ? statSync(path, { throwIfNoEntry: false }) : undefined;
    return stats?.isFile() ? [{ id: basename(path, ".jsonl"), path, modifiedMs: stats.mtimeMs, size: stats.size }] : [];
  });
}

const cwdIn = (text: string): string => textOf(parseObject(`{${CWD.exec(text)?.[0] ?? ""}}`)?.cwd);

/** The folder that a session was started in, or "" if its file does not say. */
export function startFolderOf(transcript: string): string {
  try {
    const head = Buffer.allocUnsafe(HEAD_BYTES);
    const early = cwdIn(head.toString("utf8", 0, readAt(transcript, head, 0)));
    if (early) return early;
    for (const { bytes } of readLines(transcript)) {
      const cwd = bytes?.includes('"cwd"') && textOf(parseObject(bytes.toString())?.cwd);
      if (cwd) return cwd;
    }
  } catch {
    // Whoever reads the session next names the fault.
  }
  return "";
}

/** A folder's time, and the start folders of those of its sessions that it is not named after. */
type Survey = readonly [modifiedMs: number, starts: readonly string[]];

// A new file may not name its start folder yet, and a folder's time is coarse on some file systems.
const UNNAMED_MS = 60_000;
const COARSE_MS = 2000;
const NAMED_AFTER_A_PATH = /^(?:[A-Za-z]-)?-/;

function surveyFolder(home: string, name: string, known: Survey | undefined): Survey {
  const folder = home + sep + name;
  try {
    const modifiedMs = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (known?.[0] === modifiedMs) return known;
    const now = Date.now();
    const starts = new Set<string>();
    let isSettled = now - modifiedMs > COARSE_MS;
    for (const session of filesIn(folder)) {
      const start = startFolderOf(session.path);
      if (!start) isSettled &&= now - session.modifiedMs > UNNAMED_MS;
      else if (folderNameOf(start) !== name) starts.add(start);
    }
    return [isSettled ? modifiedMs : -1, [...starts]];
  } catch (error) {
    // Another project's folder, as a run under sudo leaves it, is no fault of this one.
    if (NAMED_AFTER_A_PATH.test(name)) return [-1, []];
    throw error;
  }
}

/**
 * CLAUDE_CODE_PROJECT_DIR_NAME files a session under any name, and need not be set for us as it was for the client.
 * So every folder is read once, and again only when a file has come or gone.
 */
function surveyFolders(names: readonly string[]): Map<string, Survey> {
  const home = sessionsHome();
  const path = cachePath("sessions", fileNameFor(home));
  const known = new Map(loadCache<[string, Survey][]>(path));
  const surveys = names.map((name) => [name, surveyFolder(home, name, known.get(name))] as const);
  const isNews = surveys.some(([name, [modifiedMs]]) => modifiedMs !== known.get(name)?.[0]);
  const all = new Map([...known, ...surveys]);
  if (isNews) saveCache(path, [...all]);
  return all;
}

/** Sessions started in these projects, or in a subfolder that is no project of its own. */
export function listStartedIn(projects: readonly string[]): ListedSession[] {
  // Editors on Windows disagree about the drive letter's case, and macOS about how accents are composed.
  const folded = (name: string) => (process.platform === "win32" ? name.toLowerCase() : name);
  const roots = projects.flatMap((root) => [root, root.normalize("NFC")]);
  const names = roots.map((root) => folded(folderNameOf(root)));
  const isOurs = belongsTo(projects);
  const prefixes = names.map((own) => `${own.slice(0, MAX_NAME)}-`);
  const isNamedAfterUs = (name: string) => names.includes(name) || prefixes.some((prefix) => name.startsWith(prefix));
  const entries = entriesOf(sessionsHome());
  const surveys = surveyFolders(entries.map(({ name }) => name).filter((name) => !isNamedAfterUs(folded(name))));

  return entries.flatMap((entry) => {
    const name = folded(entry.name);
    const exact = names.includes(name);
    if (!isNamedAfterUs(name) && !surveys.get(entry.name)?.[1].some(isOurs)) return [];
    return filesIn(join(sessionsHome(), entry.name)).filter(({ path }) => {
      const start = startFolderOf(path);
      // A file that was moved here with its project still names the old folder, so there the name decides.
      const moved = !start || folded(folderNameOf(start)) !== name;
      return (moved && exact) || isOurs(start);
    });
  });
}

export const listAll = (): ListedSession[] =>
  entriesOf(sessionsHome()).flatMap(({ name }) => filesIn(join(sessionsHome(), name)));

export const listUnder = (folder: string): ListedSession[] => filesIn(folder, MAX_DEPTH);
