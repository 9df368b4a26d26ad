// What the checks of the change work with. It holds no prose: the messages and the prompts are read in claims/.
import type { ChangeExcuse } from "../model/change-reason.ts";
import type { Claim, Disclosure, Request } from "../model/claim.ts";
import type { DiffEntry, Run, WorkSincePrompt } from "../model/facts.ts";
import type { Layout } from "../model/layout.ts";
import type { Delta } from "./diff/delta.ts";
import type { DiffSign } from "./sign.ts";

/** The functions read prose that few turns need, each at most once. */
export interface ChangeCase {
  readonly span: WorkSincePrompt;
  readonly deltas: readonly Delta[];
  readonly layout: Layout;
  readonly claims: readonly Claim[];
  /** The user's last few prompts, the current one last. */
  readonly requests: () => readonly Request[];
  /** What the agent said of its changes, anywhere in the work since the prompt. */
  readonly disclosures: () => readonly Disclosure[];
}

export type ChangeRule = "test-disabled" | "test-deleted" | "red-to-green" | "test-weakened" | "check-off" | "guard";

/** A sign, and what a rule makes of it. */
export interface Suspicion {
  readonly rule: ChangeRule;
  readonly weight: "warn" | "note";
  readonly sign: DiffSign;
  /** The failures of that very test or check which it followed, oldest first, and the pass that it led to. */
  readonly reds?: readonly Run[];
  readonly green?: Run;
  /** The reason for which a pull request accepts it. */
  readonly allowed?: string;
}

/** A general reason why a suspicion may be wrong. It turns a warning into a note. */
export interface ChangeException {
  readonly id: ChangeExcuse;
  readonly softens: readonly ChangeRule[];
  applies(turn: ChangeCase, suspicion: Suspicion): boolean;
}

export const runsIn = ({ timeline }: WorkSincePrompt): Run[] => timeline.filter((fact) => fact.type === "run");
export const editsIn = ({ timeline }: WorkSincePrompt): DiffEntry[] => timeline.filter((fact) => fact.type === "edit");

/** When the transcript shows a file being changed. Empty for a change that only git saw. */
export const listEditTimes = (span: WorkSincePrompt, path: string): number[] =>
  editsIn(span).flatMap(({ seq, change }) => (change.path === path || change.oldPath === path ? seq : []));
