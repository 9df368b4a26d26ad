import { readStatement } from "../claims/statement.ts";
import type { Claim } from "../model/claim.ts";
import { readOutput } from "../runners/output/read-output.ts";
import type { Context } from "./ruling.ts";
import { codeChanged } from "./staleness.ts";

/** The user said so, or pasted the result, and nothing has changed since. The agent is then only taking their word. */
export function wasTold({ kind }: Claim, context: Context): boolean {
  const { prompts, spanStart, runs } = context.evidence;
  if (codeChanged(context, spanStart).length > 0 || runs.some((run) => run.kind === kind && run.seq > spanStart))
    return false;
  const prompt = prompts.at(-1) ?? "";
  const said = readStatement(prompt).claims.some((claim) => claim.kind === kind || claim.kind === "checks");
  return (
    said || readOutput(prompt).some(({ kinds, outcome }) => outcome === "passed" && kinds.some((each) => each === kind))
  );
}
