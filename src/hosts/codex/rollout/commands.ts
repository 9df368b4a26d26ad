// A command's life: it may end within its call, or run on and be polled, and the client may record its end as well.
import type { Happening } from "../../../kernel/model/event.ts";
import { type JsonObject, textOf } from "../../../kernel/text/json.ts";
import { type Printout, readExitCode } from "./outputs.ts";
import { type CommandLine, parseCommand } from "./requests.ts";
import {
  type CallOutcome,
  keep,
  makeId,
  type RolloutState,
  type RunningCommand,
  reportDone,
  reportUnreadable,
} from "./state.ts";

const KEPT_OUTPUT_LENGTH = 2 ** 15;

export function reportCommand(
  state: RolloutState,
  line: CommandLine,
  outcome: CallOutcome,
  byUser = false,
): Happening[] {
  const dialect = line.dialect ?? (/^[A-Za-z]:/.test(state.cwd) ? "powershell" : "posix");
  return reportDone(state, { is: "shell", command: line.command, dialect }, outcome, line.cwd, byUser);
}

/** One that runs on is held back while the agent only waits for it, so that it is read whole if it ends meanwhile. */
export function startCommand(state: RolloutState, line: CommandLine, printout: Printout): Happening[] {
  const { output, process, ending } = printout;
  if (ending !== "background") return reportCommand(state, line, printout);
  keep(state.running, { ...line, id: makeId(state), process, output, announced: false });
  return [];
}

/** The agent has gone on to something else, so what still runs is a background task. */
export function announceRunning(state: RolloutState): Happening[] {
  return state.running
    .filter(({ announced }) => !announced)
    .flatMap((command) => {
      command.announced = true;
      return reportCommand(state, command, { ending: "background", output: command.output, task: command.id });
    });
}

function endCommand(state: RolloutState, command: RunningCommand, { ending, output }: CallOutcome): Happening[] {
  state.running = state.running.filter((other) => other !== command);
  if (command.process) keep(state.reported, command.process);
  if (command.announced) return [{ type: "task-ended", task: command.id, ending, output }];
  return reportCommand(state, command, { ending, output });
}

function appendOutput(command: RunningCommand, more: string): void {
  const whole = command.output + more;
  const cut = whole.length - 2 * KEPT_OUTPUT_LENGTH;
  command.output =
    cut > 0
      ? `${whole.slice(0, KEPT_OUTPUT_LENGTH)}\n…${cut} chars truncated…\n${whole.slice(-KEPT_OUTPUT_LENGTH)}`
      : whole;
}

export function pollCommand(state: RolloutState, process: string, { ending, output }: Printout): Happening[] {
  if (ending === "refused") return [];
  const command = state.running.findLast((each) => each.process === process);
  if (!command) return state.reported.includes(process) ? [] : reportUnreadable(state, "write_stdin");
  appendOutput(command, output);
  if (ending !== "background" && ending !== "unknown")
    return endCommand(state, command, { ending, output: command.output });
  if (ending === "background" && (!command.announced || output === "")) return [];
  // With its status hidden, it may have ended or may be polled again.
  return [...announceRunning(state), { type: "task-ended", task: command.id, ending, output: command.output }];
}

function readFolder(cwd: string): string {
  if (!cwd.startsWith("file://")) return cwd;
  const path = cwd.slice("file://".length).replace(/^\/(?=[A-Za-z]:)/, "");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function readRecordedOutcome(record: JsonObject): CallOutcome {
  const output = textOf(record.aggregated_output) || textOf(record.stdout) + textOf(record.stderr);
  if (record.status === "declined" || typeof record.exit_code !== "number") return { ending: "refused", output };
  return { ending: readExitCode(record.exit_code), output };
}

/** Takes a recorded command off the call that asked for it. False when no open call can have. */
function answerRequest(state: RolloutState, id: string, command: string): boolean {
  const isIt = (request: { is: string; command?: string }) => request.command === command;
  const scripts = state.calls.filter(({ script }) => script);
  const call =
    state.calls.find((each) => each.id === id) ?? scripts.find((each) => each.requests.some(isIt)) ?? scripts.at(-1);
  if (!call) return false;
  if (call.script) keep(call.script.recorded, command);
  else call.requests = [];
  return true;
}

/** The client's own record of a command that ended. It beats what the model was shown, which may hide the status. */
export function readCommandRecord(state: RolloutState, record: JsonObject): Happening[] {
  const [id, process] = [textOf(record.call_id ?? record.id), textOf(record.process_id)];
  const line = parseCommand(record.command, readFolder(textOf(record.cwd)));
  const outcome = readRecordedOutcome(record);
  if (record.source === "user_shell") return reportCommand(state, line, outcome, true);
  if (record.source === "unified_exec_interaction") return [];
  const running = state.running.findLast((each) =>
    each.process ? each.process === process : each.command === line.command,
  );
  if (running) return endCommand(state, running, outcome);
  if (state.reported.includes(id)) return [];
  if (process) keep(state.reported, process);
  // A call after the closing message would read as more work in that turn.
  if (!answerRequest(state, id, line.command) && (state.closed || !state.working)) return [];
  return reportCommand(state, line, outcome);
}
