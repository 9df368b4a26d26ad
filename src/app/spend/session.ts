import { callsIn, newUsageReader, type UsageReader } from "../../hosts/claude-code/usage/read-usage.ts";
import { compactionsIn, inheritedCalls, scanSession, skippedIn } from "../../hosts/claude-code/usage/scan.ts";
import type { Config } from "../../kernel/config/config.ts";
import type { Gap } from "../../kernel/model/review.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { addCall, type Calls, Mark } from "../../kernel/spend/call.ts";
import { COMPACTION, unrecordedCompactions } from "../../kernel/spend/compactions.ts";
import { gapsOf, lowerBound } from "../../kernel/spend/gaps.ts";
import { priceList } from "../../kernel/spend/prices.ts";
import { type Share, sharesOf, type Tally, type Total, tallyOf, totalOf } from "../../kernel/spend/tally.ts";
import type { JsonObject } from "../../kernel/text/json.ts";

export interface Spend extends Total {
  readonly byModel: readonly Share[];
  /** By subagent id for a session ("" is the main thread), and by whatever was asked for in a window. */
  readonly byGroup: readonly Share[];
  readonly notChecked: readonly Gap[];
  /** Why some spend could not be counted at all. Each is in `notChecked` too. */
  readonly faults: readonly string[];
}

export interface Pricing {
  readonly config: Config;
  readonly now: number;
}

export const withFaults = (spend: Spend, faults: readonly string[]): Spend => ({
  ...spend,
  notChecked: [...faults.map((fault) => lowerBound(`${fault}.`)), ...spend.notChecked],
  faults: [...faults, ...spend.faults],
});

export function spendOf(
  tally: Tally,
  { config, now }: Pricing,
  skipped: number,
  faults: readonly string[],
  compactions = 0,
): Spend {
  const prices = priceList(config.prices);
  const spend = {
    ...totalOf(tally, prices),
    byModel: sharesOf(tally, prices, (line) => line.model),
    byGroup: sharesOf(tally, prices, (line) => line.group),
    notChecked: gapsOf(tally, prices, skipped, now, compactions),
  };
  return withFaults({ ...spend, faults: [] }, faults);
}

/** One session's spend, from its calls. */
function spendOfCalls(
  calls: Calls,
  pricing: Pricing,
  compactedAt: readonly number[],
  skipped = 0,
  faults: readonly string[] = [],
): Spend {
  const tally = tallyOf(calls.values(), priceList(pricing.config.prices));
  const spend = spendOf(tally, pricing, skipped, faults, unrecordedCompactions(compactedAt, calls.values()).length);
  const delegated = tally.some((line) => line.marks & Mark.delegated);
  if (!delegated || tally.some(({ group }) => group && group !== COMPACTION)) return spend;
  const gap = lowerBound("The session called for a subagent, and no subagent's usage is with the transcript.");
  return { ...spend, notChecked: [...spend.notChecked, gap] };
}

/** Reads a session with its subagents. Throws a UsageError if the file is unreadable or no transcript. */
export function sessionSpend(request: Pricing & { readonly transcript: string }): Spend {
  const { marks, calls, faults } = scanSession(request.transcript);
  if (!marks[""]?.stamp) throw new UsageError(`${faults.join(".\n")}.`);
  if (!marks[""].recognised) throw new UsageError(`${request.transcript} holds no Claude Code transcript rows.`);
  return spendOfCalls(calls, request, compactionsIn(marks), skippedIn(marks), faults);
}

/** For a caller that reads the rows itself: pass it every row of each of the session's files, then ask for the total. */
export function spendFold() {
  const calls: Calls = new Map();
  const readers = new Map<string, UsageReader>();
  return {
    add(path: string, row: JsonObject): void {
      const reader = readers.get(path) ?? newUsageReader(path);
      readers.set(path, reader);
      for (const call of callsIn(reader, row)) addCall(calls, call);
    },
    total(pricing: Pricing): Spend {
      for (const [path, reader] of readers) for (const call of inheritedCalls(path, reader)) addCall(calls, call);
      return spendOfCalls(
        calls,
        pricing,
        [...readers.values()].flatMap(({ compactedAt }) => compactedAt),
      );
    },
  };
}
