import { oneLine } from "../kernel/text/strings.ts";

/** Enough of an id to tell sessions apart. A prefix such as `ses_` is the same in all of them, and so does not count. */
export function shortenSessionId(id: string): string {
  const [prefix = ""] = /^[a-z]{1,8}_/.exec(id) ?? [];
  return oneLine(id, 128).slice(0, prefix.length + 8);
}
