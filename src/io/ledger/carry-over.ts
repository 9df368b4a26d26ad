import { dirname, join } from "node:path";
import { append, type Entry, namesIn, projectStream, readEntries, type Stream } from "./streams.ts";

/** Entries that the target has are left out, so a folder may move back, and a second attempt adds nothing. */
function copyEntries(from: Stream, to: Stream, until: number): void {
  const known = new Set(readEntries(to).map((entry) => JSON.stringify(entry)));
  const isNew = (entry: Entry) => entry.at < until && !known.has(JSON.stringify(entry));
  const entries = readEntries(from).filter(isNew);
  if (entries.length > 0 && !append(to, ...entries)) throw new Error("the ledger cannot be written");
}

/** Copies what a project recorded before `until` under its former name. Readers count a call once, wherever it is. */
export function carryLedger(from: string, to: string, until: number): void {
  for (const name of ["blocks", "sessions", "extensions", "reached"])
    copyEntries(projectStream(from, name), projectStream(to, name), until);
  const folderOf = (project: string) => join(dirname(projectStream(project, "spend")), "spend");
  for (const day of namesIn(folderOf(from))) copyEntries(join(folderOf(from), day), join(folderOf(to), day), until);
}
