import { resolve } from "node:path";
import {
  type Copies,
  isGraded,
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

/** The project's snapshot under "", and each submodule's under its folder. */
export type Trees = Readonly<Record<string, Snapshot>>;

export type Baseline = { readonly trees: Trees; readonly wiring?: WiringLines } | { readonly failure: string };

const MAX_SUBMODULES = 8;

const nameOf = ({ project, sessionId }: TurnKey): string => fileNameFor(`${resolve(project)} ${sessionId}`);
/** The tree at the latest prompt that took up open work. */
const resumedNameOf = (key: TurnKey): string => nameOf({ ...key, sessionId: `${key.sessionId} resumed` });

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
    removeBaseline(resumedNameOf(key));
    removeBaseline(nameOf(key));
    return true;
  } catch {
    return false;
  }
}

/** Notes the state of the working tree at the user's prompt. Work that no stop has graded keeps its start. Never throws. */
export function recordBaseline(key: TurnKey): void {
  try {
    const isOpen = !isGraded(nameOf(key)) && "trees" in (readBaseline(key) ?? {});
    // First, so that a failure cannot leave the last turn's baseline to be taken for this one's.
    if (isOpen) removeBaseline(resumedNameOf(key));
    else dropBaseline(key);
    const repo = repoOf(key.project, key.deadline);
    if (!repo) return;
    const copies: Copies = new Map();
    saveBaseline(
      isOpen ? resumedNameOf(key) : nameOf(key),
      { ...take(repo, copies), wiring: readWiring(key.project) },
      copies,
    );
    sweepBaselines();
  } catch {
    // Without a baseline the checks run on the edits in the transcript.
  }
}

/** Notes whether a stop has finished with the turn, after which its baseline is soon dropped. Never throws. */
export function markBaseline(key: TurnKey, graded: boolean): void {
  try {
    for (const name of [nameOf(key), resumedNameOf(key)]) setGraded(name, graded);
  } catch {
    // It is then kept as long as an open one.
  }
}

export const readBaseline = (key: TurnKey): Baseline | undefined => loadBaseline<Baseline>(nameOf(key));

export const readResumed = (key: TurnKey): Baseline | undefined => loadBaseline<Baseline>(resumedNameOf(key));
