import { type Call, CallMark, totalTokens } from "../../../kernel/spend/call.ts";
import { markProvider } from "../../../kernel/spend/prices.ts";
import { type JsonObject, numberOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import type { UsageFormat, UsageState } from "../../sessions.ts";
import { isEdit } from "./names.ts";
import { updateReadings } from "./rate-limits.ts";
import { followLineage, type Lineage, readTime } from "./thread.ts";

/** What earlier rows say of the next response. Serialisable. */
interface UsageReader extends UsageState, Lineage {
  readonly isEdit: boolean;
  model?: string;
  fast?: boolean;
  /** The running total in the last `token_count`. */
  total?: number;
  /** The client gives each response a record of its own, which a `token_count` only repeats. */
  recorded?: boolean;
}

/** So that a response with no model on record is still priced as OpenAI's. */
const UNNAMED_MODEL = "codex-unnamed-model";

const countOf = (value: unknown): number => Math.max(0, numberOf(value));

function makeCall(state: UsageReader, id: string, at: number, usage: JsonObject, named = ""): Call | undefined {
  const [cacheRead, cacheWrite5m] = [countOf(usage.cached_input_tokens), countOf(usage.cache_write_input_tokens)];
  const model = named || state.model || UNNAMED_MODEL;
  const call: Call = {
    id,
    name: id,
    at,
    model,
    agent: state.thread?.isSubagent ? state.thread.id : "",
    marks: (state.fast ? CallMark.fast : 0) | markProvider(model),
    webSearches: 0,
    input: countOf(countOf(usage.input_tokens) - cacheRead - cacheWrite5m),
    output: countOf(usage.output_tokens),
    cacheRead,
    cacheWrite5m,
    cacheWrite1h: 0,
  };
  return totalTokens(call) > 0 && !state.copying ? call : undefined;
}

/** Older clients write only these, and repeat them, so one counts only when the total has moved. */
function readTokenCount(state: UsageReader, info: JsonObject, at: number): Call | undefined {
  const total = numberOf(objectOf(info.total_token_usage).total_tokens);
  if (total === 0 || total === state.total) return undefined;
  // A fork's total starts at its parent's.
  const isCounted = state.recorded || (state.total === undefined && state.thread?.base !== undefined);
  state.total = total;
  if (isCounted) return undefined;
  return makeCall(state, `${state.thread?.id}:${at}:${total}`, at, objectOf(info.last_token_usage));
}

/** The response that a row bills, if any. Rows must come in order. */
function readUsage(state: UsageReader, row: JsonObject): Call | undefined {
  const payload = objectOf(row.payload);
  if (row.type === "token_usage_record") {
    state.recorded = true;
    // A relay may give every response the same id.
    const id = `${state.thread?.id}:${readTime(row)}:${textOf(payload.response_id)}`;
    return makeCall(state, id, readTime(row), objectOf(payload.usage), textOf(payload.model));
  }
  if (payload.type === "token_count") return readTokenCount(state, objectOf(payload.info), readTime(row));
  if (row.type === "turn_context") state.model = textOf(payload.model) || state.model;
  if (payload.type === "thread_settings_applied") {
    const settings = objectOf(payload.thread_settings);
    state.model = textOf(settings.model) || state.model;
    state.fast = settings.service_tier === "priority" || settings.service_tier === "fast";
  }
  return undefined;
}

function callsIn(row: JsonObject, state: UsageReader): Call[] {
  followLineage(state, row);
  const call = readUsage(state, row);
  const limits = objectOf(row.payload).rate_limits;
  if (limits && !state.copying) state.quota = updateReadings(state.quota ?? [], objectOf(limits), readTime(row));
  const { id, origin, isSubagent, startedAt } = state.thread ?? {};
  // After an edit of an earlier prompt it is the same session, and has spent all that the old file shows.
  if (state.isEdit) Object.assign(state, { parent: id, forkedAt: startedAt });
  else if (origin && !isSubagent) Object.assign(state, { parent: origin, forkedAt: state.forkedAt ?? call?.at });
  return call ? [call] : [];
}

/** The client writes a row's type near its start, and most of a rollout is rows of these types. */
const WITHOUT_USAGE =
  /^\{"timestamp":"[^"]{1,40}",(?:"ordinal":\d{1,12},)?"type":"(?:response_item"|compacted"|event_msg","payload":\{"type":"(?:item_completed|agent_message|\w{1,40}_end)")/;
const HEAD_BYTES = 160;
const CLOSE = 0x7d;

export const usageFormat: UsageFormat<UsageReader> = {
  newState: (log) => ({ compactedAt: [], isEdit: isEdit(log) }),
  callsIn,
  // A line that was cut short is parsed, so that it is counted as skipped.
  mayMatter: (line) => line.at(-1) !== CLOSE || !WITHOUT_USAGE.test(line.toString("latin1", 0, HEAD_BYTES)),
};
