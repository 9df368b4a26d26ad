import type { HookEvent, HookOutput, Reply } from "../../hook.ts";

/** The client shows such a line to the user alone, and takes any other for the hook's answer. */
export const asProgress = (message: string): object => ({ type: "progress", message });

function listLines({ kind }: HookEvent, reply: Reply): object[] {
  switch (reply.action) {
    case "allow":
      return [];
    case "block":
    case "refuse":
      return [{ decision: "block", reason: reply.reason }];
    case "halt":
    case "deny":
      // At a stop, the turn is ending anyway.
      return [
        kind === "stop" ? asProgress(reply.reason) : { behavior: "deny", message: reply.reason, interrupt: true },
      ];
  }
}

export function renderReply(event: HookEvent, reply: Reply): HookOutput {
  const lines = [...(reply.message ? [asProgress(reply.message)] : []), ...listLines(event, reply)];
  return { stdout: lines.map((line) => `${JSON.stringify(line)}\n`).join(""), exitCode: 0 };
}
