import type { MoreWorkEvent, Reply } from "../../hosts/hook.ts";
import { DENIAL_TEXT } from "../../report/spend/receipt.ts";
import { meterBatch } from "../meter/batch.ts";
import { claimNotice } from "../meter/meter.ts";
import { ALLOW, addMessages, type HookContext } from "./context.ts";
import { wordReceipt } from "./wording.ts";

/** The mid-turn brake. A halt in a subagent may end only that subagent; its parent then halts at its own next event. */
export function answerMoreWork(context: HookContext<MoreWorkEvent>): Reply {
  const { host, agent } = context;
  const { halt, notice } = meterBatch({ ...context, now: Date.now() });
  if (halt && host.hook.can.haltMidTurn) return { action: "halt", reason: wordReceipt(halt, host) };
  if (halt) return { action: "deny", reason: `${wordReceipt(halt, host)}\n${DENIAL_TEXT}` };
  // A notice is shown once, so it is kept for the thread that the user is watching.
  if (!notice || agent || !claimNotice(notice)) return ALLOW;
  return addMessages(ALLOW, wordReceipt(notice, host));
}
