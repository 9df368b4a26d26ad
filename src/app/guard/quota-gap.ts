// A quota that gets no readings cannot hold, and must say so.
import type { Host } from "../../hosts/host.ts";
import { lastShownAt } from "../../io/cache/quota-readings.ts";
import { sessionRecord } from "../../io/ledger/spend.ts";
import { once, sessionStream } from "../../io/ledger/streams.ts";
import { waitUntil } from "../../io/process/clock.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { loadConfig } from "../../io/project/config.ts";
import { hasQuota, IN_FLIGHT_MS, type QuotaGap } from "../../kernel/policy/quota.ts";
import { describeQuotaGap, type QuotaGapWords, quotaGapLines } from "../../report/spend/quota.ts";
import { UNWRAPPED } from "../../report/wrap.ts";
import { meterQuota } from "../meter/quota.ts";
import type { HookContext } from "./context.ts";

const TOLD = "no quota readings";
const WAS_WIRED = "status line wired";
/** A status line runs some 0.3 s after the response, which is after the stop has begun. */
const STATUS_LINE_WAIT_MS = 2000;

const isWired = async (host: Host, start: string): Promise<boolean> => (await host.quota?.isWired?.(start)) ?? true;

/** A status line may run smelltest from a script of the user's, which only its readings show. */
const hasFreshReading = (host: Host, now: number): boolean =>
  meterQuota({ host, path: "" }, [], now).some(({ at }) => now - at < IN_FLIGHT_MS);

async function findSetupGap(host: Host, start: string): Promise<QuotaGap | undefined> {
  if (!host.quota) return "unsupported";
  return (await isWired(host, start)) || hasFreshReading(host, Date.now()) ? undefined : "unwired";
}

/** Why a quota would not hold in a host's sessions that are started in a folder, if it would not. */
export async function describeSetupGap(host: Host, start: string): Promise<QuotaGapWords | undefined> {
  const gap = await findSetupGap(host, start);
  return gap && describeQuotaGap(gap, host, selfCommand());
}

/** The same for several, as a command prints it. Nothing for a project with no quota. */
export async function listSetupGaps(hosts: readonly Host[], project: string, start: string): Promise<string[]> {
  if (!hasQuota(loadConfig(project).config)) return [];
  const gaps = await Promise.all(hosts.map((host) => describeSetupGap(host, start)));
  return gaps.flatMap((gap) => (gap ? ["", ...quotaGapLines(gap)] : []));
}

async function lacksStatusLine({ host, kind, variables, sessionId, project }: HookContext, shown: readonly string[]) {
  if (await isWired(host, variables.projectFolder ?? project)) {
    once(sessionStream(sessionId), WAS_WIRED);
    return false;
  }
  // It was taken out during the session, perhaps by the agent.
  if (shown.includes(WAS_WIRED)) return true;
  const now = Date.now();
  // A status line is still while nobody types, and not during a turn.
  const hasRun = lastShownAt(sessionId) > (kind === "stop" ? now - IN_FLIGHT_MS : 0);
  return !hasRun && !hasFreshReading(host, now);
}

async function findSessionGap(context: HookContext, shown: readonly string[]): Promise<QuotaGap | undefined> {
  const { host, kind, variables, transcript, deadline } = context;
  if (!host.quota) return "unsupported";
  const needsStatusLine = host.quota.from === "status-line";
  const isHeadless = needsStatusLine && variables.unattended;
  if (needsStatusLine && !isHeadless && (await lacksStatusLine(context, shown))) return "unwired";
  if (kind !== "stop") return undefined;
  const hasReading = () => meterQuota({ host, path: transcript }, [], Date.now()).length > 0;
  if (waitUntil(hasReading, needsStatusLine && !isHeadless ? STATUS_LINE_WAIT_MS : 0, deadline)) return undefined;
  return isHeadless ? "headless" : "unreported";
}

/** For a session under a quota, once. Never throws, since the hook's answer is already decided. */
export async function claimQuotaGap(context: HookContext): Promise<string | undefined> {
  const { host, sessionId, config } = context;
  if (!hasQuota(config)) return undefined;
  try {
    const { shown } = sessionRecord(sessionId);
    const gap = shown.includes(TOLD) ? undefined : await findSessionGap(context, shown);
    if (!gap || !once(sessionStream(sessionId), TOLD)) return undefined;
    return `smelltest: ${quotaGapLines(describeQuotaGap(gap, host, selfCommand()), UNWRAPPED).join("\n")}`;
  } catch {
    return undefined;
  }
}
