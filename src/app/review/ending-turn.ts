import { DEFAULT_HOST } from "../../hosts/index.ts";
import { LAYOUT } from "../../hosts/layout.ts";
import { loadCache, saveCache } from "../../io/cache/checkpoint.ts";
import { loadLastStop, saveLastStop } from "../../io/cache/last-stop.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import { readDismissals } from "../../io/ledger/dismissals.ts";
import { spelledFrom } from "../../io/project/find-project.ts";
import { readStatement } from "../../kernel/claims/statement.ts";
import type { Config } from "../../kernel/config/config.ts";
import { fold } from "../../kernel/evidence/fold.ts";
import { maskReply, maskState, storable } from "../../kernel/evidence/secrets.ts";
import { type Evidence, newEvidence } from "../../kernel/evidence/state.ts";
import { mayHaveWritten } from "../../kernel/evidence/write-windows.ts";
import type { Happening } from "../../kernel/model/event.ts";
import type { Gap, Review } from "../../kernel/model/review.ts";
import { applyDismissals, keepUsersOwn } from "../../kernel/policy/dismissal.ts";
import { carryWarnings } from "../../kernel/review/open-warnings.ts";
import { gradeTurn } from "../../kernel/review/turn.ts";
import { readWork } from "../../kernel/state/read-work.ts";
import { resolvePath } from "../../kernel/text/paths.ts";
import { digest } from "../../kernel/text/strings.ts";
import { wordReview } from "../../report/review/word-review.ts";
import { findStartFolder } from "../sessions/project.ts";
import { type EventCursors, readEvents } from "../sessions/read-events.ts";
import { countSkipped, isStored, type SessionHost, type Transcript } from "../sessions/session.ts";
import { skippedLines } from "./gaps.ts";
import { worldOf } from "./repository-view.ts";
import { namesSettings, withWiring } from "./settings-diff.ts";
import { noDiffGaps, turnDiff } from "./turn-diff.ts";

export interface Stop {
  readonly host?: SessionHost;
  readonly transcript: string;
  readonly project: string;
  readonly sessionId: string;
  readonly config: Config;
  /** The payload's `last_assistant_message`: the last block of the closing message, which the file may still lack. */
  readonly message: string;
  readonly deadline: number;
  /**
   * Told, before the diff is taken, of a prompt of the user's that the transcript has gained since the last stop.
   * False means that an earlier prompt's baseline is still there.
   */
  readonly onNewPrompt?: (prompt: string) => boolean;
}

interface Checkpoint {
  readonly evidence: Evidence;
  readonly cursors: EventCursors;
  readonly fingerprints: Readonly<Record<string, string>>;
  /** The turn that was last graded, a digest of its message, and the prompts up to it unless the file lagged behind them. */
  readonly graded?: { readonly turn: number; readonly message: string; readonly prompts?: number };
}

function resume(path: string, key: string, project: string, transcript: Transcript): Checkpoint {
  const { store } = transcript.host.sessions;
  const saved = loadCache<Checkpoint>(path, key);
  const intact =
    saved &&
    Object.entries(saved.cursors).every(
      ([file, { offset }]) => store.fingerprint(file, offset) === saved.fingerprints[file],
    );
  if (intact) return saved;
  const root = spelledFrom(findStartFolder(transcript), project);
  return { evidence: newEvidence(resolvePath("", root)), cursors: {}, fingerprints: {} };
}

/** What the file has yet to show of the turn that is ending. */
function missingEnd({ evidence, graded }: Checkpoint, message: string): Happening[] {
  const say: Happening = { type: "say", text: message };
  if (evidence.awaiting) return [say];
  // The file can lag so far that it still ends with the turn before.
  if (graded?.turn === evidence.turn && graded.message !== digest(message))
    return [{ type: "input", from: "hook", text: "" }, say];
  return evidence.closing.trimEnd().endsWith(maskReply(evidence, message).trim()) ? [] : [say];
}

const ungraded = (turn: number, gap: Gap): Review => ({
  turn,
  claims: [],
  findings: [],
  silenced: [],
  notChecked: [gap],
  toolCalls: 0,
});

