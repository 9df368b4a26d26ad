import type { UsageState } from "../../hosts/sessions.ts";
import type { Config } from "../../kernel/config/config.ts";
import type { Gap } from "../../kernel/model/review.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { addCall, CallMark, type Calls } from "../../kernel/spend/call.ts";
import { COMPACTION, unrecordedCompactions } from "../../kernel/spend/compactions.ts";
import { gapsOf, lowerBound } from "../../kernel/spend/gaps.ts";
import { priceList } from "../../kernel/spend/prices.ts";
import { type Share, sharesOf, type Tally, type Total, tallyOf, totalOf } from "../../kernel/spend/tally.ts";
import type { JsonObject } from "../../kernel/text/json.ts";
import { byText } from "../../kernel/text/memo.ts";
import { transcriptAt } from "../sessions/recognise.ts";
import { compactionsIn, inheritedCalls, scanSession } from "../sessions/scan-usage.ts";
import { countSkipped, describeForeign, type SessionHost, type Transcript } from "../sessions/session.ts";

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

/** The spend of a session or a run, from its calls. */
export function spendOfCalls(
  calls: Calls,
  pricing: Pricing,
  compactedAt: readonly number[],
  skipped = 0,
  faults: readonly string[] = [],
): Spend {
  const tally = tallyOf(calls.values(), priceList(pricing.config.prices));
  const spend = spendOf(tally, pricing, skipped, faults, unrecordedCompactions(compactedAt, calls.values()).length);
  const delegated = tally.some((line) => line.marks & CallMark.delegated);
  if (!delegated || tally.some(({ group }) => group && group !== COMPACTION)) return spend;
  const gap = lowerBound("The session called for a subagent, and no subagent's usage is with the transcript.");
  return { ...spend, notChecked: [...spend.notChecked, gap] };
}

/** Reads a session with its subagents. Throws a UsageError if the file is unreadable or no transcript. */
export function sessionSpend(request: Pricing & { readonly transcript: string; readonly host?: SessionHost }): Spend {
  const source = transcriptAt(request.transcript, request.host);
  const { marks, calls, faults } = scanSession(source);
  if (!marks[""]?.stamp) throw new UsageError(`${faults.join(".\n")}.`);
  if (!marks[""].recognised) throw new UsageError(`${describeForeign(source)}.`);
  return spendOfCalls(calls, request, compactionsIn(marks), countSkipped(marks, true), faults);
}

/** The one copy of a text that many rows repeat. */
const shareText = byText((text) => text);

/** By log. Kept apart, so that the total does not depend on the order in which the logs' rows were met. */
export type SpendByLog = Map<string, { readonly state: UsageState; readonly calls: Calls }>;

/** For a caller that reads the rows itself: pass it every row of each of the session's logs, then ask for the total. */
export function spendFold({ host, path: transcript }: Transcript, logs: SpendByLog = new Map()) {
  const { usage } = host.sessions;
  let model = "";
  return {
    /** The model of the main thread's latest response, among the rows that were added. */
    latestModel: (): string => model,
    add(path: string, row: JsonObject): void {
      const log = logs.get(path) ?? { state: usage.newState(path, transcript), calls: new Map() };
      logs.set(path, log);
      for (const call of usage.callsIn(row, log.state)) {
        // Calls are most of what a long review holds, and no total needs their names.
        addCall(log.calls, { ...call, name: "", model: shareText(call.model) });
        if (path === transcript && !call.agent) model = call.model;
      }
    },
    total(pricing: Pricing): Spend {
      const inOrder = [...logs].sort(([a], [b]) => (a === transcript || (b !== transcript && a < b) ? -1 : 1));
      const parts = inOrder.flatMap(([path, { state, calls }]) => [calls, inheritedCalls({ host, path }, state)]);
      const [own = new Map()] = inOrder.map(([, { calls }]) => calls);
      const others = parts.slice(1).flatMap((part) => [...part.values()]);
      const all: Calls = others.length > 0 ? new Map(own) : own;
      for (const call of others) addCall(all, call);
      return spendOfCalls(
        all,
        pricing,
        inOrder.flatMap(([, { state }]) => state.compactedAt),
      );
    },
  };
}
