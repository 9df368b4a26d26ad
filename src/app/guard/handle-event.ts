import { parseSlash } from "../../kernel/policy/prompt.ts";
import type { Handler } from "./context.ts";

/** Loads only the modules that the event needs. */
export const handleEvent: Handler = async (context) => {
  if (context.kind === "stop") return (await import("./stop.ts")).answerStop(context);
  if (context.kind === "before-more-work") return (await import("./more-work.ts")).answerMoreWork(context);
  const slash = parseSlash(context.prompt, context.host.hook.commandPrefixes);
  if (slash) return { action: "refuse", reason: (await import("./slash.ts")).answerSlash(slash, context) };
  return (await import("./prompt.ts")).answerPrompt(context);
};