/** With nothing written and nothing claimed, git has nothing to add. */
const onlyLooked = (evidence: Evidence): boolean =>
  !mayHaveWritten(evidence) && !namesSettings(evidence) && readStatement(evidence.closing).claims.length === 0;

/** For the status line. Dismissed warnings are kept too, since the agent's next call can make a dismissal void. */
function keepState(sessionId: string, review: Review, evidence: Evidence): void {
  const { turn, promptCount: prompt, dismissTries } = evidence;
  const earlier = loadLastStop(sessionId);
  const warnings = carryWarnings(earlier && earlier.turn <= turn ? earlier.warnings : undefined, review, evidence);
  saveLastStop(sessionId, { turn, prompt, work: readWork(evidence), warnings, dismissTries });
}

/** Grades the turn that is ending, reading only what was written since the last time. */
export function reviewStop(stop: Stop): Review {
  const { host = DEFAULT_HOST, transcript, project, sessionId, config, message, deadline } = stop;
  const source = { host, path: transcript };
  if (!isStored(source)) {
    return ungraded(0, {
      code: "transcript.missing",
      reason: "This session keeps no transcript, so there is no record to check.",
    });
  }
  const options = { taught: config.runners, ignorePaths: config.ignorePaths, layout: LAYOUT };
  const [path, key] = [cachePath("evidence", `${fileNameFor(transcript)}.json`), JSON.stringify([project, options])];
  const checkpoint = resume(path, key, project, source);
  const { evidence, cursors } = checkpoint;
  const finished = readEvents(source, cursors, { deadline, onEvent: (event) => fold(evidence, event, options) });
  // In another agent's log, or an empty one, every claim would look unbacked.
  if (finished && !cursors[transcript]?.recognised)
    return ungraded(0, { code: "transcript.foreign", reason: `The transcript has no ${host.name} rows.` });

  const happenings = finished ? missingEnd(checkpoint, message) : [];
  const turn = evidence.turn + Number(evidence.awaiting !== undefined || happenings.length > 1);
  const fingerprints = Object.fromEntries(
    Object.entries(cursors).map(([file, { offset }]) => [file, host.sessions.store.fingerprint(file, offset)]),
  );
  const prompts = finished && happenings.length < 2 && evidence.promptCount > 0 ? evidence.promptCount : undefined;
  const isNewPrompt = evidence.promptCount > (checkpoint.graded?.prompts ?? Number.POSITIVE_INFINITY);
  const isOutdated = isNewPrompt && stop.onNewPrompt?.(evidence.prompts.at(-1) ?? "") === false;
  saveCache(
    path,
    {
      evidence: storable(evidence),
      cursors: maskState(evidence, cursors),
      fingerprints,
      graded: { turn, message: digest(message), prompts },
    },
    key,
  );
  if (!finished) {
    return ungraded(turn, {
      code: "limit.time",
      reason: "The transcript was too long to read in time. The next turn goes on from here.",
    });
  }

  fold(evidence, { uuid: "", at: 0, cwd: "", bySubagent: false, happenings }, options);
  const worked = (evidence.toolCalls > 0 || evidence.seq > evidence.spanStart) && !onlyLooked(evidence);
  const diff = worked && !isOutdated ? turnDiff({ project, sessionId, deadline }) : undefined;
  const repository = worldOf(project, deadline, diff && withWiring(diff, evidence, stop));
  const review = wordReview(gradeTurn(evidence, config.ignorePaths, LAYOUT, repository), config.disabledCodes);
  const diffGaps = diff?.notChecked ?? (worked ? noDiffGaps(stop) : []);
  const gaps = [...diffGaps, ...skippedLines(countSkipped(cursors, false))];
  keepState(sessionId, review, evidence);
  const dismissals = keepUsersOwn(readDismissals(sessionId), evidence.dismissTries);
  return applyDismissals({ ...review, notChecked: [...review.notChecked, ...gaps] }, dismissals);
}
