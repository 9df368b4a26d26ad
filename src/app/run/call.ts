// One call of the agent, watched from its start to its end.

import { setTimeout as pause } from "node:timers/promises";
import type { Host } from "../../hosts/host.ts";
import type { Family } from "../../io/child/family.ts";
import { type Child, startChild } from "../../io/child/start.ts";
import { type Replay, relayStdout } from "../../io/child/streams.ts";
import type { RunEnding } from "../../kernel/run/outcome.ts";
import { WRITE_LAG_MS } from "../../kernel/run/pace.ts";
import { type JsonObject, parseObject } from "../../kernel/text/json.ts";
import { findHostsIn } from "./clients.ts";
import { beginSurvey, type OwnSession, type Survey } from "./survey.ts";

/** A limit besides the run's own ceiling. It halts the run as that does. */
export interface CallBrake {
  /** Sees each JSON line that the agent prints, for a command that its host's `printsRows` accepts. */
  readRow(row: JsonObject, host: Host): void;
  /** Why no more may be spent. Asked before each call, with no sessions, and during it whenever there is news. */
  findHalt(sessions: readonly OwnSession[]): string | undefined;
}

export interface CallRequest {
  readonly command: readonly string[];
  readonly project: string;
  readonly env: NodeJS.ProcessEnv;
  readonly family: Family;
  readonly stdin: Replay | undefined;
  readonly brake: CallBrake | undefined;
  readonly hasCeiling: boolean;
  /** The limit that the run has reached, with this call's sessions as they stand. */
  findLimit(sessions: readonly OwnSession[]): RunEnding | undefined;
  findInterruption(): RunEnding | undefined;
  /** Whether these sessions may pass the ceiling before their record shows it. */
  isTooQuick(sessions: readonly OwnSession[]): boolean;
}

export interface CallResult extends Pick<Survey, "own" | "isDoubtful"> {
  /** Nothing if the agent made requests that could be counted, and ended well by itself. */
  readonly ending: RunEnding | undefined;
}

const POLL_MS = 10;
const SURVEY_MS = 200;
/** An agent that reaches a limit with its answer may finish printing it, and running its hooks. */
const FINISH_MS = 10_000;
/** How long a client may run with no session to be found, and under a ceiling, how long any command may. */
const CLIENT_START_MS = 60_000;
const COMMAND_START_MS = 300_000;
/** A process that the agent left behind may keep its output open. */
const DRAIN_MS = 1000;

const countResponses = (sessions: readonly OwnSession[], since = 0): number =>
  sessions.flatMap(({ tail }) => [...tail.calls.values()]).filter(({ at }) => at >= since).length;

function findBlindness({ own, blindness }: Survey): RunEnding | undefined {
  const [detail] = own.flatMap(({ tail }) => tail.faults);
  if (detail) return { reason: "uncounted", cause: "unreadable", detail };
  return blindness && { reason: "uncounted", ...blindness };
}

const NO_SESSION: RunEnding = { reason: "uncounted", cause: "no-session" };

function judgeExit(exit: number | string, survey: Survey): RunEnding | undefined {
  if (exit !== 0) return { reason: "failed", exit };
  if (survey.own.length === 0) return findBlindness(survey) ?? NO_SESSION;
  return findBlindness(survey) ?? (countResponses(survey.own) === 0 ? { reason: "no-request" } : undefined);
}

/** Keeps a survey and its sessions up to date, at a small share of the processor however many sessions there are. */
function follow(look: () => Survey): (isForced?: boolean) => Survey {
  let [survey, dueAt, lastCost] = [look(), 0, 0];
  return (isForced = false) => {
    const start = performance.now();
    if (isForced || start >= dueAt) {
      survey = look();
      const cost = performance.now() - start;
      // One slow look says more about the machine's load than about the next look.
      const usual = Math.min(cost, lastCost);
      dueAt = performance.now() + (survey.own.length === 0 ? usual : Math.max(SURVEY_MS, usual * 20));
      lastCost = cost;
    }
    for (const { tail } of survey.own) tail.readOn();
    return survey;
  };
}

