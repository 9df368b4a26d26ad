import { LAYOUT } from "../../hosts/layout.ts";
import type { Config } from "../../kernel/config/config.ts";
import { findRunningCommand } from "../../kernel/evidence/dismiss-tries.ts";
import { endsTurn } from "../../kernel/evidence/fold.ts";
import type { Evidence } from "../../kernel/evidence/state.ts";
import type { Event } from "../../kernel/model/event.ts";
import type { Grade } from "../../kernel/model/grade.ts";
import type { Gap, Review } from "../../kernel/model/review.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import type { WorkRecord } from "../../kernel/model/work-state.ts";
import type { DismissTries } from "../../kernel/policy/dismissal.ts";
import { type Grades, type SeenRun, sessionGrader } from "../../kernel/review/session.ts";
import { readWork } from "../../kernel/state/read-work.ts";
import type { JsonObject } from "../../kernel/text/json.ts";
import { resolvePath } from "../../kernel/text/paths.ts";
import { digest, oneLine } from "../../kernel/text/strings.ts";
import type { HostNames } from "../../report/hosts.ts";
import { wordReview } from "../../report/review/word-review.ts";
import { rootOf } from "../sessions/project.ts";
import { readEvents } from "../sessions/read-events.ts";
import { transcriptAt } from "../sessions/recognise.ts";
import { countSkipped, describeForeign, type SessionHost } from "../sessions/session.ts";
import { type Spend, spendFold } from "../spend/session.ts";
import { openCheckpoint } from "./checkpoint.ts";
import { skippedLines } from "./gaps.ts";
import { newProgress, type Progress, type ProgressSubject } from "./progress.ts";
import { recordedFor } from "./recorded.ts";
import { worldOf } from "./repository-view.ts";
import { withWiring } from "./settings-diff.ts";
import { turnDiff, workingDiff } from "./turn-diff.ts";

const LIVE_TIME_MS = 30_000;

export interface SessionReview extends Pick<Grades, "claims" | "findings" | "notChecked" | "passedAt" | "restoredAt"> {
  readonly host: HostNames;
  readonly sessionId: string;
  readonly transcript: string;
  readonly turns: number;
  readonly startedAt: number;
  readonly firstPrompt: string;
  readonly runs: readonly SeenRun[];
  readonly unrecognised: readonly string[];
  readonly work: WorkRecord;
  /** How many prompts the user has sent. */
  readonly prompts: number;
  readonly dismissTries: DismissTries;
  /** When the agent began a command that has yet to return. */
  readonly runningSince: number | undefined;
  readonly spend: { readonly usd: number; readonly tokens: number };
  readonly dearestModel: string;
}

export interface GradedTurn {
  readonly review: Review;
  readonly grade: Grade;
  /** As it stands at the turn's end. The next event changes it. */
  readonly evidence: Evidence;
  /** The model of its last response, or "". */
  readonly model: string;
  /** Stands for the turn's last response, and is the same in a fork's copy of it. */
  readonly id: string;
  readonly at: number;
  readonly prompts: number;
  /** The session's spend so far. It takes a while to total. */
  readonly spent: () => Spend;
}

