import { decodeText } from "../../io/fs/text-file.ts";
import { readInput } from "../../io/process/stdio.ts";
import { type JsonObject, parseObject } from "../../kernel/text/json.ts";

/** Well inside the timeout that the hooks are wired with. */
export const TIME_ALLOWED_MS = 10_000;

/** What the launcher hands to a program. Add to it, and change nothing: the two may be of different builds. */
export interface HookInput {
  readonly text: string;
  /** Empty unless the text is a JSON object. */
  readonly payload: JsonObject;
  readonly deadline: number;
  /** Why stdin could not be read. */
  readonly error?: unknown;
}

export function readHookInput(): HookInput {
  const deadline = Date.now() + TIME_ALLOWED_MS;
  try {
    const { text } = decodeText(readInput(deadline));
    return { text, payload: parseObject(text) ?? {}, deadline };
  } catch (error) {
    return { text: "", payload: {}, deadline, error };
  }
}
