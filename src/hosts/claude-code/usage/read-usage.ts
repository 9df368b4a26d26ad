import { type Call, CallMark, readCount, totalTokens } from "../../../kernel/spend/call.ts";
import { COMPACTION } from "../../../kernel/spend/compactions.ts";
import { isObject, type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { digest } from "../../../kernel/text/strings.ts";
import type { UsageState } from "../../sessions.ts";
import { identifyResponse, type LatestResponse, type ResponseId } from "./response-id.ts";

/** What one file's earlier rows say about its later ones. Serialisable. */
export interface UsageReader extends UsageState {
  /** The subagent that the file is named after, or "" for a session's own file. */
  readonly agent: string;
  /** The file is the record of the client's own requests, such as compaction. */
  readonly record: boolean;
  /** The models of those requests still unanswered, by the last row of each. */
  pending: [uuid: string, model: string][];
  /** Of each thread, newest first. A session's own file holds its subagents' too, in `progress` rows. */
  latest: LatestResponse[];
}

const MAX_PENDING = 32;
const MAX_THREADS = 32;
const SHORT_TEXT = 200;
const MAX_CHARACTERS_A_TOKEN = 20;
const TOOL_MARKS = new Map<unknown, number>([
  ["WebSearch", CallMark.searched],
  ["Agent", CallMark.delegated],
  ["Task", CallMark.delegated],
]);
const SIDE_FILE = /[\\/]subagents[\\/](?:.{0,1024}[\\/])?(?:agent-)?([^\\/]{1,255})\.jsonl$/;

export function newUsageReader(path: string): UsageReader {
  const record = path.endsWith(".record");
  return {
    agent: record ? COMPACTION : (SIDE_FILE.exec(path)?.[1] ?? ""),
    record,
    pending: [],
    latest: [],
    compactedAt: [],
  };
}

/** Whether rows with no usage can change what the later ones count as. */
export const needsEveryRow = (reader: UsageReader): boolean =>
  reader.record || reader.latest.some((latest) => latest.isInDoubt && latest.followedBy !== "prompt");

/** Tells a Claude Code transcript from other JSONL, which would otherwise count as $0. */
export const isTranscriptRow = (row: JsonObject): boolean =>
  typeof row.type === "string" &&
  (["sessionId", "leafUuid", "messageId"].some((key) => key in row) ||
    ((row.type === "user" || row.type === "assistant") && isObject(row.message)));

export const timeOf = (row: JsonObject): number => Math.max(Date.parse(textOf(row.timestamp)) || 0, 0);
const parentOf = (row: JsonObject): string =>
  row.requestSessionId === row.sessionId ? "" : textOf(row.requestSessionId);

function callOf(
  usage: JsonObject,
  { name, request }: ResponseId,
  at: number,
  model: string,
  agent: string,
  marks: number,
): Call {
  const split = objectOf(usage.cache_creation);
  const hourly = readCount(split.ephemeral_1h_input_tokens);
  // As in the client, the total decides where the split disagrees with it.
  const written = readCount(usage.cache_creation_input_tokens ?? hourly + readCount(split.ephemeral_5m_input_tokens));
  return {
    id: request,
    name,
    at,
    model,
    agent,
    marks: marks | (usage.speed === "fast" ? CallMark.fast : 0) | (usage.inference_geo === "us" ? CallMark.us : 0),
    webSearches: readCount(objectOf(usage.server_tool_use).web_search_requests),
    input: readCount(usage.input_tokens),
    output: readCount(usage.output_tokens),
    cacheRead: readCount(usage.cache_read_input_tokens),
    cacheWrite5m: Math.max(written - hourly, 0),
    cacheWrite1h: Math.min(written, hourly),
  };
}

/** The response itself, and any advisor that it consulted: the top-level counts leave those out. */
function callsOf(usage: JsonObject, row: JsonObject, id: ResponseId, model: string, agent: string, marks: number) {
  const at = timeOf(row);
  const inherited = row.forkedFrom || parentOf(row) ? CallMark.inherited : 0;
  const calls = [callOf(usage, id, at, model, agent, marks | inherited)];
  for (const step of listOf(usage.iterations)) {
    if (!isObject(step) || step.type !== "advisor_message") continue;
    // An advisor runs in the response's region, but not at its speed.
    const advice = { inference_geo: usage.inference_geo, ...step };
    const adviceId = { name: `${id.name}#${calls.length}`, request: `${id.request}#${calls.length}` };
    calls.push(callOf(advice, adviceId, at, textOf(step.model) || model, agent, inherited));
  }
  return calls.filter((call) => totalTokens(call) + call.webSearches > 0);
}

const isToolResult = (block: unknown): boolean => objectOf(block).type === "tool_result";

function responseCalls(reader: UsageReader, row: JsonObject, agent: string): Call[] {
  const message = objectOf(row.message);
  const thread = textOf(row.agentId) || agent || (row.isSidechain === true ? "sidechain" : "");
  const latest = reader.latest.find((each) => each.thread === thread);
  if (row.type === "user" && latest && latest.followedBy !== "prompt")
    latest.followedBy = row.isMeta || listOf(message.content).some(isToolResult) ? "result" : "prompt";
  if (row.type !== "assistant" || !isObject(message.usage)) return [];
  // The final count arrives with the stop reason, and is never far too low for the text.
  let marks = message.stop_reason === null ? CallMark.placeholder : 0;
  const mostCharacters = SHORT_TEXT + readCount(message.usage.output_tokens) * MAX_CHARACTERS_A_TOKEN;
  for (const block of listOf(message.content)) {
    const { name, text } = objectOf(block);
    marks |= TOOL_MARKS.get(name) ?? (textOf(text).length > mostCharacters ? CallMark.placeholder : 0);
  }
  // The client charges for the model that it asked for, whatever the response calls itself.
  const model = textOf(row.requestedModel) || textOf(message.model);
  const response = identifyResponse(row, thread, latest);
  const calls = callsOf(message.usage, row, response.id, model, thread, marks);
  if (calls.length === 0) return calls;
  if (latest && latest === reader.latest[0]) reader.latest[0] = response;
  else reader.latest = [response, ...reader.latest.filter((each) => each !== latest)].slice(0, MAX_THREADS);
  return calls;
}

/** A request names its model and the answer its usage. Rows chain the two, and two requests can overlap. */
function recordedCalls(reader: UsageReader, row: JsonObject): Call[] {
  const { sent, came } = objectOf(row.attachment);
  const request = reader.pending.find(([uuid]) => uuid === row.parentUuid);
  if (isObject(sent))
    reader.pending = [[textOf(row.uuid), textOf(sent.model)], ...reader.pending.slice(0, MAX_PENDING)];
  else if (request) request[0] = textOf(row.uuid);
  const { usage, requestId } = objectOf(came);
  if (!isObject(usage)) return responseCalls(reader, row, COMPACTION);
  const rowId = textOf(row.uuid) || digest(JSON.stringify([row.timestamp, usage]));
  const id = { name: textOf(requestId) || rowId, request: rowId };
  return callsOf(usage, row, id, (request ?? reader.pending[0])?.[1] ?? "", COMPACTION, 0);
}

/** The billed responses that a row reports. Outside a record, only a row with a `usage` key reports any. */
export function callsIn(reader: UsageReader, row: JsonObject): Call[] {
  if (reader.record) return recordedCalls(reader, row);
  if (row.type === "system" && row.subtype === "compact_boundary") reader.compactedAt.push(timeOf(row));
  if (row.type === "assistant" && isObject(objectOf(row.message).usage) && !reader.agent && !reader.forkedAt) {
    if (parentOf(row)) reader.parent = parentOf(row);
    else if (reader.parent) reader.forkedAt = timeOf(row);
  }
  // ccusage 20's `claude session` leaves out the subagent usage in these rows, so its figure can be lower than ours.
  if (row.type !== "progress") return responseCalls(reader, row, reader.agent);
  const { message, agentId } = objectOf(row.data);
  if (!isObject(message)) return [];
  const nested = "timestamp" in message ? message : { timestamp: row.timestamp, ...message };
  return responseCalls(reader, nested, textOf(agentId) || "sidechain");
}
