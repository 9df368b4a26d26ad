import { blocksStream, type FuseKey, readFuse } from "../../io/ledger/fuse.ts";
import { append, newEntryId, sessionStream } from "../../io/ledger/streams.ts";
import type { Config } from "../../kernel/config/config.ts";
import type { Review } from "../../kernel/model/review.ts";
import type { Standing } from "../../kernel/policy/budget.ts";
import { type Decision, decideStop } from "../../kernel/policy/decide-stop.ts";
import { type FuseRecord, keyOf } from "../../kernel/policy/fuse.ts";

export interface StopAttempt extends FuseKey {
  readonly config: Config;
  /** The agent is stopping again after a hook sent it back. */
  readonly sentBack: boolean;
  readonly now: number;
}

/** Reads the record, and notes in it what the next decision will need to know. */
function consult(attempt: StopAttempt): FuseRecord | undefined {
  const { project, sessionId, config, sentBack, now } = attempt;
  const record = readFuse(attempt, config.bounds.maxBlocksPerHour);
  if (!record) return undefined;
  // Every stop leaves an entry. With none at all behind this one, the ledger was deleted, and must not count from zero.
  if (sentBack && record.session.length === 0 && record.project.length === 0) {
    append(sessionStream(sessionId), { type: "lost", at: now });
    return undefined;
  }
  if ((record.project.at(-1)?.at ?? 0) > now) append(blocksStream(project), { type: "clock", at: now });
  return record;
}

/**
 * `decideStop`, with a block made safe to give. The block is appended first, and then decided again on what the ledger
 * holds before it. So racing hooks agree on who was first without a lock, and a crash can only waste a block.
 */
export function settleStop(
  review: Pick<Review, "findings" | "toolCalls">,
  spend: Pick<Standing, "reached">,
  attempt: StopAttempt,
): Decision {
  const { project, sessionId, config, now } = attempt;
  const decide = (record: FuseRecord | undefined) => decideStop(review, spend, record, config, now);
  const id = newEntryId();
  const reread = () => readFuse(attempt, config.bounds.maxBlocksPerHour, id);

  const proposed = decide(config.armed ? consult(attempt) : undefined);
  if (proposed.action !== "block") return proposed;
  const entry = { type: "block", at: now, id };
  const inSession = append(sessionStream(sessionId), { ...entry, findings: proposed.findings.map(keyOf) });
  const held = decide(inSession ? reread() : undefined);
  if (held.action !== "block") return held;
  return decide(append(blocksStream(project), { ...entry, session: sessionId }) ? reread() : undefined);
}
