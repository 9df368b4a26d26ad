import { lastReached } from "../../io/ledger/spend.ts";
import type { Config } from "../../kernel/config/config.ts";
import { canHalt, standingOf } from "../../kernel/policy/budget.ts";
import type { RunEnding } from "../../kernel/run/outcome.ts";
import { describeHookHalt } from "../../report/run.ts";
import { accountOf } from "../meter/meter.ts";
import type { Session } from "../sessions/session.ts";

const COUNT_MS = 30_000;

/** A client that the installed hook has halted exits 0 and says nothing, which must not pass for finished work. */
export function findHookHalt(sessions: readonly Session[], project: string, config: Config): RunEnding | undefined {
  if (!canHalt(config)) return undefined;
  const told = new Set(lastReached(project).map(({ sessionId }) => sessionId));
  const now = Date.now();
  const halted = sessions.find(({ host, id: sessionId, path: transcript }) => {
    const reading = { host, sessionId, transcript, project, config, now, deadline: now + COUNT_MS };
    // Its ceiling may have been raised since.
    return told.has(sessionId) && standingOf(accountOf(reading), config).halt;
  });
  return halted && { reason: "halted", message: describeHookHalt(halted.id) };
}
