import { roleOf } from "../changes/diff/roles.ts";
import { undoneIn } from "../changes/diff/undo.ts";
import type { DiffEntry, Run, WorkSincePrompt } from "../model/facts.ts";
import { maskChange } from "../secrets/mask.ts";
import { lazy } from "../text/memo.ts";
import type { OwnDiff } from "./authorship.ts";
import { suiteOf } from "./runs.ts";
import { type Evidence, isOnStash } from "./state.ts";

/** Without the changes to tests that were taken back, and the edits that took them back. */
function lasting(timeline: WorkSincePrompt["timeline"]): WorkSincePrompt["timeline"] {
  const edits = timeline.filter(
    (fact): fact is DiffEntry => fact.type === "edit" && /^(?:test|config|ci)$/.test(roleOf(fact.change.path)),
  );
  if (edits.length < 2) return timeline;
  const undone = new Set([...undoneIn(edits.map(({ change }) => change))].map((index) => edits[index]?.seq));
  return undone.size === 0 ? timeline : timeline.filter(({ seq }) => !undone.has(seq));
}

/** A patch that the agent applied is its own work, whoever wrote it. */
const hasForeignWork = ({ touches, leads, switchedAt }: Evidence): boolean =>
  switchedAt > 0 ||
  touches.some(({ by }) => by && by !== "git apply") ||
  leads.some(({ source }) => source === "agent" || source === "summary");

/** The work since the user's last own prompt. `diff` is git's account of it, when there is one. */
export function collectWork(evidence: Evidence, diff?: OwnDiff): WorkSincePrompt {
  const isOnWork = (fact: Run | DiffEntry) => fact.type === "edit" || !isOnStash(fact, evidence);
  const timeline = lasting(evidence.timeline.filter(isOnWork));
  const { promptCount: prompt, commands, unseenWork, spanStart } = evidence;
  const earlierRuns = lazy(() => {
    const earlier = evidence.runs.filter((run) => run.seq <= spanStart && isOnWork(run));
    return [...new Map(earlier.map((run) => [suiteOf(run), run])).values()];
  });
  return {
    changes: diff?.changes.map(maskChange) ?? timeline.flatMap((fact) => (fact.type === "edit" ? [fact.change] : [])),
    source: diff ? "git" : "transcript",
    timeline,
    // Few turns ask for these.
    get earlierRuns() {
      return earlierRuns();
    },
    earlierEdits: evidence.touches.filter(({ seq, by }) => seq <= spanStart && !by),
    foreignWork: diff?.isShared === true || hasForeignWork(evidence),
    prompt,
    commands,
    unseenWork: unseenWork || diff?.isShared === true,
  };
}
