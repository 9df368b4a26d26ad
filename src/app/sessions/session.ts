import type { Host } from "../../hosts/host.ts";
import type { ListedSession } from "../../hosts/sessions.ts";
import { type Cursor, newCursor } from "../../io/fs/rows.ts";

/** As much of a host as it takes to read its sessions. */
export type SessionHost = Pick<Host, "id" | "name" | "sessions" | "quota">;

/** The log of a session's main thread, with the host that can read it. */
export interface Transcript {
  readonly host: SessionHost;
  readonly path: string;
}

export interface Session extends ListedSession, Transcript {}

/** How far one of a session's logs has been read, and what its format remembers of that. Serialisable. */
export interface LogCursor<State = unknown> extends Cursor {
  /** It holds at least one row of its host's. */
  recognised: boolean;
  readonly state: State;
}

export const newLogCursor = <State>(state: State): LogCursor<State> => ({ ...newCursor(), recognised: false, state });

/** `withTorn` counts half a last line too, which in a running session may only be late. */
export const countSkipped = (cursors: Readonly<Record<string, Cursor>>, withTorn: boolean): number =>
  Object.values(cursors).reduce((sum, { skipped, torn }) => sum + skipped + Number(withTorn && torn), 0);

/** The log has content, and none of it is its host's. */
export const isForeign = (cursor: LogCursor | undefined): boolean =>
  cursor !== undefined && !cursor.recognised && (cursor.offset > 0 || cursor.torn);

export const describeForeign = ({ host, path }: Transcript): string => `${path} holds no ${host.name} transcript rows`;

/** Whether the host has anything under the transcript's name, readable or not. */
export function isStored({ host, path }: Transcript): boolean {
  try {
    host.sessions.store.stat(path);
    return true;
  } catch (error) {
    // A store's own objection, such as to a folder, has no code.
    return (error as NodeJS.ErrnoException).code === undefined;
  }
}
