import { rootOf } from "../src/app/sessions/project.ts";
import { readEvents } from "../src/app/sessions/read-events.ts";
import { transcriptAt } from "../src/app/sessions/recognise.ts";
import { LAYOUT } from "../src/hosts/layout.ts";
import { fold } from "../src/kernel/evidence/fold.ts";
import { newEvidence } from "../src/kernel/evidence/state.ts";
import { gradeTurn } from "../src/kernel/review/turn.ts";
import { resolvePath } from "../src/kernel/text/paths.ts";

const ignore = () => {};

/**
 * The claims that an agent makes between tool calls, each graded as if its turn had ended there. The product grades none
 * of them. They are real words on real evidence, and outnumber closing messages, so they show faults that those do not.
 */
export function gradeBetweenCalls(path) {
  const source = transcriptAt(path);
  const root = rootOf(source);
  const evidence = newEvidence(root ? resolvePath("", root) : "");
  const grades = [];
  function onEvent(event) {
    const isOwnCall = !event.bySubagent && event.happenings[0]?.type === "call" && evidence.awaiting === undefined;
    if (isOwnCall && evidence.closing) grades.push(gradeTurn(evidence, [], LAYOUT));
    fold(evidence, event, { taught: [], ignorePaths: [], layout: LAYOUT });
  }
  readEvents(source, {}, { onRow: ignore, onAhead: ignore, onCaughtUp: ignore, onEvent });
  return grades.flatMap(({ claims }) => claims);
}
