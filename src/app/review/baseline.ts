import { resolve } from "node:path";
import {
  type Copies,
  loadBaseline,
  removeBaseline,
  saveBaseline,
  setGraded,
  sweepBaselines,
} from "../../io/cache/baselines.ts";
import { fileNameFor } from "../../io/fs/state-folder.ts";
import { GitFailure, type Repo, repoOf } from "../../io/git/run.ts";
import { type Snapshot, submodulesOf, takeSnapshot } from "../../io/git/snapshot.ts";
import { readWiring, type WiringLines } from "./wiring.ts";

export interface TurnKey {
  readonly project: string;
  readonly sessionId: string;
  /** Milliseconds since the epoch. */
  readonly deadline: number;
}

/** The project's snapshot under "", and each submodule's under its folder; or why there are none. */
export type Baseline =
  { readonly trees: Readonly<Record<string, Snapshot>>; readonly wiring?: WiringLines } | { readonly failure: string };

const MAX_SUBMODULES = 8;

const nameOf = ({ project, sessionId }: TurnKey): string => fileNameFor(`${resolve(project)} ${sessionId}`);

function take(repo: Repo, copies: Copies): Baseline {
  try {
    const repos = [["", repo] as const, ...submodulesOf(repo).slice(0, MAX_SUBMODULES)];
    return { trees: Object.fromEntries(repos.map(([folder, each]) => [folder, takeSnapshot(each, copies)])) };
  } catch (error) {
    copies.clear();
    if (error instanceof GitFailure) return { failure: error.message };
    throw error;
  }
}

/** False when it could not be removed, as on a read-only disk. */
export function dropBaseline(key: TurnKey): boolean {
  try {
    removeBaseline(nameOf(key));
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
    const copies: Copies = new Map();
    saveBaseline(nameOf(key), { ...take(repo, copies), wiring: readWiring(key.project) }, copies);
    sweepBaselines();
  } catch {
    // Without a baseline the checks run on the edits in the transcript.
  }
}

/** Notes whether a stop has finished with the turn, after which its baseline is soon dropped. Never throws. */
export function markBaseline(key: TurnKey, isGraded: boolean): void {
  try {
    setGraded(nameOf(key), isGraded);
  } catch {
    // It is then kept as long as an open one.
  }
}

export const readBaseline = (key: TurnKey): Baseline | undefined => loadBaseline<Baseline>(nameOf(key));
