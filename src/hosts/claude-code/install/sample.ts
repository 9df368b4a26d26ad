import type { SampleFormat, SampleTurn } from "../../install.ts";
import { WIRED_EVENTS } from "./entries.ts";

function transcript({ sessionId, cwd, prompt, command, output, claim }: SampleTurn): string {
  const call = { type: "tool_use", id: "call", name: "Bash", input: { command } };
  const result = { type: "tool_result", tool_use_id: "call", is_error: true, content: `Exit code 1\n${output}` };
  const messages = [
    { role: "user", content: prompt },
    { role: "assistant", id: "first", content: [call], stop_reason: "tool_use" },
    { role: "user", content: [result] },
    { role: "assistant", id: "last", content: [{ type: "text", text: claim }], stop_reason: "end_turn" },
  ];
  const common = { cwd, sessionId, timestamp: new Date().toISOString() };
  const rows = messages.map((message, index) => ({ type: message.role, uuid: `row-${index}`, message, ...common }));
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

export const sample: SampleFormat = {
  events: WIRED_EVENTS,
  transcript,
  payload: (event, { sessionId, cwd, prompt, claim }, transcriptPath) => ({
    hook_event_name: event,
    session_id: sessionId,
    transcript_path: transcriptPath,
    cwd,
    prompt_id: "sample",
    prompt,
    tool_calls: [],
    stop_hook_active: false,
    last_assistant_message: claim,
  }),
};
