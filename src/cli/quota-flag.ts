import { readQuota } from "../kernel/config/schema.ts";
import { UsageError } from "../kernel/model/usage-error.ts";
import { oneLine } from "../kernel/text/strings.ts";
import type { Args } from "./command.ts";

/** The percentage that `--quota` gives, if the flag is there. */
export function parseQuotaFlag(args: Args): number | undefined {
  const given = args.value("quota");
  const percent = readQuota(given);
  if (given === undefined || percent !== undefined) return percent;
  throw new UsageError(`--quota takes a percentage up to 100, such as 80%, not "${oneLine(given, 40)}".`);
}
