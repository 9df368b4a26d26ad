import { type JsonObject, numberOf, objectOf, textOf } from "../../../kernel/text/json.ts";

/** What the first row of a rollout says of it. */
export interface Thread {
  readonly id: string;
  readonly cwd: string;
  readonly isSubagent: boolean;
  /** The thread that started this subagent. */
  readonly parent: string;
  /** What a person would call this subagent. */
  readonly label: string;
  /** The thread that this one was forked from, or its own earlier file. */
  readonly origin: string;
  /** It judges the agent's requests for approval, and does none of the work. */
  readonly isApprover: boolean;
  readonly startedAt: number;
  /** The provider, and where the client names them, the account and the user that started it. */
  readonly account: string;
  /** The rows before this ordinal are copies of the parent's. 0 when the client does not say. */
  readonly ownFrom: number;
  /** Where the earlier rows of a fork or of an edited prompt are. */
  readonly base?: { readonly thread: string; readonly before: number };
}

export const readTime = (row: JsonObject): number => Date.parse(textOf(row.timestamp)) || 0;

export function parseThread(row: JsonObject): Thread | undefined {
  if (row.type !== "session_meta") return undefined;
  const meta = objectOf(row.payload);
  const { subagent } = objectOf(meta.source);
  const base = objectOf(meta.history_base);
  const spawn = objectOf(objectOf(subagent).thread_spawn);
  return {
    id: textOf(meta.id),
    cwd: textOf(meta.cwd),
    isSubagent: subagent !== undefined || meta.thread_source === "subagent",
    parent: textOf(meta.parent_thread_id ?? spawn.parent_thread_id),
    label: textOf(spawn.agent_path ?? spawn.agent_nickname ?? objectOf(subagent).other ?? subagent),
    origin: textOf(base.thread_id ?? meta.forked_from_id),
    isApprover: objectOf(subagent).other === "guardian",
    startedAt: readTime(row),
    account: [meta.model_provider, meta.creator_account_id, meta.creator_user_id].map(textOf).join(" "),
    ownFrom: numberOf(meta.subagent_history_start_ordinal),
    base: base.thread_id ? { thread: textOf(base.thread_id), before: numberOf(base.end_ordinal_exclusive) } : undefined,
  };
}

/** Whose rows are being read. Serialisable. */
export interface Lineage {
  thread?: Thread;
  /** The rows are copies of those of the thread that this one was forked from. */
  copying?: boolean;
  /** The store has put an earlier file's rows first, and numbered them in `inherited`. */
  isStitched?: boolean;
}

const TIME_ORDERED_ID = /^[0-9a-f]{8}-[0-9a-f]{4}-7/;
/** Copies are all written at once, with the time of the fork. */
const COPYING_MS = 1000;

function startsOwnRows(thread: Thread, row: JsonObject): boolean {
  const { type, turn_id } = objectOf(row.payload);
  const turn = textOf(turn_id);
  if (type === "task_started" && TIME_ORDERED_ID.test(turn) && TIME_ORDERED_ID.test(thread.id)) return turn > thread.id;
  return (type === "task_started" || type === "user_message") && readTime(row) > thread.startedAt + COPYING_MS;
}

export function followLineage(lineage: Lineage, row: JsonObject): void {
  const named = parseThread(row);
  lineage.thread ??= named;
  if (!lineage.thread) return;
  if (row.inherited) lineage.isStitched = true;
  if (lineage.isStitched) lineage.copying = Boolean(row.inherited);
  else if (lineage.thread.ownFrom > 0) lineage.copying = numberOf(row.ordinal) < lineage.thread.ownFrom;
  else if (named && named.id !== lineage.thread.id) lineage.copying = true;
  else if (lineage.copying) lineage.copying = !startsOwnRows(lineage.thread, row);
}
