import type { SampleFormat, SampleTurn } from "../../install.ts";
import { TRANSCRIPT_NAME } from "../home.ts";
import { WIRED_EVENTS } from "../layout.ts";

/** The hook waits for the row that bears its payload's time. */
const STOPPED_AT = 1;

function transcript({ sessionId, cwd, prompt, command, output, claim }: SampleTurn): string {
  const result = { content: `${output}\n<shellId: 0 completed with exit code 1>` };
  const rows = [
    ["session.start", { sessionId, context: { cwd } }],
    ["user.message", { content: prompt }],
    ["tool.execution_start", { toolCallId: "call", toolName: "bash", arguments: { command } }],
    ["tool.execution_complete", { toolCallId: "call", success: true, result }],
    ["assistant.message", { content: claim }],
    ["hook.start", { hookType: "agentStop", input: { timestamp: STOPPED_AT } }],
  ];
  const common = { timestamp: new Date().toISOString(), parentId: null };
  return rows.map(([type, data], id) => `${JSON.stringify({ type, data, id: `row-${id}`, ...common })}\n`).join("");
}

export const sample: SampleFormat = {
  events: WIRED_EVENTS,
  fileName: TRANSCRIPT_NAME,
  transcript,
  payload: (event, { sessionId, cwd, prompt }, transcriptPath) => ({
    ...(event === "PermissionRequest" ? { hookName: "permissionRequest" } : { hook_event_name: event }),
    session_id: sessionId,
    transcript_path: transcriptPath,
    timestamp: new Date(STOPPED_AT).toISOString(),
    cwd,
    prompt,
  }),
};
