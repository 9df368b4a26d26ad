import { existsSync } from "node:fs";
import { sep } from "node:path";
import { isMarked, projectOf, spelledFrom } from "../../io/project/find-project.ts";
import type { Transcript } from "./session.ts";

/** The folder that a session was started in, or "" if it does not say. */
export const findStartFolder = ({ host, path }: Transcript): string => host.sessions.startFolderOf(path);

/** The project that a session ran in, as its transcript spells it. Nothing if that folder is not on this machine. */
export function rootOf(transcript: Transcript): string | undefined {
  const start = findStartFolder(transcript);
  return start && existsSync(start) ? spelledFrom(start, projectOf(start)) : undefined;
}

/** The project that a session ran in. Nothing if that is not on this machine. */
export function projectOfSession(transcript: Transcript): string | undefined {
  const start = findStartFolder(transcript);
  if (!start || !existsSync(start)) return undefined;
  const project = projectOf(start);
  // A file from another machine may name a folder, such as /tmp or /app, that is here only by chance.
  const isFromHere = transcript.path.startsWith(transcript.host.sessions.folder() + sep);
  return isFromHere || isMarked(project) ? project : undefined;
}
