import type { HookEvent, HookOutput, Reply } from "../../hook.ts";

function fieldsOf({ name }: HookEvent, reply: Reply): object {
  switch (reply.action) {
    case "allow":
      return {};
    case "block":
      return { decision: "block", reason: reply.reason };
    case "refuse":
      return {
        decision: "block",
        reason: reply.reason,
        hookSpecificOutput: { hookEventName: name, suppressOriginalPrompt: true },
      };
    case "halt":
    case "deny":
      return { continue: false, stopReason: reply.reason };
  }
}

export function renderReply(event: HookEvent, reply: Reply): HookOutput {
  // The terminal shows a halt's reason. `claude -p` shows only the message, and only as stream-json.
  const hiddenReason = reply.action === "halt" && process.env.CLAUDE_CODE_ENTRYPOINT !== "cli" && reply.reason;
  const systemMessage = [hiddenReason, reply.message].filter(Boolean).join("\n\n") || undefined;
  return { stdout: `${JSON.stringify({ ...fieldsOf(event, reply), systemMessage })}\n`, exitCode: 0 };
}
