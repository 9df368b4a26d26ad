import type { Tool } from "../../../kernel/model/event.ts";
import { type JsonObject, objectOf, textOf } from "../../../kernel/text/json.ts";
import { mayAct } from "../../mcp-tools.ts";
import { parsePatch } from "../../patches.ts";

const OTHER: Tool = { is: "other" };
/** The `write_` tools send more input to a subagent or a shell. */
const DELEGATES = /^(?:task|write_(?:agent|bash|powershell))$/;
const READ_ONLY_AGENT = "explore";

function readFileTool(verb: string, input: JsonObject): Tool {
  const path = textOf(input.path);
  if (!path) return OTHER;
  if (verb === "view") return { is: "read", path };
  if (verb === "create") return { is: "write", path, content: textOf(input.file_text) };
  return { is: "edit", path, replacements: [{ from: textOf(input.old_str), to: textOf(input.new_str) }] };
}

/** From the data of a row that starts a call. */
export function readTool({ toolName, arguments: given, mcpServerName, mcpToolName }: JsonObject): Tool {
  const [name, input] = [textOf(toolName), objectOf(given)];
  const command = textOf(input.command);
  switch (name) {
    case "bash":
    case "local_shell":
      return { is: "shell", command, dialect: "posix" };
    case "powershell":
      return { is: "shell", command, dialect: "powershell" };
    case "view":
    case "create":
    case "edit":
      return readFileTool(name, input);
    case "str_replace_editor":
      return readFileTool(command, input);
    case "apply_patch":
      return { is: "patch", changes: parsePatch(textOf(given) || textOf(input.input)) };
  }
  if (mcpServerName) return mayAct(textOf(mcpToolName) || name) ? { is: "delegate", name: `mcp__${name}` } : OTHER;
  return DELEGATES.test(name) && input.agent_type !== READ_ONLY_AGENT ? { is: "delegate", name } : OTHER;
}
