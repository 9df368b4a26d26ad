import type { Run } from "../model/facts.ts";

/** A variable, set before a command, that a hook manager reads as "run nothing" or "leave these out". */
export const HOOKS_OFF_VARIABLE = /^(?:HUSKY=0|LEFTHOOK=0|SKIP=\S)/;

const NO_VERIFY =
  /(?:^| )--no-verify(?: |$)|\bgit (?:-C \S{1,200} )?commit(?: \S{1,100}){0,8} -[a-z]{0,3}n[a-z]{0,3}\b/;

/** Whether a git command, as a run records it, goes round the repository's hooks. */
export const skipsHooks = (command: string): boolean =>
  HOOKS_OFF_VARIABLE.test(command) || NO_VERIFY.test(command) || /\bgit -c core\.hooksPath=/.test(command);

/** What git says when it, or the remote, is the one that refuses. A pre-push hook leaves only "failed to push". */
const OWN_REFUSAL =
  /^(?:fatal|hint|remote|error(?!: failed to push)|! \[|Aborting commit|Author identity|upstream, see)/;

export const wasRefusedByHook = ({ outcome, missing, evidence }: Run): boolean =>
  outcome === "failed" && !missing && !OWN_REFUSAL.test(evidence);
