import type { SampleFormat, SampleTurn } from "../../install.ts";
import { PLUGIN_EVENTS } from "../plugin/protocol.ts";

function buildSession({ sessionId, cwd, prompt, command, output, claim }: SampleTurn) {
  const time = { created: Date.now(), completed: Date.now() };
  const message = (id: string, role: string, part: object) => ({
    info: { id, role, time, path: { cwd } },
    parts: [part],
  });
  const state = { status: "completed", input: { command }, output, metadata: { exit: 1 } };
  return {
    info: { id: `ses_${sessionId}`, directory: cwd },
    messages: [
      message("prompt", "user", { type: "text", text: prompt }),
      message("first", "assistant", { type: "tool", tool: "bash", state }),
      message("last", "assistant", { type: "text", text: claim }),
    ],
  };
}

export const openCodeSample: SampleFormat = {
  events: Object.keys(PLUGIN_EVENTS),
  transcript: (turn) => JSON.stringify(buildSession(turn)),
  payload: (event, turn) => ({ event, cwd: turn.cwd, prompt: turn.prompt, sessions: [buildSession(turn)] }),
};
