import { basename } from "node:path";
import { rootOf } from "../../hosts/claude-code/sessions/list.ts";
import { openEvents } from "../../hosts/claude-code/transcript/read-events.ts";
import { isTranscriptRow } from "../../hosts/claude-code/usage/read-usage.ts";
import { LAYOUT } from "../../hosts/layout.ts";
import type { Cursor } from "../../io/fs/rows.ts";
import type { Config } from "../../kernel/config/config.ts";
import { endsTurn, isAwaited } from "../../kernel/evidence/fold.ts";
import type { Evidence } from "../../kernel/evidence/state.ts";
import type { Review } from "../../kernel/model/review.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { type Grades, type SeenRun, sessionGrader } from "../../kernel/review/session.ts";
import { type JsonObject, objectOf, textOf } from "../../kernel/text/json.ts";
import { resolvePath } from "../../kernel/text/paths.ts";
import { digest, oneLine } from "../../kernel/text/strings.ts";
import type { RepositoryView } from "../../kernel/verdicts/ruling.ts";
import { type Spend, spendFold } from "../spend/session.ts";
import { countSkipped, skippedLines } from "./gaps.ts";
import { recordedFor } from "./recorded.ts";
import { worldOf } from "./repository-view.ts";
import { withWiring } from "./settings-diff.ts";
import { turnDiff, workingDiff } from "./turn-diff.ts";

const LIVE_TIME_MS = 30_000;

export interface SessionReview extends Pick<Grades, "claims" | "findings" | "notChecked" | "passedAt" | "restoredAt"> {
  readonly sessionId: string;
  readonly transcript: string;
  readonly turns: number;
  readonly startedAt: number;
  readonly firstPrompt: string;
  readonly runs: readonly SeenRun[];
  readonly unrecognised: readonly string[];
  readonly spend: { readonly usd: number; readonly tokens: number };
}

export interface GradedTurn {
  readonly review: Review;
  /** Stands for the turn's last response, and is the same in a fork's copy of it. */
  readonly id: string;
  readonly at: number;
  readonly prompts: number;
  /** The session's spend so far. It takes a while to total. */
  readonly spent: () => Spend;
}

export interface ReviewRequest {
  readonly transcript: string;
  readonly config: Config;
  /** With a project, the last turn is also set against its working tree and git. */
  readonly live?: string;
  /** Told of each turn as it is graded. */
  readonly onTurn?: (turn: GradedTurn) => void;
}

function liveWorld(project: string, sessionId: string, evidence: Evidence) {
  const deadline = Date.now() + LIVE_TIME_MS;
  const key = { project, sessionId, deadline };
  const byGit = turnDiff(key);
  const ofTurn = byGit && withWiring(byGit, evidence, key);
  const working = ofTurn ? undefined : workingDiff({ project, deadline });
  const diff = ofTurn ?? (working && { ...working, fromHead: true });
  const gaps = diff?.notChecked ?? [{ code: "diff.no_git", reason: "There is no git repository to consult." }];
  return { world: worldOf(project, deadline, diff), gaps };
}

function read({ transcript, config, live, onTurn }: ReviewRequest): SessionReview {
  // Paths count from the project, as in the hook and in git, wherever in it the session started.
  const root = rootOf(transcript);
  const grader = sessionGrader(
    config,
    LAYOUT,
    root && resolvePath("", root),
    recordedFor(basename(transcript, ".jsonl")).turns,
  );
  const spend = spendFold();
  const cursors: Record<string, Cursor> = {};
  let [recognised, sessionId, startedAt, firstPrompt] = [false, "", 0, ""];
  let response: JsonObject = {};
  const spent = () => spend.total({ config, now: Date.now() });

  function onRow(row: JsonObject, file: string): void {
    spend.add(file, row);
    if (file !== transcript) return;
    recognised ||= isTranscriptRow(row);
    if (row.type === "assistant" || !sessionId) sessionId = textOf(row.sessionId) || sessionId;
    if (row.type === "assistant") response = row;
  }

  function closeTurn(world?: RepositoryView): void {
    const review = grader.closeTurn(world);
    if (!review || !onTurn) return;
    const name = textOf(objectOf(response.message).id) || textOf(response.uuid) || `${transcript} ${review.turn}`;
    const { at, promptCount: prompts } = grader.evidence;
    onTurn({ review, id: digest(`${name} ${textOf(response.timestamp)}`), at, prompts, spent });
  }

  const events = openEvents(transcript, cursors, { onRow, isAwaited: (id) => isAwaited(grader.evidence, id) });
  for (let event = events.next(); event; event = events.next()) {
    if (endsTurn(grader.evidence, event)) closeTurn();
    for (const earlier of events.subagentsUntil(event.at)) grader.apply(earlier);
    grader.apply(event);
    startedAt ||= grader.evidence.at;
    if (!firstPrompt && grader.evidence.turn > 0) firstPrompt = oneLine(grader.evidence.prompts.at(-1) ?? "", 200);
  }
  if (!recognised) throw new UsageError(`${transcript} holds no Claude Code transcript rows.`);
  sessionId ||= basename(transcript, ".jsonl");
  const { world, gaps = [] } = live === undefined ? {} : liveWorld(live, sessionId, grader.evidence);
  closeTurn(world);
  // What subagents did after the last closing message backs no claim, but it was paid for.
  for (const _ of events.subagentsUntil(Number.POSITIVE_INFINITY));

  const { claims, findings, notChecked, runs, unrecognised, passedAt, restoredAt } = grader.grades;
  const cost = spent();
  return {
    sessionId,
    transcript,
    turns: grader.evidence.turn,
    startedAt,
    firstPrompt,
    claims,
    findings,
    notChecked: [...notChecked, ...gaps, ...skippedLines(countSkipped(cursors, true)), ...cost.notChecked],
    runs: [...runs.values()],
    passedAt,
    restoredAt,
    unrecognised: [...unrecognised],
    spend: { usd: cost.usd, tokens: cost.tokens.total },
  };
}

/** Grades every turn of a session, and totals its cost, in one pass. Throws a UsageError if it cannot be read. */
export function reviewSession(request: ReviewRequest): SessionReview {
  try {
    return read(request);
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    throw code ? new UsageError(`${path ?? request.transcript} cannot be read (${code}).`) : error;
  }
}
