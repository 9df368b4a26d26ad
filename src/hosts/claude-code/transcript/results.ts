import type { Ending, ToolResult } from "../../../kernel/model/event.ts";
import type { Hunk } from "../../../kernel/model/file-change.ts";
import { classifyExit } from "../../../kernel/shell/exit-code.ts";
import { type JsonObject, listOf, numberOf, objectOf, textOf } from "../../../kernel/text/json.ts";

const EXIT_CODE = /^(?:Error: )?Exit code (-?\d+)\n?/;
const NO_OUTPUT = /^\((?:Bash completed with no output|no content|No output)\)$/i;
const CWD_NOTE = /\n?Shell cwd was reset to [^\n]{0,4096}$/;
const RERUN_NOTE = /\n?\[rerun: (\w{1,12})\]$/;
const IN_BACKGROUND =
  /^Command (?:running in|was [\w ]{0,40}|did not [\w ()]{0,80})?\s?background(?:ed)?[\w ]{0,20} \(?(?:with )?ID: ([\w-]+)/;
const SAVED_TO = /(?:Full output saved to|Output is being written to): ([^\n]{1,4096}?\.(?:txt|output))/;
const TRUNCATED = /\.\.\. \[\d+ (?:characters|lines) truncated\]/;
const CUT_SHORT = /^(?:Command timed out|Command was (?:killed|aborted|interrupted)|\[Request interrupted)/m;
const REFUSED =
  /^(?:<tool_use_error>|The user doesn't want|Permission |PreToolUse:|Claude requested permissions|\[Request interrupted|This command requires approval|ENOENT: )/;

const isTruncated = (output: string): boolean =>
  output.includes("<persisted-output>") || (output.includes(" truncated]") && TRUNCATED.test(output));

/** Content is a string, or a list of blocks. */
export const contentText = (content: unknown): string =>
  typeof content === "string"
    ? content
    : listOf(content)
        .map((block) => textOf(objectOf(block).text))
        .filter(Boolean)
        .join("\n");

export function tagged(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = start === -1 ? -1 : text.indexOf(`</${tag}>`, start);
  return end === -1 ? undefined : text.slice(start + tag.length + 2, end);
}

/** For a task's notification, and for the answer to a poll. */
export function taskEnding(text: string): Ending {
  const status = tagged(text, "status");
  const code =
    tagged(text, "exit_code") ?? /exit code:? (\d+)\)?$/.exec(tagged(text, "summary")?.slice(-40) ?? "")?.[1];
  if (status === "running") return "background";
  if (status === "killed" || status === "stopped") return "cut";
  return code ? classifyExit(Number(code)) : status === "failed" ? "nonzero" : "unknown";
}

const USED_NO_TOOL = /^tool_uses: 0$/m;

const hunksOf = (patch: unknown): Hunk[] =>
  listOf(patch)
    .map(objectOf)
    .map((hunk) => ({
      oldStart: numberOf(hunk.oldStart),
      newStart: numberOf(hunk.newStart),
      lines: listOf(hunk.lines)
        .map((line) => textOf(line).replace(/\r$/, ""))
        .filter((line) => /^[ +-]/.test(line)),
    }));

function failure(id: string, text: string, row: JsonObject): ToolResult {
  const exit = EXIT_CODE.exec(text);
  const output = text.slice(exit?.[0].length ?? 0);
  const truncated = isTruncated(output);
  if (row.toolCallEnded === "stopped_during_run" || CUT_SHORT.test(output.slice(0, 200))) {
    return { id, ending: "cut", output, truncated };
  }
  // Clients before 2.1 did not always write the exit code, so an error without one need not be a refusal.
  const refused =
    row.toolDenialKind !== undefined || REFUSED.test(text) || !/^(?:1\.|2\.0\.)/.test(textOf(row.version));
  return { id, ending: exit ? classifyExit(Number(exit[1])) : refused ? "refused" : "nonzero", output, truncated };
}

function readResult(text: string, block: JsonObject, row: JsonObject): ToolResult {
  const id = textOf(block.tool_use_id);
  if (block.is_error === true) return failure(id, text, row);
  const detail = objectOf(row.toolUseResult);
  const head = text.slice(0, 5000);
  if (/^<(?:retrieval_)?status>/.test(head)) {
    const output = tagged(text, "output") ?? `${tagged(text, "stdout") ?? ""}\n${tagged(text, "stderr") ?? ""}`;
    return { id, ending: taskEnding(head), output, truncated: true };
  }
  const task = textOf(detail.backgroundTaskId) || IN_BACKGROUND.exec(head)?.[1];
  const persisted = head.startsWith("<persisted-output>");
  const savedTo = task || persisted ? SAVED_TO.exec(head)?.[1] : undefined;
  if (task) return { id, ending: "background", output: "", truncated: false, task, savedTo };
  // The client excuses exit 1 from grep, diff and test, which also hides a failure earlier in an && chain.
  const excused = detail.returnCodeInterpretation !== undefined || detail.exitMeaning !== undefined;
  const output = (persisted && textOf(detail.stdout)) || (NO_OUTPUT.test(head) ? "" : text);
  const touched = listOf(objectOf(detail.bashEditDiff).files).map(objectOf);
  return {
    id,
    ending: detail.interrupted === true ? "cut" : excused ? "nonzero" : "zero",
    output: output.includes("Shell cwd") ? output.replace(CWD_NOTE, "") : output,
    truncated: persisted || isTruncated(output),
    savedTo,
    hunks: hunksOf(detail.structuredPatch),
    created: detail.type === "create" || head.startsWith("File created"),
    idle: detail.totalToolUseCount === 0 || USED_NO_TOOL.test(text.slice(-200)) || undefined,
    touched: touched.map((file) => ({ path: textOf(file.filePath) || textOf(file.path), hunks: hunksOf(file.hunks) })),
  };
}

export function resultOf(block: JsonObject, row: JsonObject): ToolResult {
  const text = contentText(block.content);
  const note = RERUN_NOTE.exec(text.slice(-24));
  return note
    ? { ...readResult(text.slice(0, -note[0].length), block, row), alias: note[1] }
    : readResult(text, block, row);
}
