import type { Event, Happening } from "../../../kernel/model/event.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { HOOK_FEEDBACK, PEER, TASK_NOTIFICATION } from "./automatic-input.ts";
import { contentText, resultOf, tagged, taskEnding } from "./results.ts";
import { toolOf } from "./tools.ts";

/** A command that the user typed has no id, and only one runs at a time. */
const TYPED = "typed-by-user";
const NOT_SENT = /^<(?:local-command-|system-reminder>|ide_)/;

function assistantHappenings(row: JsonObject, message: JsonObject): Happening[] {
  if (message.model === "<synthetic>") return row.isApiErrorMessage === true ? [{ type: "interrupt" }] : [];
  if (typeof message.content === "string") return [{ type: "say", text: message.content }];
  return listOf(message.content).flatMap((value): Happening[] => {
    const block = objectOf(value);
    if (block.type === "text") return [{ type: "say", text: textOf(block.text) }];
    if (block.type !== "tool_use") return [];
    return [{ type: "call", id: textOf(block.id), tool: toolOf(textOf(block.name), objectOf(block.input)) }];
  });
}

function notifications(text: string): Happening[] {
  return text
    .split(TASK_NOTIFICATION)
    .slice(1)
    .map((part) => ({ type: "task-ended", task: tagged(part, "task-id") ?? "", ending: taskEnding(part) }));
}

/** Takes off what an editor or the client put before the user's own words. */
function ownWords(text: string): string {
  const name = text.startsWith("<command-") ? tagged(text, "command-name") : undefined;
  if (name !== undefined) return `${name} ${tagged(text, "command-args") ?? ""}`.trim();
  let rest = text;
  for (let wrappers = 0; wrappers < 8; wrappers++) {
    const tag = /^<([\w-]{1,40})>/.exec(rest)?.[1];
    const end = tag ? rest.indexOf(`</${tag}>`) : -1;
    if (!tag || end === -1) break;
    rest = rest.slice(end + tag.length + 3).trimStart();
  }
  return rest || (NOT_SENT.test(text) ? "" : text);
}

function inputHappenings(text: string, row: JsonObject, queued: boolean): Happening[] {
  if (row.isCompactSummary === true || text.startsWith("This session is being continued")) return [{ type: "summary" }];
  if (text.startsWith("[Request interrupted")) return [{ type: "interrupt" }];
  if (text.startsWith(HOOK_FEEDBACK)) return [{ type: "input", from: "hook", text: "" }];
  if (text.startsWith(TASK_NOTIFICATION)) {
    return [{ type: "input", from: "wake-up", text: "", queued }, ...notifications(text)];
  }
  if (text.startsWith("<bash-input>")) {
    const command = tagged(text, "bash-input") ?? "";
    return [{ type: "call", id: TYPED, tool: { is: "shell", command, dialect: "posix" }, byUser: true }];
  }
  if (text.startsWith("<bash-stdout>")) {
    const output = `${tagged(text, "bash-stdout") ?? ""}\n${tagged(text, "bash-stderr") ?? ""}`;
    const plain = output.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
    return [{ type: "result", id: TYPED, ending: "unknown", output: plain, truncated: false }];
  }
  if (row.turnOrigin === "scheduled") return [{ type: "input", from: "wake-up", text: "", queued }];
  if (PEER.test(text)) return [{ type: "input", from: "peer", text: "", queued }];
  const words = row.isMeta === true ? "" : ownWords(text);
  return words ? [{ type: "input", from: "user", text: words, queued }] : [];
}

function userHappenings(row: JsonObject, { content }: JsonObject): Happening[] {
  const blocks = listOf(content).map(objectOf);
  const results = blocks.filter((block) => block.type === "tool_result");
  if (results.length > 0) return results.map((block) => ({ type: "result", ...resultOf(block, row) }));
  const text = contentText(content).trimStart() || (blocks.length > 0 ? "(an attachment)" : "");
  return inputHappenings(text, row, false);
}

function attachmentHappenings(attachment: JsonObject): Happening[] {
  if (attachment.type === "queued_command")
    return inputHappenings(contentText(attachment.prompt).trimStart(), {}, true);
  // Context from a Stop hook sends the agent back to work just as a block does.
  const resumes = attachment.type === "hook_additional_context" && attachment.hookEvent === "Stop";
  return resumes ? [{ type: "input", from: "hook", text: "" }] : [];
}

function happeningsOf(row: JsonObject): Happening[] {
  if (row.type === "assistant") return assistantHappenings(row, objectOf(row.message));
  if (row.type === "user") return userHappenings(row, objectOf(row.message));
  return row.type === "attachment" ? attachmentHappenings(objectOf(row.attachment)) : [];
}

/** Nothing for the many rows that say nothing about the work. */
export function eventOf(outer: JsonObject): Event | undefined {
  const nested = outer.type === "progress";
  const row = nested ? objectOf(objectOf(outer.data).message) : outer;
  const happenings = happeningsOf(row);
  if (happenings.length === 0) return undefined;
  return {
    uuid: textOf(row.uuid),
    at: Date.parse(textOf(outer.timestamp)) || 0,
    cwd: textOf(outer.cwd),
    bySubagent: nested || outer.isSidechain === true,
    happenings,
  };
}
