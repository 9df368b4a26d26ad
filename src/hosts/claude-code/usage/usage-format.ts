import { dirname, join } from "node:path";
import type { UsageFormat } from "../../sessions.ts";
import { nameAgents } from "./agent-names.ts";
import { isWritten } from "./await-response.ts";
import { mayHoldUsage } from "./line-filter.ts";
import { callsIn, needsEveryRow, newUsageReader, type UsageReader } from "./read-usage.ts";

const SESSION_ID = /^[\w-]{1,128}$/;

export const usageFormat: UsageFormat<UsageReader> = {
  newState: newUsageReader,
  callsIn: (row, reader) => callsIn(reader, row),
  mayMatter: (line, reader) => needsEveryRow(reader) || mayHoldUsage(line),
  parentOf: (fork, parent) => (SESSION_ID.test(parent) ? join(dirname(fork), `${parent}.jsonl`) : undefined),
  isWritten,
  nameAgents,
};
