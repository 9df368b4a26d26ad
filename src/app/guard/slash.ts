import { existsSync } from "node:fs";
import { beforeDeadline } from "../../io/process/watchdog.ts";
import { pinRules } from "../../io/project/config-pin.ts";
import { noteError } from "../../io/project/health.ts";
import type { Config } from "../../kernel/config/config.ts";
import { readDollars, readSwitch } from "../../kernel/config/schema.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import type { Slash } from "../../kernel/policy/prompt.ts";
import { printable } from "../../kernel/text/strings.ts";
import { PLAIN } from "../../report/paint.ts";
import { sessionLines } from "../../report/session.ts";
import { UNWRAPPED } from "../../report/wrap.ts";
import { mergedReview } from "../review/merge.ts";
import { reviewSession } from "../review/session.ts";
import { extend } from "../spend/extend.ts";
import { setArmed } from "./arm.ts";

interface Asker {
  readonly project: string;
  readonly sessionId: string;
  readonly transcript: string;
  readonly cwd: string;
  readonly config: Config;
  readonly deadline: number;
}

function smell({ sessionId, transcript, config }: Asker, argument: string): string[] {
  const graded = existsSync(transcript) ? reviewSession({ transcript, config }) : undefined;
  if (!graded?.turns) return ["Nothing to grade yet: this session has no turn on record."];
  const review = mergedReview({ ...graded, sessionId }, config);
  const [heading, ...rest] = sessionLines(review, /^-{0,2}v(?:erbose)?$/.test(argument), PLAIN, UNWRAPPED);
  return [`smelltest: ${heading}`, ...rest];
}

function smellLoop({ project, sessionId, cwd, config }: Asker, argument: string): string[] {
  const armed = readSwitch(argument);
  if (armed === undefined) {
    return [`smelltest is ${config.armed ? "armed" : "not armed"}. Type /smell-loop on or /smell-loop off.`];
  }
  const lines = setArmed({ project, armed });
  pinRules(sessionId, cwd);
  return lines;
}

function smellExtend(asker: Asker, argument: string): string[] {
  const usd = readDollars(argument);
  if (!usd) return ["Give the dollars to raise the ceiling by, such as: /smell-extend 5"];
  return [extend({ ...asker, usd, now: Date.now() })];
}

const ANSWERS = { smell, "smell-loop": smellLoop, "smell-extend": smellExtend };

/** Always an answer, even to say what went wrong: a command that got through would cost a request. */
export function answerSlash({ name, argument }: Slash, asker: Asker): string {
  try {
    const rules = pinRules(asker.sessionId, asker.cwd);
    const lines = beforeDeadline(asker.deadline, () => ANSWERS[name]({ ...asker, ...rules }, argument));
    return printable(lines.join("\n")).trim();
  } catch (error) {
    if (!(error instanceof UsageError)) noteError(asker.project, "UserPromptSubmit", error);
    return printable(`smelltest could not answer /${name}: ${(error as Error).message}`);
  }
}
