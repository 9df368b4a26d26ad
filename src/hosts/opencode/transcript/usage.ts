import { type Call, CallMark, type Tokens, totalTokens } from "../../../kernel/spend/call.ts";
import { markProvider } from "../../../kernel/spend/prices.ts";
import { type JsonObject, listOf, numberOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import type { UsageFormat, UsageState } from "../../sessions.ts";
import { listDescendants, readSessionHead } from "../store/index.ts";
import { createdAt } from "../store/rows.ts";

interface ThreadUsage extends UsageState {
  readonly isSubagent: boolean;
}

const readCount = (value: unknown): number => Math.max(0, numberOf(value));

function readTokens(message: JsonObject): Tokens {
  const { input, output, reasoning, cache, total } = objectOf(message.tokens);
  const tokens = {
    input: readCount(input),
    output: readCount(output),
    cacheRead: readCount(objectOf(cache).read),
    cacheWrite5m: readCount(objectOf(cache).write),
    cacheWrite1h: 0,
  };
  // Older clients count the reasoning within the output, which only their total shows.
  return totalTokens(tokens) === total ? tokens : { ...tokens, output: tokens.output + readCount(reasoning) };
}

/** A fork copies its parent's messages under new ids, with their times and counts. No subagent's are copied. */
export function nameResponse(row: JsonObject): string {
  const message = objectOf(row.message);
  if (objectOf(row.session).parentID) return textOf(row.id);
  const { input, output, cacheRead } = readTokens(message);
  return `opencode-${createdAt(message)}-${input}-${output}-${cacheRead}`;
}

function readCalls(row: JsonObject, { isSubagent }: ThreadUsage): Call[] {
  if (row.type !== "response") return [];
  const [message, session] = [objectOf(row.message), objectOf(row.session)];
  const [id, at, tokens, usd] = [nameResponse(row), createdAt(message), readTokens(message), readCount(message.cost)];
  if (totalTokens(tokens) + usd === 0) return [];
  const delegates = listOf(row.parts).some((part) => objectOf(part).tool === "task");
  const model = textOf(message.modelID);
  const marks =
    markProvider(model) | (delegates ? CallMark.delegated : 0) | (at < createdAt(session) ? CallMark.inherited : 0);
  const agent = isSubagent ? textOf(session.id) : "";
  // The cost is 0 under a subscription, and for a model that the client has no rates for.
  return [{ id, at, model, agent, marks, webSearches: 0, ...tokens, ...(usd && { usd }) }];
}

export const openCodeUsage: UsageFormat<ThreadUsage> = {
  newState: (log, transcript) => ({ compactedAt: [], isSubagent: log !== transcript }),
  callsIn: readCalls,
  nameAgents(transcript, agents) {
    const heads = listDescendants(transcript).map(readSessionHead);
    return agents.map((agent) => textOf(heads.find(({ id }) => id === agent)?.title));
  },
};
