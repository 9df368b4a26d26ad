import type { HookEvent, HookOutput, Reply } from "../../hook.ts";

/** The client shows such a line to the user alone. It reads the message as Markdown, so what is quoted gets a fence. */
export function asProgress(text: string): object {
  const [heading = "", ...rest] = text.split("\n");
  const fenced = rest.length > 0 ? ["```", ...rest, "```"] : [];
  return { type: "progress", message: [heading, ...fenced].join("\n") };
}

const summarise = (reason: string, lines: number): string => reason.split("\n", lines).join(" ");

function listLines({ kind }: HookEvent, reply: Reply): object[] {
  switch (reply.action) {
    case "allow":
      return [];
    case "refuse":
      return [{ decision: "block", reason: reply.reason }];
    case "block":
      // `copilot -p` does not show a block's reason, and drops the block itself once autopilot has finished.
      return [asProgress(summarise(reply.reason, 2)), { decision: "block", reason: reply.reason }];
    case "halt":
    case "deny": {
      // The terminal shows only one line of a denial. At a stop, the turn is ending anyway.
      const denial = { behavior: "deny", message: summarise(reply.reason, 1), interrupt: true };
      return [asProgress(reply.reason), ...(kind === "stop" ? [] : [denial])];
    }
  }
}

export function renderReply(event: HookEvent, reply: Reply): HookOutput {
  const lines = [...(reply.message ? [asProgress(reply.message)] : []), ...listLines(event, reply)];
  return { stdout: lines.map((line) => `${JSON.stringify(line)}\n`).join(""), exitCode: 0 };
}
