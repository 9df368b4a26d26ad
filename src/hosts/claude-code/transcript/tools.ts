import type { Replacement, Tool } from "../../../kernel/model/event.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { mayAct } from "../../mcp-tools.ts";

const OTHER: Tool = { is: "other" };
const DELEGATES = /^(?:Agent|Task|Workflow|SendMessage|Monitor|REPL|Tmux)$/;
const READ_ONLY_AGENTS = /^(?:Explore|Plan|claude-code-guide)$/;

function replacementOf(value: unknown): Replacement {
  const edit = objectOf(value);
  return { from: textOf(edit.old_string), to: textOf(edit.new_string) };
}

export function toolOf(name: string, input: JsonObject): Tool {
  const path = textOf(input.file_path) || textOf(input.notebook_path);
  const command = textOf(input.command);
  switch (name) {
    case "Bash":
      if (!command && textOf(input.rerun)) return { is: "rerun", alias: textOf(input.rerun) };
      return { is: "shell", command, dialect: "posix" };
    case "PowerShell":
      return { is: "shell", command, dialect: "powershell-last-program" };
    case "Edit":
      return path ? { is: "edit", path, replacements: [replacementOf(input)] } : OTHER;
    case "MultiEdit":
    case "NotebookEdit":
      return path ? { is: "edit", path, replacements: listOf(input.edits).map(replacementOf) } : OTHER;
    case "Write":
      return path ? { is: "write", path, content: textOf(input.content) } : OTHER;
    case "Read":
      return path ? { is: "read", path } : OTHER;
    case "TaskOutput":
    case "BashOutput":
      return { is: "poll", task: textOf(input.task_id) || textOf(input.bash_id) };
  }
  const delegates = name.startsWith("mcp__")
    ? mayAct(name.slice(name.lastIndexOf("__")))
    : DELEGATES.test(name) && !READ_ONLY_AGENTS.test(textOf(input.subagent_type));
  return delegates ? { is: "delegate", name } : OTHER;
}
