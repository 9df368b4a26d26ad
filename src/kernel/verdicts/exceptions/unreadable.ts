// Something happened that the record cannot follow, and it may have settled the doubt.
import { FAULTS } from "../../model/codes.ts";
import type { UnreadableActivity } from "../../model/facts.ts";
import type { Reason } from "../../model/reason.ts";
import { isCheckKind } from "../../model/review.ts";
import { oneLine } from "../../text/strings.ts";
import type { Case, Exception } from "../case.ts";
import { isChangedSince, listOwnWork } from "../freshness.ts";
import { isFalseStart } from "../standing.ts";

type Source = UnreadableActivity["source"];

function findActivity({ claim, grounds }: Case, since: number, ...sources: readonly Source[]): Reason | undefined {
  const isOfKind = ({ kinds }: UnreadableActivity) =>
    !kinds || kinds.some((kind) => kind === claim.kind || (claim.kind === "checks" && isCheckKind(kind)));
  const found = grounds.evidence.leads.findLast(
    (each) => each.seq > since && sources.includes(each.source) && (each.source === "tree" || isOfKind(each)),
  );
  return found && { is: "unreadable", source: found.source, text: found.text };
}

/** A command that no runner knows, or whose result is not on record, may be the check. */
export const unreadCommand: Exception = {
  id: "unread-command",
  softens: FAULTS,
  applies(it, { run, since }, fault) {
    const { leads, pending, rewrites, spanStart } = it.grounds.evidence;
    for (const { seq, tool } of pending) {
      const isLost =
        tool.is === "shell" &&
        seq >= Math.max(since, spanStart) &&
        tool.command.includes(run?.script ?? run?.runner ?? "");
      if (isLost) return { is: "unreadable", source: "command", text: oneLine(tool.command, 80) };
    }
    // Only that very command, or a change in between, can undo a failure.
    const isRed = run?.outcome === "failed" && isCheckKind(run.kind) && !isFalseStart(run);
    const mayDiffer =
      leads.some(({ seq, text }) => seq > since && text === run?.command) || (rewrites.at(-1)?.seq ?? 0) > since;
    if (isRed && !mayDiffer && !isChangedSince(run, it.grounds)) return undefined;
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
    const earlier = lastChange > 0 ? findActivity(it, since, "summary") : findActivity(it, since, "summary", "notes");
    return findActivity(it, from, "agent") ?? earlier;
  },
};

/** A commit or a push ran hooks, which may hold the check and print nothing of it. */
export const gitHook: Exception = {
  id: "git-hook",
  softens: ["not_run", "stale", "unfinished", "masked", "empty"],
  applies(it, { since }) {
    const usedGit = it.grounds.evidence.runs.some(({ kind, seq }) => !isCheckKind(kind) && seq > since);
    return findActivity(it, since, "hook") ?? (it.claim.byHook && usedGit ? { is: "silent-hook" } : undefined);
  },
};

/** The agent looked at a log, at git's history or at the host, and may be reporting what it saw there. */
export const seenElsewhere: Exception = {
  id: "seen-elsewhere",
  softens: ["not_run", "stale", "unfinished", "masked", "empty", "failed", "mismatch"],
  applies(it, { run, since }) {
    const { kind } = it.claim;
    const { runs, touches } = it.grounds.evidence;
    // A look does not commit or push the agent's own work, nor undo a failure.
    const isOwed = (kind === "commit" || kind === "push") && (listOwnWork(it.grounds).length > 0 || since > 0);
    // But once the fault that refused a commit is put right, the user may make it, and the agent then sees it in the log.
    const mayBeMade =
      kind === "pr" || kind === "ci" || (kind === "commit" && [...runs, ...touches].some(({ seq }) => seq > since));
    const counts = run?.outcome === "failed" ? mayBeMade : !isOwed || (run && run.outcome !== "passed");
    return counts ? findActivity(it, since, "state", "look") : findActivity(it, since, "state");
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
