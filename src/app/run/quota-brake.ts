// Holds a run to the plan's quota, from the readings that its agent prints or logs and those of the account's other sessions.
import type { Host } from "../../hosts/host.ts";
import { addReadings } from "../../io/cache/quota-readings.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import type { Config } from "../../kernel/config/config.ts";
import { NOTHING, noticeKey, quotaReceiptsOf } from "../../kernel/policy/budget.ts";
import { currentReadings, hasQuota, type QuotaGap, type QuotaReading } from "../../kernel/policy/quota.ts";
import { describeQuotaGap, quotaRunText } from "../../report/spend/quota.ts";
import { nameAccount } from "../meter/quota.ts";
import type { CallBrake } from "./call.ts";
import { findHostsIn } from "./clients.ts";
import type { OwnSession } from "./survey.ts";

export interface QuotaRun {
  readonly command: readonly string[];
  readonly project: string;
  readonly config: Config;
  /** From `--quota`: a percentage for both windows, which halts whether or not the project is armed. */
  readonly percent: number | undefined;
  say(message: string): void;
}

/** One of the run's hosts, as the run last saw it. */
interface Source {
  account: string;
  transcript: string;
  /** Kept here too, so that the ceiling holds when the state folder cannot be written. */
  readings: readonly QuotaReading[];
  hasReported: boolean;
  hasResponded: boolean;
}

function applyFlag(config: Config, percent: number | undefined): Config {
  if (percent === undefined) return config;
  return { ...config, armed: true, budget: { ...config.budget, quota: { fiveHour: percent, weekly: percent } } };
}

export function makeQuotaBrake({ command, project, percent, say, ...run }: QuotaRun): CallBrake & { finish(): void } {
  const config = applyFlag(run.config, percent);
  const sources = new Map<Host, Source>();
  const said = new Set<string>();

  function sayOnce(key: string, message: string): void {
    if (!said.has(key)) say(message);
    said.add(key);
  }

  function take(host: Host, seen: readonly QuotaReading[], transcript?: string): Source {
    const source = sources.get(host) ?? {
      account: "",
      transcript: "",
      readings: [],
      hasReported: false,
      hasResponded: false,
    };
    sources.set(host, source);
    if (!source.account || (transcript && transcript !== source.transcript)) {
      const account = nameAccount({ host, path: transcript ?? "" });
      Object.assign(source, { account, transcript, readings: account === source.account ? source.readings : [] });
    }
    const now = Date.now();
    source.readings = addReadings(source.account, currentReadings([...source.readings, ...seen], now), now);
    source.hasReported ||= seen.length > 0;
    return source;
  }

  function findGap(host: Host, source: Source, isBetweenCalls: boolean): QuotaGap | undefined {
    if (!host.quota) return "unsupported";
    if (host.quota.output && !host.headless?.printsRows?.(command)) return "headless";
    return isBetweenCalls && source.hasResponded && !source.hasReported ? "unreported" : undefined;
  }

  function findHalt(sessions: readonly OwnSession[]): string | undefined {
    if (!hasQuota(config)) return undefined;
    const isBetweenCalls = sessions.length === 0;
    for (const { host, path, tail } of sessions) take(host, tail.quota, path).hasResponded ||= tail.calls.size > 0;
    // Until there is a session, only the program's name tells the host.
    if (isBetweenCalls)
      for (const host of sources.size > 0 ? sources.keys() : findHostsIn(command.slice(0, 1))) take(host, []);
    const receipts = [...sources].flatMap(([host, source]) => {
      const gap = findGap(host, source, isBetweenCalls);
      if (gap) sayOnce(host.id, describeQuotaGap(gap, host, selfCommand()).detail);
      const quota = { readings: source.readings, now: Date.now() };
      return quotaReceiptsOf({ project, sessionId: "", spent: NOTHING, quota }, config);
    });
    const halt = receipts.find(({ reached, armed }) => reached && armed);
    if (halt) return quotaRunText(halt);
    for (const receipt of receipts) sayOnce(noticeKey(receipt), quotaRunText(receipt));
    return undefined;
  }

  return {
    readRow(row, host) {
      const seen = host.quota?.output?.readingsIn(row, Date.now()) ?? [];
      if (seen.length > 0) take(host, seen);
    },
    findHalt,
    finish: () => void findHalt([]),
  };
}
