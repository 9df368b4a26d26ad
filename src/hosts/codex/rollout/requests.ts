// What the model asked for, whether it called a tool directly or from a script.
import type { Dialect } from "../../../kernel/shell/syntax.ts";
import { type JsonObject, listOf, textOf } from "../../../kernel/text/json.ts";
import { baseName } from "../../../kernel/text/paths.ts";

export interface CommandLine {
  readonly command: string;
  /** Absent when the shell is not on record. */
  readonly dialect?: Dialect;
  readonly cwd: string;
}

export type ToolRequest =
  /** The command is empty when a script works it out as it runs. */
  | ({ readonly is: "command" } & CommandLine)
  | { readonly is: "poll"; readonly process: string; readonly types: boolean }
  | { readonly is: "patch"; readonly patch: string; readonly cwd: string }
  | { readonly is: "delegate"; readonly name: string }
  | { readonly is: "other" };

const SHELL_TOOLS = new Set(["exec_command", "shell_command", "shell", "local_shell", "container.exec"]);
const AGENT_TOOLS = new Set(["spawn_agent", "send_input", "followup_task", "resume_agent"]);
// A connector or an MCP tool can do anything, and its name is all that there is to go by.
const ACTING_WORDS =
  /(?:^|_)(?:run|exec|execute|js|test|tests|build|lint|check|checks|diagnostics|shell|terminal|command|commit|push|merge|workflow|pipeline|edit|write|replace|create|update|patch|rename|status)(?:_|$)/;
const OWN_TOOLS = /^(?:web__run|(?:create|update)_(?:plan|goal)|automation_update)$/;
const PATCH_COMMAND = /^\s{0,8}apply_?patch\b/;

const quote = (word: string): string => (/^[\w./:=@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function findDialect(shell: string): Dialect | undefined {
  if (shell === "") return undefined;
  return /^(?:pwsh|powershell)/i.test(baseName(shell)) ? "powershell" : "posix";
}

/** A command is text, or a list of words that most often hands text to a shell. */
export function parseCommand(value: unknown, cwd: string, shell = ""): CommandLine {
  if (typeof value === "string") return { command: value, dialect: findDialect(shell), cwd };
  const words = listOf(value).map(textOf);
  const [program = ""] = words;
  const isScript =
    /^(?:\w{0,4}sh|powershell)(?:\.exe)?$/i.test(baseName(program)) && /^-(?:l?c|command)$/i.test(words.at(-2) ?? "");
  if (isScript) return { command: words.at(-1) ?? "", dialect: findDialect(program), cwd };
  return { command: words.map(quote).join(" "), dialect: "posix", cwd };
}

export function parseRequest(name: string, args: JsonObject): ToolRequest {
  const cwd = textOf(args.workdir ?? args.working_directory);
  if (SHELL_TOOLS.has(name)) {
    const given = args.cmd ?? args.command;
    const [program, patch] = listOf(given);
    if (program === "apply_patch") return { is: "patch", patch: textOf(patch), cwd };
    const line = parseCommand(given, cwd, textOf(args.shell));
    return PATCH_COMMAND.test(line.command) ? { is: "patch", patch: line.command, cwd } : { is: "command", ...line };
  }
  if (name === "apply_patch") return { is: "patch", patch: textOf(args.input), cwd };
  if (name === "write_stdin")
    return { is: "poll", process: String(args.session_id), types: /\w/.test(textOf(args.chars)) };
  if (AGENT_TOOLS.has(name)) return { is: "delegate", name };
  if (OWN_TOOLS.test(name) || !ACTING_WORDS.test(name)) return { is: "other" };
  return { is: "delegate", name: name.startsWith("mcp__") ? name : `mcp__${name}` };
}
