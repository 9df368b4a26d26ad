import type { Delivery } from "../app/guard/answer-hook.ts";
import { decodeText } from "../io/fs/text-file.ts";
import { readInput } from "../io/process/stdio.ts";
import { parseObject } from "../kernel/text/json.ts";

/** Well inside the timeout that the hooks are wired with. */
export const TIME_ALLOWED_MS = 10_000;

export async function readDelivery(): Promise<Delivery> {
  const deadline = Date.now() + TIME_ALLOWED_MS;
  try {
    const { text } = decodeText(await readInput(deadline));
    return { text, payload: parseObject(text) ?? {}, deadline };
  } catch (error) {
    return { text: "", payload: {}, deadline, error };
  }
}

/** The value of `--host`, if it is there. Other words are passed over, since an unknown flag must not fail the hook. */
export function findHostId(words: readonly string[]): string | undefined {
  const at = words.findIndex((word) => word === "--host" || word.startsWith("--host="));
  if (at === -1) return undefined;
  return words[at] === "--host" ? (words[at + 1] ?? "") : words[at]?.slice("--host=".length);
}
