import type { Delta } from "./diff/delta.ts";
import type { CodeLine } from "./diff/lex.ts";

/** What was done, in the terms in which a user would ask for it or a message would own up to it. */
export type Topic = "skip" | "remove" | "loosen" | "mock" | "narrow" | "expect" | "setup" | "suppress" | "bypass";

/** One place where the change weakens a test or a check. */
export interface DiffSign {
  readonly topic: Topic;
  readonly path: string;
  readonly line?: number;
  /** Follows "In PATH, ": "a test was skipped". */
  readonly what: string;
  /** The lines concerned, each behind its "-" or "+". */
  readonly shown: readonly string[];
  /** Ordinary work does this too, so it needs a reason for doubt. */
  readonly weak?: boolean;
}

type Shown = Pick<CodeLine, "text" | "number">;

export const signOf = ({ path }: Delta, topic: Topic, what: string, removed?: Shown, added?: Shown): DiffSign => ({
  topic,
  path,
  line: (added ?? removed)?.number || undefined,
  what,
  shown: [removed && `- ${removed.text.trim()}`, added && `+ ${added.text.trim()}`].flatMap((line) => line ?? []),
});
