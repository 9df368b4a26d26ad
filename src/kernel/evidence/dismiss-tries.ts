// A dismissal is the user's alone. The environment does not prove who ran it, so the agent's own calls are watched.
import type { ToolResult } from "../model/event.ts";
import type { Evidence, PendingCall } from "./state.ts";

/** How the answer to a dismissal begins, which gives away a call that hid the command itself. */
export const DISMISSED_HEADING = "smelltest dismissed ";

/** Wide on purpose: it takes in a script, a scheduled job and a forged prompt, and a wrong match only delays the user. */
const speaksOfDismissing = (text: string): boolean => text.includes("dismiss") && /smell(?:test|\b)/i.test(text);

function listTexts(tool: PendingCall["tool"]): readonly string[] {
  if (tool.is === "shell") return [tool.command];
  if (tool.is === "write") return [tool.content];
  if (tool.is === "edit") return tool.replacements.map(({ to }) => to);
  return tool.is === "patch" ? tool.changes.map(({ hunks }) => hunks.flatMap(({ lines }) => lines).join("\n")) : [];
}

export function noteDismissTry(evidence: Evidence, { tool, byUser }: PendingCall, { output }: ToolResult): void {
  if (byUser || !(listTexts(tool).some(speaksOfDismissing) || output.includes(DISMISSED_HEADING))) return;
  const { dismissTries, promptCount } = evidence;
  dismissTries[promptCount] = (dismissTries[promptCount] ?? 0) + 1;
}

/** When the agent began the latest command that has yet to return. */
export function findRunningCommand({ pending, spanStart, awaiting, closing }: Evidence): number | undefined {
  if (awaiting !== undefined || closing !== "") return undefined;
  return pending.findLast(({ tool, byUser, seq }) => tool.is === "shell" && !byUser && seq >= spanStart)?.at;
}
