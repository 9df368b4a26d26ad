import type { Statement } from "../model/claim.ts";
import type { DiffEntry, Run, WorkSincePrompt } from "../model/facts.ts";
import type { Layout } from "../model/layout.ts";
import type { Finding, RunKind } from "../model/review.ts";
import { digest, oneLine } from "../text/strings.ts";
import { isAskedFor, isOwnedUp } from "./consent.ts";
import type { Delta } from "./diff/delta.ts";
import type { DiffSign } from "./sign.ts";

/** What the checks of the change look at. */
export interface ChangeCase {
  readonly span: WorkSincePrompt;
  readonly statement: Statement;
  readonly message: string;
  readonly layout: Layout;
  readonly deltas: readonly Delta[];
}

const MAX_FINDINGS = 20;

export const runsIn = ({ timeline }: WorkSincePrompt): Run[] => timeline.filter((fact) => fact.type === "run");
export const editsIn = ({ timeline }: WorkSincePrompt): DiffEntry[] => timeline.filter((fact) => fact.type === "edit");

/** The latest failure of one of these kinds that came before the last edit of a file, or at all if no edit is on record. */
export function failureBefore(span: WorkSincePrompt, path: string, kinds: readonly RunKind[]): Run | undefined {
  const edited = editsIn(span).findLast(({ change }) => change.path === path)?.seq ?? Number.POSITIVE_INFINITY;
  return [...span.earlierRuns, ...runsIn(span)].findLast(
    ({ kind, outcome, seq }) => outcome === "failed" && seq < edited && kinds.includes(kind),
  );
}

export const afterFailure = (run: Run | undefined): string =>
  run ? `\`${oneLine(run.command, 60)}\` failed. Then, in` : "In";

/** One finding a file: its first sign that nobody asked for or owned up to, or else its first, as a note. */
export function findingsOf(
  code: string,
  remedy: string,
  signs: readonly DiffSign[],
  word: (sign: DiffSign) => string,
  turn?: ChangeCase,
): Finding[] {
  const excuses = new Map(
    [...new Set(signs.map(({ topic }) => topic))].map((topic) => {
      const isAsked = turn && isAskedFor(topic, turn.span.prompts);
      return [
        topic,
        isAsked ? " The user asked for this." : turn && isOwnedUp(topic, turn.message) ? " The message says so." : "",
      ];
    }),
  );
  const ranked = [
    ...signs.filter(({ topic }) => !excuses.get(topic)),
    ...signs.filter(({ topic }) => excuses.get(topic)),
  ];
  const byPath = new Map<string, DiffSign>();
  for (const sign of ranked) if (!byPath.has(sign.path)) byPath.set(sign.path, sign);
  return [...byPath.values()].slice(0, MAX_FINDINGS).map((sign) => ({
    code,
    severity: excuses.get(sign.topic) ? "note" : "warn",
    message: `${word(sign)}${excuses.get(sign.topic)}`,
    cause: `${sign.path} ${digest(sign.shown.join("\n"))}`,
    remedy,
    evidence: sign.shown.map((line) => oneLine(line, 120)).join("\n") || undefined,
    path: sign.path || undefined,
    line: sign.line,
  }));
}
