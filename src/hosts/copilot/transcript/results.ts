import { parseHunks } from "../../../kernel/changes/diff/parse-hunks.ts";
import type { Ending, ToolResult } from "../../../kernel/model/event.ts";
import { classifyExit } from "../../../kernel/shell/exit-code.ts";
import { type JsonObject, objectOf, textOf } from "../../../kernel/text/json.ts";

// The client's own last line, after a command's output.
const EXITED = /^<.{0,200} with exit code (-?\d{1,10})>$/;
const RUNNING = /^<command (?=.{0,200}(?:still running|background)).{0,60}?(?:Id|id): ([^\s>]{1,200}?)[.,]?[\s>]/;
const TOO_LARGE = /^Output too large to read at once \([^)\n]{1,20}\)\. Saved to: ([^\n]{1,4096})\n/;
const PREVIEW = /\nPreview \(first \d{1,9} chars\):\n/;
const NEVER_STARTED = new Set<unknown>(["denied", "rejected"]);

type Outcome = Omit<ToolResult, "id">;

const readText = ({ result, error }: JsonObject): string =>
  textOf(objectOf(result).content) || textOf(objectOf(error).message);

function readEnding({ shellExecution, error }: JsonObject, printedCode: string | undefined): Ending {
  const code = objectOf(shellExecution).exitCode ?? (printedCode && Number(printedCode));
  if (typeof code === "number") return classifyExit(code);
  return NEVER_STARTED.has(objectOf(error).code) ? "refused" : "unknown";
}

/** For a command, or a later look at one. `success` is true whatever the exit code. */
export function readShellOutcome(data: JsonObject): Outcome {
  const text = readText(data).trimEnd();
  const lastAt = text.lastIndexOf("\n") + 1;
  const [code, task] = [EXITED, RUNNING].map((pattern) => pattern.exec(text.slice(lastAt))?.[1]);
  const printed = code || task ? text.slice(0, lastAt) : text;
  const savedTo = TOO_LARGE.exec(printed)?.[1];
  const output = savedTo ? (printed.split(PREVIEW, 2)[1] ?? "") : printed;
  return { ending: task ? "background" : readEnding(data, code), output, truncated: Boolean(savedTo), savedTo, task };
}

/** For any other tool. */
export function readOutcome(data: JsonObject, isEdit: boolean): Outcome {
  const output = readText(data);
  if (data.success !== true) return { ending: "refused", output, truncated: false };
  if (!isEdit) return { ending: "zero", output, truncated: false };
  const diff = textOf(objectOf(data.result).detailedContent);
  const firstHunk = diff.indexOf("\n@@");
  const hunks = firstHunk === -1 ? [] : parseHunks(diff.slice(firstHunk).split(/\r?\n/));
  return { ending: "zero", output, truncated: false, hunks, created: output.startsWith("Created file") };
}
