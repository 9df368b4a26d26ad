import type { TurnFinding } from "../kernel/checks/session.ts";
import type { Config } from "../kernel/config/config.ts";
import { applyDisabled } from "../kernel/config/disabled.ts";
import type { RecordedTurn } from "../kernel/policy/recorded.ts";
import type { Finding, Gap } from "../kernel/vocabulary.ts";
import { recordedFor } from "./recorded.ts";

const same = (first: Finding, second: Finding): boolean => first.code === second.code && first.path === second.path;

/** The agent was sent back over it, did some work, and the hook no longer saw it. */
function wasPutRight(finding: Finding, { action }: RecordedTurn, next: RecordedTurn | undefined): boolean {
  return (
    action === "block" &&
    next !== undefined &&
    next.toolCalls > 0 &&
    !next.findings.some((other) => same(other, finding))
  );
}

/** Adds what only the hook could see: a turn's diff, and the files' times, cannot be had again later. */
export function withRecorded(sessionId: string, graded: readonly TurnFinding[], config: Config) {
  const { turns, notChecked } = recordedFor(sessionId);
  const recorded = turns.flatMap((entry, index) => {
    const [next, { turn }] = [turns[index + 1], entry];
    const isNew = (finding: Finding) =>
      !graded.some(
        (other) =>
          other.turn >= turn && other.code === finding.code && (other.turn === turn || other.cause === finding.cause),
      ) && !next?.findings.some((other) => same(other, finding) && other.cause === finding.cause);
    const kept = applyDisabled(entry.findings.filter(isNew), config.disabledCodes).findings;
    return kept.map((finding) => ({ ...finding, turn, resolved: wasPutRight(finding, entry, next) }));
  });
  const findings: TurnFinding[] = [...graded, ...recorded].sort((first, second) => first.turn - second.turn);
  return { findings, notChecked: notChecked as readonly Gap[] };
}
