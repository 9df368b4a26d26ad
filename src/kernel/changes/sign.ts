import type { Harm } from "../model/change-reason.ts";
import type { Delta } from "./diff/delta.ts";
import type { CodeLine } from "./diff/lex.ts";

/** One place where the change weakens a test, a check or the guard. */
export interface DiffSign {
  readonly harm: Harm;
  /** "" for what a command did. */
  readonly path: string;
  readonly line?: number;
  /** The command, or the lines concerned, each behind its "-" or "+". */
  readonly shown: readonly string[];
  /** The file, and the line of it that tells which test this is in. */
  readonly file?: Delta;
  readonly at?: Shown;
  /** The tests concerned, when they are more than the one around that line. */
  readonly tests?: readonly string[];
}

type Shown = Pick<CodeLine, "text" | "number">;

export const signOf = (file: Delta, harm: Harm, removed?: Shown, added?: Shown): DiffSign => ({
  harm,
  path: file.path,
  line: (added ?? removed)?.number || undefined,
  shown: [removed && `- ${removed.text.trim()}`, added && `+ ${added.text.trim()}`].flatMap((line) => line ?? []),
  file,
  at: removed ?? added,
});
