import { DEFAULT_HOST } from "../../hosts/index.ts";
import { addToIndex, finder, type Index, newIndex, readFiled } from "../../io/cache/call-index.ts";
import { loadCache, saveCache } from "../../io/cache/checkpoint.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import { type Owner, recordCalls } from "../../io/ledger/spend.ts";
import { sharedName } from "../../io/project/worktrees.ts";
import type { Config } from "../../kernel/config/config.ts";
import type { Uncounted } from "../../kernel/policy/budget.ts";
import type { QuotaReading } from "../../kernel/policy/quota.ts";
import { type Call, merge } from "../../kernel/spend/call.ts";
import { priceList } from "../../kernel/spend/prices.ts";
import { count, type Tally, type Total, totalOf } from "../../kernel/spend/tally.ts";
import { type Marks, quotaIn, scanSession } from "../sessions/scan-usage.ts";
import { isForeign, type SessionHost, type Transcript } from "../sessions/session.ts";

export interface Metering extends Owner {
  /** Without it, the default host. */
  readonly host?: SessionHost;
  readonly transcript: string;
  readonly config: Config;
  readonly now: number;
  /** When to stop reading, in epoch milliseconds. The next hook goes on from there. */
  readonly deadline: number;
}

interface Checkpoint {
  readonly marks: Marks;
  readonly tally: Tally;
  readonly index: Index;
}

export interface Metered extends Total {
  /** New calls that the ledger would not take. */
  readonly unrecorded: readonly Call[];
  readonly uncounted: Uncounted | undefined;
  /** The session that this one was forked from, until it has a response of its own. */
  readonly freshForkOf: string | undefined;
  /** The latest in each of its logs. */
  readonly quota: readonly QuotaReading[];
}

export const transcriptOf = ({ host = DEFAULT_HOST, transcript }: Metering): Transcript => ({ host, path: transcript });

/** A file that is absent, or holds half of its first line, may only be late. */
function findUncounted(marks: Marks, faults: readonly string[]): Uncounted | undefined {
  const detail = faults.find((fault) => !fault.endsWith("(ENOENT)"));
  if (detail) return { cause: "unreadable", detail };
  return isForeign(marks[""]) && marks[""]?.offset ? { cause: "foreign" } : undefined;
}

/** A session's total, at a cost that depends on what is new in it. New calls go into the ledger. */
export function meterSession(metering: Metering): Metered {
  const { transcript, project, config, now, deadline } = metering;
  const prices = priceList(config.prices);
  const stem = cachePath("spend", fileNameFor(`${sharedName(project)} ${transcript}`));
  const [checkpointPath, indexPath] = [`${stem}.json`, `${stem}.calls`];
  // The prices decide which calls are in a long-context tier.
  const key = JSON.stringify(config.prices);

  function advance(saved?: Checkpoint): Metered {
    const { marks, calls, resumed, still, faults } = scanSession(transcriptOf(metering), saved?.marks, deadline);
    // What was counted stays counted, so deleting or cutting a transcript refunds nothing.
    const { tally, index } = saved ?? { tally: [], index: newIndex() };
    const changed: Call[] = [];
    if (calls.size > 0) {
      const filed = readFiled(indexPath, index);
      if (!filed) return advance();
      const find = finder(filed, index, calls.size);
      for (const seen of calls.values()) {
        const known = find(seen.id);
        const call = merge(known, seen);
        if (call === known) continue;
        if (known) count(tally, known, prices, "", -1);
        count(tally, call, prices);
        changed.push(call);
      }
      addToIndex(indexPath, filed, index, changed);
    }
    // The ledger comes first: after a crash between the two, the same calls are recorded again, and count once.
    const recorded = recordCalls(metering, changed, now, !resumed);
    if (recorded && !still && "" in marks) saveCache(checkpointPath, { marks, tally, index }, key);
    const state = marks[""]?.state;
    return {
      ...totalOf(tally, prices),
      unrecorded: recorded ? [] : changed,
      uncounted: findUncounted(marks, faults),
      freshForkOf: state?.forkedAt ? undefined : state?.parent,
      quota: quotaIn(marks),
    };
  }

  try {
    return advance(loadCache<Checkpoint>(checkpointPath, key));
  } catch {
    return advance();
  }
}
