import type { WorkRecord } from "../../kernel/model/work-state.ts";
import type { DismissTries } from "../../kernel/policy/dismissal.ts";
import type { CarriedWarnings } from "../../kernel/review/open-warnings.ts";
import { cachePath, fileNameFor } from "../fs/state-folder.ts";
import { readVerified, writeVerified } from "./verified-file.ts";

/** Where a session stood when the hook last graded it. */
export interface LastStop {
  readonly turn: number;
  readonly prompt: number;
  readonly work: WorkRecord;
  readonly warnings: CarriedWarnings;
  readonly dismissTries: DismissTries;
}

// Not a build's own cache, since the status line may run another copy than the hook. Change it with the shape.
const FORMAT = "last stop 1";

const pathOf = (sessionId: string): string => cachePath("stops", `${fileNameFor(sessionId)}.json`);

export function loadLastStop(sessionId: string): LastStop | undefined {
  try {
    const body = readVerified(pathOf(sessionId), FORMAT);
    return body && (JSON.parse(body.toString()) as LastStop);
  } catch {
    return undefined;
  }
}

/** Never throws: the turn's verdict does not depend on it. */
export function saveLastStop(sessionId: string, stop: LastStop): void {
  try {
    writeVerified(pathOf(sessionId), FORMAT, Buffer.from(JSON.stringify(stop)));
  } catch {}
}
