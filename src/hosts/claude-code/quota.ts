import { homedir } from "node:os";
import { join } from "node:path";
import { readJsonFile } from "../../io/fs/json-file.ts";
import { realPath } from "../../io/project/find-project.ts";
import { QUOTA_WINDOWS } from "../../kernel/config/config.ts";
import { makeReading, type QuotaReading } from "../../kernel/policy/quota.ts";
import { type JsonObject, objectOf } from "../../kernel/text/json.ts";
import type { QuotaSource } from "../quota.ts";
import { CLAUDE_HOME, claudeHome } from "./home.ts";

const WINDOW_KEYS = { fiveHour: "five_hour", weekly: "seven_day" } as const;

/** With one of these set, requests may be billed apart from the plan that the folder is signed in to. */
const OTHER_BILLING = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "CLAUDE_CODE_USE_BEDROCK",
  "CLAUDE_CODE_USE_VERTEX",
  "CLAUDE_CODE_USE_FOUNDRY",
];

/** The config folder, and the ids of whoever is signed in there, which `/login` changes. */
function accountOf(): string {
  const profile = readJsonFile(join(process.env[CLAUDE_HOME.variable] || homedir(), ".claude.json"));
  const { accountUuid, organizationUuid } = objectOf(profile?.oauthAccount);
  const billing = OTHER_BILLING.filter((name) => process.env[name]);
  return JSON.stringify([realPath(claudeHome()), accountUuid, organizationUuid, billing]);
}

export const readStatusQuota = (input: JsonObject): QuotaReading[] =>
  QUOTA_WINDOWS.flatMap((window) => {
    const { used_percentage, resets_at } = objectOf(objectOf(input.rate_limits)[WINDOW_KEYS[window]]);
    return makeReading(window, used_percentage, resets_at);
  });

function readingsIn(row: JsonObject, now: number): QuotaReading[] {
  if (row.type !== "rate_limit_event") return [];
  const windows = objectOf(objectOf(row.rate_limit_info).unifiedWindows);
  return QUOTA_WINDOWS.flatMap((window) => {
    const { utilization, resetsAt } = objectOf(windows[WINDOW_KEYS[window]]);
    return typeof utilization === "number" ? makeReading(window, utilization * 100, resetsAt, now) : [];
  });
}

export const quota: QuotaSource = {
  from: "status-line",
  isWired: async (start) => (await import("./install/status-line.ts")).isStatusLineWired(start),
  accountOf,
  output: {
    options: "--output-format stream-json --verbose",
    readingsIn,
  },
};