export interface ReviewRequest {
  /** Without it, the transcript's content decides. */
  readonly host?: SessionHost;
  readonly transcript: string;
  readonly config: Config;
  /** With a project, the last turn is also set against its working tree and git. */
  readonly live?: string;
  /** Goes on from where an earlier review of the session stopped, and leaves a checkpoint for the next. */
  readonly resumes?: boolean;
  /** Told of each turn as it is graded, which those before a checkpoint are not. */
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

/** Nothing if a subagent has since written an event that belongs among those that `progress` has taken in. */
function readOn(
  { source, config, recorded }: ProgressSubject,
  { live, onTurn }: ReviewRequest,
  progress: Progress,
  checkpoint?: ReturnType<typeof openCheckpoint>,
): SessionReview | undefined {
  const { path: transcript } = source;
  const { events, idOf } = source.host.sessions;
  const { cursors, head, sideFiles, latestAt: resumedAt } = progress;
  const grader = sessionGrader({
    config,
    layout: LAYOUT,
    word: wordReview,
    state: progress.grader,
    recorded,
    onGraded: onTurn && onGraded,
  });
  const spend = spendFold(source, progress.spend);
  let [response, hasEnded, isOutOfOrder] = ["", false, false];
  let gaps: readonly Gap[] = [];
  const spent = () => spend.total({ config, now: Date.now() });

  function onRow(row: JsonObject, log: string): void {
    spend.add(log, row);
    if (log !== transcript) return;
    const named = events.responseIn?.(row);
    response = named ?? response;
    if (named !== undefined || !head.sessionId) head.sessionId = events.sessionIdIn?.(row) || head.sessionId;
  }

  function onGraded(review: Review, grade: Grade): void {
    const { evidence } = grader;
    const id = digest(response || `${transcript} ${review.turn}`);
    const model = spend.latestModel();
    onTurn?.({ review, grade, evidence, model, id, at: evidence.at, prompts: evidence.promptCount, spent });
  }

  function closeLastTurn(): void {
    if (!cursors[transcript]?.recognised) throw new UsageError(`${describeForeign(source)}.`);
    head.sessionId ||= idOf(transcript);
    const consulted = live === undefined ? undefined : liveWorld(live, head.sessionId, grader.evidence);
    gaps = consulted?.gaps ?? [];
    grader.closeTurn(consulted?.world);
    hasEnded = true;
  }

  function onAhead(event: Event | undefined): void {
    if (!event) closeLastTurn();
    else if (endsTurn(grader.evidence, event)) grader.closeTurn();
  }

  function onEvent(event: Event, isInTranscript: boolean): void {
    isOutOfOrder ||= !isInTranscript && event.at <= resumedAt;
    // What subagents did after the last closing message backs no claim, though it was paid for.
    if (hasEnded) return;
    grader.apply(event);
    checkpoint?.follow(progress);
    for (const path of event.sideFiles ?? []) sideFiles.add(path);
    if (!isInTranscript) return;
    progress.latestAt = Math.max(progress.latestAt, event.at);
    head.startedAt ||= grader.evidence.at;
    if (grader.evidence.turn > 0) head.firstPrompt ||= oneLine(grader.evidence.prompts.at(-1) ?? "", 200);
  }

  // The last turn may yet go on, so it is saved ungraded.
  const onCaughtUp = () => isOutOfOrder || checkpoint?.save(progress);
  readEvents(source, cursors, { onRow, onAhead, onCaughtUp, onEvent });
  if (isOutOfOrder) return undefined;

  const { claims, findings, notChecked, runs, unrecognised, passedAt, restoredAt } = grader.grades;
  const cost = spent();
  return {
    host: { id: source.host.id, name: source.host.name },
    ...head,
    transcript,
    turns: grader.evidence.turn,
    claims,
    findings,
    notChecked: [...notChecked, ...gaps, ...skippedLines(countSkipped(cursors, true)), ...cost.notChecked],
    runs: [...runs.values()],
    passedAt,
    restoredAt,
    unrecognised: [...unrecognised],
    work: readWork(grader.evidence),
    prompts: grader.evidence.promptCount,
    dismissTries: grader.evidence.dismissTries,
    runningSince: findRunningCommand(grader.evidence),
    spend: { usd: cost.usd, tokens: cost.tokens.total },
    dearestModel: cost.byModel[0]?.name ?? "",
  };
}

function read(request: ReviewRequest): SessionReview {
  const source = transcriptAt(request.transcript, request.host);
  // Paths count from the project, as in the hook and in git, wherever in it the session started.
  const project = rootOf(source);
  const root = project ? resolvePath("", project) : "";
  const recorded = recordedFor(source.host.sessions.idOf(source.path)).turns;
  const subject = { source, root, config: request.config, recorded };
  const checkpoint = request.resumes ? openCheckpoint(subject) : undefined;
  let review: SessionReview | undefined;
  for (let saved = checkpoint?.load(); !review; saved = undefined)
    review = readOn(subject, request, saved ?? newProgress(root), checkpoint);
  return review;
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
