// Joins the model's calls to their outputs.
import type { Happening } from "../../../kernel/model/event.ts";
import { type JsonObject, objectOf, parseObject, textOf } from "../../../kernel/text/json.ts";
import { parsePatch, readChanges } from "../../patches.ts";
import { announceRunning, pollCommand, reportCommand, startCommand } from "./commands.ts";
import {
  type Printout,
  parsePrinted,
  parseScriptOutput,
  parseToolOutput,
  type ScriptOutput,
  splitOutput,
} from "./outputs.ts";
import { parseRequest, type ToolRequest } from "./requests.ts";
import { findScriptCalls } from "./script.ts";
import { keep, type OpenCall, type RolloutState, reportCall, reportDone, reportUnreadable } from "./state.ts";

const SHOWS_STATUS = /exit_code|session_id(?!["']?\s{0,4}:)/;
const NOT_SHOWN: Printout = { output: "", ending: "unknown" };

function parseCall(id: string, name: string, args: JsonObject): OpenCall {
  if (name !== "exec") return { id, requests: [parseRequest(name, args)] };
  const source = textOf(args.input);
  const requests = findScriptCalls(source).map((call) => parseRequest(call.name, call.args));
  return { id, requests, script: { showsStatus: SHOWS_STATUS.test(source), texts: [], recorded: [] } };
}

export function openCall(state: RolloutState, payload: JsonObject): Happening[] {
  const id = textOf(payload.call_id);
  const name = payload.type === "local_shell_call" ? "local_shell" : textOf(payload.name);
  const args = parseObject(textOf(payload.arguments)) ?? objectOf(payload.action ?? payload);
  const awaited = name === "wait" && state.calls.findLast(({ script }) => script?.cell === String(args.cell_id));
  if (awaited) {
    awaited.waiter = id;
    return reportCall(state, { is: "other" });
  }
  const call = parseCall(id, name, args);
  keep(state.calls, call);
  const works = call.requests.some(({ is }) => is !== "poll" && is !== "other");
  return works ? announceRunning(state) : reportCall(state, { is: "other" });
}

function answer(state: RolloutState, request: ToolRequest, printout: Printout): Happening[] {
  switch (request.is) {
    case "command":
      if (request.command) return startCommand(state, request, printout);
      return printout.ending === "refused" ? [] : reportUnreadable(state, "exec");
    case "poll": {
      const news = pollCommand(state, request.process, printout);
      // What is typed into a shell gets no record of its own.
      return request.types ? [...news, ...reportUnreadable(state, "write_stdin")] : news;
    }
    case "patch":
      if (request.patch === "" && printout.ending === "zero") return reportUnreadable(state, "exec");
      return reportDone(state, { is: "patch", changes: parsePatch(request.patch) }, printout, request.cwd);
    case "delegate":
      return reportDone(state, request, { ending: "unknown", output: printout.output });
    case "other":
      return [];
  }
}

const hasStatus = ({ ending }: Printout): boolean => ending !== "unknown";

function joinPrintouts(printouts: readonly Printout[]): Printout {
  const output = printouts
    .map((each) => each.output)
    .filter(Boolean)
    .join("\n");
  const statuses = printouts.filter(hasStatus);
  // Several statuses for one call come from a loop.
  const [status = NOT_SHOWN] = new Set(statuses.map(({ ending }) => ending)).size === 1 ? statuses : [];
  return { ...status, output };
}

/** One printout for each of so many commands, if it can be told which is whose. */
function sharePrintouts(printouts: readonly Printout[], count: number): readonly Printout[] | undefined {
  if (count === 1) return [joinPrintouts(printouts)];
  if (printouts.length === count) return printouts;
  const whole = printouts.filter((printout) => hasStatus(printout) && printout.output !== "");
  return whole.length === count ? whole : undefined;
}

/** Commands whose outputs run together are read as one shell script, in which a runner's summary still counts. */
function answerTogether(state: RolloutState, requests: readonly ToolRequest[], { output }: Printout): Happening[] {
  const lines = requests.filter((request) => request.is === "command").filter(({ command }) => command);
  const unread = lines.length < requests.length ? reportUnreadable(state, "exec") : [];
  const [first] = lines;
  if (!first || lines.some(({ cwd }) => cwd !== first.cwd))
    return [...unread, ...lines.flatMap((line) => reportCommand(state, line, { ...NOT_SHOWN, hidden: true }))];
  const command = lines.map((line) => `(\n${line.command}\n)`).join("\n");
  return [...unread, ...reportCommand(state, { ...first, command }, { ending: "unknown", output })];
}

function closeScript(state: RolloutState, { requests, script }: OpenCall, end: ScriptOutput["state"]): Happening[] {
  const { texts = [], recorded = [], showsStatus = false } = script ?? {};
  if (end === "failed" && texts.at(-1)?.startsWith("Script error:\nSyntaxError")) return [];
  const printouts = texts.flatMap((text) => parsePrinted(text, showsStatus));
  const commands: ToolRequest[] = requests.filter(({ is }) => is === "command" || is === "poll");
  const shares = sharePrintouts(printouts, commands.length);
  const joined = joinPrintouts(printouts);
  const isRecorded = (request: ToolRequest) =>
    request.is === "command" && (request.command ? recorded.includes(request.command) : recorded.length > 0);
  const cutShort = { running: "background", cut: "cut", completed: "unknown", failed: "unknown" } as const;
  const happenings = requests.flatMap((request) => {
    if (request.is === "patch")
      return answer(state, request, { output: "", ending: end === "completed" ? "zero" : "refused" });
    if (!commands.includes(request)) return answer(state, request, joined);
    const share = shares?.[commands.indexOf(request)];
    if (!share || isRecorded(request)) return [];
    return answer(state, request, hasStatus(share) ? share : { ...share, ending: cutShort[end] });
  });
  const left = shares ? [] : commands.filter((request) => !isRecorded(request));
  // The printouts of recorded commands are mixed in, and must not be taken for those of the rest.
  if (left.length > 0 && recorded.length > 0) return [...happenings, ...reportUnreadable(state, "exec")];
  return [...happenings, ...answerTogether(state, left, joined)];
}

export function closeCall(state: RolloutState, payload: JsonObject): Happening[] {
  const id = textOf(payload.call_id);
  const call = state.calls.findLast((each) => each.id === id || each.waiter === id);
  if (!call) return [];
  const parts = splitOutput(payload.output);
  const printed = call.script && parseScriptOutput(parts);
  if (call.script && printed) {
    for (const text of printed.texts) keep(call.script.texts, text);
    call.script.cell = printed.cell;
    if (printed.state === "running") return [];
  }
  state.calls = state.calls.filter((other) => other !== call);
  if (printed) return closeScript(state, call, printed.state);
  if (call.requests[0]?.is === "command") keep(state.reported, id);
  return call.requests.flatMap((request) => answer(state, request, parseToolOutput(parts.join("\n"))));
}

/** The agent has stopped, and whatever has no result is still going on. */
export function leaveUnfinished(state: RolloutState): Happening[] {
  const scripts = state.calls.filter(({ script }) => script?.cell);
  state.calls = state.calls.filter((call) => !scripts.includes(call));
  return [...scripts.flatMap((call) => closeScript(state, call, "running")), ...announceRunning(state)];
}

/** The client's own record of a patch, which has the whole of each deleted file and the place of each hunk. */
export function readPatchRecord(state: RolloutState, record: JsonObject): Happening[] {
  const id = textOf(record.call_id ?? record.id);
  const direct = state.calls.find((call) => call.id === id && !call.script);
  const script = state.calls.findLast((call) => call.script && call.requests.some(({ is }) => is === "patch"));
  if (direct) direct.requests = [];
  else if (script) script.requests = script.requests.filter(({ is }) => is !== "patch");
  const applied = record.success === true || record.status === "completed";
  const changes = readChanges(objectOf(record.changes));
  return reportDone(state, { is: "patch", changes }, { ending: applied ? "zero" : "refused", output: "" });
}
