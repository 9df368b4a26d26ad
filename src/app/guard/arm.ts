import type { Caller } from "../../hosts/caller.ts";
import type { Host } from "../../hosts/host.ts";
import { stateHome } from "../../io/fs/state-folder.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { UNKNOWN_SESSION, writeFlag } from "../../io/project/arm-flag.ts";
import { loadConfig, readFlagSource } from "../../io/project/config.ts";
import { followMove, markFlagged } from "../../io/project/follow-move.ts";
import { readHealth } from "../../io/project/health.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { armingLines } from "../../report/status/status-arming.ts";

export interface Arming {
  readonly project: string;
  readonly armed: boolean;
  /** Left out, an earlier one stays. `null` hands the ceiling back to the config files. */
  readonly ceilingUsd?: number | null;
  /** A percentage of both of the plan's windows, kept or handed back as the ceiling is. */
  readonly quota?: number | null;
  /** From a session's own shell, the change waits for the user's next prompt. */
  readonly caller: Caller;
  /** Those whose limits the user should hear of. */
  readonly hosts?: readonly Host[];
}

const choose = (given: number | null | undefined, earlier: number | undefined): number | undefined =>
  given === undefined ? earlier : (given ?? undefined);

/** Turns enforcement on or off for a project, and says what now holds. */
export function setArmed({ project, armed, ceilingUsd, quota, caller, hosts = [] }: Arming): string[] {
  const from = caller.sessionId ?? (caller.inAgentShell ? UNKNOWN_SESSION : undefined);
  followMove(project);
  const earlier = readFlagSource(project).flag;
  const ceilings = { ceilingUsd: choose(ceilingUsd, earlier?.ceilingUsd), quota: choose(quota, earlier?.quota) };
  try {
    writeFlag(project, { armed, ...ceilings, at: Date.now(), from });
    markFlagged(project);
  } catch (error) {
    const way = `Instead, start ${caller.host.name} with SMELLTEST_ARMED=${Number(armed)}.`;
    throw new UsageError(`Could not write to ${stateHome()} (${(error as NodeJS.ErrnoException).code}).\n${way}`);
  }
  const { config, problems } = loadConfig(project);
  const hookSeen = readHealth(project).lastFired !== undefined;
  return armingLines({ project, asked: armed, config, problems, hookSeen, hosts, waits: Boolean(from) }, selfCommand());
}
