import { sharedName } from "../../io/project/worktrees.ts";
import type { Config } from "../../kernel/config/config.ts";
import { haltingCeilings } from "../../kernel/policy/budget.ts";
import { type Dismissal, findDismissal } from "../../kernel/policy/dismissal.ts";
import type { RecordedTurn } from "../../kernel/policy/recorded.ts";
import { countBlocks, type PastStop } from "../../kernel/policy/replay.ts";
import { warningsAt } from "../../kernel/review/merge-recorded.ts";
import { priceList } from "../../kernel/spend/prices.ts";
import { localDay } from "../../kernel/text/duration.ts";
import type { Figures, VerdictCounts } from "../../report/audit/slices.ts";
import { countVerdicts } from "../../report/review/review.ts";
import type { GradedTurn } from "../review/session.ts";

export interface PastTurn extends PastStop {
  readonly id: string;
  /** As the price list names it, or "". */
  readonly model: string;
  readonly claims: VerdictCounts;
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
  const prices = priceList(config.prices);
  let atCeiling = false;
  function onTurn({ review, model, id, at, prompts, spent }: Omit<GradedTurn, "grade" | "evidence">): void {
    const { turn, toolCalls, claims, findings } = review;
    const warnings = findings.filter(({ severity }) => severity === "warn");
    if (!atCeiling && warnings.length > 0 && ceilings.session + ceilings.tokens > 0) {
      const { usd, tokens } = spent();
      atCeiling = reaches(usd, ceilings.session) || reaches(tokens.total, ceilings.tokens);
    }
    const stop = { turn, at: at || fallbackAt, prompts, toolCalls, atCeiling, warnings };
    turns.push({ ...stop, id, model: model && prices(model).model, claims: countVerdicts(claims) });
  }
  return { turns, onTurn };
}

/** One turn's part in the totals. */
export interface CountedTurn extends Figures {
  readonly path: string;
  readonly day: string;
  readonly model: string;
}

/** A turn that a fork inherited counts once, for the first of these sessions that holds it. */
export function countTurns(examined: readonly Examined[]): { counted: CountedTurn[]; wouldBlock: number } {
  const seen = new Set<string>();
  const names = new Map([...new Set(examined.map(({ project }) => project))].map((each) => [each, sharedName(each)]));
  const sessions = examined.map(({ path, project, config, turns, recorded, dismissals }) => {
    const own = turns.filter(({ id }) => !seen.has(id));
    for (const { id } of own) seen.add(id);
    const stops = own.map((turn) => ({
      ...turn,
      warnings: warningsAt(turn, recorded, config.disabledCodes).filter(
        (warning) => !findDismissal(warning, turn.turn, dismissals),
      ),
    }));
    return { path, project: names.get(project) ?? project, bounds: config.bounds, stops };
  });
  const counted = sessions.flatMap(({ path, stops }) =>
    stops.map(({ at, model, claims, warnings: { length } }) => {
      const figures = { turns: 1, warned: Math.min(length, 1), warnings: length, usd: 0, claims };
      return { path, day: localDay(at), model, ...figures };
    }),
  );
  return { counted, wouldBlock: countBlocks(sessions) };
}
