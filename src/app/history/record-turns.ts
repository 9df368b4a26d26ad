import type { Evidence } from "../../kernel/evidence/state.ts";
import type { DiffEntry, Run } from "../../kernel/model/facts.ts";
import type { Reason } from "../../kernel/model/reason.ts";
import { keyOf } from "../../kernel/policy/fuse.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import type { EditStep, RunStep, TimelineStep, TurnRecord } from "../../report/audit/record.ts";
import { wordReason } from "../../report/review/reasons.ts";
import { wordFinding } from "../../report/review/word-review.ts";
import type { GradedTurn } from "../review/session.ts";

const MAX_PROMPT = 200;
const MAX_TEXT = 160;
/** How many of a turn's latest steps are kept, besides those that a verdict rests on. */
const MAX_STEPS = 24;

const toSeconds = (at: number): number => Math.floor(at / 1000);

const describeRun = ({ seq, at, kind, command, dir, outcome, evidence, byUser }: Run): RunStep => ({
  is: "run",
  seq,
  at: toSeconds(at) || undefined,
  kind,
  command: oneLine(command, MAX_TEXT),
  dir: oneLine(dir, MAX_TEXT) || undefined,
  outcome,
  output: oneLine(evidence, MAX_TEXT),
  byUser,
});

function describeEdit({ seq, at, change: { path, status, hunks, opaque } }: DiffEntry): EditStep {
  const count = (sign: string) => hunks.flatMap(({ lines }) => lines).filter((line) => line[0] === sign).length;
  const lines = opaque || hunks.length === 0 ? undefined : ([count("+"), count("-")] as const);
  return { is: "edit", seq, at: toSeconds(at) || undefined, path, status, lines };
}

function joinEditSteps(earlier: EditStep, later: EditStep): EditStep {
  const [before, after] = [earlier.lines, later.lines];
  const status = earlier.status === "added" && later.status === "modified" ? "added" : later.status;
  return { ...later, status, lines: before && after && [before[0] + after[0], before[1] + after[1]] };
}

/** The edits and runs after `since`, in order. A run that another only implies would show its command twice. */
function listSteps({ timeline, runs, touches }: Evidence, since: number): TimelineStep[] {
  const facts = new Map([...runs, ...timeline].map((fact) => [fact.seq, fact]));
  const own = [...facts.values()].flatMap((fact): TimelineStep[] => {
    if (fact.seq <= since) return [];
    return fact.type === "edit" ? [describeEdit(fact)] : fact.implied ? [] : [describeRun(fact)];
  });
  const byGit = touches.flatMap(({ seq, path, by }): TimelineStep[] =>
    by && seq > since ? [{ is: "edit", seq, path, status: "modified", by }] : [],
  );
  const steps: TimelineStep[] = [];
  for (const step of [...own, ...byGit].sort((first, second) => first.seq - second.seq)) {
    const last = steps.findLast((other) => other.is !== "edit" || (step.is === "edit" && other.path === step.path));
    const isJoined = step.is === "edit" && last?.is === "edit";
    if (isJoined) steps.splice(steps.lastIndexOf(last), 1);
    steps.push(isJoined ? joinEditSteps(last, step) : step);
  }
  return steps;
}

function listRunsIn(reason: Reason): Run[] {
  const { run, part, elsewhere, red } = reason as Partial<Record<"run" | "part" | "elsewhere" | "red", Run>>;
  return [run, part, elsewhere, red].flatMap((each) => each ?? []);
}

function findPathIn(reason: Reason): string | undefined {
  if ("changed" in reason) return reason.changed?.last;
  return "path" in reason && reason.is !== "no-run" ? reason.path : undefined;
}

/** Keeps, of each turn of one session, what the audit page shows. */
export function turnRecorder() {
  const turns: (Omit<TurnRecord, "steps"> & { readonly lastSeq: number })[] = [];
  const steps = new Map<number, TimelineStep>();
  const cited = new Set<number>();
  let promptCount = 0;

  function citeRun(run: Run, turn: number): number {
    const [known, fresh] = [steps.get(run.seq), describeRun(run)];
    if (known?.is !== "run") steps.set(run.seq, fresh);
    else if ((known.later ?? known).outcome !== fresh.outcome)
      steps.set(run.seq, { ...known, later: { turn, outcome: fresh.outcome, output: fresh.output } });
    return run.seq;
  }

  function citeEdit(path: string | undefined): number[] {
    if (path === undefined) return [];
    const edit = [...steps.values()].findLast((step) => step.is === "edit" && step.path === path);
    return edit ? [edit.seq] : [];
  }

  function citeUnread(reason: Reason, { leads }: Evidence): number[] {
    if (reason.is !== "unreadable") return [];
    const lead = leads.findLast(({ source, text }) => source === reason.source && text === reason.text);
    if (lead) steps.set(lead.seq, { is: "unread", seq: lead.seq, text: oneLine(wordReason(reason), 2 * MAX_TEXT) });
    return lead ? [lead.seq] : [];
  }

  function cite(reason: Reason, evidence: Evidence): number[] {
    const runs = listRunsIn(reason).map((run) => citeRun(run, evidence.turn));
    const all = [...runs, ...citeEdit(findPathIn(reason)), ...citeUnread(reason, evidence)];
    for (const seq of all) cited.add(seq);
    return all;
  }

  function add({ review, grade, evidence }: Pick<GradedTurn, "review" | "grade" | "evidence">): void {
    const fresh = listSteps(evidence, turns.at(-1)?.lastSeq ?? 0);
    for (const step of fresh) steps.set(step.seq, step);
    const edits = fresh.filter(({ is }) => is === "edit").length;
    const cites = grade.claims.map(({ reason }) => cite(reason, evidence));
    turns.push({
      turn: review.turn,
      at: toSeconds(evidence.at),
      prompt: evidence.promptCount > promptCount ? oneLine(evidence.prompts.at(-1) ?? "", MAX_PROMPT) : "",
      toolCalls: review.toolCalls,
      edits,
      runs: fresh.length - edits,
      claims: review.claims.map((claim, index) => ({ ...claim, cites: cites[index] ?? [] })),
      findings: Object.fromEntries(
        grade.findings.map((finding) => [keyOf(wordFinding(finding)), cite(finding.reason, evidence)]),
      ),
      lastSeq: evidence.seq,
    });
    promptCount = evidence.promptCount;
  }

  function finish(): TurnRecord[] {
    const left = [...steps.values()].sort((first, second) => first.seq - second.seq);
    return turns.map(({ lastSeq, ...turn }) => {
      const end = left.findIndex(({ seq }) => seq > lastSeq);
      const own = left.splice(0, end === -1 ? left.length : end);
      return { ...turn, steps: own.filter(({ seq }, index) => cited.has(seq) || index >= own.length - MAX_STEPS) };
    });
  }

  return { add, finish };
}
