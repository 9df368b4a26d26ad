import type { Event, Happening } from "../../../kernel/model/event.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import type { EventFormat } from "../../sessions.ts";
import { readStartFolder } from "../sessions/list.ts";
import { type LastPrompt, readUserRow } from "./inputs.ts";
import { isCopiedResponse, isResponse, listTexts, readTime } from "./rows.ts";
import { hasEnded, readCallFolder, readResult, readTool } from "./tools.ts";

/** How much of a response has been handed over. It is written again as its calls start and end. */
interface Progress {
  readonly id: string;
  said: boolean;
  called: number;
  readonly ended: number[];
}

interface EventReader extends LastPrompt {
  readonly cwd: string;
  recent: Progress[];
  /** A compression is writing out the history that it keeps. */
  copying: boolean;
}

const MAX_RECENT = 8;
const INTERRUPTION = /^(?:Request cancelled|\[API Error)/;

function findProgress(state: EventReader, id: string): Progress {
  const known = state.recent.find((progress) => progress.id === id);
  if (known) return known;
  const progress = { id, said: false, called: 0, ended: [] };
  state.recent = [...state.recent.slice(1 - MAX_RECENT), progress];
  return progress;
}

function readResponse(row: JsonObject, state: EventReader): Pick<Event, "uuid" | "at" | "happenings"> {
  const progress = findProgress(state, textOf(row.id));
  const text = listTexts(row.content).join("");
  const happenings: Happening[] = text.trim() && !progress.said ? [{ type: "say", text }] : [];
  progress.said ||= happenings.length > 0;
  const dialect = /^[a-z]:[\\/]/i.test(state.cwd) ? "powershell" : "posix";
  let at = readTime(row);
  for (const [index, call] of listOf(row.toolCalls).map(objectOf).entries()) {
    // The client's own ids can repeat between subagents.
    const id = `${progress.id} ${index}`;
    if (index >= progress.called) {
      happenings.push({ type: "call", id, tool: readTool(call, dialect), cwd: readCallFolder(call) });
      progress.called = index + 1;
    }
    if (!hasEnded(call) || progress.ended.includes(index)) continue;
    happenings.push({ type: "result", id, ...readResult(call) });
    progress.ended.push(index);
    at = Math.max(at, readTime(call));
  }
  return { uuid: `${progress.id} ${progress.called} ${progress.ended.length}`, at, happenings };
}

function readOther(row: JsonObject, state: EventReader): Happening[] {
  if (row.$set || row.$patch) state.copying = false;
  state.copying ||= isCopiedResponse(row);
  if (state.copying) return [];
  if (row.type === "user") return readUserRow(row, state);
  const isNotice = row.type === "info" || row.type === "error";
  return isNotice && INTERRUPTION.test(textOf(row.content)) ? [{ type: "interrupt" }] : [];
}

/** `$patch` and `$rewindTo` change what the model is shown, and not what was done, so neither is followed. */
export const eventFormat: EventFormat<EventReader> = {
  newState: (_, transcript) => ({ cwd: readStartFolder(transcript), recent: [], copying: false }),
  eventIn(row, state) {
    if (isResponse(row)) state.copying = false;
    const read = isResponse(row)
      ? readResponse(row, state)
      : { uuid: textOf(row.id), at: readTime(row), happenings: readOther(row, state) };
    return read.happenings.length > 0 ? { ...read, cwd: state.cwd, bySubagent: false } : undefined;
  },
  responseIn: (row) => (isResponse(row) ? textOf(row.id) : undefined),
};
