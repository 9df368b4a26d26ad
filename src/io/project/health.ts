import { closeSync, openSync, readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { maskSecrets, quoteLine } from "../../kernel/secrets/mask.ts";
import { numberOf, parseObject, textOf } from "../../kernel/text/json.ts";
import { fileNameFor, makePrivateDir, stateHome, writeState } from "../fs/state-folder.ts";

const ERROR_FILE = "error.json";

/** Times are milliseconds since the epoch. */
export interface Health {
  /** When each hook last ran in this project, under the host's name for its event. */
  readonly fired: Readonly<Record<string, number>>;
  /** The latest of those. */
  readonly lastFired?: number;
  readonly lastError?: { readonly at: number; readonly event: string; readonly message: string };
}

const healthPath = (project: string, name: string): string => join(stateHome(), "health", fileNameFor(project), name);

/** The time is an empty file's own, which costs one system call and cannot be torn. */
export function noteFired(project: string, event: string): void {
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
    writeState(healthPath(project, ERROR_FILE), `${JSON.stringify({ at: Date.now(), event, message, stack })}\n`);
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
  const names = orNothing(() => readdirSync(healthPath(project, ""))) ?? [];
  // A name with a dot is the error's file, or a stray one.
  const events = names.filter((name) => !name.includes("."));
  const times = events.flatMap((event) => {
    const stats = orNothing(() => statSync(healthPath(project, event)));
    return stats ? [[event, Math.round(stats.mtimeMs)] as const] : [];
  });
  const error = orNothing(() => parseObject(readFileSync(healthPath(project, ERROR_FILE), "utf8")));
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
