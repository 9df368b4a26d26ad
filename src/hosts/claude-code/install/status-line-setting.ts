// Puts smelltest into the `statusLine` of a settings file, and takes it out. The user's bytes stay as they are.
import { onPath } from "../../../io/process/own-program.ts";
import { UsageError } from "../../../kernel/model/usage-error.ts";
import { type JsonObject, objectOf, textOf } from "../../../kernel/text/json.ts";
import { parseJsoncTree } from "../../../kernel/text/jsonc.ts";
import { appendTo, applied, memberOf, removeFrom, spansOf } from "../../../kernel/text/jsonc-edit.ts";
import {
  commandAlone,
  endingOf,
  isCommandAlone,
  type Origin,
  openingOf,
  runsStatusLine,
  unwrapCommand,
} from "./status-line-command.ts";

export const STATUS_LINE = "statusLine";
/** Without it, the line says "halted" after a reset or a slash command until the next message. */
const REFRESH_SECONDS = 10;

const spellInJson = (text: string): string => JSON.stringify(text).slice(1, -1);

type JsonNode = ReturnType<typeof parseJsoncTree>;

const valueIn = (object: JsonNode, key: string): JsonNode =>
  object?.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];

/** The setting's command, and its place and spelling between the quotes. */
function findCommand(text: string) {
  const node = valueIn(valueIn(parseJsoncTree(text), STATUS_LINE), "command");
  if (node?.type !== "string") return undefined;
  const [start, end] = [node.offset + 1, node.offset + node.length - 1];
  return { start, end, command: textOf(node.value), spelled: text.slice(start, end) };
}

function checkShell(): void {
  if (process.platform === "win32" && !process.env.CLAUDE_CODE_GIT_BASH_PATH && !onPath("git"))
    throw new UsageError("keeping your status line beside smelltest's takes Git Bash");
}

function wrapSpelled(origin: Origin, spelled: string, program: string): string {
  checkShell();
  return spellInJson(openingOf(origin)) + spelled + spellInJson(endingOf(origin, program));
}

export function removeStatusLine(text: string): string {
  const found = findCommand(text);
  if (!found) return text;
  const inner = unwrapCommand(found.command);
  if (inner?.origin === "kept") {
    const spelled = unwrapCommand(found.spelled, spellInJson)?.command ?? spellInJson(inner.command);
    return applied(text, { ...found, text: spelled });
  }
  const root = spansOf(text);
  const member = memberOf(root, STATUS_LINE);
  return member && (inner || isCommandAlone(found.command)) ? removeFrom(text, root, member) : text;
}

/** `hidden` is the setting that would hold if this file had none. The text already holds an object. */
export function addStatusLine(text: string, program: string, hidden: JsonObject | undefined): string {
  const bare = removeStatusLine(text);
  const own = findCommand(bare);
  if (own && runsStatusLine(own.command)) return bare;
  if (own) return applied(bare, { ...own, text: wrapSpelled("kept", own.spelled, program) });
  if (memberOf(spansOf(bare), STATUS_LINE)) throw new UsageError(`expected "${STATUS_LINE}" to have a "command"`);

  const theirs = textOf(objectOf(hidden).command);
  if (runsStatusLine(theirs)) return bare;
  const spelled = theirs ? wrapSpelled("copied", spellInJson(theirs), program) : spellInJson(commandAlone(program));
  // Ours is brought up to date where it stands, with what else the user has set on it.
  const ours = findCommand(text);
  if (ours) return applied(text, { ...ours, text: spelled });
  const setting = theirs ? hidden : { type: "command", command: "", refreshInterval: REFRESH_SECONDS };
  return appendTo(text, spansOf(text), { ...setting, command: JSON.parse(`"${spelled}"`) }, STATUS_LINE);
}
