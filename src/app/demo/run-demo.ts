import { eventOf } from "../../hosts/claude-code/transcript/events.ts";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import { LAYOUT } from "../../hosts/layout.ts";
import { type Config, DEFAULTS } from "../../kernel/config/config.ts";
import { NOTHING, standingOf } from "../../kernel/policy/budget.ts";
import { decideStop } from "../../kernel/policy/decide-stop.ts";
import { keyOf, type Mark, type Stamp } from "../../kernel/policy/fuse.ts";
import { sessionGrader } from "../../kernel/review/session.ts";
import type { JsonObject } from "../../kernel/text/json.ts";
import type { Demo, DemoStop } from "../../report/demo.ts";
import { spendFold } from "../spend/session.ts";
import { DEMO_PROJECT, DEMO_START, demoRunaway, demoTurns } from "./sample-session.ts";

/** As after `arm --ceiling 5`. */
const config: Config = { ...DEFAULTS, armed: true, budget: { ...DEFAULTS.budget, ceilingUsd: 5, ceilingChosen: true } };

/** The hook's own grading, fuse and budget on the bundled session. The ledger is kept in memory, so no file is touched. */
export function runDemo(): Demo {
  const now = DEMO_START;
  const grader = sessionGrader(config, LAYOUT);
  const spend = spendFold({ host: DEFAULT_HOST, path: "demo.jsonl" });
  const ledger = { session: [] as Mark[], project: [] as Stamp[] };

  function read(rows: readonly JsonObject[]) {
    for (const row of rows) {
      spend.add("demo.jsonl", row);
      const event = eventOf(row);
      if (event) grader.apply(event);
    }
    const { usd, tokens } = spend.total({ config, now });
    const spent = { ...NOTHING, session: usd, tokens: tokens.total };
    return standingOf({ project: DEMO_PROJECT, sessionId: "", spent, extended: NOTHING, shown: [] }, config);
  }

  const stops = demoTurns().map((rows): DemoStop => {
    const standing = read(rows);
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

  for (const [toolCalls, rows] of demoRunaway().entries()) {
    const { halt } = read(rows);
    if (halt) return { config, stops, halt: { toolCalls, receipt: halt } };
  }
  return { config, stops, halt: undefined };
}
