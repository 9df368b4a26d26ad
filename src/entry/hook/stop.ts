import { configNotice } from "../../app/guard/config-notice.ts";
import { stopTurn } from "../../app/guard/stop.ts";
import { wordReceipt } from "../../app/meter/meter.ts";
import { recordSchedule } from "../../io/ledger/fuse.ts";
import type { Config } from "../../kernel/config/config.ts";
import type { Decision } from "../../kernel/policy/decide-stop.ts";
import { scheduleKey } from "../../kernel/policy/prompt.ts";
import { listOf, objectOf, textOf } from "../../kernel/text/json.ts";
import { blockText, brakeText, warningText } from "../../report/hook.ts";
import type { Handler, HookOutput } from "./context.ts";
import { halting, telling } from "./output.ts";

function outputOf(decision: Decision, { bounds }: Config): HookOutput | undefined {
  if (decision.action === "allow") return undefined;
  if (decision.action === "halt") {
    return telling(halting(wordReceipt(decision.receipt)), warningText(decision.findings));
  }
  if (decision.action === "warn") {
    return telling(undefined, warningText(decision.findings, decision.brake && brakeText(decision.brake, bounds)));
  }
  const block = { decision: "block", reason: blockText(decision, bounds) } as const;
  return telling(block, warningText(decision.spent, brakeText("repeat", bounds)));
}

export const onStop: Handler = (context) => {
  const { payload, sessionId, config, problems } = context;
  const message = textOf(payload.last_assistant_message);
  const { decision, notice } = stopTurn({ ...context, message, sentBack: payload.stop_hook_active === true });
  const timers = listOf(payload.session_crons).map((cron) => scheduleKey(textOf(objectOf(cron).prompt)));
  recordSchedule(sessionId, timers);
  return telling(outputOf(decision, config), notice && wordReceipt(notice), configNotice(sessionId, problems));
};
