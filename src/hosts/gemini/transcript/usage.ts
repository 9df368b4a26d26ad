import { basename } from "node:path";
import { type Call, CallMark, readCount, totalTokens } from "../../../kernel/spend/call.ts";
import { markProvider } from "../../../kernel/spend/prices.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import type { UsageFormat, UsageState } from "../../sessions.ts";
import { isCopiedResponse, isResponse, listTexts, readTime, SUBAGENT_TOOLS } from "./rows.ts";

interface UsageReader extends UsageState {
  readonly agent: string;
}

/** What the client has the model answer to a summary. */
const AFTER_SUMMARY = "Got it. Thanks for the additional context!";
/** So that a response with no model on record is still priced as Google's. */
const UNNAMED_MODEL = "gemini-unnamed-model";

const readModel = (row: JsonObject): string => textOf(row.model).replace(/^models\//, "") || UNNAMED_MODEL;

function readMarks(row: JsonObject): number {
  const tools = listOf(row.toolCalls).map((call) => objectOf(call).name);
  const searched = tools.includes("google_web_search") || tools.includes("web_fetch");
  return (
    (searched ? CallMark.searched : 0) | (tools.some((name) => SUBAGENT_TOOLS.includes(name)) ? CallMark.delegated : 0)
  );
}

/** A response is written up to three times under one id, each time with all of its tokens. */
function readCalls(row: JsonObject, state: UsageReader): Call[] {
  if (isCopiedResponse(row) && listTexts(row.content)[0] === AFTER_SUMMARY) state.compactedAt.push(readTime(row));
  if (!isResponse(row)) return [];
  const count = (name: string) => readCount(objectOf(row.tokens)[name]);
  const id = textOf(row.id);
  const call: Call = {
    id,
    name: id,
    at: readTime(row),
    model: readModel(row),
    agent: state.agent,
    marks: readMarks(row) | markProvider(readModel(row)),
    webSearches: 0,
    // `input` includes what was cached, and `output` leaves the thoughts out.
    input: Math.max(0, count("input") - count("cached")) + count("tool"),
    output: count("output") + count("thoughts"),
    cacheRead: count("cached"),
    cacheWrite5m: 0,
    cacheWrite1h: 0,
  };
  return totalTokens(call) > 0 ? [call] : [];
}

export const usageFormat: UsageFormat<UsageReader> = {
  newState: (log, transcript) => ({ compactedAt: [], agent: log === transcript ? "" : basename(log, ".jsonl") }),
  callsIn: readCalls,
  mayMatter: (line) => line.includes('"gemini"'),
};
