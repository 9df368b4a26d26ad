import type { Account, Amounts, Limit, Receipt, SpendReceipt, Uncounted } from "../../kernel/policy/budget.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import { shortenSessionId } from "../session-id.ts";
import { WIDTH, wrap } from "../wrap.ts";
import { quotaReceiptText } from "./quota.ts";
import { dollars, estimate, percent, periodOf, tokenCount } from "./spend-figures.ts";

/** What a message calls the client, and the things that one types into it. */
export interface ClientNames {
  readonly name: string;
  /** What stands before `smell`. Without one, the client takes no command of ours. */
  readonly commandPrefix?: string;
  readonly noTranscriptOption?: string;
}

/** For an agent that cannot be halted, and is billed for each try. */
export const DENIAL_TEXT = "To the agent: every further tool call will be denied. End your turn, and tell the user.";

const PLAIN_ID = /^\w[\w.-]{0,127}$/;

const ceilingName = (limit: Limit, ceiling: number): string =>
  limit === "tokens" ? `${tokenCount(ceiling)}-token session ceiling` : `${dollars(ceiling)} ${limit} ceiling`;

/** Whole dollars that clear the overshoot and leave half the ceiling again to work with. */
function suggestedExtension({ limit, ceiling, spent }: SpendReceipt): number {
  const usdEach = limit === "tokens" ? spent.session / spent.tokens : 1;
  return Math.max(1, Math.ceil((Math.max(0, spent[limit] - ceiling) + ceiling / 2) * usdEach));
}

function headline({ limit, chosen, ceiling, spent, window }: SpendReceipt): string {
  const what =
    limit === "window"
      ? `this project has used ~${dollars(spent.window)} (est.) ${periodOf(oneLine(window, 40))}`
      : `this session has used ${estimate(spent.session, spent.tokens)}`;
  return `smelltest: ${what}, ${percent(spent[limit], ceiling)} of the ${chosen ? "" : "built-in "}${ceilingName(limit, ceiling)}.`;
}

function advice(receipt: SpendReceipt, self: string, { commandPrefix: prefix }: ClientNames): string[] {
  const { reached, chosen, armed, sessionId } = receipt;
  const usd = suggestedExtension(receipt);
  if (!chosen) return ["Work goes on.", "To halt at a ceiling of your own:", `  ${self} arm --ceiling USD`];
  if (!armed) return ["Work goes on, as smelltest is not armed. To halt at the ceiling:", `  ${self} arm`];
  const extend = `${self} extend ${usd}${PLAIN_ID.test(sessionId) ? ` --session ${sessionId}` : ""}`;
  if (!reached) return [`Work halts at the ceiling. To raise it: ${prefix ? `${prefix}smell-extend ${usd}` : extend}`];
  const inShell = [`  ${extend}`, `  ${self} disarm`];
  if (!prefix) return ["Work is halted. To go on, run one of these in the project's folder:", ...inShell];
  return [
    "Work is halted. To go on, type one of these here:",
    `  ${`${prefix}smell-extend ${usd}`.padEnd(19)} raises the ceiling by ${dollars(usd)}`,
    `  ${`${prefix}smell-loop off`.padEnd(19)} disarms smelltest in this project`,
    "or run one of these in the project's folder:",
    ...inShell,
  ];
}

type Explanations = Record<Uncounted["cause"], readonly [why: string, remedy: string]>;

const explainCauses = ({ name, noTranscriptOption }: ClientNames): Explanations => ({
  unsaved: [`${name} is saving no transcript`, `Start ${name} without ${noTranscriptOption ?? "turning that off"}.`],
  missing: ["the transcript does not exist", `Start a session whose transcript ${name} can save.`],
  stalled: ["responses are not reaching the transcript", "Check that the file can be written, and the disk has room."],
  foreign: [`the transcript is not one of ${name}'s`, `Start a new session in ${name}.`],
  unreadable: ["part of the transcript is unreadable", "Make the file readable, or start a new session."],
  ledger: ["the ledger is unreadable", "Make the state folder readable."],
  error: ["the count failed", "Try again, or start a new session."],
});

function uncountedLines(
  { limit, ceiling }: SpendReceipt,
  { cause, detail }: Uncounted,
  self: string,
  client: ClientNames,
  width: number,
) {
  const [why, remedy] = explainCauses(client)[cause];
  const typed = client.commandPrefix ? ` type ${client.commandPrefix}smell-loop off,` : "";
  const lost = `smelltest: the ${ceilingName(limit, ceiling)} cannot hold, as spend cannot be counted`;
  return [
    ...wrap(`${lost}: ${why}.`, width),
    ...(detail ? [`  ${oneLine(detail, 400)}`] : []),
    `Work is halted. ${remedy}`,
    `To go on with no ceiling, start it with SMELLTEST_ARMED=0,${typed} or run:`,
    `  ${self} disarm`,
  ];
}

/** What was spent, what happens now and how to go on. `self` is the command that runs smelltest. */
export function receiptText(receipt: Receipt, self: string, client: ClientNames, width = WIDTH): string {
  if (receipt.limit === "quota") return quotaReceiptText(receipt, self, client.commandPrefix, width);
  if (receipt.uncounted) return uncountedLines(receipt, receipt.uncounted, self, client, width).join("\n");
  return [...wrap(headline(receipt), width), ...advice(receipt, self, client)].join("\n");
}

/** What `extend` did, unwrapped. `still` is a ceiling that the extension did not clear. */
export function extensionText(
  account: Account,
  limits: readonly Limit[],
  ceilings: Amounts,
  still?: SpendReceipt,
): string {
  const { sessionId, spent } = account;
  const lines = limits.map((limit) => {
    const whose = limit === "window" ? "This project" : `Session ${shortenSessionId(sessionId)}`;
    const used = limit === "tokens" ? `${tokenCount(spent.tokens)} tokens` : `~${dollars(spent[limit])}`;
    return `${whose} now has a ${ceilingName(limit, ceilings[limit])}, and has used ${used} (est.).`;
  });
  if (still) lines.push(`That is not yet enough to go on. Extend it again, by ${suggestedExtension(still)} or so.`);
  return lines.join("\n");
}
