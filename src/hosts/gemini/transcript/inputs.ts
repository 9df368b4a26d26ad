// A `user` row holds a prompt, or one of the many things that the client says in the user's name.
import type { Happening } from "../../../kernel/model/event.ts";
import { type JsonObject, listOf, objectOf } from "../../../kernel/text/json.ts";
import { digest } from "../../../kernel/text/strings.ts";
import { BLOCK_HEADING } from "../../../report/block-heading.ts";
import { isAutomatic } from "./automatic-input.ts";
import { listTexts } from "./rows.ts";

/** Digests of the user's latest prompt, as it was typed and as the model got it. */
export interface LastPrompt {
  typed?: string;
  sent?: string;
}

const TYPED_COMMAND = "I ran the following shell command:\n```sh\n";
const TYPED_RESULT = "\n```\n\nThis produced the following result:\n```\n";

function readTypedCommand(text: string, id: string): Happening[] {
  const [command = "", output = ""] = text
    .slice(TYPED_COMMAND.length)
    .replace(/\n```$/, "")
    .split(TYPED_RESULT);
  return [
    { type: "call", id, tool: { is: "shell", command, dialect: "posix" }, byUser: true },
    { type: "result", id, ending: "unknown", output, truncated: false },
  ];
}

export function readUserRow(row: JsonObject, last: LastPrompt): Happening[] {
  const parts = listOf(row.content);
  // Each result is in its call's own row too.
  if (parts.some((part) => objectOf(part).functionResponse)) return [];
  const texts = listTexts(row.content);
  const [first = parts.length > 0 ? "(an attachment)" : ""] = texts;
  if (!first || isAutomatic(first)) return [];
  if (first.startsWith(TYPED_COMMAND)) return readTypedCommand(first, String(row.id));
  if (first.includes("<state_snapshot>") && first.includes("</state_snapshot>")) return [{ type: "summary" }];

  const [shown] = listTexts(row.displayContent);
  const [typed, sent] = [digest(shown ?? first), digest(first)];
  // A hook's reason is shown as the prompt before it, unless a tool has run since.
  const standsForPrompt = shown !== undefined && typed === last.typed && sent !== last.sent;
  if (standsForPrompt || first.includes(BLOCK_HEADING)) return [{ type: "input", from: "hook", text: "" }];
  Object.assign(last, { typed, sent });
  return [{ type: "input", from: "user", text: first }];
}
