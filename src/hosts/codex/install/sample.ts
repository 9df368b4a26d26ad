import type { SampleFormat, SampleTurn } from "../../install.ts";
import { WIRED_EVENTS } from "../layout.ts";

function transcript({ sessionId, cwd, prompt, command, output, claim }: SampleTurn): string {
  const call = {
    type: "function_call",
    call_id: "call",
    name: "exec_command",
    arguments: JSON.stringify({ cmd: command }),
  };
  const result = `Wall time: 0.1 seconds\nProcess exited with code 1\nOutput:\n${output}`;
  const rows = [
    ["session_meta", { id: sessionId, cwd }],
    ["event_msg", { type: "user_message", message: prompt }],
    ["response_item", call],
    ["response_item", { type: "function_call_output", call_id: "call", output: result }],
    ["event_msg", { type: "agent_message", message: claim, phase: "final_answer" }],
  ];
  const timestamp = new Date().toISOString();
  return rows.map(([type, payload]) => `${JSON.stringify({ timestamp, type, payload })}\n`).join("");
}

export const sample: SampleFormat = {
  events: WIRED_EVENTS,
  transcript,
  payload: (event, { sessionId, cwd, prompt, claim }, transcriptPath) => ({
    hook_event_name: event,
    session_id: sessionId,
    turn_id: "sample",
    transcript_path: transcriptPath,
    cwd,
    prompt,
    stop_hook_active: false,
    last_assistant_message: claim,
  }),
};
