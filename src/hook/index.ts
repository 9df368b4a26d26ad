import { pinnedConfig } from "../io/config-pin.ts";
import { HOOK_EVENTS, type HookEvent, noteError, noteFired } from "../io/health.ts";
import { findProject } from "../io/project.ts";
import { readInput, writeOutput } from "../io/stdio.ts";
import { decodeText } from "../io/text-file.ts";
import { type JsonObject, parseObject, textOf } from "../kernel/json.ts";
import type { Handler, HookContext, HookOutput } from "./context.ts";

/** Well inside the timeout that the hooks are wired with. */
const TIME_ALLOWED_MS = 10_000;

/** Other agents borrow Claude Code's settings and event names, and give themselves away by these. */
const FOREIGN_KEYS = ["turn_id", "conversation_id", "cursor_version", "hookEventName"];

const HANDLERS: Readonly<Record<HookEvent, (payload: JsonObject) => Promise<Handler>>> = {
  async UserPromptSubmit({ prompt }) {
    const { slashOf } = await import("../kernel/policy/prompt.ts");
    if (slashOf(textOf(prompt))) return (await import("./slash.ts")).onSlashCommand;
    return (await import("./user-prompt-submit.ts")).onUserPromptSubmit;
  },
  PostToolBatch: async () => (await import("./post-tool-batch.ts")).onPostToolBatch,
  Stop: async () => (await import("./stop.ts")).onStop,
};

function eventOf(payload: JsonObject): HookEvent | undefined {
  // Claude Code's own prompt_id outweighs them, or the day that it adds one the guard would go quiet.
  const isForeign = !("prompt_id" in payload) && FOREIGN_KEYS.some((key) => key in payload);
  const isOurs = textOf(payload.session_id) && !isForeign;
  return isOurs ? HOOK_EVENTS.find((event) => event === payload.hook_event_name) : undefined;
}

async function respond(event: HookEvent, text: string, context: HookContext): Promise<HookOutput | undefined> {
  const isFirst = async () => (await import("../io/twins.ts")).isFirstToSee(context.sessionId, text.trim());
  const handle = async () => (await HANDLERS[event](context.payload))(context);
  // The tool hook runs often and records nothing twice, so it looks for a twin only when it has something to say.
  if (event === "PostToolBatch") {
    const output = await handle();
    return output && (await isFirst()) ? output : undefined;
  }
  return (await isFirst()) ? handle() : undefined;
}

/** Prints one JSON object or nothing, and never throws: whatever goes wrong, the turn goes on. */
export async function runHook(): Promise<void> {
  const deadline = Date.now() + TIME_ALLOWED_MS;
  let [event, project]: [HookEvent?, string?] = [];
  try {
    const { text } = decodeText(readInput(deadline));
    const payload = parseObject(text) ?? {};
    event = eventOf(payload);
    if (!event) return;
    project = findProject(textOf(payload.cwd));
    noteFired(project, event);

    const [sessionId, transcript] = [textOf(payload.session_id), textOf(payload.transcript_path)];
    const { config, problems } = pinnedConfig(project, sessionId);
    const context = { payload, sessionId, transcript, project, config, problems, deadline };
    const output = await respond(event, text, context);
    if (output) writeOutput(`${JSON.stringify(output)}\n`, Date.now() + TIME_ALLOWED_MS);
  } catch (error) {
    noteError(project ?? findProject(), event ?? "hook", error);
  }
}
