import { pinConfig } from "../io/config-pin.ts";
import { noteError } from "../io/health.ts";
import { readSchedule, recordPrompt } from "../io/ledger-fuse.ts";
import { pruneCaches } from "../io/prune.ts";
import { beforeDeadline } from "../io/watchdog.ts";
import type { Config } from "../kernel/config/config.ts";
import { CLEAR, type Standing } from "../kernel/policy/budget.ts";
import { isWakeUp } from "../kernel/policy/prompt.ts";
import { recordBaseline, type TurnKey } from "./baseline.ts";
import { claimNotice, meter } from "./meter.ts";

export interface Prompt extends TurnKey {
  readonly prompt: string;
  readonly transcript: string;
  readonly config: Config;
  readonly problems: readonly string[];
}

export interface Opening extends Pick<Standing, "halt" | "notice"> {
  readonly problems: readonly string[];
}

/** Only the user's own prompt takes up a changed config, refills the fuse and starts a new diff. */
export function openTurn(input: Prompt): Opening {
  const { project, sessionId, deadline } = input;
  const own = !isWakeUp(input.prompt, readSchedule(sessionId));
  const { config, problems } = own ? pinConfig(project, sessionId) : input;

  let spend = CLEAR;
  try {
    spend = beforeDeadline(deadline, () => meter({ ...input, config, now: Date.now(), atPrompt: true }));
  } catch (error) {
    noteError(project, "UserPromptSubmit", error);
  }
  const { halt, notice } = spend;
  if (own && !halt) {
    recordPrompt(sessionId);
    pruneCaches();
    beforeDeadline(deadline, () => recordBaseline(input));
  }
  return { halt, notice: notice && claimNotice(notice) ? notice : undefined, problems };
}
