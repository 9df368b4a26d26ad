import { parseHunks } from "../../../kernel/changes/diff/parse-hunks.ts";
import type { Tool, ToolResult } from "../../../kernel/model/event.ts";
import type { Dialect } from "../../../kernel/shell/syntax.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { mayAct } from "../../mcp-tools.ts";
import { SUBAGENT_TOOLS } from "./rows.ts";
import { readShellResult, unwrapShellResult } from "./shell-result.ts";

const OTHER: Tool = { is: "other" };
const READ_ONLY_AGENTS: readonly unknown[] = ["codebase_investigator", "cli_help"];
/** `mcp_server_tool`, and in older clients `server__tool`. */
const MCP_TOOL = /^mcp_|__/;
const ENDED: readonly unknown[] = ["success", "error", "cancelled"];

export function readTool(call: JsonObject, dialect: Dialect): Tool {
  const [name, args] = [textOf(call.name), objectOf(call.args)];
  const path = textOf(args.file_path) || textOf(args.absolute_path);
  switch (name) {
    case "run_shell_command":
      return { is: "shell", command: textOf(args.command), dialect };
    case "replace": {
      const replacements = [{ from: textOf(args.old_string), to: textOf(args.new_string) }];
      return path ? { is: "edit", path, replacements } : OTHER;
    }
    case "write_file":
      return path ? { is: "write", path, content: textOf(args.content) } : OTHER;
    case "read_file":
      return path ? { is: "read", path } : OTHER;
    case "read_background_output":
      return { is: "poll", task: String(args.pid) };
  }
  if (SUBAGENT_TOOLS.includes(name))
    return READ_ONLY_AGENTS.includes(args.agent_name) ? OTHER : { is: "delegate", name };
  return MCP_TOOL.test(name) && mayAct(name) ? { is: "delegate", name: `mcp__${name.replace(/^mcp_/, "")}` } : OTHER;
}

/** The folder of a command that runs in one of its own. */
export function readCallFolder({ name, args }: JsonObject): string | undefined {
  const { dir_path, directory } = objectOf(args);
  return (name === "run_shell_command" && textOf(dir_path ?? directory)) || undefined;
}

export const hasEnded = ({ status }: JsonObject): boolean => ENDED.includes(status);

/** A result can hold the responses to all the calls of its batch. */
function findResponse({ id, result }: JsonObject): JsonObject {
  const responses = listOf(result).map((part) => objectOf(objectOf(part).functionResponse));
  return objectOf((responses.find((response) => response.id === id) ?? responses[0])?.response);
}

export function readResult(call: JsonObject): Omit<ToolResult, "id"> {
  const response = findResponse(call);
  const text = textOf(response.output) || textOf(response.error);
  const isShell = call.name === "run_shell_command";
  if (call.status !== "success") {
    const hadStarted = isShell && call.status === "cancelled" && Boolean(response.output);
    return { ending: hadStarted ? "cut" : "refused", output: text, truncated: false };
  }
  if (isShell) return readShellResult(text, call.resultDisplay);
  // The log of a background command does not say whether it has ended.
  if (call.name === "read_background_output")
    return { ending: "background", output: unwrapShellResult(text), truncated: true };
  const { fileDiff, isNewFile } = objectOf(call.resultDisplay);
  const lines = textOf(fileDiff).split(/\r?\n/);
  const hunks = parseHunks(
    lines.slice(
      Math.max(
        0,
        lines.findIndex((line) => line.startsWith("@@")),
      ),
    ),
  );
  const created = isNewFile === true || /^(?:Successfully created|Created new file)/.test(text);
  return { ending: "zero", output: unwrapShellResult(text), truncated: false, hunks, created };
}
