import type { HookOutput, Reply } from "../../hosts/hook.ts";
import { isFirstToSee } from "../../io/cache/duplicate-delivery.ts";
import { pinnedRules } from "../../io/project/config-pin.ts";
import { findProject, useProjectFolder } from "../../io/project/find-project.ts";
import { noteError, noteFired } from "../../io/project/health.ts";
import type { JsonObject } from "../../kernel/text/json.ts";
import { ALLOW, type Handler, type HookContext, type HookedHost } from "./context.ts";
import { tagEvent } from "./fired.ts";

/** One event, as the host sent it. */
export interface Delivery {
  readonly text: string;
  /** Empty unless the text is a JSON object. */
  readonly payload: JsonObject;
  readonly deadline: number;
  /** Why the text could not be read. */
  readonly error?: unknown;
}

const SILENCE: HookOutput = { stdout: "", exitCode: 0 };

const isSilent = ({ action, message }: Reply): boolean => action === "allow" && !message;

/** Two installations may both be sent the event, and only one of them answers. */
async function replyOnce(context: HookContext, { text, payload }: Delivery, handle: Handler): Promise<Reply> {
  const isFirst = () => isFirstToSee(context.sessionId, text.trim(), context.variables.installation);

  // This one runs often and records nothing twice, so it looks for a duplicate only when it has something to say.
  if (context.kind === "before-more-work") {
    const reply = await handle(context);
    // Calls side by side can have the same payload, and each needs its own denial.
    if (isSilent(reply) || reply.action === "deny") return reply;
    return isFirst() ? reply : ALLOW;
  }
  if (!isFirst()) return ALLOW;
  if (context.kind === "stop") context.host.hook.awaitClosingMessage?.(payload, context.deadline);
  return handle(context);
}

/** Nothing for an event that is not this host's, or after an error. Never throws: whatever goes wrong, the turn goes on. */
export async function answerHook(
  host: HookedHost,
  delivery: Delivery,
  handle: Handler,
): Promise<HookOutput | undefined> {
  const { hook } = host;
  let project: string | undefined;
  let name = "hook";
  try {
    const variables = hook.readVariables(process.env);
    useProjectFolder(variables.projectFolder);
    if (delivery.error) throw delivery.error;
    const event = hook.parse(delivery.payload);
    if (!event) return undefined;
    name = event.name;
    const rules = pinnedRules(event.sessionId, event.cwd);
    project = rules.project;
    noteFired(project, tagEvent(host.id, name));

    const { config, problems } = rules;
    const context = { ...event, host, variables, project, config, problems, deadline: delivery.deadline };
    const full = await replyOnce(context, delivery, handle);
    const reply = hook.can.showMessage ? full : { ...full, message: undefined };
    return isSilent(reply) ? SILENCE : hook.render(event, reply);
  } catch (error) {
    noteError(project ?? findProject(), name, error);
    return undefined;
  }
}
