// A session in the database has no file, so its log is named `DATABASE#ID`.
import { openCodeDatabase } from "../home.ts";

const SESSION_ID = /#(ses_[\w-]{1,200})$/;

export const nameLog = (id: string, database = openCodeDatabase()): string => `${database}#${id}`;

/** Nothing for a file's path. */
export function splitLog(log: string): { readonly database: string; readonly id: string } | undefined {
  const match = SESSION_ID.exec(log);
  return match ? { database: log.slice(0, match.index), id: match[1] ?? "" } : undefined;
}
