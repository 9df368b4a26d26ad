import type { SampleFormat, SampleTurn } from "../../install.ts";
import { WIRED_EVENTS } from "../layout.ts";

function transcript({ sessionId, prompt, command, output, claim }: SampleTurn): string {
  const [timestamp, model] = [new Date().toISOString(), "gemini-2.5-pro"];
  const response = { output: `Output: ${output}\nExit Code: 1\nProcess Group PGID: 1` };
  const call = {
    name: "run_shell_command",
    args: { command },
    status: "success",
    result: [{ functionResponse: { response } }],
  };
  const rows = [
    { sessionId, projectHash: "", kind: "main" },
    { id: "prompt", timestamp, type: "user", content: [{ text: prompt }] },
    { id: "first", timestamp, type: "gemini", model, content: "", toolCalls: [call] },
    { id: "last", timestamp, type: "gemini", model, content: claim },
  ];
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
    timestamp: new Date().toISOString(),
    prompt,
    prompt_response: claim,
    stop_hook_active: false,
  }),
};
