import { newCursor, readRows } from "../../../io/fs/rows.ts";
import { type Call, CallMark, promptTokens, readCount, type Tokens, totalTokens } from "../../../kernel/spend/call.ts";
import { COMPACTION } from "../../../kernel/spend/compactions.ts";
import { markProvider } from "../../../kernel/spend/prices.ts";
import { type JsonObject, listOf, numberOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { digest } from "../../../kernel/text/strings.ts";
import type { UsageFormat, UsageState } from "../../sessions.ts";
import { isHookOnRecord, readAgent, readTime } from "./rows.ts";

const ROW_WITH_USAGE =
  /^\{"type":"(?:assistant\.message|session\.(?:start|model_change|usage_record|compaction_complete|shutdown))"/;
const TYPE_FIRST = '{"type":"';
const HEAD_BYTES = 48;
/** A credit costs a cent, and the bill is in billionths of one. */
const BILLED_UNITS_A_DOLLAR = 1e11;

interface Reader extends UsageState {
  /** Rows from before this were copied from the session that this one was forked from. */
  startedAt: number;
  model: string;
  /** The client writes a usage record for each response. An older one writes only the size of its output. */
  hasRecords: boolean;
  /** An older client's responses since it last shut down. */
  unsettled: Call[];
  /** By model, the totals that it gave then. */
  settled: Record<string, JsonObject>;
}

/** The client's input count includes what was read from the cache, and written to it. */
function readTokens(usage: JsonObject): Tokens {
  // Older clients leave a compaction's cache writes out of the count, and list them in the bill.
  const billed = listOf(objectOf(usage.copilotUsage).tokenDetails).map(objectOf);
  const written = usage.cacheWriteTokens || billed.find(({ tokenType }) => tokenType === "cache_write")?.tokenCount;
  const [cacheRead, cacheWrite5m] = [readCount(usage.cacheReadTokens), readCount(written)];
  const input = Math.max(0, readCount(usage.inputTokens) - cacheRead - cacheWrite5m);
  return { input, output: readCount(usage.outputTokens), cacheRead, cacheWrite5m, cacheWrite1h: 0 };
}

/** The row's id stands for the response, since a relay may give every response the same one. */
function readCall(row: JsonObject, usage: JsonObject, reader: Reader): Call {
  const [id, at] = [textOf(row.id) || digest(JSON.stringify(row)), readTime(row)];
  const model = textOf(usage.model) || reader.model;
  const marks = (at > 0 && at < reader.startedAt ? CallMark.inherited : 0) | markProvider(model);
  const usd = numberOf(objectOf(usage.copilotUsage).totalNanoAiu) / BILLED_UNITS_A_DOLLAR;
  const call = { id, name: id, at, model, agent: readAgent(row), marks, webSearches: 0, ...readTokens(usage) };
  return usd > 0 ? { ...call, usd } : call;
}

function readOutputOnly(row: JsonObject, data: JsonObject, reader: Reader): Call[] {
  if (reader.hasRecords || !data.outputTokens) return [];
  const read = readCall(row, data, reader);
  // One response may be split into several messages.
  const id = (data.chunkCount ? textOf(data.apiCallId) : "") || read.id;
  const call = { ...read, id, name: id, marks: read.marks | CallMark.outputOnly };
  reader.unsettled = [...reader.unsettled.filter((each) => each.id !== id), call];
  return [call];
}

/** The input that a model's totals have gained. They run on across a resume, but in early clients began again. */
function findNewInput(totals: JsonObject, before: JsonObject, responses: number): Tokens {
  const requests = (of: JsonObject) => readCount(objectOf(of.requests).count);
  const isRunning = requests(totals) >= requests(before) + responses;
  const [now, then] = [readTokens(objectOf(totals.usage)), readTokens(isRunning ? objectOf(before.usage) : {})];
  const gain = (kind: keyof Tokens) => Math.max(0, now[kind] - then[kind]);
  return { ...now, input: gain("input"), cacheRead: gain("cacheRead"), cacheWrite5m: gain("cacheWrite5m") };
}

/** In equal parts, so that the input lands on about the right day, and no response looks like a very long prompt. */
function shareOut(input: Tokens, calls: readonly Call[]): Call[] {
  if (promptTokens(input) === 0) return [];
  return calls.map((call, index) => {
    const part = (kind: keyof Tokens) => Math.floor((input[kind] + index) / calls.length);
    const parts = { input: part("input"), cacheRead: part("cacheRead"), cacheWrite5m: part("cacheWrite5m") };
    return { ...call, ...parts, marks: call.marks & ~CallMark.outputOnly };
  });
}

/** An older client gives its input only as it shuts down, in a total for each model. */
function settle(metrics: JsonObject, reader: Reader): Call[] {
  const { unsettled, settled, hasRecords } = reader;
  Object.assign(reader, { unsettled: [], settled: metrics });
  if (hasRecords) return [];
  return Object.entries(metrics).flatMap(([model, totals]) => {
    const calls = unsettled.filter((call) => call.model === model);
    return shareOut(findNewInput(objectOf(totals), objectOf(settled[model]), calls.length), calls);
  });
}

function readCalls(row: JsonObject, reader: Reader): Call[] {
  const data = objectOf(row.data);
  switch (row.type) {
    case "session.start":
      Object.assign(reader, { startedAt: Date.parse(textOf(data.startTime)) || 0, model: textOf(data.selectedModel) });
      return [];
    case "session.model_change":
      if (!readAgent(row)) reader.model = textOf(data.newModel);
      return [];
    case "session.usage_record":
      reader.hasRecords = true;
      return [readCall(row, objectOf(data.usage), reader)];
    case "session.compaction_complete":
      if (data.success === true) reader.compactedAt.push(readTime(row));
      return [{ ...readCall(row, objectOf(data.compactionTokensUsed), reader), agent: COMPACTION }];
    case "assistant.message":
      return readOutputOnly(row, data, reader);
    case "session.shutdown":
      return settle(objectOf(data.modelMetrics), reader);
    default:
      return [];
  }
}

function mayHoldUsage(line: Buffer): boolean {
  const head = line.toString("latin1", 0, HEAD_BYTES);
  // A line that was cut short is parsed, so that it is counted as skipped.
  return ROW_WITH_USAGE.test(head) || !head.startsWith(TYPE_FIRST) || line.at(-1) !== "}".charCodeAt(0);
}

function nameAgents(transcript: string, agents: readonly string[]): string[] {
  try {
    const rows = [...readRows(transcript, newCursor(), (line) => line.includes('"subagent.started"'))];
    return agents.map((agent) => textOf(objectOf(rows.find((row) => row.agentId === agent)?.data).agentDisplayName));
  } catch {
    return [];
  }
}

export const usageFormat: UsageFormat<Reader> = {
  newState: () => ({ compactedAt: [], startedAt: 0, model: "", hasRecords: false, unsettled: [], settled: {} }),
  callsIn: (row, reader) => readCalls(row, reader).filter((call) => totalTokens(call) > 0),
  mayMatter: mayHoldUsage,
  isWritten: (transcript, _agent, askedAt) => isHookOnRecord(transcript, "permissionRequest", Number(askedAt)),
  nameAgents,
};
