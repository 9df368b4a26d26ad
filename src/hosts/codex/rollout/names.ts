import { baseName } from "../../../kernel/text/paths.ts";

const ROLLOUT_NAME = /^rollout-[\dT-]{19}-(?<id>[\da-f-]{36})(?<edit>_[\w-]{1,80})?\.jsonl(?:\.zst)?$/;

/** The thread's id, if Codex named the file. */
export const readIdInName = (path: string): string | undefined => ROLLOUT_NAME.exec(baseName(path))?.groups?.id;

/** A thread gets a new file, with a later name, each time that the user edits an earlier prompt. */
export const isEdit = (path: string): boolean => ROLLOUT_NAME.exec(baseName(path))?.groups?.edit !== undefined;
