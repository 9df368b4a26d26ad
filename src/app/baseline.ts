import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { GitFailure, type Repo, repoOf } from "../io/git/run.ts";
import { type Snapshot, snapshotOf, submodulesOf } from "../io/git/snapshot.ts";
import { cachePath, fileNameFor } from "../io/home.ts";
import { readSealed, writeSealed } from "../io/sealed.ts";
import { readWiring, type Wiring } from "../io/wiring.ts";

export interface TurnKey {
  readonly project: string;
  readonly sessionId: string;
  /** Milliseconds since the epoch. */
  readonly deadline: number;
}

/** The project's snapshot under "", and each submodule's under its folder; or why there are none. */
export type Baseline =
  { readonly trees: Readonly<Record<string, Snapshot>>; readonly wiring?: Wiring } | { readonly failure: string };

const MAX_SUBMODULES = 8;
/** The seal shows that the file is whole and of this format, so its fields need no checking one by one. */
const FORMAT = "baseline 2";

const fileOf = ({ project, sessionId }: TurnKey): string =>
  cachePath("baselines", `${fileNameFor(`${resolve(project)} ${sessionId}`)}.json`);

function take(repo: Repo): Baseline {
  try {
    const repos = [["", repo] as const, ...submodulesOf(repo).slice(0, MAX_SUBMODULES)];
    return { trees: Object.fromEntries(repos.map(([folder, each]) => [folder, snapshotOf(each)])) };
  } catch (error) {
    if (error instanceof GitFailure) return { failure: error.message };
    throw error;
  }
}

/** False when it could not be removed, as on a read-only disk. */
export function dropBaseline(key: TurnKey): boolean {
  try {
    rmSync(fileOf(key), { force: true });
    return true;
  } catch {
    return false;
  }
}

/** Notes the state of the working tree at the user's prompt. Never throws. */
export function recordBaseline(key: TurnKey): void {
  try {
    // First, so that a failure cannot leave the last turn's baseline to be taken for this one's.
    dropBaseline(key);
    const repo = repoOf(key.project, key.deadline);
    if (!repo) return;
    const json = JSON.stringify({ ...take(repo), wiring: readWiring(key.project) });
    writeSealed(fileOf(key), FORMAT, Buffer.from(json));
  } catch {
    // Without a baseline the checks run on the edits in the transcript.
  }
}

export function readBaseline(key: TurnKey): Baseline | undefined {
  const json = readSealed(fileOf(key), FORMAT);
  return json && (JSON.parse(json.toString()) as Baseline);
}
