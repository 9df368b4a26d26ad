import { meterBatch } from "../../app/meter/batch.ts";
import { claimNotice, wordReceipt } from "../../app/meter/meter.ts";
import { listOf, objectOf, textOf } from "../../kernel/text/json.ts";
import type { Handler } from "./context.ts";
import { halting } from "./output.ts";

/** The mid-turn brake. A halt in a subagent ends only that subagent; its parent then halts at its own next batch. */
export const onPostToolBatch: Handler = (context) => {
  const agent = textOf(context.payload.agent_id);
  const toolUseId = textOf(objectOf(listOf(context.payload.tool_calls).at(-1)).tool_use_id);
  const { halt, notice } = meterBatch({ ...context, agent, toolUseId, now: Date.now() });
  if (halt) return halting(wordReceipt(halt));
  // A notice is shown once, so it is kept for the thread that the user is watching.
  if (!notice || agent || !claimNotice(notice)) return undefined;
  return { systemMessage: wordReceipt(notice) };
};
