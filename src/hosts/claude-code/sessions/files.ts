import { existsSync } from "node:fs";
import { join } from "node:path";
import { listFolder } from "../../../io/fs/list-folder.ts";

const MAX_DEPTH = 16;

/** The folder beside a transcript that holds its subagents and its large outputs. */
export const sessionFolder = (transcript: string): string => transcript.replace(/\.jsonl$/, "");

function filesUnder(folder: string, depth: number): string[] {
  return listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return depth < MAX_DEPTH ? filesUnder(path, depth + 1) : [];
    return /\.jsonl(\.record)?$/.test(entry.name) ? [path] : [];
  });
}

/** A session's subagent transcripts at any depth, and its record of compaction calls, in a stable order. */
export const subagentFiles = (transcript: string): string[] =>
  existsSync(sessionFolder(transcript)) ? filesUnder(join(sessionFolder(transcript), "subagents"), 0).sort() : [];
