// The client calls a command a success whatever its exit code, and puts how it ended in lines after its output.
import type { ToolResult } from "../../../kernel/model/event.ts";
import { classifyExit } from "../../../kernel/shell/exit-code.ts";
import { listOf, objectOf, textOf } from "../../../kernel/text/json.ts";

type Outcome = Omit<ToolResult, "id">;

const TOO_LARGE = /^Output too large\. [^\n]{0,4200}\n/;
const OPENING = /^<untrusted_context[^>\n]{0,80}>\n/;
const CLOSING = "\n</untrusted_context>";
const IN_BACKGROUND = /^Command (?:moved to|is running in) background\W{1,3}PID: (\d{1,10})/;
const CANCELLED = /^Command was (?:automatically )?cancelled/;
/** Older clients repeat the command and its folder before the output, and write every line after it. */
const OLD_HEAD = /\nDirectory: [^\n]{0,4096}\nOutput: /;
const STATUS_LINE = /^(?:Exit Code|Signal): \S{1,12}$/;
const TAIL_LENGTH = 2000;

export function unwrapShellResult(text: string): string {
  const inner = text.replace(TOO_LARGE, "").replace(OPENING, "");
  return inner.endsWith(CLOSING) ? inner.slice(0, -CLOSING.length) : inner;
}

/** What the user saw: a text, or in a terminal, rows of coloured pieces. */
function listShownLines(display: unknown): string[] {
  const joinRow = (row: unknown) =>
    listOf(row).reduce<string>((line, piece) => line + textOf(objectOf(piece).text), "");
  const text = typeof display === "string" ? display : listOf(display).map(joinRow).join("\n");
  return text
    .trimEnd()
    .slice(-TAIL_LENGTH)
    .split("\n")
    .map((line) => line.trimEnd());
}

const countStatusLines = (lines: readonly string[]): number =>
  lines.length - 1 - lines.findLastIndex((line) => !STATUS_LINE.test(line));

function readFinished(body: string, display: unknown, isOld: boolean): Pick<Outcome, "ending" | "output"> {
  const lines = body.split("\n");
  const take = (label: string) => (lines.at(-1)?.startsWith(label) ? lines.pop()?.slice(label.length) : undefined);
  // Without this line the text is a model's summary of the output.
  if (take("Process Group PGID: ") === undefined) return { ending: "unknown", output: body };
  take("Background PIDs: ");
  // A command can print such lines itself, and then the user was shown them too.
  const printed = isOld ? 0 : countStatusLines(listShownLines(display));
  const takeStatus = (label: string) => (countStatusLines(lines) > printed ? take(label) : undefined);
  const [signal = "0", code = "0"] = [takeStatus("Signal: "), takeStatus("Exit Code: ")];
  if (isOld) take("Error: (none)");
  const output = lines.join("\n").replace(/^\(empty\)$/, "");
  if (signal !== "0" && signal !== "(none)") return { ending: "cut", output };
  return { ending: /^-?\d+$/.test(code) ? classifyExit(Number(code)) : "unknown", output };
}

export function readShellResult(response: string, display: unknown): Outcome {
  const [text, truncated] = [unwrapShellResult(response), TOO_LARGE.test(response)];
  const task = IN_BACKGROUND.exec(text)?.[1];
  if (task) return { ending: "background", output: "", truncated: false, task };
  if (CANCELLED.test(text)) return { ending: "cut", output: text.slice(text.indexOf("\n") + 1), truncated };
  const oldHead = text.startsWith("Command: ") ? OLD_HEAD.exec(text) : null;
  const body = oldHead ? text.slice(oldHead.index + oldHead[0].length) : text.replace(/^Output: /, "");
  return { ...readFinished(body, display, oldHead !== null), truncated };
}
