import { configNotice } from "../../app/guard/config-notice.ts";
import { openTurn } from "../../app/guard/prompt.ts";
import { wordReceipt } from "../../app/meter/meter.ts";
import { textOf } from "../../kernel/text/json.ts";
import { doubtsText } from "../../report/hook.ts";
import type { Handler } from "./context.ts";
import { isUnattended, refusing, telling } from "./output.ts";

export const onUserPromptSubmit: Handler = (context) => {
  const prompt = textOf(context.payload.prompt);
  const { halt, notice, problems, doubts } = openTurn({ ...context, prompt, unattended: isUnattended() });
  if (doubts) return refusing(doubtsText(doubts));
  if (halt) return refusing(wordReceipt(halt));
  return telling(undefined, notice && wordReceipt(notice), configNotice(context.sessionId, problems));
};
