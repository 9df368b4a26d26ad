// Turns a session's events into steps.
import { describeEdit } from "../evidence/edits.ts";
import { endsTurn, fold } from "../evidence/fold.ts";
import { isReplayed } from "../evidence/repeats.ts";
import { type FoldOptions, newEvidence, type PendingCall } from "../evidence/state.ts";
import type { Event, Happening, ToolResult } from "../model/event.ts";
import type { FileChange } from "../model/file-change.ts";
import { relativeTo, resolvePath } from "../text/paths.ts";
import { composeStandIn } from "./stand-in.ts";
import { type ReplayStep, writeChange } from "./step.ts";

function describeCall({ tool, cwd, byUser }: PendingCall, result: ToolResult, root: string): ReplayStep[] {
  const { output, truncated, task, savedTo } = result;
  const ending = result.ending === "zero" ? undefined : result.ending;
  const place = (path: string) => relativeTo(root, resolvePath(cwd, path));
  const describeChange = ({ path, oldPath, ...rest }: FileChange): ReplayStep => ({
    ...writeChange({ ...rest, path: place(path), oldPath: oldPath && place(oldPath) }),
    ending,
  });
  switch (tool.is) {
    case "shell": {
      const dialect = tool.dialect === "posix" ? undefined : tool.dialect;
      const { command } = tool;
      return [{ is: "run", command, dialect, cwd: place("."), byUser, ending, output, truncated, task, savedTo }];
    }
    case "edit":
    case "write":
      return [describeChange(describeEdit(tool, tool.path, result))];
    case "patch":
      return tool.changes.map(describeChange);
    case "read":
      return [{ is: "read", path: place(tool.path), ending, output }];
    case "poll":
      return [{ is: "poll", task: tool.task, ending, output }];
    case "delegate":
      return [{ is: "delegate", text: tool.name, idle: result.idle, ending, output }];
    case "other":
      return [];
  }
}

/** Folds a session as the grader does, up to the end of a turn, and keeps as steps what that took in. */
export function recordSteps(root: string, lastTurn: number, options: FoldOptions) {
  const evidence = newEvidence(root);
  const steps: ReplayStep[] = [];
  let hasEnded = false;

  function describe(happening: Happening, { cwd }: Event, call: PendingCall | undefined): ReplayStep[] {
    if (happening.type === "input") {
      const { from, text, queued } = happening;
      return [{ is: "input", from, text: from === "user" ? composeStandIn(text) : "", queued }];
    }
    if (happening.type === "say") return [{ is: "say", text: happening.text }];
    if (happening.type === "task-ended") return [{ ...happening, is: happening.type }];
    if (happening.type === "result") {
      const isOnRecord = call?.tool.is === "delegate" && evidence.subagentAt >= call.seq;
      return call ? describeCall(call, { ...happening, idle: happening.idle || isOnRecord }, evidence.root) : [];
    }
    if (happening.type !== "call") return [{ is: happening.type }];
    // The fold waits for no result of these.
    if (happening.tool.is === "other") return [{ is: "other" }];
    if (happening.tool.is !== "read" || evidence.pending.some(({ id }) => id === happening.id)) return [];
    const folder = resolvePath(resolvePath("", cwd || evidence.root), happening.cwd || ".");
    return [{ is: "read", path: relativeTo(evidence.root, resolvePath(folder, happening.tool.path)) }];
  }

  return {
    evidence,
    steps,
    /** Sees the transcript's next event, or nothing at its end. */
    onAhead(event: Event | undefined): void {
      hasEnded ||= !event || (evidence.turn >= lastTurn && endsTurn(evidence, event));
    },
    onEvent(event: Event): void {
      if (hasEnded) return;
      const isOld = evidence.recent.includes(event.uuid) || (!event.bySubagent && isReplayed(evidence, event));
      // One at a time, since an event can hold both a call and its result.
      for (const [index, happening] of event.happenings.entries()) {
        const call = evidence.pending.findLast(({ id }) => happening.type === "result" && id === happening.id);
        if (isOld && !call) continue;
        fold(evidence, { ...event, uuid: index === 0 ? event.uuid : "", happenings: [happening] }, options);
        steps.push(...describe(happening, event, call).map((step) => ({ ...step, bySubagent: event.bySubagent })));
      }
    },
  };
}
