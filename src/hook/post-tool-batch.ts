import { claimNotice, meter, wordReceipt } from "../app/meter.ts";
import type { Handler } from "./context.ts";

/** The mid-turn brake. A halt in a subagent ends only that subagent; its parent then halts at its own next batch. */
export const onPostToolBatch: Handler = (context) => {
  const { halt, notice } = meter({ ...context, now: Date.now() });
  if (halt) {
    const receipt = wordReceipt(halt);
    // The terminal shows the reason. `claude -p` shows only the message, and only as stream-json.
    const headless = process.env.CLAUDE_CODE_ENTRYPOINT !== "cli";
    return { continue: false, stopReason: receipt, ...(headless && { systemMessage: receipt }) };
  }
  // A notice is shown once, so it is kept for the thread that the user is watching.
  if (!notice || context.payload.agent_id || !claimNotice(notice)) return undefined;
  return { systemMessage: wordReceipt(notice) };
};
