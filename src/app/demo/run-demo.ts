import { LAYOUT } from "../../hosts/layout.ts";
import { type Config, DEFAULTS } from "../../kernel/config/config.ts";
import type { Event } from "../../kernel/model/event.ts";
import { NOTHING, standingOf } from "../../kernel/policy/budget.ts";
import { decideStop } from "../../kernel/policy/decide-stop.ts";
import { keyOf, type Mark, type Stamp } from "../../kernel/policy/fuse.ts";
import { sessionGrader } from "../../kernel/review/session.ts";
import { priceList } from "../../kernel/spend/prices.ts";
import { count, type Tally, totalOf } from "../../kernel/spend/tally.ts";
import type { Demo, DemoStop } from "../../report/demo.ts";
import { wordReview } from "../../report/review/word-review.ts";
import { billDemoEvents, DEMO_PROJECT, DEMO_START, demoRunaway, demoTurns } from "./sample-session.ts";

/** As after `arm --ceiling 5`. */
const config: Config = { ...DEFAULTS, armed: true, budget: { ...DEFAULTS.budget, ceilingUsd: 5, ceilingChosen: true } };

/** The hook's own grading, fuse and budget on the bundled session. The ledger is kept in memory, so no file is touched. */
export function runDemo(): Demo {
  const now = DEMO_START;
  const grader = sessionGrader({ config, layout: LAYOUT, word: wordReview });
  const prices = priceList(config.prices);
  const tally: Tally = [];
  const ledger = { session: [] as Mark[], project: [] as Stamp[] };

  function read(events: readonly Event[]) {
    for (const event of events) grader.apply(event);
    for (const call of billDemoEvents(events)) count(tally, call, prices);
    const { usd, tokens } = totalOf(tally, prices);
    const spent = { ...NOTHING, session: usd, tokens: tokens.total };
    return standingOf({ project: DEMO_PROJECT, sessionId: "", spent, extended: NOTHING, shown: [] }, config);
  }

  const stops = demoTurns().map((events): DemoStop => {
    const standing = read(events);
    grader.closeTurn();
    const { turn, toolCalls, closing } = grader.evidence;
    const findings = grader.grades.findings.filter((finding) => finding.turn === turn);
    const claims = grader.grades.claims.filter((claim) => claim.turn === turn);
    const decision = decideStop({ findings, toolCalls }, standing, ledger, config, now);
    if (decision.action === "block") {
      ledger.session.push({ type: "block", findings: decision.findings.map(keyOf) });
      ledger.project.push({ type: "block", at: now });
    } else ledger.session.push({ type: "turn", toolCalls });
    return { turn, message: closing, claims, decision };
  });

  for (const [toolCalls, events] of demoRunaway().entries()) {
    const { halt } = read(events);
    if (halt) return { config, stops, halt: { toolCalls, receipt: halt } };
  }
  return { config, stops, halt: undefined };
}
