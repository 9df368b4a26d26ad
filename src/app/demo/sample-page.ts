import { LAYOUT } from "../../hosts/layout.ts";
import { DEFAULTS as config } from "../../kernel/config/config.ts";
import { sessionGrader } from "../../kernel/review/session.ts";
import { DAY_MS } from "../../kernel/text/duration.ts";
import type { SessionSummary } from "../../report/history.ts";
import { countVerdicts } from "../../report/review/review.ts";
import { wordReview } from "../../report/review/word-review.ts";
import type { History } from "../history/history.ts";
import { turnRecorder } from "../history/record-turns.ts";
import { sliceHistory, totalSlices } from "../history/slice.ts";
import { priceByDay } from "../history/total-spend.ts";
import { countTurns, turnLog } from "../history/turn-totals.ts";
import { checkPageTarget, writePage } from "../history/write-page.ts";
import { spendOf } from "../spend/session.ts";
import { SAMPLE_DAYS, type SampleSession, sampleMonth } from "./sample-month.ts";
import { DEMO_START } from "./sample-session.ts";

/** The sample's config chooses no ceiling, so its spend so far decides nothing. */
const spent = () => spendOf([], { config, now: DEMO_START }, 0, []);

function grade({ id, host, model, project, turns, calls }: SampleSession) {
  const startedAt = turns[0]?.[0]?.at ?? 0;
  const [log, recorder] = [turnLog(config, startedAt), turnRecorder()];
  const { apply, closeTurn, evidence, grades } = sessionGrader({
    config,
    layout: LAYOUT,
    word: wordReview,
    onGraded(review, grade) {
      log.onTurn({ review, model, id: `${id} ${review.turn}`, at: evidence.at, prompts: evidence.promptCount, spent });
      recorder.add({ review, grade, evidence });
    },
  });
  for (const events of turns) {
    events.forEach(apply);
    closeTurn();
  }
  const [record, costs] = [recorder.finish(), priceByDay(id, calls, config, startedAt)];
  const summary: SessionSummary = {
    ...{ host, project, model, sessionId: id, transcript: id, startedAt, firstPrompt: record[0]?.prompt ?? "" },
    turns: turns.length,
    usd: costs.reduce((sum, { usd }) => sum + usd, 0),
    claims: countVerdicts(grades.claims),
    findings: grades.findings,
  };
  return {
    summary,
    record,
    costs,
    examined: { path: id, project, config, turns: log.turns, recorded: [], dismissals: [] },
  };
}

/** The sample month, graded and added up as real sessions are. */
function sampleHistory(): History {
  const graded = sampleMonth().map(grade).reverse();
  const summaries = graded.map(({ summary }) => summary);
  const { counted, wouldBlock } = countTurns(graded.map(({ examined }) => examined));
  const slices = sliceHistory(summaries, [...counted, ...graded.flatMap(({ costs }) => costs)]);
  const readTurns = (session: SessionSummary) => graded[summaries.indexOf(session)]?.record ?? [];
  const totals = totalSlices(summaries.length, slices, wouldBlock);
  return { summaries, slices, totals, notChecked: [], costGaps: [], readTurns };
}

export function writeSamplePage(path: string): string {
  checkPageTarget(path);
  const history = sampleHistory();
  const selection = { lookedIn: "made-up sessions", period: "", found: history.summaries.length, older: 0 };
  return writePage(path, history, { ...selection, isSample: true }, DEMO_START + SAMPLE_DAYS * DAY_MS);
}
