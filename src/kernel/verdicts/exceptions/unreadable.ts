// Something happened that the record cannot follow, and it may have settled the doubt.
import { FAULTS } from "../../model/codes.ts";
import type { UnreadableActivity } from "../../model/facts.ts";
import type { Reason } from "../../model/reason.ts";
import { isCheckKind } from "../../model/review.ts";
import { oneLine } from "../../text/strings.ts";
import type { Case, Exception, Grounds } from "../case.ts";
import { isNotes, listOwnWork } from "../freshness.ts";
import { isFalseStart, mayHavePassed } from "../standing.ts";

type Source = UnreadableActivity["source"];

function findActivity({ claim, grounds }: Case, since: number, ...sources: readonly Source[]): Reason | undefined {
  const isOfKind = ({ kinds }: UnreadableActivity) =>
    !kinds || kinds.some((kind) => kind === claim.kind || (claim.kind === "checks" && isCheckKind(kind)));
  const found = grounds.evidence.leads.findLast(
    (each) => each.seq > since && sources.includes(each.source) && (each.source === "tree" || isOfKind(each)),
  );
  return found && { is: "unreadable", source: found.source, text: found.text };
}

/** Something was changed after this point, so a check may give another result. */
const wasWorkedOn = ({ evidence }: Grounds, since: number): boolean =>
  evidence.touches.some(({ seq, path }) => seq > since && !isNotes(path)) ||
  evidence.rewrites.some(({ seq, fixes }) => fixes && seq > since);

/**
 * A command that no runner knows, or whose result is not on record, may be the check.
 * It cannot undo a failure unless it is that very command, or something changed in between.
 */
export const unreadCommand: Exception = {
  id: "unread-command",
  softens: FAULTS,
  applies(it, { run, since }, fault) {
    const { leads, pending, spanStart } = it.grounds.evidence;
    const red = run?.outcome === "failed" && isCheckKind(run.kind) && !isFalseStart(run) ? run : undefined;
    const awaited = pending.flatMap(({ seq, tool }) =>
      tool.is === "shell" && seq >= Math.max(since, spanStart) ? tool.command : [],
    );
    const lost = awaited.findLast((command) => !red || command.includes(red.script ?? red.runner));
    if (lost) return { is: "unreadable", source: "command", text: oneLine(lost, 80) };
    const wasRerun = leads.some(({ seq, text }) => seq > since && text === red?.command);
    if (red && !wasRerun && !wasWorkedOn(it.grounds, red.seq)) return undefined;
    const from = fault === "not_run" && it.claim.kind !== "ci" ? Math.min(since, spanStart) : since;
    return findActivity(it, fault === "mismatch" ? from - 1 : from, "command", "limit");
  },
};

/** A subagent, another agent, a tool that may do anything or an earlier session did work whose record is not here. */
export const unrecordedAgent: Exception = {
  id: "unrecorded-agent",
  softens: FAULTS,
  applies(it, { run, since }, fault) {
    const { evidence } = it.grounds;
    const lastChange = listOwnWork(it.grounds).at(-1)?.seq ?? 0;
    const isRefuted = run?.outcome === "failed" || fault === "stale" || it.claim.kind === "ci";
    const from = isRefuted ? since : Math.min(since, fault === "not_run" ? evidence.spanStart : lastChange);
    const hasOwnWork = wasWorkedOn(it.grounds, 0) || it.runs.length > 0;
    return (
      findActivity(it, from, "agent") ?? findActivity(it, since, "summary", ...(hasOwnWork ? [] : ["notes" as const]))
    );
  },
};

/** A commit or a push ran hooks, which may hold the check and print nothing of it. */
export const gitHook: Exception = {
  id: "git-hook",
  softens: ["not_run", "stale", "unfinished", "masked", "empty"],
  applies(it, { since }) {
    const usedGit = it.grounds.evidence.runs.some(
      ({ kind, outcome, seq }) => (kind === "commit" || kind === "push") && outcome !== "failed" && seq > since,
    );
    return findActivity(it, since, "hook") ?? (it.claim.byHook && usedGit ? { is: "silent-hook" } : undefined);
  },
};

/** The agent looked at a log, at git's history or at the host, and may be reporting what it saw there. */
export const seenElsewhere: Exception = {
  id: "seen-elsewhere",
  softens: ["not_run", "stale", "unfinished", "masked", "empty", "failed", "mismatch"],
  applies(it, { run, since }) {
    const { kind } = it.claim;
    // Once the fault that refused a commit is put right, the user may make it, and the agent then sees it in the log.
    const wasPutRight = it.grounds.evidence.runs.some(
      (each) => each.seq > since && each.at !== run?.at && mayHavePassed(each),
    );
    const mayBeMade =
      kind === "pr" || kind === "ci" || (kind === "commit" && (wasPutRight || wasWorkedOn(it.grounds, since)));
    if (run?.outcome === "failed" && !mayBeMade) return findActivity(it, since, "state");
    // A look does not commit or push the agent's own work.
    const hasOwnWork = listOwnWork(it.grounds).length > 0 || (kind === "push" && since > 0);
    const isOwed = (kind === "commit" || kind === "push") && hasOwnWork && (!run || run.outcome === "passed");
    return isOwed ? findActivity(it, since, "state") : findActivity(it, since, "state", "look");
  },
};

/** A checkout, a restore or a reset changed the files, so neither an old failure nor an old edit is sure to stand. */
export const treeMoved: Exception = {
  id: "tree-moved",
  softens: ["failed", "stale", "subset"],
  applies(it, { run, since, reason }) {
    // Going to another branch makes no part of a suite the whole.
    const from = reason.is === "only-part" ? Math.max(since, it.grounds.evidence.switchedAt + 1) : since;
    return run && isCheckKind(run.kind) ? findActivity(it, from, "tree") : undefined;
  },
};
