import { statSync } from "node:fs";
import { sharedName } from "../../io/project/worktrees.ts";
import type { Config } from "../../kernel/config/config.ts";
import type { Verdict } from "../../kernel/model/review.ts";
import { haltingCeilings } from "../../kernel/policy/budget.ts";
import { type Dismissal, findDismissal } from "../../kernel/policy/dismissal.ts";
import type { RecordedTurn } from "../../kernel/policy/recorded.ts";
import { countBlocks, type PastStop } from "../../kernel/policy/replay.ts";
import { warningsAt } from "../../kernel/review/merge-recorded.ts";
import type { Totals } from "../../report/history.ts";
import { VERDICT_ORDER } from "../../report/review.ts";
import type { GradedTurn } from "../review/session.ts";

export interface PastTurn extends PastStop {
  readonly id: string;
  readonly verdicts: readonly Verdict[];
}

export interface Examined {
  readonly path: string;
  readonly project: string;
  readonly config: Config;
  readonly turns: readonly PastTurn[];
  readonly recorded: readonly RecordedTurn[];
  readonly dismissals: readonly Dismissal[];
}

/** Keeps what the totals need of each turn of one session. */
export function turnLog(config: Config, fallbackAt: number) {
  const turns: PastTurn[] = [];
  const reaches = (used: number, ceiling: number) => ceiling > 0 && used >= ceiling;
  const ceilings = haltingCeilings({ ...config, armed: true });
  let atCeiling = false;
  function onTurn({ review, id, at, prompts, spent }: GradedTurn): void {
    const { turn, toolCalls, claims, findings } = review;
    const warnings = findings.filter(({ severity }) => severity === "warn");
    if (!atCeiling && warnings.length > 0 && ceilings.session + ceilings.tokens > 0) {
      const { usd, tokens } = spent();
      atCeiling = reaches(usd, ceilings.session) || reaches(tokens.total, ceilings.tokens);
    }
    const verdicts = claims.map(({ verdict }) => verdict);
    turns.push({ id, turn, at: at || fallbackAt, prompts, toolCalls, atCeiling, verdicts, warnings });
  }
  return { turns, onTurn };
}

const createdAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.birthtimeMs ?? 0;

/** A turn that a fork inherited counts once, for the oldest file that holds it. */
export function turnTotals(examined: readonly Examined[]): Omit<Totals, "sessions" | "usd"> {
  const seen = new Set<string>();
  const names = new Map([...new Set(examined.map(({ project }) => project))].map((each) => [each, sharedName(each)]));
  const sessions = examined
    .map((session) => ({ ...session, created: createdAt(session.path) }))
    .sort((first, second) => first.created - second.created)
    .map(({ project, config, turns, recorded, dismissals }) => {
      const own = turns.filter(({ id }) => !seen.has(id));
      for (const { id } of own) seen.add(id);
      const stops = own.map((turn) => ({
        ...turn,
        warnings: warningsAt(turn, recorded, config.disabledCodes).filter(
          (warning) => !findDismissal(warning, turn.turn, dismissals),
        ),
      }));
      return { project: names.get(project) ?? project, bounds: config.bounds, stops };
    });
  const stops = sessions.flatMap((session) => session.stops);
  const verdicts = stops.flatMap((stop) => stop.verdicts);
  return {
    turns: stops.length,
    claims: Object.fromEntries(VERDICT_ORDER.map((name) => [name, verdicts.filter((each) => each === name).length])),
    warned: stops.filter(({ warnings }) => warnings.length > 0).length,
    wouldBlock: countBlocks(sessions),
  };
}
