import type { Host } from "../../hosts/host.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import type { Receipt } from "../../kernel/policy/budget.ts";
import { wordDismissHint } from "../../report/review/dismissal.ts";
import { type ClientNames, receiptText } from "../../report/spend/receipt.ts";
import { UNWRAPPED } from "../../report/wrap.ts";

export const nameClient = ({ name, hook }: Host): ClientNames => ({
  name,
  commandPrefix: hook?.commandPrefixes[0],
  noTranscriptOption: hook?.noTranscriptOption,
});

/** The receipt in words for a hook, with commands that run this copy of smelltest. */
export const wordReceipt = (receipt: Receipt, host: Host): string =>
  receiptText(receipt, selfCommand(), nameClient(host), UNWRAPPED);

/** Nothing in a host that has no commands of smelltest's. */
export function spellDismissSlash({ hook }: Host): string | undefined {
  const prefix = hook?.commandPrefixes[0];
  return prefix && `${prefix}smell dismiss`;
}

/** How a warning that is shown inside the client ends. */
export const wordHint = (host: Host): string => wordDismissHint(spellDismissSlash(host) ?? `${selfCommand()} dismiss`);
