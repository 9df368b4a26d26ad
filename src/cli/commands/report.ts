import { chooseFindings, makeReport, recordTurns } from "../../app/report/make-report.ts";
import { readTreeChanges } from "../../app/report/tree-changes.ts";
import { mergedReview } from "../../app/review/merge.ts";
import { reviewSession } from "../../app/review/session.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { findProject, homePaths } from "../../io/project/find-project.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { reportAdviceLines } from "../../report/review/reproduction.ts";
import type { Command } from "../command.ts";
import { hostFlag } from "../host-flag.ts";
import { printJsonLines, warn } from "../output.ts";
import { configOf, projectFor, SELECTORS, selectSession } from "../select.ts";

function readTurn(given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (!/^[1-9]\d{0,8}$/.test(given)) throw new UsageError(`--turn takes a turn's number, such as 3, not "${given}".`);
  return Number(given);
}

export const command: Command = {
  summary: "Print a small masked reproduction of a wrong warning, for an issue",
  positionals: ["[CODE]"],
  flags: {
    turn: { value: "N", help: "This turn, and not the latest with a warning" },
    ...SELECTORS,
    host: hostFlag("Only this agent's sessions"),
  },
  examples: ["smelltest report", "smelltest report tests.stale > report.jsonl"],
  run(args) {
    const [here, asked] = [findProject(), readTurn(args.value("turn"))];
    const session = selectSession(args, here);
    const project = projectFor(args, session, here);
    const config = configOf(project);
    const review = mergedReview(reviewSession({ host: session.host, transcript: session.path, config }), config);
    const findings = chooseFindings(review.findings, args.positionals[0], asked);
    const turn = findings[0]?.turn ?? 0;
    const recording = recordTurns(session, turn, config);
    const report = makeReport({
      recording,
      findings,
      config,
      host: session.host.id,
      homes: homePaths(),
      readChanges: () => readTreeChanges(project, review.sessionId, findings),
    });
    printJsonLines(report.lines);
    warn(reportAdviceLines(report, turn, selfCommand()));
    return 0;
  },
};
