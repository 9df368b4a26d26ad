import { pinRules } from "../io/config-pin.ts";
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
  readonly cwd: string;
  readonly transcript: string;
  readonly config: Config;
  readonly problems: readonly string[];
}

export interface Opening extends Pick<Standing, "halt" | "notice"> {
  readonly problems: readonly string[];
}

/** Only the user's own prompt takes up a changed project or config, refills the fuse and starts a new diff. */
export function openTurn(prompt: Prompt): Opening {
  const { sessionId, deadline } = prompt;
  const own = !isWakeUp(prompt.prompt, readSchedule(sessionId));
  const input = own ? { ...prompt, ...pinRules(sessionId, prompt.cwd) } : prompt;
  const { project, problems } = input;

  let spend = CLEAR;
  try {
    spend = beforeDeadline(deadline, () => meter({ ...input, now: Date.now(), atPrompt: true }));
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
