import { parseSlash } from "../../kernel/policy/prompt.ts";
import { ALLOW, type Handler } from "./context.ts";

/** For a prompt that may be one of smelltest's commands. Loads only the modules that it needs. */
export const answerTypedCommand: Handler = async (context) => {
  if (context.kind !== "prompt") return ALLOW;
  const slash = parseSlash(context.prompt, context.host.hook.commandPrefixes);
  if (slash) return { action: "refuse", reason: (await import("./slash.ts")).answerSlash(slash, context) };
  return (await import("./prompt.ts")).answerPrompt(context);
};
