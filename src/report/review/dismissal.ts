import { DISMISSED_HEADING } from "../../kernel/evidence/dismiss-tries.ts";
import type { Finding } from "../../kernel/model/review.ts";
import { oneLine, plural } from "../../kernel/text/strings.ts";
import { codesOf } from "../hook.ts";
import { shortenSessionId } from "../session-id.ts";
import { titleOf } from "./review.ts";

export const DISMISS_REFUSALS = {
  running:
    "Nothing was dismissed: the agent is running a command, which this could be.\nTry again when that has ended.",
  tried:
    "Nothing was dismissed: since your last prompt, the agent has itself run or written a dismissal.\n" +
    "Send it any prompt first, or use /smell dismiss where the client has that.",
};

export const wordAgentsShell = (client: string, slash: string | undefined): string =>
  `Only the user can dismiss a warning, and this shell is ${client}'s.\n` +
  `The user can ${slash ? `type ${slash}, or ` : ""}run this in a terminal of their own.`;

/** The last line of a warning that is shown to the user. The agent is never given it. */
export const wordDismissHint = (command: string): string => `If a warning is wrong: ${command}`;

export function wordNoMatch(code: string, standing: readonly Finding[]): string {
  const others = standing.length > 0 ? `These do: ${codesOf(standing)}` : "Nor does any other.";
  return `No ${oneLine(code, 40)} warning stands in this session. ${others}`;
}

export function wordDismissal(
  sessionId: string,
  dismissed: readonly (Finding & { readonly turn: number })[],
  left: number,
): string[] {
  const session = `session ${shortenSessionId(sessionId)}`;
  if (dismissed.length === 0) return [`No warning stands in ${session}, so there is nothing to dismiss.`];
  return [
    `${DISMISSED_HEADING}${plural(dismissed.length, "warning")} in ${session}${left > 0 ? `, and left ${left}` : ""}.`,
    ...dismissed.map((finding) => `  Turn ${finding.turn}, ${titleOf(finding)} [${finding.code}]`),
    "A new cause will still warn.",
  ];
}
