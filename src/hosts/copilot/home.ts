import { join } from "node:path";
import { resolveClientHome } from "../../io/project/conventions.ts";

export const copilotHome = (): string => resolveClientHome({ variable: "COPILOT_HOME", folder: ".copilot" });

export const sessionsHome = (): string => join(copilotHome(), "session-state");

export const TRANSCRIPT_NAME = "events.jsonl";

/** Each session has a folder, named after its id. */
export const locateTranscript = (sessionId: string): string => join(sessionsHome(), sessionId, TRANSCRIPT_NAME);
