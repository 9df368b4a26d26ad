import { existsSync } from "node:fs";
import type { PromptEvent } from "../../hosts/hook.ts";
import { beforeDeadline } from "../../io/process/watchdog.ts";
import { pinRules } from "../../io/project/config-pin.ts";
import { noteError } from "../../io/project/health.ts";
import { readDollars, readSwitch } from "../../kernel/config/schema.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import type { Slash } from "../../kernel/policy/prompt.ts";
import { oneLine, printable } from "../../kernel/text/strings.ts";
import { PLAIN } from "../../report/paint.ts";
import { isStanding } from "../../report/review/review.ts";
import { sessionLines } from "../../report/review/session.ts";
import { UNWRAPPED } from "../../report/wrap.ts";
import { mergedReview } from "../review/merge.ts";
import { reviewSession } from "../review/session.ts";
import { extend } from "../spend/extend.ts";
import { dismiss, isFindingCode } from "../state/dismiss.ts";
import { setArmed } from "./arm.ts";
import type { HookContext } from "./context.ts";
import { isOwnPrompt } from "./own-prompt.ts";
import { wordHint } from "./wording.ts";

const spellCommand = ({ host }: HookContext, name: Slash["name"]): string => `${host.hook.commandPrefixes[0]}${name}`;

function grade({ sessionId, transcript, config, host }: HookContext, verbose: boolean): string[] {
  const graded = existsSync(transcript) ? reviewSession({ transcript, config, resumes: true }) : undefined;
  if (!graded?.turns) return ["Nothing to grade yet: this session has no turn on record."];
  const review = mergedReview({ ...graded, sessionId }, config);
  const [heading, ...rest] = sessionLines(review, verbose, PLAIN, UNWRAPPED);
  return [`smelltest: ${heading}`, ...rest, ...(review.findings.some(isStanding) ? [wordHint(host)] : [])];
}

/** `[CODE] [--reason] [TEXT]`. A mistyped code is taken for one, or it would dismiss every warning. */
function smellDismiss(asker: HookContext, words: readonly string[]): string[] {
  // A warning shows its code in brackets, and a reason often follows a colon.
  const first = (words[0] ?? "").replace(/^[["'`(]+/, "").replace(/[\]"'`).,:;]{1,4}$/, "");
  const code = /^[\w*]+\.[\w*]+$/.test(first) || (words.length === 1 && isFindingCode(first)) ? first : undefined;
  const text = words.slice(code ? 1 : 0).join(" ");
  if (/^-(?!-reason\b)/.test(text)) throw new UsageError(`It takes a code and a reason, not ${oneLine(text, 40)}.`);
  const reason = text.replace(/^--reason[= ]?/, "").replace(/^(["'])(.*)\1$/, "$2");
  return dismiss({ ...asker, code, reason, isTyped: true });
}

function smell(asker: HookContext, argument: string): string[] {
  const [word, ...rest] = argument.split(/\s+/);
  if (word === "dismiss") return smellDismiss(asker, rest);
  if (/^(?:-{0,2}v(?:erbose)?)?$/.test(argument)) return grade(asker, argument !== "");
  const command = spellCommand(asker, "smell");
  const forms = `${command}, ${command} verbose or ${command} dismiss [CODE] [REASON]`;
  throw new UsageError(`It has no argument "${oneLine(argument, 40)}". Type ${forms}.`);
}

function smellLoop(asker: HookContext, argument: string): string[] {
  const { host, project, sessionId, cwd, config } = asker;
  const armed = readSwitch(argument);
  if (armed === undefined) {
    const command = spellCommand(asker, "smell-loop");
    return [`smelltest is ${config.armed ? "armed" : "not armed"}. Type ${command} on or ${command} off.`];
  }
  const lines = setArmed({ project, armed, caller: { host }, hosts: [host] });
  pinRules(sessionId, cwd, host.name);
  return lines;
}

function smellExtend(asker: HookContext, argument: string): string[] {
  const usd = readDollars(argument);
  if (!usd) return [`Give the dollars to raise the ceiling by, such as: ${spellCommand(asker, "smell-extend")} 5`];
  return [extend({ ...asker, client: asker.host.name, usd, now: Date.now() })];
}

const ANSWERS = { smell, "smell-loop": smellLoop, "smell-extend": smellExtend };

/** Always an answer, even to say what went wrong: a command that got through would cost a request. */
export function answerSlash({ name, argument }: Slash, asker: HookContext<PromptEvent>): string {
  try {
    // The agent can set a timer, and so have any prompt sent.
    if (!isOwnPrompt(asker.prompt, asker.sessionId, asker.host.hook))
      throw new UsageError("It takes commands from the user alone, and this one matches a scheduled prompt.");
    const rules = pinRules(asker.sessionId, asker.cwd, asker.host.name);
    const lines = beforeDeadline(asker.deadline, () => ANSWERS[name]({ ...asker, ...rules }, argument));
    return printable(lines.join("\n")).trim();
  } catch (error) {
    if (!(error instanceof UsageError)) noteError(asker.project, asker.name, error);
    return printable(`smelltest could not answer ${spellCommand(asker, name)}: ${(error as Error).message}`);
  }
}
