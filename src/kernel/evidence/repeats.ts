// Rows can repeat: one by one, in both a subagent's file and its parent's, or as a whole history written out again.

import type { Event } from "../model/event.ts";
import { digest } from "../text/strings.ts";
import { type Evidence, hasWord, pushBounded, withWord } from "./state.ts";

const MAX_RECENT = 192;
const MAX_INPUTS_LENGTH = 4000;

/** Whether the id is among the latest. From now on it is. */
export function isRepeat(evidence: Evidence, id: string): boolean {
  if (evidence.recent.includes(id)) return true;
  pushBounded(evidence.recent, id, MAX_RECENT);
  return false;
}

const isInput = ({ happenings, uuid }: Event): boolean => uuid !== "" && happenings[0]?.type === "input";

/** A replay starts at an input that was seen before, and lasts until the rows catch up with the time. */
export const isReplayed = (evidence: Evidence, event: Event): boolean =>
  event.at > 0 &&
  event.at < evidence.latestAt &&
  (evidence.replaying || (isInput(event) && hasWord(evidence.inputs, digest(event.uuid))));

/** Notes a row of the session's own, and says whether it belongs to a replay. */
export function followReplay(evidence: Evidence, event: Event): boolean {
  evidence.replaying = isReplayed(evidence, event);
  if (evidence.replaying) return true;
  evidence.latestAt = event.at || evidence.latestAt;
  if (isInput(event)) evidence.inputs = withWord(evidence.inputs, digest(event.uuid), MAX_INPUTS_LENGTH);
  return false;
}
