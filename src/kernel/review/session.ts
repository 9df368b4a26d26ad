// Grades every turn of a session, and tracks which findings later turns settle.

import type { Config } from "../config/config.ts";
import { fold } from "../evidence/fold.ts";
import { type Evidence, type FoldOptions, newEvidence } from "../evidence/state.ts";
import type { Event } from "../model/event.ts";
import type { Run, UnreadableActivity } from "../model/facts.ts";
import type { Grade } from "../model/grade.ts";
import type { Layout } from "../model/layout.ts";
import type { RepositoryView } from "../model/repository.ts";
import type { Finding, Gap, Judgement, Review } from "../model/review.ts";
import type { RecordedTurn } from "../policy/recorded.ts";
import { isSettledBy, MAX_OPEN, type OpenWarning } from "./open-warnings.ts";
import { type Followed, followRestores } from "./restored.ts";
import { gradeTurn } from "./turn.ts";

export interface TurnFinding extends Finding {
  readonly turn: number;
  /** Later evidence settled it, or the user did. */
  resolved: boolean;
  readonly dismissed?: boolean;
}

export type SeenRun = Pick<Run, "turn" | "kind" | "runner" | "command" | "dir" | "outcome" | "evidence">;

export interface Grades {
  readonly claims: (Judgement & { readonly turn: number })[];
  readonly findings: TurnFinding[];
  readonly notChecked: (Gap & { readonly turn?: number })[];
  readonly runs: Map<number, SeenRun>;
  /** For each kind of run, the last turn in which one passed. */
  readonly passedAt: Record<string, number>;
  /** By `keyOf`, the last turn in which the change behind a finding was put back. */
  readonly restoredAt: Record<string, number>;
  /** Commands that may be checks, and that no runner knows. */
  readonly unrecognised: Set<string>;
}

/** Puts a grade into words, which the kernel has none of. */
type Wording = (grade: Grade, disabledCodes: readonly string[]) => Review;

const MAX_UNRECOGNISED = 200;

/** All that a grader remembers. It holds no function, so a structured clone of it can go on later. */
export interface GraderState {
  readonly evidence: Evidence;
  readonly grades: Grades;
  readonly followed: Followed[];
  open: OpenWarning<TurnFinding>[];
  gradedTurn: number;
}

export const newGraderState = (root = ""): GraderState => ({
  evidence: newEvidence(root),
  grades: {
    claims: [],
    findings: [],
    notChecked: [],
    runs: new Map(),
    passedAt: {},
    restoredAt: {},
    unrecognised: new Set(),
  },
  followed: [],
  open: [],
  gradedTurn: 0,
});

interface GraderOptions {
  readonly config: Config;
  readonly layout: Layout;
  readonly word: Wording;
  /** What to go on from, in place. */
  readonly state?: GraderState;
  /** What the hook made of the session: a change that only it saw can be put back too. */
  readonly recorded?: readonly RecordedTurn[];
  /** Told of each turn, with the facts that its words leave out. */
  readonly onGraded?: (review: Review, grade: Grade) => void;
}

export function sessionGrader({
  config,
  layout,
  word,
  state = newGraderState(),
  recorded = [],
  onGraded,
}: GraderOptions) {
  const { evidence, grades, followed } = state;
  const options: FoldOptions = {
    taught: config.runners,
    ignorePaths: config.ignorePaths,
    layout,
    onRun: ({ seq, turn, kind, runner, command, dir, outcome, evidence }) => {
      grades.runs.set(seq, { turn, kind, runner, command, dir, outcome, evidence });
      if (outcome === "passed") grades.passedAt[kind] = Math.max(turn, grades.passedAt[kind] ?? 0);
    },
  };

  function settle(review: Review, restored: readonly string[]): void {
    state.open = state.open.slice(-MAX_OPEN).filter((warning) => {
      const { finding } = warning;
      const { code, cause, verdict } = finding;
      if (review.findings.some((other) => other.code === code && other.cause === cause)) {
        // It is reported once, at the latest turn at which it stands.
        if (!verdict || code === "done.no_substance") grades.findings.splice(grades.findings.lastIndexOf(finding), 1);
        else return true;
        return false;
      }
      finding.resolved = isSettledBy(warning, review, evidence, restored);
      return !finding.resolved;
    });
  }

  function noteUnrecognised({ source, text }: UnreadableActivity): void {
    if (source === "command" && grades.unrecognised.size < MAX_UNRECOGNISED) grades.unrecognised.add(text);
  }

  return {
    evidence,
    grades,
    apply: (event: Event): void => fold(evidence, event, options),
    /** Grades the turn in progress, once. */
    closeTurn(world?: RepositoryView): Review | undefined {
      const { turn, seq } = evidence;
      if (turn === state.gradedTurn) return undefined;
      state.gradedTurn = turn;
      const grade = gradeTurn(evidence, config.ignorePaths, layout, world);
      const review = word(grade, config.disabledCodes);
      const { claims, findings, notChecked } = review;
      const byHook = recorded.flatMap((entry) => (entry.turn === turn ? entry.findings : []));
      const restored = followRestores(followed, evidence, [...findings, ...byHook]);
      for (const key of restored) grades.restoredAt[key] = turn;
      settle(review, restored);
      for (const claim of claims) grades.claims.push({ turn, ...claim });
      for (const gap of notChecked) grades.notChecked.push({ turn, ...gap });
      for (const raised of findings) {
        const finding = { turn, ...raised, resolved: false };
        grades.findings.push(finding);
        if (finding.severity === "warn") state.open.push({ finding, seq });
      }
      evidence.leads.forEach(noteUnrecognised);
      onGraded?.(review, grade);
      return review;
    },
  };
}
