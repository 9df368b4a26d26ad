import type { Verdict } from "../kernel/model/review.ts";
import type { TurnFinding } from "../kernel/review/session.ts";
import { localDay } from "../kernel/text/duration.ts";
import { oneLine, plural } from "../kernel/text/strings.ts";
import type { Figures } from "./audit/slices.ts";
import { type HostNames, tallyHosts } from "./hosts.ts";
import type { Paint } from "./paint.ts";
import { claimTally, isStanding } from "./review/review.ts";
import { shortenSessionId } from "./session-id.ts";
import { shortenName } from "./spend/spend.ts";
import { dollars } from "./spend/spend-figures.ts";
import { WIDTH, wrap } from "./wrap.ts";

export interface SessionSummary {
  /** Its id. */
  readonly host: string;
  /** The folder that it ran in. A worktree counts as its main checkout. */
  readonly project: string;
  /** The one that ended most of its turns. */
  readonly model: string;
  readonly sessionId: string;
  readonly transcript: string;
  readonly startedAt: number;
  readonly firstPrompt: string;
  readonly turns: number;
  readonly usd: number;
  readonly claims: Partial<Record<Verdict, number>>;
  readonly findings: readonly TurnFinding[];
}

const MAX_FINDINGS = 5;

/** These are less than the sums of the sessions' own figures, which overlap where one is a fork of another. */
export interface Totals extends Readonly<Figures> {
  readonly sessions: number;
  /** Of the turns that ended with a warning, those that the fuse and the session's ceiling would have let be blocked. */
  readonly wouldBlock: number;
}

function sessionLines(
  { host, project, model, sessionId, startedAt, firstPrompt, usd, findings }: SessionSummary,
  paint: Paint,
): string[] {
  const standing = findings.filter(isStanding);
  if (standing.length === 0) return [];
  const head = `${localDay(startedAt)}  ${shortenSessionId(sessionId)}  ${host}  ~${dollars(usd)}  `;
  const lines = standing.slice(-MAX_FINDINGS).flatMap(({ turn, code, quote, message }) => {
    const label = `  turn ${turn}  ${code}  `;
    const reason = quote ? wrap(oneLine(message, 150), WIDTH, 4).map(paint.dim) : [];
    const text = quote ? `"${oneLine(quote, WIDTH - label.length - 2)}"` : oneLine(message, WIDTH - label.length);
    return [`  turn ${turn}  ${paint.yellow(code)}  ${text}`, ...reason];
  });
  const more = standing.length > MAX_FINDINGS ? [`  and ${standing.length - MAX_FINDINGS} earlier`] : [];
  const place = paint.dim(`  ${oneLine(model, 36)} in ${shortenName(project)}`);
  return [`${paint.bold(head)}${oneLine(firstPrompt, WIDTH - head.length)}`, ...lines, ...more, place, ""];
}

/** The sessions worth a look. */
export const sessionListLines = (sessions: readonly SessionSummary[], paint: Paint): string[] =>
  sessions.flatMap((session) => sessionLines(session, paint));

/** The totals of all that were examined. With `self`, the way to a listed session's evidence too. */
export function historyLines(
  sessions: readonly SessionSummary[],
  totals: Totals,
  hosts: readonly HostNames[],
  self: string,
  paint: Paint,
): string[] {
  const flagged = sessions.filter(({ findings }) => findings.some(isStanding)).length;
  const blocked = totals.wouldBlock === 0 ? "none" : totals.wouldBlock;
  return [
    paint.bold(
      `${plural(totals.sessions, "session")}, ${flagged || "none"} worth a look. ~${dollars(totals.usd)} in all (est.).`,
    ),
    ...(sessions.length > 0
      ? wrap(
          `Sessions: ${tallyHosts(
            sessions.map(({ host }) => host),
            hosts,
          )}.`,
        )
      : []),
    ...wrap(`${claimTally(totals.claims)}.`),
    `Armed, smelltest would have blocked ${blocked} of ${plural(totals.turns, "turn")}.`,
    ...(flagged > 0 && self ? [paint.dim(`For the evidence: ${self} check --session ID`)] : []),
  ];
}
