import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { type Family, foundFamily } from "../../io/child/family.ts";
import { startChild } from "../../io/child/start.ts";
import { replayStdin } from "../../io/child/streams.ts";
import type { Config } from "../../kernel/config/config.ts";
import type { RunEnding, RunOutcome } from "../../kernel/run/outcome.ts";
import { isQuick, isWithinReach } from "../../kernel/run/pace.ts";
import type { Total } from "../../kernel/spend/tally.ts";
import { baseName } from "../../kernel/text/paths.ts";
import { DOUBTFUL_SESSIONS } from "../../report/run.ts";
import { listRunSessions, totalRun } from "./account.ts";
import { type CallBrake, type CallRequest, callAgent } from "./call.ts";
import { findHostsIn, findUnsaved } from "./clients.ts";
import { gradeRun } from "./grade.ts";
import { findHookHalt } from "./hook-halt.ts";
import type { OwnSession } from "./survey.ts";

export interface RunRequest {
  readonly command: readonly string[];
  readonly project: string;
  readonly config: Config;
  readonly ceilingUsd: number | undefined;
  /** A shell command. Without one, the agent is called once. */
  readonly until: string | undefined;
  readonly times: number | undefined;
  readonly brake?: CallBrake;
  /** Told before each call but the first. */
  onRepeat(call: number, spent: Total): void;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", ...(process.platform === "win32" ? ["SIGBREAK"] : ["SIGQUIT"])];

function catchSignals() {
  const caught = new AbortController();
  const onSignal = (signal: string) => caught.abort(signal);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return {
    interrupted: once(caught.signal, "abort"),
    findInterruption: (): RunEnding | undefined =>
      caught.signal.aborted ? { reason: "interrupted", signal: caught.signal.reason } : undefined,
    release(): void {
      for (const signal of SIGNALS) process.off(signal, onSignal);
    },
  };
}

/** `env HOME=… claude` keeps its sessions where those variables say, so that is where they must be read. */
function takeOnVariables([program = "", ...args]: readonly string[]): void {
  if (baseName(program) !== "env") return;
  for (const arg of args) {
    const { name, value } = /^(?<name>\w+)=(?<value>.*)$/s.exec(arg)?.groups ?? {};
    if (!name && !arg.startsWith("-")) return;
    if (name && name !== "PATH") process.env[name] = value;
  }
}

/** Stdin and stdout are the agent's, so the test has neither: what it prints goes to stderr. */
async function passes(until: string, family: Family, env: NodeJS.ProcessEnv, interrupted: Promise<unknown>) {
  const child = await startChild(family, [until], { env, shell: true, stdio: ["ignore", 2, 2] });
  await Promise.race([once(child.process, "exit"), interrupted]);
  return child.readExit() === 0;
}

/** Calls the agent until the work is done or something ends the run. Whatever happens, it stops what it must. */
export async function runAgent(request: RunRequest): Promise<RunOutcome> {
  const { command, project, config, ceilingUsd, until, times, brake } = request;
  const env = { ...process.env };
  takeOnVariables(command);
  const [family, grades] = [foundFamily(), gradeRun(project, config)];
  const { interrupted, findInterruption, release } = catchSignals();
  const stdin = until === undefined ? undefined : replayStdin();
  const sessions: OwnSession[] = [];
  let [calls, isDoubtful] = [0, false];

  function findLimit(current: readonly OwnSession[]): RunEnding | undefined {
    const message = brake?.findHalt(current);
    if (message) return { reason: "halted", message };
    return ceilingUsd && totalRun([...sessions, ...current], config).usd >= ceilingUsd
      ? { reason: "ceiling" }
      : undefined;
  }

  function isTooQuick(current: readonly OwnSession[]): boolean {
    const times = current.flatMap(({ tail }) => [...tail.calls.values()].map(({ at }) => at));
    if (ceilingUsd === undefined || !isQuick(times, Date.now())) return false;
    const leftUsd = ceilingUsd - totalRun([...sessions, ...current], config).usd;
    return isWithinReach(leftUsd, totalRun(current, config));
  }

  const hasCeiling = ceilingUsd !== undefined;
  const limits = { brake, hasCeiling, findLimit, findInterruption, isTooQuick };
  const call: CallRequest = { command, project, env, family, stdin, ...limits };

  async function callOnce(): Promise<RunEnding | undefined> {
    if (calls++ > 0) request.onRepeat(calls, totalRun(sessions, config));
    grades.beginCall();
    const { own, ending, ...result } = await callAgent(call);
    const limit = findLimit(own) ?? (ending ? undefined : findHookHalt(own, project, config));
    sessions.push(...own);
    isDoubtful ||= result.isDoubtful;
    // A signal is seen only between steps, and may have come with the child's end.
    await pause(0);
    if (findInterruption()) await family.end(() => false);
    grades.endCall(own);
    await pause(0);
    // An installed hook refuses the prompt at the same limit.
    if (ending?.reason === "no-request" && limit?.reason === "halted") return findInterruption() ?? limit;
    if (findInterruption() ?? ending) return findInterruption() ?? ending;
    if (until === undefined) return limit ?? { reason: "done" };
    const isDone = await passes(until, family, env, interrupted);
    await pause(0);
    return findInterruption() ?? (isDone ? { reason: "done" } : (limit ?? findLimit([])));
  }

  async function loop(): Promise<RunEnding> {
    const [unsaved] = findHostsIn(command).flatMap((host) => findUnsaved(host, command) ?? []);
    let ending: RunEnding | undefined = unsaved ? { reason: "uncounted", ...unsaved } : findLimit([]);
    while (!ending) ending = (await callOnce()) ?? (calls === times ? { reason: "times" } : undefined);
    return ending;
  }

  try {
    const ending = await loop();
    if (ending.reason === "interrupted") await family.end(() => false);
    const { usd, tokens, responses, notChecked } = totalRun(sessions, config);
    const graded = grades.finish();
    return {
      ...graded,
      notChecked: [...graded.notChecked, ...notChecked, ...(isDoubtful ? [DOUBTFUL_SESSIONS] : [])],
      ending,
      calls,
      ceilingUsd,
      spend: { usd, tokens, responses },
      sessions: listRunSessions(sessions, config),
    };
  } catch (error) {
    // An agent must not go on with nobody watching it.
    await family.end(() => false);
    throw error;
  } finally {
    grades.cleanUp();
    stdin?.close();
    release();
  }
}
