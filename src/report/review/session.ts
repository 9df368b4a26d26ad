import type { Grades } from "../../kernel/review/session.ts";
import { plural } from "../../kernel/text/strings.ts";
import type { HostNames } from "../hosts.ts";
import type { Paint } from "../paint.ts";
import { shortenSessionId } from "../session-id.ts";
import { estimate } from "../spend/spend-figures.ts";
import { WIDTH, wrap } from "../wrap.ts";
import { claimTally, countVerdicts, gapLines, isStanding, turnLines } from "./review.ts";

export interface GradedSession extends Pick<Grades, "claims" | "findings" | "notChecked"> {
  readonly host: HostNames;
  readonly sessionId: string;
  readonly turns: number;
  readonly spend: { readonly usd: number; readonly tokens: number };
}

export const sessionLine = ({ host, sessionId, turns, spend }: GradedSession): string =>
  `Session ${shortenSessionId(sessionId)}, ${plural(turns, "turn")}, ${estimate(spend.usd, spend.tokens)}, in ${host.name}`;

/** A session's report. */
export function sessionLines(session: GradedSession, verbose: boolean, paint: Paint, width = WIDTH): string[] {
  const { claims, findings, notChecked } = session;
  const warnings = findings.filter(isStanding).length;
  const verdict = warnings > 0 ? paint.yellow(`${plural(warnings, "warning")}.`) : paint.green("No warnings.");
  const settled = findings.filter(({ resolved, dismissed }) => resolved && !dismissed).length;
  const dismissed = findings.filter((finding) => finding.dismissed).length;
  const tally = [
    claimTally(countVerdicts(claims)),
    settled > 0 && `${settled} settled by later work`,
    dismissed > 0 && `${dismissed} dismissed`,
  ];
  return [
    paint.dim(sessionLine(session)),
    "",
    ...turnLines(session, verbose, paint, width),
    ...gapLines(notChecked, paint, verbose ? notChecked.length : undefined, width),
    ...wrap(`${verdict} ${tally.filter(Boolean).join("; ")}.`, width),
  ];
}
