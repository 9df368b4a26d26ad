import { pruneCaches } from "../../io/cache/prune.ts";
import { readSchedule, recordPrompt } from "../../io/ledger/fuse.ts";
import { beforeDeadline } from "../../io/process/watchdog.ts";
import { pinRules } from "../../io/project/config-pin.ts";
import { noteError } from "../../io/project/health.ts";
import type { Config } from "../../kernel/config/config.ts";
import type { Standing } from "../../kernel/policy/budget.ts";
import { findCeilingDoubts } from "../../kernel/policy/lost-ceiling.ts";
import { isWakeUp } from "../../kernel/policy/prompt.ts";
import { claimNotice, meter, standingAfterError } from "../meter/meter.ts";
import { recordBaseline, type TurnKey } from "../review/baseline.ts";

export interface Prompt extends TurnKey {
  readonly prompt: string;
  readonly cwd: string;
  readonly transcript: string;
  readonly config: Config;
  readonly problems: readonly string[];
  /** Nobody would see a warning. */
  readonly unattended: boolean;
}

export interface Opening extends Pick<Standing, "halt" | "notice"> {
  readonly problems: readonly string[];
  /** The prompt is refused, since these mistakes in the config leave a ceiling in doubt. */
  readonly doubts?: readonly string[];
}

/** Only the user's own prompt takes up a changed project or config, refills the fuse and starts a new diff. */
export function openTurn(prompt: Prompt): Opening {
  const { sessionId, deadline } = prompt;
  const own = !isWakeUp(prompt.prompt, readSchedule(sessionId));
  const rules = own ? pinRules(sessionId, prompt.cwd) : undefined;
  const input = { ...prompt, ...rules };
  const { project, problems } = input;
  const doubts = rules?.sources && prompt.unattended ? findCeilingDoubts(rules, rules.sources) : [];
  if (doubts.length > 0) return { halt: undefined, notice: undefined, problems, doubts };

  let spend: Standing;
  try {
    spend = beforeDeadline(deadline, () => meter({ ...input, now: Date.now(), atPrompt: true }));
  } catch (error) {
    noteError(project, "UserPromptSubmit", error);
    spend = standingAfterError(input, error);
  }
  const { halt, notice } = spend;
  if (own && !halt) {
    recordPrompt(sessionId);
    pruneCaches();
    beforeDeadline(deadline, () => recordBaseline(input));
  }
  return { halt, notice: notice && claimNotice(notice) ? notice : undefined, problems };
}
