import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { isMarked, projectOf } from "../../../io/project/find-project.ts";
import { sessionsHome, startFolderOf } from "./list.ts";

/** The project that a session ran in. Nothing if that is not on this machine. */
export function projectOfSession(transcript: string): string | undefined {
  const start = startFolderOf(transcript);
  if (!start || !existsSync(start)) return undefined;
  const project = projectOf(start);
  // A file from another machine may name a folder, such as /tmp or /app, that is here only by chance.
  return dirname(dirname(transcript)) === sessionsHome() || isMarked(project) ? project : undefined;
}
