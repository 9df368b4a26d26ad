import type { Gap } from "../kernel/model/review.ts";
import type { Blindness, RunOutcome } from "../kernel/run/outcome.ts";
import type { Total } from "../kernel/spend/tally.ts";
import { oneLine, plural } from "../kernel/text/strings.ts";
import { maskForSharing } from "./mask.ts";
import { PLAIN } from "./paint.ts";
import { claimTally, countVerdicts, findingLines, gapLines, isStanding } from "./review/review.ts";
import { shortenSessionId } from "./session-id.ts";
import { spendHeadline } from "./spend/spend.ts";
import { dollars } from "./spend/spend-figures.ts";

const MAX_SESSIONS = 5;

export const DOUBTFUL_SESSIONS: Gap = {
  code: "run.sessions_unclear",
  reason: "Sessions began in this project at the same time, and nothing tells whose they are. All of them are counted.",
};

export const describeHookHalt = (sessionId: string): string =>
  `The installed hook halted session ${shortenSessionId(sessionId)} at the project's own ceiling. See: smelltest status`;

function explainBlindness(blindness: Blindness): string {
  switch (blindness.cause) {
    case "unsaved":
      return `${blindness.host} keeps no transcript with ${blindness.option}. Run it without that option.`;
    case "unreadable":
      return `${oneLine(blindness.detail, 400)}.`;
    case "no-session":
      return (
        "no session of the agent's was found. It must be a supported client that keeps a transcript, " +
        "with the same HOME and config folder as smelltest."
      );
  }
}

export function describeEnding({ ending, calls, ceilingUsd = 0 }: RunOutcome): string {
  switch (ending.reason) {
    case "done":
      return "Done.";
    case "ceiling":
      return `The ${dollars(ceilingUsd)} ceiling was reached.`;
    case "halted":
      return ending.message;
    case "times":
      return `The --until command still fails after ${plural(calls, "call")}.`;
    case "no-request":
      return `Call ${calls} made no request. A hook may have refused its prompt.`;
    case "uncounted":
      return `Spend cannot be counted: ${explainBlindness(ending)}`;
    case "failed":
      return `The agent failed (${typeof ending.exit === "number" ? "exit code " : ""}${ending.exit}).`;
    case "interrupted":
      return `Interrupted (${ending.signal}).`;
  }
}

const describeSpend = (spend: Total, ceilingUsd = 0): string =>
  spendHeadline(spend, { usd: ceilingUsd, tokens: 0 }, PLAIN);

export const repeatLine = (call: number, spent: Total, ceilingUsd: number | undefined): string =>
  `smelltest: call ${call}, after ${describeSpend(spent, ceilingUsd)}`;

/** The warnings that stand, and the receipt. */
export function runLines(outcome: RunOutcome): string[] {
  const { calls, claims, findings, notChecked, spend, ceilingUsd, sessions } = outcome;
  const ending = `smelltest: ${describeEnding(outcome)}`;
  if (sessions.length === 0) return [ending];
  const standing = findings.filter(isStanding);
  const ids = sessions.slice(-MAX_SESSIONS).map(({ sessionId }) => shortenSessionId(sessionId));
  const earlier = sessions.length > ids.length ? ` and ${sessions.length - ids.length} earlier` : "";
  return [
    "",
    ...standing.flatMap((finding) => [...(calls > 1 ? [`Call ${finding.call}`] : []), ...findingLines(finding), ""]),
    ...gapLines(notChecked, PLAIN, notChecked.length),
    ending,
    `  ${standing.length > 0 ? plural(standing.length, "warning") : "No warnings"}. ${claimTally(countVerdicts(claims))}.`,
    `  ${plural(calls, "call")}, ${plural(spend.responses, "response")}: ${describeSpend(spend, ceilingUsd)}`,
    `  ${sessions.length === 1 ? "Session" : "Sessions"} ${ids.join(", ")}${earlier}`,
  ];
}

/** For `--report`. Such a file is often uploaded, so secrets and `homes` are hidden in every text of it. */
export function runReport(outcome: RunOutcome, exitCode: number, homes: readonly string[]): string {
  const { ending, calls, ceilingUsd = null, spend, sessions, claims, findings, notChecked } = outcome;
  const report = {
    schema: 1,
    ended: ending.reason,
    message: describeEnding(outcome),
    exitCode,
    calls,
    ceilingUsd,
    spend,
    sessions,
    warnings: findings.filter(isStanding).length,
    claims,
    findings,
    notChecked,
  };
  return `${JSON.stringify(report, (_, value) => (typeof value === "string" ? maskForSharing(value, homes) : value), 2)}\n`;
}
