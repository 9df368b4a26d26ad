// Where a host shows its plan's quota: to a status line (`StatusInput`), in its logs (`UsageState`) or in its output.
import type { QuotaReading } from "../kernel/policy/quota.ts";
import type { JsonObject } from "../kernel/text/json.ts";

export interface QuotaSource {
  /** What a session's hooks get their readings from. */
  readonly from: "status-line" | "log";
  /** For a status line: whether the one that a session started in that folder would show runs smelltest. */
  isWired?(start: string): Promise<boolean>;
  /** Tells the account that a session runs under from any other. It never comes from a credential. */
  accountOf(transcript: string): string;
  /** For a host whose headless calls show their readings only on stdout. */
  readonly output?: {
    /** The options that make it print them. */
    readonly options: string;
    readingsIn(row: JsonObject, now: number): QuotaReading[];
  };
}
