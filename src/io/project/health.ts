import { closeSync, openSync, readFileSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { maskSecrets, quoteLine } from "../../kernel/secrets/mask.ts";
import { numberOf, parseObject, textOf } from "../../kernel/text/json.ts";
import { fileNameFor, makePrivateDir, stateHome, writeState } from "../fs/state-folder.ts";

export const HOOK_EVENTS = ["UserPromptSubmit", "PostToolBatch", "Stop"] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

/** Times are milliseconds since the epoch. */
export interface Health {
  /** When each hook last ran in this project. */
  readonly fired: Readonly<Partial<Record<HookEvent, number>>>;
  /** The latest of those. */
  readonly lastFired?: number;
  readonly lastError?: { readonly at: number; readonly event: string; readonly message: string };
}

const healthPath = (project: string, name: string): string => join(stateHome(), "health", fileNameFor(project), name);

/** The time is an empty file's own, which costs one system call and cannot be torn. */
export function noteFired(project: string, event: HookEvent): void {
  const [path, now] = [healthPath(project, event), new Date()];
  try {
    utimesSync(path, now, now);
  } catch {
    try {
      makePrivateDir(dirname(path));
      closeSync(openSync(path, "a", 0o600));
    } catch {}
  }
}

export function noteError(project: string, event: string, error: unknown): void {
  try {
    const message = quoteLine(error instanceof Error ? error.message : String(error), 300);
    const stack = error instanceof Error ? maskSecrets(error.stack ?? "").slice(0, 4000) : undefined;
    writeState(healthPath(project, "error.json"), `${JSON.stringify({ at: Date.now(), event, message, stack })}\n`);
  } catch {}
}

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function readHealth(project: string): Health {
  const times = HOOK_EVENTS.flatMap((event) => {
    const stats = orNothing(() => statSync(healthPath(project, event)));
    return stats ? [[event, Math.round(stats.mtimeMs)] as const] : [];
  });
  const error = orNothing(() => parseObject(readFileSync(healthPath(project, "error.json"), "utf8")));
  return {
    fired: Object.fromEntries(times),
    lastFired: times.length > 0 ? Math.max(...times.map(([, at]) => at)) : undefined,
    lastError: error && {
      at: numberOf(error.at),
      event: textOf(error.event),
      message: maskSecrets(textOf(error.message)),
    },
  };
}
