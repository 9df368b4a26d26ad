import type { PromptEvent, Reply } from "../../hosts/hook.ts";
import { pruneCaches } from "../../io/cache/prune.ts";
import { recordPrompt } from "../../io/ledger/fuse.ts";
import { beforeDeadline } from "../../io/process/watchdog.ts";
import { pinRules } from "../../io/project/config-pin.ts";
import { noteError } from "../../io/project/health.ts";
import type { Standing } from "../../kernel/policy/budget.ts";
import { findCeilingDoubts } from "../../kernel/policy/lost-ceiling.ts";
import { doubtsText } from "../../report/hook.ts";
import { claimNotice, meter, standingAfterError } from "../meter/meter.ts";
import { markBaseline, recordBaseline } from "../review/baseline.ts";
import { configNotice } from "./config-notice.ts";
import { ALLOW, addMessages, type HookContext } from "./context.ts";
import { isOwnPrompt } from "./own-prompt.ts";
import { claimQuotaGap } from "./quota-gap.ts";
import { wordReceipt } from "./wording.ts";

/** Only the user's own prompt takes up a changed project or config, refills the fuse and starts a new diff. */
export async function answerPrompt(context: HookContext<PromptEvent>): Promise<Reply> {
  const { host, sessionId, deadline } = context;
  const own = isOwnPrompt(context.prompt, sessionId, host.hook);
  const rules = own ? pinRules(sessionId, context.cwd, host.name) : undefined;
  const input = { ...context, ...rules };
  const { project, problems } = input;
  // Unattended, nobody would see a warning that a mistake in the config has lost a ceiling.
  const doubts = rules?.sources && context.variables.unattended ? findCeilingDoubts(rules, rules.sources) : [];
  if (doubts.length > 0) return { action: "refuse", reason: doubtsText(doubts, host.name) };

  let spend: Standing;
  try {
    spend = beforeDeadline(deadline, () => meter({ ...input, now: Date.now(), atPrompt: true }));
  } catch (error) {
    noteError(project, context.name, error);
    spend = standingAfterError(input, error);
  }
  const { halt, notice } = spend;
  if (own && !halt) {
    recordPrompt(sessionId);
    pruneCaches();
    beforeDeadline(deadline, () => recordBaseline(input));
  }
  // A wake-up sets the agent to the same work again.
  if (!own && !halt) markBaseline(input, false);
  const news = notice && claimNotice(notice) ? wordReceipt(notice, host) : undefined;
  if (halt) return { action: "refuse", reason: wordReceipt(halt, host) };
  return addMessages(ALLOW, news, configNotice(sessionId, problems), await claimQuotaGap(input));
}
