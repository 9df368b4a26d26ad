import { type Dirent, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const MAX_DEPTH = 16;

/** The folder beside a transcript that holds its subagents and its large outputs. */
export const sessionFolder = (transcript: string): string => transcript.replace(/\.jsonl$/, "");

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return [];
    throw error;
  }
}

function filesUnder(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return depth < MAX_DEPTH ? filesUnder(path, depth + 1) : [];
    return /\.jsonl(\.record)?$/.test(entry.name) ? [path] : [];
  });
}

/** A session's subagent transcripts at any depth, and its record of compaction calls, in a stable order. */
export const subagentFiles = (transcript: string): string[] =>
  existsSync(sessionFolder(transcript)) ? filesUnder(join(sessionFolder(transcript), "subagents"), 0).sort() : [];
