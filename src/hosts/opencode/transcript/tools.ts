import { parseHunks } from "../../../kernel/changes/diff/parse-hunks.ts";
import type { Ending, Tool, ToolResult } from "../../../kernel/model/event.ts";
import type { FileChange, Hunk } from "../../../kernel/model/file-change.ts";
import { classifyExit } from "../../../kernel/shell/exit-code.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { mayAct } from "../../mcp-tools.ts";

const OTHER: Tool = { is: "other" };
const WINDOWS_PATH = /^[A-Z]:[\\/]/i;
const LINE_NUMBER = /^\d{1,8}: /gm;
const STATUSES: Readonly<Record<string, FileChange["status"]>> = { add: "added", delete: "deleted" };

function readHunks(diff: unknown): Hunk[] {
  const lines = textOf(diff).split(/\r?\n/);
  const first = lines.findIndex((line) => line.startsWith("@@"));
  return first === -1 ? [] : parseHunks(lines.slice(first));
}

/** From the client's record of a file that `apply_patch` changed. Older clients call the patch `diff`. */
function readChange({ filePath, movePath, type, patch, diff }: JsonObject): FileChange {
  const [path, hunks] = [textOf(filePath), readHunks(patch ?? diff)];
  if (movePath) return { path: textOf(movePath), oldPath: path, status: "renamed", hunks };
  return { path, status: STATUSES[textOf(type)] ?? "modified", hunks, opaque: hunks.length === 0 };
}

export function readToolPart({ tool, state }: JsonObject, cwd: string): Tool {
  const [name, input, metadata] = [textOf(tool), objectOf(objectOf(state).input), objectOf(objectOf(state).metadata)];
  const path = textOf(input.filePath);
  switch (name) {
    case "bash":
      return { is: "shell", command: textOf(input.command), dialect: WINDOWS_PATH.test(cwd) ? "powershell" : "posix" };
    case "edit":
      return path
        ? { is: "edit", path, replacements: [{ from: textOf(input.oldString), to: textOf(input.newString) }] }
        : OTHER;
    case "multiedit":
      return path ? { is: "edit", path, replacements: [] } : OTHER;
    case "write":
      return path ? { is: "write", path, content: textOf(input.content) } : OTHER;
    case "apply_patch":
      return { is: "patch", changes: listOf(metadata.files).map(objectOf).map(readChange) };
    case "read":
      return path ? { is: "read", path } : OTHER;
    case "task":
      return { is: "delegate", name };
    default:
      // An MCP server's tool is named SERVER_TOOL, and a plugin's anything.
      return name !== "todowrite" && mayAct(name) ? { is: "delegate", name: `mcp__${name}` } : OTHER;
  }
}

function readEnding(tool: unknown, { status, metadata }: JsonObject): Ending {
  const { exit, interrupted } = objectOf(metadata);
  if (status === "running" || interrupted) return "cut";
  // A subagent that failed may have done any amount of work first.
  if (status === "error") return tool === "task" ? "nonzero" : "refused";
  if (tool !== "bash") return "zero";
  if (typeof exit === "number") return classifyExit(exit);
  // It is null after a timeout, and absent for a command that the user typed.
  return exit === null ? "cut" : "unknown";
}

function readOutput(tool: unknown, { output, metadata }: JsonObject): string {
  const text = textOf(output ?? objectOf(metadata).output);
  if (tool === "read") return text.replace(LINE_NUMBER, "");
  return text === "(no output)" ? "" : text;
}

export function readToolOutcome(id: string, part: JsonObject): ToolResult {
  const state = objectOf(part.state);
  const { truncated, diff, exists } = objectOf(state.metadata);
  return {
    id,
    ending: readEnding(part.tool, state),
    output: readOutput(part.tool, state),
    truncated: truncated === true,
    hunks: part.tool === "edit" ? readHunks(diff) : undefined,
    created: exists === false,
  };
}
