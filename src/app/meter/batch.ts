// A batch of tool calls proves that a response was paid for, though the client may not have written it yet.

import { loadCache, saveCache } from "../../io/cache/checkpoint.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import { waitUntil } from "../../io/process/clock.ts";
import { noteError } from "../../io/project/health.ts";
import { type Account, canHalt, type Standing, shareSpent } from "../../kernel/policy/budget.ts";
import { isStored } from "../sessions/session.ts";
import { accountOf, type Reading, settleAccount, standingAfterError, WRITE_WAIT_MS } from "./meter.ts";
import { transcriptOf } from "./session.ts";

/** Below this share of a ceiling, the main thread is not held up for one response. */
const NEAR = 0.5;
/** Many subagents can keep the client from writing for seconds. This leaves the hook time to count afterwards. */
const SUBAGENT_WAIT_MS = 8000;

export interface Batch extends Reading {
  /** The host's name for the event. */
  readonly name: string;
  /** The subagent's id, or "" for the main thread. */
  readonly agent: string;
  /** The id of any call in the batch. */
  readonly toolUseId: string;
}

/** A thread's last response that was not on disk, and the session's tokens at the time. */
interface Miss {
  readonly toolUseId: string;
  readonly tokens: number;
}

/** The account with the batch's own response in it, wherever that response could decide a halt. */
function accountAfter(batch: Batch): Account {
  const { transcript, sessionId, agent, toolUseId, config, deadline } = batch;
  const source = transcriptOf(batch);
  const hasArrived = () => source.host.sessions.usage.isWritten?.(transcript, agent, toolUseId) ?? true;
  if (!toolUseId || !canHalt(config) || hasArrived()) return accountOf(batch);

  const path = cachePath("spend", `${fileNameFor(`${sessionId} ${agent}`)}.miss`);
  const last = loadCache<Miss>(path);
  const isStalled = ({ spent }: Account) => last?.tokens === spent.tokens && last.toolUseId !== toolUseId;
  let account = accountOf(batch);
  const share = shareSpent(account, config);
  if (share >= 1) return account;
  // Subagents run side by side, so what they have not written adds up to any amount.
  const mustWait = Boolean(agent) || share >= NEAR || account.spent.tokens === 0 || isStalled(account);
  if (mustWait) {
    const arrived = waitUntil(hasArrived, agent ? SUBAGENT_WAIT_MS : WRITE_WAIT_MS, deadline);
    account = accountOf({ ...batch, now: Date.now() });
    if (arrived) return account;
  }
  saveCache(path, { toolUseId, tokens: account.spent.tokens } satisfies Miss);
  // One late response is forgiven, unless a second could not be told from a first, as on a full disk.
  const isLost = isStalled(account) || (mustWait && !loadCache(path));
  if (!isLost || account.uncounted) return account;
  return { ...account, uncounted: { cause: isStored(source) ? "stalled" : "missing", detail: transcript } };
}

/** Where the session stands before a thread's next request. Any number of hooks may call it at once. */
export function meterBatch(batch: Batch): Standing {
  try {
    return settleAccount(batch, accountAfter(batch));
  } catch (error) {
    noteError(batch.project, batch.name, error);
    return standingAfterError(batch, error);
  }
}
