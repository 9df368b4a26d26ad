import { slashOf } from "../../kernel/policy/prompt.ts";
import { type JsonObject, textOf } from "../../kernel/text/json.ts";
import type { Handler } from "./context.ts";

/** For the two hooks at a turn's ends. */
export async function handlerFor({ hook_event_name, prompt }: JsonObject): Promise<Handler> {
  if (hook_event_name === "Stop") return (await import("./stop.ts")).onStop;
  if (slashOf(textOf(prompt))) return (await import("./slash.ts")).onSlashCommand;
  return (await import("./user-prompt-submit.ts")).onUserPromptSubmit;
}
