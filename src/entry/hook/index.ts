import { writeOutput } from "../../io/process/stdio.ts";
import { pinnedRules } from "../../io/project/config-pin.ts";
import { findProject } from "../../io/project/find-project.ts";
import { HOOK_EVENTS, type HookEvent, noteError, noteFired } from "../../io/project/health.ts";
import { type JsonObject, textOf } from "../../kernel/text/json.ts";
import type { Handler, HookContext, HookOutput } from "./context.ts";
import { type HookInput, TIME_ALLOWED_MS } from "./input.ts";

/** Other agents borrow Claude Code's settings and event names, and give themselves away by these. */
const FOREIGN_KEYS = ["turn_id", "conversation_id", "cursor_version", "hookEventName", "timestamp"];

type Loader = (payload: JsonObject) => Promise<Handler>;

function eventOf(payload: JsonObject): HookEvent | undefined {
  // Claude Code's own prompt_id outweighs them, or the day that it adds one the guard would go quiet.
  const isForeign = !("prompt_id" in payload) && FOREIGN_KEYS.some((key) => key in payload);
  const isOurs = textOf(payload.session_id) && !isForeign;
  return isOurs ? HOOK_EVENTS.find((event) => event === payload.hook_event_name) : undefined;
}

async function respond(
  event: HookEvent,
  text: string,
  context: HookContext,
  load: Loader,
): Promise<HookOutput | undefined> {
  const isFirst = async () =>
    (await import("../../io/cache/duplicate-delivery.ts")).isFirstToSee(context.sessionId, text.trim());
  const handle = async () => (await load(context.payload))(context);
  // The tool hook runs often and records nothing twice, so it looks for a twin only when it has something to say.
  if (event === "PostToolBatch") {
    const output = await handle();
    return output && (await isFirst()) ? output : undefined;
  }
  return (await isFirst()) ? handle() : undefined;
}

/** Prints one JSON object or nothing, and never throws: whatever goes wrong, the turn goes on. True if it was handled. */
export async function answer({ text, payload, deadline, error }: HookInput, load: Loader): Promise<boolean> {
  let [event, project]: [HookEvent?, string?] = [];
  try {
    if (error) throw error;
    event = eventOf(payload);
    if (!event) return false;
    const [sessionId, cwd] = [textOf(payload.session_id), textOf(payload.cwd)];
    const rules = pinnedRules(sessionId, cwd);
    project = rules.project;
    noteFired(project, event);

    const [{ config, problems }, transcript] = [rules, textOf(payload.transcript_path)];
    // The clock may have been set back since the launcher read it.
    const until = Math.min(deadline, Date.now() + TIME_ALLOWED_MS);
    const context = { payload, sessionId, transcript, cwd, project, config, problems, deadline: until };
    const output = await respond(event, text, context, load);
    if (output) writeOutput(`${JSON.stringify(output)}\n`, Date.now() + TIME_ALLOWED_MS);
    return true;
  } catch (error) {
    noteError(project ?? findProject(), event ?? "hook", error);
    return false;
  }
}
