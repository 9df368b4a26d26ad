import type { FileChange } from "../diff/change.ts";
import { lazy } from "../memo.ts";
import type { Span } from "./facts.ts";
import { suiteOf } from "./runs.ts";
import type { Evidence } from "./state.ts";

/** The work since the user's last own prompt. `diff` is git's account of it, when there is one. */
export function spanOf(evidence: Evidence, diff?: readonly FileChange[]): Span {
  const { timeline, prompts, commands, unseenWork, spanStart } = evidence;
  const earlierRuns = lazy(() => {
    const earlier = evidence.runs.filter(({ seq }) => seq <= spanStart);
    return [...new Map(earlier.map((run) => [suiteOf(run), run])).values()];
  });
  return {
    changes: diff ?? timeline.flatMap((fact) => (fact.type === "edit" ? [fact.change] : [])),
    source: diff ? "git" : "transcript",
    timeline,
    // Few turns ask for these.
    get earlierRuns() {
      return earlierRuns();
    },
    earlierEdits: evidence.touches.filter(({ seq, by }) => seq <= spanStart && !by),
    prompts,
    commands,
    unseenWork,
  };
}
