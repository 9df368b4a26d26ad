import { LAYOUT } from "../../hosts/layout.ts";
import type { Config } from "../../kernel/config/config.ts";
import { disables } from "../../kernel/config/disabled.ts";
import { endsTurn } from "../../kernel/evidence/fold.ts";
import { maskReply } from "../../kernel/evidence/secrets.ts";
import type { FileChange } from "../../kernel/model/file-change.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { recordSteps } from "../../kernel/reproduction/record.ts";
import { reproduce, type WantedFinding } from "../../kernel/reproduction/reproduce.ts";
import {
  mapTexts,
  PROJECT_FOLDER,
  type ReplayStep,
  readStep,
  toEvent,
  writeChange,
} from "../../kernel/reproduction/step.ts";
import { sessionGrader, type TurnFinding } from "../../kernel/review/session.ts";
import { parseObject } from "../../kernel/text/json.ts";
import { resolvePath } from "../../kernel/text/paths.ts";
import { VERSION } from "../../kernel/version.ts";
import { maskForSharing, relocated } from "../../report/mask.ts";
import { isStanding } from "../../report/review/review.ts";
import { wordReview } from "../../report/review/word-review.ts";
import { rootOf } from "../sessions/project.ts";
import { readEvents } from "../sessions/read-events.ts";
import type { Transcript } from "../sessions/session.ts";
import { readReportConfig } from "./report-host.ts";

export interface Report {
  /** JSON, one object a line. */
  readonly lines: readonly string[];
  /** What the turn got, and what the lines get. */
  readonly expected: readonly string[];
  readonly replayed: readonly string[];
  readonly replays: boolean;
}

type Recording = ReturnType<typeof recordSteps>;

/** One turn's warnings, or if it has none its notes. Without a turn: the latest with a warning that stands, or with any. */
export function chooseFindings(all: readonly TurnFinding[], code?: string, turn?: number): TurnFinding[] {
  const asked = all.filter((each) => (!code || disables(code, each.code)) && (!turn || each.turn === turn));
  const isOpen = (finding: TurnFinding) => isStanding(finding) || finding.dismissed;
  const last = asked.findLast(isOpen) ?? asked.findLast(({ severity }) => severity === "warn") ?? asked.at(-1);
  if (!last) {
    const [what, where] = [code ? `${code} finding` : "warning or note", turn ? `Turn ${turn}` : "This session"];
    throw new UsageError(`${where} has no ${what} to report.`);
  }
  const alike = asked.filter((each) => each.turn === last.turn && each.severity === last.severity);
  return [...new Map(alike.map((finding) => [finding.code, finding])).values()];
}

export function recordTurns(source: Transcript, turn: number, { runners, ignorePaths }: Config): Recording {
  const root = rootOf(source);
  const recording = recordSteps(root ? resolvePath("", root) : "", turn, {
    taught: runners,
    ignorePaths,
    layout: LAYOUT,
  });
  readEvents(source, {}, recording);
  return recording;
}

const nameFinding = ({ code, severity }: WantedFinding): string => (severity === "note" ? `${code} (note)` : code);

/** Grades the text itself, as `check` will. Other notes may come and go. */
function replay(lines: readonly string[], expected: readonly string[]): string[] {
  const [heading = {}, ...rows] = lines.map((line) => parseObject(line) ?? {});
  const grader = sessionGrader({ config: readReportConfig(heading), layout: LAYOUT, word: wordReview });
  for (const event of rows.flatMap((row) => readStep(row) ?? []).map(toEvent)) {
    if (endsTurn(grader.evidence, event)) grader.closeTurn();
    grader.apply(event);
  }
  const findings = grader.closeTurn()?.findings ?? [];
  const shown = findings.filter((finding) => finding.severity === "warn" || expected.includes(nameFinding(finding)));
  return [...new Set(shown.map(nameFinding))];
}

export interface ReportRequest {
  readonly recording: Recording;
  readonly findings: readonly WantedFinding[];
  readonly config: Config;
  /** The id of the host that the session ran in. */
  readonly host: string;
  readonly homes: readonly string[];
  /** What git has. It is asked only when the transcript alone does not give the findings. */
  readonly readChanges?: () => readonly FileChange[];
}

export function makeReport({
  recording,
  findings,
  config,
  host,
  homes,
  readChanges = () => [],
}: ReportRequest): Report {
  const { evidence, steps } = recording;
  const move = (text: string) => relocated(text, evidence.root, PROJECT_FOLDER, homes);
  const isUsed = (command: string, among: readonly ReplayStep[]) =>
    among.some((step) => step.command?.includes(command));
  const mask = (text: string | undefined) => text && maskForSharing(move(text));
  const taught = config.runners.map(({ command, kinds, pass, fail }) => ({
    command: maskForSharing(move(command)),
    kinds,
    pass: mask(pass),
    fail: mask(fail),
  }));
  const kept = reproduce(
    steps,
    () => readChanges().map(writeChange),
    findings,
    { taught, ignorePaths: [], layout: LAYOUT },
    {
      relocate: (step) => mapTexts(step, move),
      hide: (step) => mapTexts(step, (text) => maskForSharing(maskReply(evidence, text))),
    },
  );

  const runners = taught.filter(({ command }) => isUsed(command, kept));
  const expected = findings.map(nameFinding);
  const heading = { smelltest: "report", version: VERSION, host, expected, ...(runners.length > 0 && { runners }) };
  const rows = kept.map((step) => JSON.stringify(readStep(step)));
  const replayed = replay([JSON.stringify(heading), ...rows], expected);
  const replays = expected.every((name) => replayed.includes(name));
  const first = JSON.stringify({ ...heading, replays, ...(!replays && { replayed }) });
  return { lines: [first, ...rows], expected, replayed, replays };
}
