import type { Config } from "../../kernel/config/config.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { keyOf } from "../../kernel/policy/fuse.ts";
import { isStanding } from "../../report/review/review.ts";
import { withRecorded } from "../review/merge.ts";
import { reviewSession, type SessionReview } from "../review/session.ts";
import type { SessionHost } from "../sessions/session.ts";
import { readStoredState, type SessionState } from "./standing.ts";

export interface StateSubject {
  readonly sessionId: string;
  /** "" if the session has none. */
  readonly transcript: string;
  readonly host?: SessionHost;
}

function tryReview({ transcript, host }: StateSubject, config: Config): SessionReview | undefined {
  try {
    return transcript ? reviewSession({ host, transcript, config, resumes: true }) : undefined;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** As `check` would have it, which takes in the turns that the hook did not see. Without a transcript, as stored. */
export function regradeState(subject: StateSubject, config: Config): SessionState & { review?: SessionReview } {
  const { sessionId } = subject;
  const stored = readStoredState(sessionId, config);
  const review = tryReview(subject, config);
  if (!review) return stored;
  const { findings, dismissed } = withRecorded({ ...review, sessionId }, config);
  const latest = new Map(findings.filter(isStanding).map(({ resolved: _, ...finding }) => [keyOf(finding), finding]));
  const warnings = [...latest.values()].sort((first, second) => first.turn - second.turn);
  return { lastTurn: stored.lastTurn, warnings, dismissed, work: review.work, review };
}
