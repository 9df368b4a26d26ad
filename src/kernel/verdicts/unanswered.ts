// The row with a call's result can be torn, or not be on disk yet.
import { readCall } from "../evidence/commands/read-call.ts";
import type { PendingCall } from "../evidence/state.ts";
import { type ClaimKind, isCheckKind } from "../model/review.ts";
import { oneLine } from "../text/strings.ts";
import { type Context, inconclusive, type Ruling } from "./ruling.ts";
import { codeChanged } from "./staleness.ts";

/** The latest word on this kind may be a command whose result is not on record. */
export function byUnanswered(claimed: ClaimKind, context: Context): Ruling | undefined {
  const { pending, runs, spanStart } = context.evidence;
  const isMeant = ({ kind }: { kind: ClaimKind }) => kind === claimed || (claimed === "checks" && isCheckKind(kind));
  const since = Math.max(spanStart, runs.findLast(isMeant)?.seq ?? 0, codeChanged(context).at(-1)?.seq ?? 0);
  const runsOf = ({ tool, cwd, seq }: PendingCall) =>
    tool.is === "shell" && seq >= since
      ? readCall({ ...tool, cwd, ending: "unknown", output: "", seen: "none" }, []).flatMap((effect) =>
          effect.type === "run" ? effect.run : [],
        )
      : [];
  const run = pending.flatMap(runsOf).findLast(isMeant);
  return run && inconclusive(`\`${oneLine(run.command, 60)}\` was called, and its result is not on record.`);
}
