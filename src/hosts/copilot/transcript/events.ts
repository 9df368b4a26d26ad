import type { Event, Happening, Tool } from "../../../kernel/model/event.ts";
import { classifyExit } from "../../../kernel/shell/exit-code.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { digest } from "../../../kernel/text/strings.ts";
import type { EventFormat } from "../../sessions.ts";
import { readOutcome, readShellOutcome } from "./results.ts";
import { readAgent, readTime } from "./rows.ts";
import { readTool } from "./tools.ts";

const MAX_REMEMBERED = 64;
const SHELL_CONTROL = /^(read|stop)_(?:bash|powershell)$/;
/** Text that the client adds to the conversation for the model's sake. */
const INJECTED = /^(?:skill|system)\b/;

interface OpenCall {
  readonly id: string;
  readonly is: Tool["is"] | "stop";
  /** The shell that it polls or stops. */
  readonly shell: string;
}

interface Reader {
  cwd: string;
  /** The main thread is in the middle of a turn. */
  working: boolean;
  /** A digest of the reason for a block, which comes back as if the user had typed it. */
  block: string;
  /** A result does not name its tool. */
  calls: OpenCall[];
  /** The shells that are running in the background. */
  shells: string[];
}

function readInput(data: JsonObject, reader: Reader): Happening[] {
  const [text, source] = [textOf(data.content), textOf(data.source)];
  if (INJECTED.test(source)) return [];
  const queued = data.delivery === "steering";
  if (digest(text.trim()) === reader.block) {
    reader.block = "";
    return [{ type: "input", from: "hook", text: "" }];
  }
  if (!source || /^(?:user|command)\b/.test(source))
    return [{ type: "input", from: "user", text: text || "(an attachment)", queued }];
  return [{ type: "input", from: source.startsWith("agent") ? "peer" : "wake-up", text: "", queued }];
}

function readCall(data: JsonObject, reader: Reader, byUser: boolean): Happening[] {
  const [id, tool] = [textOf(data.toolCallId), readTool(data)];
  const control = SHELL_CONTROL.exec(textOf(data.toolName))?.[1];
  const { shellId, sessionId } = objectOf(data.arguments);
  const is = control === "read" ? "poll" : control ? "stop" : tool.is;
  reader.calls = [...reader.calls.slice(1 - MAX_REMEMBERED), { id, is, shell: textOf(shellId ?? sessionId) }];
  return [{ type: "call", id, tool, ...(byUser && { byUser }) }];
}

/** False for a shell that had ended already. One that was stopped is later announced as a success. */
function endShell(reader: Reader, shell: string): boolean {
  const wasRunning = reader.shells.includes(shell);
  reader.shells = reader.shells.filter((each) => each !== shell);
  return wasRunning;
}

function readPoll(data: JsonObject, reader: Reader, task: string): Happening[] {
  const { ending, output, truncated } = readShellOutcome(data);
  if (ending !== "background") endShell(reader, task);
  // A task's output is taken for its end, and a preview is its start.
  return [{ type: "task-ended", task, ending, output: truncated ? undefined : output }];
}

function readResult(data: JsonObject, reader: Reader): Happening[] {
  const call = reader.calls.find(({ id }) => id === data.toolCallId);
  if (!call) return [];
  reader.calls = reader.calls.filter((each) => each !== call);
  const { id, is, shell } = call;
  if (is === "poll") return data.success ? readPoll(data, reader, shell) : [];
  if (is === "stop")
    return data.success && endShell(reader, shell) ? [{ type: "task-ended", task: shell, ending: "cut" }] : [];
  const outcome = is === "shell" ? readShellOutcome(data) : readOutcome(data, is === "edit" || is === "write");
  if (outcome.task) reader.shells = [...reader.shells.slice(1 - MAX_REMEMBERED), outcome.task];
  return [{ type: "result", id, ...outcome }];
}

function readTaskEnd({ type, shellId, exitCode, agentId }: JsonObject, reader: Reader): Happening[] {
  if (textOf(type).startsWith("agent_")) return [{ type: "task-ended", task: textOf(agentId), ending: "unknown" }];
  const task = textOf(shellId);
  if (!endShell(reader, task)) return [];
  return [{ type: "task-ended", task, ending: typeof exitCode === "number" ? classifyExit(exitCode) : "unknown" }];
}

const say = (text: unknown): Happening[] => (textOf(text).trim() ? [{ type: "say", text: textOf(text) }] : []);

function readHappenings(type: unknown, data: JsonObject, reader: Reader): Happening[] {
  switch (type) {
    case "user.message":
      return readInput(data, reader);
    case "assistant.message":
      return say(data.content);
    // In autopilot, this is the closing message.
    case "session.task_complete":
      return data.success === false ? [] : say(data.summary);
    case "tool.execution_start":
    case "tool.user_requested":
      return readCall(data, reader, type === "tool.user_requested");
    case "tool.execution_complete":
      return readResult(data, reader);
    case "system.notification":
      return [
        { type: "input", from: "wake-up", text: "", queued: reader.working },
        ...readTaskEnd(objectOf(data.kind), reader),
      ];
    case "abort":
    case "session.error":
      return reader.working ? [{ type: "interrupt" }] : [];
    default:
      return [];
  }
}

function followMainThread(type: unknown, data: JsonObject, reader: Reader): void {
  switch (type) {
    case "session.start":
    case "session.resume":
      Object.assign(reader, { cwd: textOf(objectOf(data.context).cwd) || reader.cwd, working: false });
      break;
    case "session.context_changed":
      reader.cwd = textOf(data.cwd) || reader.cwd;
      break;
    case "assistant.message":
      reader.working = listOf(data.toolRequests).length > 0;
      break;
    case "session.task_complete":
    case "session.error":
    case "abort":
      reader.working = false;
      break;
    case "hook.end": {
      const { decision, reason } = objectOf(data.output);
      if (data.hookType === "agentStop" && decision === "block") reader.block = digest(textOf(reason).trim());
    }
  }
}

export const eventFormat: EventFormat<Reader> = {
  newState: () => ({ cwd: "", working: false, block: "", calls: [], shells: [] }),
  eventIn(row, reader): Event | undefined {
    const [data, bySubagent] = [objectOf(row.data), readAgent(row) !== ""];
    const happenings = readHappenings(row.type, data, reader);
    if (!bySubagent) followMainThread(row.type, data, reader);
    if (happenings.length === 0) return undefined;
    return { uuid: textOf(row.id), at: readTime(row), cwd: reader.cwd, bySubagent, happenings };
  },
  // A fork copies its parent's rows, with their ids.
  responseIn: (row) => (row.type === "assistant.message" ? textOf(row.id) : undefined),
};