/** Returns a test, to be put again and again, for whether the call must be ended now. */
function watchForHalt(request: CallRequest, countRows: () => number): (survey: Survey) => RunEnding | undefined {
  const start = performance.now();
  let news = "";
  let reached: { limit: RunEnding; at: number; responses: number } | undefined;

  function findLimit(own: readonly OwnSession[]): RunEnding | undefined {
    const latest = [countRows(), ...own.map(({ path, tail }) => `${path} ${tail.reads}`)].join();
    if (latest !== news) {
      news = latest;
      const limit = request.findLimit(own);
      reached = limit && (reached ?? { limit, at: performance.now(), responses: countResponses(own) });
    }
    if (!reached) return undefined;
    const isFinishing = own.every(({ tail }) => tail.hasAnswered) && countResponses(own) === reached.responses;
    return isFinishing && performance.now() - reached.at < FINISH_MS ? undefined : reached.limit;
  }

  function isLost({ own, clientSince }: Survey): boolean {
    if (own.length > 0 || !request.hasCeiling) return false;
    return performance.now() > (clientSince === undefined ? start + COMMAND_START_MS : clientSince + CLIENT_START_MS);
  }

  return (survey) => findLimit(survey.own) ?? findBlindness(survey) ?? (isLost(survey) ? NO_SESSION : undefined);
}

async function startAgent({ command, env, family, stdin, brake }: CallRequest, onRow: () => void): Promise<Child> {
  const printer = brake && findHostsIn(command).find(({ headless }) => headless?.printsRows?.(command));
  const stdio = [stdin ? "pipe" : "inherit", printer ? "pipe" : "inherit", "inherit"] as const;
  const child = await startChild(family, command, { env, stdio: [...stdio] });
  if (child.process.stdin) stdin?.feed(child.process.stdin);
  if (printer && child.process.stdout)
    relayStdout(child.process.stdout, (line) => {
      const row = parseObject(line);
      if (row) brake.readRow(row, printer);
      onRow();
    });
  return child;
}

async function drain({ process: { stdin, stdout } }: Child): Promise<void> {
  stdin?.destroy();
  // Time in which our own reader is not keeping up does not count.
  for (let waited = 0; stdout?.readable && waited < DRAIN_MS; waited += stdout.isPaused() ? 0 : POLL_MS)
    await pause(POLL_MS);
  stdout?.destroy();
}

export async function callAgent(request: CallRequest): Promise<CallResult> {
  const { command, project, family, findInterruption } = request;
  let rows = 0;
  const look = beginSurvey(family, command, project);
  const child = await startAgent(request, () => rows++);
  const [refresh, findHalt] = [follow(look), watchForHalt(request, () => rows)];
  let ending: RunEnding | undefined;
  for (let hasExited = false; ; await pause(POLL_MS)) {
    const exit = child.readExit();
    const survey = refresh(exit !== undefined && !hasExited);
    hasExited = exit !== undefined;
    // A script may leave its agent running in the background, and exit.
    if (exit !== undefined && !(exit === 0 && survey.isBusy && (survey.own.length > 0 || request.hasCeiling))) {
      ending = judgeExit(exit, survey);
      if (survey.isBusy) await family.end(() => false);
      break;
    }
    ending = findInterruption() ?? findHalt(survey);
    if (!ending && request.isTooQuick(survey.own)) await family.hold(WRITE_LAG_MS);
    if (!ending) continue;
    const haltedAt = Date.now();
    // An agent that ignores the request to end must not go on spending while it is waited for.
    await family.end(() => countResponses(refresh().own, haltedAt) > 0);
    break;
  }
  await drain(child);
  const { own, isDoubtful } = refresh(true);
  return { own, isDoubtful, ending: findInterruption() ?? ending };
}
