// Grades a run call by call, as the hook grades turns: each against git's diff since the call began.
import { LAYOUT } from "../../hosts/layout.ts";
import { sweepBaselines } from "../../io/cache/baselines.ts";
import { projectOf } from "../../io/project/find-project.ts";
import type { Config } from "../../kernel/config/config.ts";
import { endsTurn } from "../../kernel/evidence/fold.ts";
import type { Event } from "../../kernel/model/event.ts";
import type { RepositoryView } from "../../kernel/model/repository.ts";
import type { Gap } from "../../kernel/model/review.ts";
import { isBackedNow } from "../../kernel/review/open-warnings.ts";
import { newGraderState, sessionGrader } from "../../kernel/review/session.ts";
import type { RunFinding, RunGrades } from "../../kernel/run/outcome.ts";
import { resolvePath } from "../../kernel/text/paths.ts";
import { wordReview } from "../../report/review/word-review.ts";
import { dropBaseline, recordBaseline, type TurnKey } from "../review/baseline.ts";
import { skippedLines } from "../review/gaps.ts";
import { worldOf } from "../review/repository-view.ts";
import { withWiring } from "../review/settings-diff.ts";
import { noDiffGaps, turnDiff } from "../review/turn-diff.ts";
import { rootOf } from "../sessions/project.ts";
import { type EventCursors, readEvents } from "../sessions/read-events.ts";
import { countSkipped, type Session } from "../sessions/session.ts";

const GIT_TIME_MS = 60_000;

interface Graded {
  readonly session: Session;
  readonly root: string | undefined;
  readonly grader: ReturnType<typeof sessionGrader>;
  readonly cursors: EventCursors;
  /** The call that made each turn. Turns from before the run have none. */
  readonly callOfTurn: Map<number, number>;
  lastCall: number;
}

function startGrading(session: Session, config: Config): Graded {
  const root = rootOf(session);
  const grader = sessionGrader({
    config,
    layout: LAYOUT,
    word: wordReview,
    state: newGraderState(root && resolvePath("", root)),
  });
  return { session, root, grader, cursors: {}, callOfTurn: new Map(), lastCall: 0 };
}

/** Reads on to the session's end. Only the last turn can be set against the working tree. */
function gradeOn(graded: Graded, call: number, since: number, view: () => RepositoryView): void {
  const { session, grader, cursors, callOfTurn } = graded;
  let hasEnded = false;

  function closeTurn(isLast: boolean): void {
    const isOurs = grader.evidence.at === 0 || grader.evidence.at >= since;
    const review = grader.closeTurn(isLast && isOurs ? view() : undefined);
    if (review && isOurs) callOfTurn.set(review.turn, call);
    hasEnded = isLast;
  }

  graded.lastCall = call;
  readEvents(session, cursors, {
    onAhead: (event) => (!event || endsTurn(grader.evidence, event)) && closeTurn(!event),
    // What subagents did after the closing message backs no claim.
    onEvent: (event: Event) => hasEnded || grader.apply(event),
  });
}

/** A loop may do the same wrong thing in every call, and two sessions of one call see the same diff. */
const keepLatest = (findings: readonly RunFinding[]): RunFinding[] => [
  ...new Map(findings.map((each) => [`${each.code} ${each.cause} ${each.quote}`, each])).values(),
];

export function gradeRun(project: string, config: Config) {
  const name = `run ${process.pid} ${Date.now()}`;
  const sessions = new Map<string, Graded>();
  const gaps: Gap[] = [];
  let [calls, since] = [0, 0];

  /** The first call's baseline is kept, to show what later calls have put back. */
  const keyOfCall = (call: number): TurnKey => ({
    project,
    sessionId: call === 1 ? name : `${name} later`,
    deadline: Date.now() + GIT_TIME_MS,
  });

  function viewRepository({ root, session, grader }: Graded): RepositoryView {
    const [own, elsewhere] = [keyOfCall(calls), root ? projectOf(root) : project];
    // Where the agent went to another checkout, only a hook there can have seen how that stood.
    const key = elsewhere === project ? own : { ...own, project: elsewhere, sessionId: session.id };
    const diff = turnDiff(key);
    gaps.push(...(diff?.notChecked ?? noDiffGaps(key)));
    return worldOf(key.project, key.deadline, diff && withWiring(diff, grader.evidence, key));
  }

  /** One session's own later turns settle its findings. This is for what other sessions have done since. */
  function settle(findings: readonly RunFinding[]): RunFinding[] {
    const net = findings.some(({ call }) => call < calls) ? turnDiff(keyOfCall(1)) : undefined;
    const isPutBack = (file: string) =>
      net?.notChecked.length === 0 && !net.changes.some(({ path, oldPath }) => path === file || oldPath === file);
    return findings.map((finding) => {
      const { call, sessionId, verdict, path, resolved, severity } = finding;
      if (resolved || severity !== "warn" || call === calls) return finding;
      const later = [...sessions.values()].filter(
        ({ lastCall, session }) => lastCall > call && session.id !== sessionId,
      );
      const isSettled = verdict
        ? later.some(({ grader }) => isBackedNow(finding, grader.evidence, true))
        : path !== undefined && isPutBack(path);
      return { ...finding, resolved: isSettled };
    });
  }

  function collect<T extends { readonly turn?: number }>(pick: (graded: Graded) => readonly T[]) {
    const all = [...sessions.values()].flatMap((graded) =>
      pick(graded).flatMap((each) => {
        const call = graded.callOfTurn.get(each.turn ?? 0);
        return call ? [{ call, sessionId: graded.session.id, ...each }] : [];
      }),
    );
    return all.sort((a, b) => a.call - b.call);
  }

  return {
    beginCall(): void {
      const key = keyOfCall(++calls);
      dropBaseline(key);
      recordBaseline(key);
      since = Date.now();
    },

    endCall(own: readonly Session[]): void {
      for (const session of own) {
        const graded = sessions.get(session.path) ?? startGrading(session, config);
        sessions.set(session.path, graded);
        try {
          gradeOn(graded, calls, since, () => viewRepository(graded));
        } catch (error) {
          const { code } = error as NodeJS.ErrnoException;
          if (!code) throw error;
          gaps.push({ code: "transcript.missing", reason: `${session.path} cannot be read (${code}).` });
        }
      }
    },

    finish(): RunGrades {
      const skipped = [...sessions.values()].reduce((sum, { cursors }) => sum + countSkipped(cursors, false), 0);
      return {
        claims: collect(({ grader }) => grader.grades.claims),
        findings: keepLatest(settle(collect(({ grader }) => grader.grades.findings))),
        notChecked: [...collect(({ grader }) => grader.grades.notChecked), ...gaps, ...skippedLines(skipped)],
      };
    },

    cleanUp(): void {
      try {
        if ([1, 2].every((call) => dropBaseline(keyOfCall(call)))) sweepBaselines();
      } catch {
        // The next prompt's sweep removes them.
      }
    },
  };
}
