import type { Event, Happening } from "../../../kernel/model/event.ts";
import { type JsonObject, numberOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import type { EventFormat } from "../../sessions.ts";
import { closeCall, leaveUnfinished, openCall, readPatchRecord } from "./calls.ts";
import { readCommandRecord } from "./commands.ts";
import { splitOutput } from "./outputs.ts";
import { makeId, newRolloutState, type RolloutState, reportCall } from "./state.ts";
import { followLineage, readTime } from "./thread.ts";

/** An editor puts the open files and the selection before this. */
const REQUEST_HEADING = "## My request for Codex:";

const joinContent = (content: unknown): string => splitOutput(content).join("\n");

function readPrompt(state: RolloutState, message: string): Happening[] {
  const queued = state.working && !state.closed;
  if (message.startsWith("<heartbeat>")) return [{ type: "input", from: "wake-up", text: "", queued }];
  const heading = message.lastIndexOf(REQUEST_HEADING);
  const words = heading === -1 ? message : message.slice(heading + REQUEST_HEADING.length);
  return [{ type: "input", from: "user", text: words.trim() || "(an attachment)", queued }];
}

function readAnswer(state: RolloutState, text: string, phase: unknown): Happening[] {
  if (text.startsWith('{"author":')) return [];
  state.working = true;
  state.closed = phase !== "commentary";
  // With no phase it may be a remark between two waits, after which a script still gives its result.
  return [...(state.closed ? leaveUnfinished(state) : []), { type: "say", text }];
}

function endTurn(state: RolloutState, interrupted: boolean): Happening[] {
  const unfinished = state.closed ? [] : leaveUnfinished(state);
  // An error or an interrupt that comes after the closing message takes nothing back.
  const wasCut = interrupted && !state.closed;
  Object.assign(state, { working: false, calls: [] });
  return wasCut ? [...unfinished, { type: "interrupt" }] : unfinished;
}

/** What the user was shown. Newer clients wrap each of these in an item. */
function readClientEvent(state: RolloutState, payload: JsonObject): Happening[] {
  const event = payload.type === "item_completed" ? objectOf(payload.item) : payload;
  switch (event.type) {
    case "user_message":
    case "UserMessage":
      return readPrompt(state, textOf(event.message) || joinContent(event.content));
    case "agent_message":
    case "AgentMessage":
      return readAnswer(state, textOf(event.message) || joinContent(event.content), event.phase);
    case "exec_command_end":
    case "CommandExecution":
      return readCommandRecord(state, event);
    case "patch_apply_end":
    case "FileChange":
      return readPatchRecord(state, event);
    case "task_started":
      state.working = false;
      return [];
    case "task_complete":
      return endTurn(state, Boolean(event.error));
    case "turn_aborted":
      return endTurn(state, true);
    default:
      return [];
  }
}

/** Messages to the model are mostly context that the client adds, or copies of events. */
function readInjected(state: RolloutState, { type, role, content }: JsonObject): Happening[] {
  const text = joinContent(content);
  if (role === "user" && text.startsWith("<hook_prompt")) return [{ type: "input", from: "hook", text: "" }];
  const isPeer =
    type === "agent_message" || text.startsWith(role === "user" ? "<subagent_notification>" : '{"author":');
  if (!isPeer) return [];
  if (state.thread?.isSubagent) return [{ type: "input", from: "peer", text: "", queued: state.working }];
  // A subagent reports back. Its work is on record if its file is.
  return [
    { type: "input", from: "wake-up", text: "", queued: state.working },
    { type: "task-ended", task: "subagent", ending: "unknown" },
  ];
}

/** What the model sent and was sent. */
function readModelItem(state: RolloutState, item: JsonObject): Happening[] {
  switch (item.type) {
    case "function_call":
    case "custom_tool_call":
    case "local_shell_call":
      Object.assign(state, { working: true, closed: false });
      return openCall(state, item);
    case "function_call_output":
    case "custom_tool_call_output":
      return closeCall(state, item);
    case "web_search_call":
      return state.closed ? [] : reportCall(state, { is: "other" });
    case "message":
    case "agent_message":
      return readInjected(state, item);
    default:
      return [];
  }
}

function readHappenings(state: RolloutState, row: JsonObject): Happening[] {
  const payload = objectOf(row.payload);
  if (row.type === "event_msg") return readClientEvent(state, payload);
  if (row.type === "response_item") return readModelItem(state, payload);
  if (row.type === "turn_context") state.cwd = textOf(payload.cwd) || state.cwd;
  return row.type === "compacted" ? [{ type: "summary" }] : [];
}

/** Nothing for a row that is the thread's own. */
function readCopy(state: RolloutState, row: JsonObject, wasCopying: boolean): Happening[] | undefined {
  const { isSubagent, base } = state.thread ?? {};
  // A subagent's copy of its parent's history is the parent's work, and stands for what it was told.
  if (state.copying && isSubagent) return wasCopying ? [] : [{ type: "summary" }];
  if (row.inherited) {
    // A read that ran out of time in the earlier files starts them again.
    if (numberOf(row.inherited) <= (state.inherited ?? 0)) return [];
    state.inherited = numberOf(row.inherited);
  }
  if (!base || state.inherited !== undefined || row.type === "session_meta") return undefined;
  // The earlier file is gone.
  state.inherited = 0;
  return [{ type: "summary" }, ...readHappenings(state, row)];
}

function eventIn(row: JsonObject, state: RolloutState): Event | undefined {
  const wasCopying = state.copying === true;
  followLineage(state, row);
  if (state.isAside && state.thread?.isApprover) return undefined;
  state.cwd ||= state.thread?.cwd ?? "";
  const happenings = readCopy(state, row, wasCopying) ?? readHappenings(state, row);
  if (happenings.length === 0) return undefined;
  return { uuid: makeId(state), at: readTime(row), cwd: state.cwd, bySubagent: false, happenings };
}

/** Older clients give a message no id, and the turn's stands in. */
function responseIn(row: JsonObject): string | undefined {
  const { role, id, turn_id } = objectOf(row.payload);
  if (row.type === "turn_context") return textOf(turn_id ?? row.timestamp);
  return role === "assistant" && id ? `${textOf(id)} ${textOf(row.timestamp)}` : undefined;
}

export const eventFormat: EventFormat<RolloutState> = { newState: newRolloutState, eventIn, responseIn };
