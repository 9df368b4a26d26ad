import type { HookOutput } from "./context.ts";

const inTerminal = (): boolean => process.env.CLAUDE_CODE_ENTRYPOINT === "cli";

/** `claude -p` or the SDK. */
export const isUnattended = (): boolean => process.env.CLAUDE_CODE_ENTRYPOINT?.startsWith("sdk-") === true;

/** Adds messages for the user, if there are any. */
export function telling(output: HookOutput | undefined, ...messages: (string | undefined)[]): HookOutput | undefined {
  const systemMessage = [output?.systemMessage, ...messages].filter(Boolean).join("\n\n");
  return systemMessage ? { ...output, systemMessage } : output;
}

/** The terminal shows the reason. `claude -p` shows only the message, and only as stream-json. */
export const halting = (receipt: string): HookOutput => ({
  continue: false,
  stopReason: receipt,
  ...(!inTerminal() && { systemMessage: receipt }),
});

/** Ends a prompt before it costs anything. The model never sees it. */
export const refusing = (reason: string): HookOutput => ({
  decision: "block",
  reason,
  hookSpecificOutput: { hookEventName: "UserPromptSubmit", suppressOriginalPrompt: true },
});
