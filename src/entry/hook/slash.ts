import { answerSlash } from "../../app/guard/slash.ts";
import { slashOf } from "../../kernel/policy/prompt.ts";
import { textOf } from "../../kernel/text/json.ts";
import type { Handler } from "./context.ts";
import { refusing } from "./output.ts";

export const onSlashCommand: Handler = (context) => {
  const slash = slashOf(textOf(context.payload.prompt));
  return slash && refusing(answerSlash(slash, context));
};
