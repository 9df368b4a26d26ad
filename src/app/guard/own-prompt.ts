import type { Hook } from "../../hosts/hook.ts";
import { readSchedule } from "../../io/ledger/fuse.ts";
import { scheduleKey } from "../../kernel/policy/prompt.ts";
import { BLOCK_HEADING } from "../../report/block-heading.ts";

/** Whether a person sent this prompt, and not a block, a finished task, another agent or a timer. */
export function isOwnPrompt(prompt: string, sessionId: string, hook: Hook): boolean {
  // Anywhere in it, since a host may wrap the reason, or join it to another hook's.
  if (hook.echoesBlocks && prompt.includes(BLOCK_HEADING)) return false;
  if (hook.isAutomatic(prompt)) return false;
  return !readSchedule(sessionId).includes(scheduleKey(prompt));
}
