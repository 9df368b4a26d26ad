import type { Host } from "../../hosts/host.ts";
import { DEFAULT_HOST, HOSTS } from "../../hosts/index.ts";
import { stateHome } from "../../io/fs/state-folder.ts";
import { readFuse } from "../../io/ledger/fuse.ts";
import { awaitsPrompt, latestSession } from "../../io/ledger/turns.ts";
import { loadConfig } from "../../io/project/config.ts";
import { pinnedRules } from "../../io/project/config-pin.ts";
import { readHealth } from "../../io/project/health.ts";
import type { Config } from "../../kernel/config/config.ts";
import { ceilingsOf, haltingCeilings, standingOf } from "../../kernel/policy/budget.ts";
import { blocksInHour } from "../../kernel/policy/fuse.ts";
import type { Status } from "../../report/status/status.ts";
import type { Glance, Meters } from "../../report/status/status-line.ts";
import { accountOf } from "../meter/meter.ts";
import { projectSessions } from "../sessions/list.ts";
import { recogniseHost } from "../sessions/recognise.ts";
import type { SessionHost } from "../sessions/session.ts";
import { readCurrentWork } from "../state/current-work.ts";
import { readStoredState } from "../state/standing.ts";
import { narrowHealth } from "./fired.ts";

/** A session too long to read in this time shows what was read, and the next call goes on from there. */
const STATUS_LINE_MS = 500;
const STATUS_LINE_GIT_MS = 300;

interface Subject {
  readonly project: string;
  readonly sessionId: string;
  readonly transcript: string;
  readonly host?: SessionHost;
}

function metersOf(subject: Subject, config: Config, deadline: number): Meters {
  const account = accountOf({
    ...subject,
    host: subject.host ?? recogniseHost(subject.transcript),
    config,
    now: Date.now(),
    deadline,
    showsQuota: true,
  });
  return {
    spent: account.spent,
    ceilings: ceilingsOf(config, account.extended),
    halting: haltingCeilings(config, account.extended),
    halt: standingOf(account, config).halt,
    quota: account.quota?.readings ?? [],
    haltingQuota: config.armed ? config.budget.quota : undefined,
  };
}

/** The session that the hook last graded, or before it has, the project's latest. */
export function currentSession(project: string, hosts: readonly Host[] = HOSTS): Subject {
  const sessions = projectSessions(project, hosts);
  const isWanted = (host: string) => hosts.some(({ id }) => id === (host || DEFAULT_HOST.id));
  const sessionId = latestSession(project, isWanted) ?? sessions[0]?.id ?? "";
  const listed = sessions.find(({ id }) => id === sessionId);
  return { project, sessionId, transcript: listed?.path ?? "", host: listed?.host };
}

export async function statusOf(project: string, now: number, hosts: readonly Host[] = HOSTS): Promise<Status> {
  const { config, armedBy, files, problems } = loadConfig(project);
  const subject = currentSession(project, hosts);
  // The status line shares this file, and must not wait for the grader to load.
  const { regradeState } = await import("../state/regrade.ts");
  const { lastTurn: turn, warnings, dismissed, work } = regradeState(subject, config);
  const fuse = readFuse(subject, config.bounds.maxBlocksPerHour);
  return {
    project,
    stateFolder: stateHome(),
    armed: config.armed,
    armedBy,
    config,
    files,
    problems,
    hook: narrowHealth(readHealth(project), hosts),
    blocksInLastHour: fuse && blocksInHour(fuse.project, now),
    host: subject.host?.id ?? (turn && (turn.host ?? DEFAULT_HOST.id)),
    sessionId: subject.sessionId || undefined,
    spend: subject.transcript ? metersOf(subject, config, Infinity) : undefined,
    lastTurn: turn,
    work: work && readCurrentWork(work, { project }),
    warnings,
    notChecked: dismissed,
  };
}

/** `clientUsd` is the client's own figure, which stands in when there is no transcript to count. */
export function glanceAt(subject: Subject, clientUsd: number): Glance {
  const { project, config, problems } = pinnedRules(subject.sessionId, subject.project);
  const { spent, ...rest } = metersOf({ ...subject, project }, config, Date.now() + STATUS_LINE_MS);
  const stored = readStoredState(subject.sessionId, config);
  const isBehind = !awaitsPrompt(subject.sessionId) || stored.lastTurn?.action === "block";
  return {
    armed: config.armed,
    hasProblems: problems.length > 0,
    lastTurn: stored.lastTurn,
    warnings: stored.warnings,
    work: stored.work && readCurrentWork(stored.work, { project, timeMs: STATUS_LINE_GIT_MS, isBehind }),
    spend: { spent: { ...spent, session: spent.session || clientUsd }, ...rest },
  };
}
