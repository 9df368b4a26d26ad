// What `smelltest run` needs to know of a client that it has started.
import type { ListedSession } from "./sessions.ts";

export interface Headless {
  /** The ids of the processes that the client has noted as having this session open. Some may be gone. Never throws. */
  findHolders?(session: ListedSession): number[];
  /** The client keeps a session's transcript open for as long as it has the session. */
  readonly keepsTranscriptOpen?: boolean;
  /** Whether these arguments make the client print JSON lines that tell more than its transcript does. */
  printsRows?(args: readonly string[]): boolean;
}
