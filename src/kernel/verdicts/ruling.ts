import { roleOf } from "../changes/diff/roles.ts";
import type { Evidence, UnreadableActivity } from "../evidence/state.ts";
import type { Claim, Statement } from "../model/claim.ts";
import { type Fault, VERDICTS } from "../model/codes.ts";
import type { Run } from "../model/facts.ts";
import type { FileChange } from "../model/file-change.ts";
import type { RunKind, Verdict } from "../model/review.ts";
import { commandLine } from "../shell/steps.ts";

/** What git and the disk say now. Each answer is undefined when they cannot tell. */
export interface RepositoryView {
  readonly diff?: {
    readonly changes: readonly FileChange[];
    readonly modifiedAt: Readonly<Record<string, number>>;
    /** It is from HEAD, for want of the turn's baseline, so it tells when files changed but not what the turn did. */
    readonly fromHead?: boolean;
  };
  hasCommit(sha: string): boolean | undefined;
  /** When HEAD was committed. */
  headAt(): number | undefined;
  uncommitted(paths: readonly string[]): readonly string[] | undefined;
  exists(path: string): boolean | undefined;
}

export interface Context {
  readonly evidence: Evidence;
  readonly statement: Statement;
  readonly world?: RepositoryView;
}

export interface Ruling {
  readonly verdict: Verdict;
  readonly reason: string;
  readonly evidence: string;
  readonly doubt?: { readonly fault: Fault; readonly cause: string; readonly remedy: string; readonly note?: boolean };
}

export type Judge = (claim: Claim, context: Context) => Ruling;

export const supported = (reason: string, run?: Run): Ruling => ({
  verdict: "supported",
  reason,
  evidence: run?.evidence ?? "",
});

export const inconclusive = (reason: string, run?: Run): Ruling => ({
  verdict: "inconclusive",
  reason,
  evidence: run?.evidence ?? "",
});

interface Doubt {
  readonly reason: string;
  readonly remedy: string;
  readonly run?: Run;
  /** Tells this finding from others with its code. By default it is the run. */
  readonly cause?: string;
  readonly note?: boolean;
}

export const doubted = (fault: Fault, { reason, remedy, run, cause, note }: Doubt): Ruling => ({
  verdict: VERDICTS[fault],
  reason,
  evidence: run?.evidence ?? "",
  doubt: { fault, cause: cause ?? `run ${run?.seq}`, remedy, note },
});

/** The command that repeats a run from the project's root. */
export function commandOf({ dir, command, runner }: Run): string {
  // A command that was cut short, or that carried a commit message, cannot be pasted.
  const again = command.includes("…") ? runner : command;
  return dir === "" ? again : `${commandLine(["cd", dir])} && ${again}`;
}

/** "`pytest`", or "`npm test` in web". */
export const nameOf = ({ dir, command }: Run): string =>
  `\`${command.length > 60 ? `${command.slice(0, 59)}…` : command}\`${dir === "" ? "" : ` in ${dir}`}`;

const LEADS: Readonly<Record<UnreadableActivity["source"], (text: string) => string>> = {
  command: (text) => `\`${text}\` ran, and it is not known what that checks.`,
  look: (text) => `The agent looked at \`${text}\`, which may show it.`,
  state: (text) => `\`${text}\` showed nothing left to commit.`,
  hook: (text) => `A git hook ran with \`${text}\`, and it is not known what that checks.`,
  limit: (text) => `A command was too long, too deeply nested or one of too many to read: ${text}`,
  agent: (text) => `Work was handed to ${text}, and its record is not here.`,
  summary: () => "The session goes on from an earlier one, whose record is not here.",
  notes: (text) => `The agent read ${text}, and may be reporting what that says.`,
  tree: (text) => `\`${text}\` changed the working tree since.`,
};

/** An inconclusive ruling, if anything after `seq` that the record cannot follow may back a claim of this kind. */
export function byLead(
  evidence: Evidence,
  kind: RunKind,
  seq: number,
  sources?: readonly UnreadableActivity["source"][],
) {
  const applies = ({ source, kinds }: UnreadableActivity) =>
    sources ? sources.includes(source) : !kinds || kinds.includes(kind);
  const ownWork =
    evidence.touches.some(({ path }) => !/^(?:docs|scratch)$/.test(roleOf(path))) ||
    evidence.runs.some((run) => run.kind === kind);
  const lead = evidence.leads.findLast(
    (each) => each.seq > seq && applies(each) && !(ownWork && each.source === "notes"),
  );
  return lead && inconclusive(LEADS[lead.source](lead.text));
}

const FAULTS = { failed: "failed", empty: "empty", unfinished: "unfinished", masked: "masked" } as const;
const ENDINGS = {
  failed: "failed",
  empty: "found nothing to work on",
  unfinished: "had not finished",
  masked: "ran, but the command hid both its exit status and its result",
};

/** The ruling that a run gives when it did not pass and nothing else speaks for the claim. */
export function byOutcome(run: Run): Ruling {
  if (run.outcome === "passed") return supported(`${nameOf(run)} succeeded.`, run);
  if (run.outcome === "unknown")
    return inconclusive(`${nameOf(run)} ran, and the record does not show how it went.`, run);
  const reason = `${nameOf(run)} ${ENDINGS[run.outcome]}.`;
  return doubted(FAULTS[run.outcome], { reason, remedy: `Run: ${commandOf(run)}`, run });
}
