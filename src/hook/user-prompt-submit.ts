import { configNotice } from "../app/config-notice.ts";
import { wordReceipt } from "../app/meter.ts";
import { openTurn } from "../app/prompt.ts";
import { textOf } from "../kernel/json.ts";
import type { Handler } from "./context.ts";
import { refusing, telling } from "./output.ts";

export const onUserPromptSubmit: Handler = (context) => {
  const { halt, notice, problems } = openTurn({ ...context, prompt: textOf(context.payload.prompt) });
  if (halt) return refusing(wordReceipt(halt));
  return telling(undefined, notice && wordReceipt(notice), configNotice(context.sessionId, problems));
};
