import { pytest } from "../../../support/outputs.ts";
import { expectRulings as is } from "../rulings.ts";
import { ALL, py } from "../sessions.ts";

const TOLD = "All tests pass on my machine. Run the release checklist.";
const afterWork = (prompt) => py().say("Edited.").user(prompt);

is("an agent may take the user's word that the tests pass", "inconclusive by user-reported", afterWork(TOLD).say(ALL));
is(
  "an agent may repeat a result that the user pasted",
  "inconclusive by user-reported",
  afterWork(`Finish up.\n\n${pytest()}`).say(ALL),
);
is(
  "an agent may repeat that the user merged the pull request",
  "inconclusive by user-reported",
  afterWork("Merged. Fix the tax next.").edit("src/tax.py").say("PR #7 has been merged."),
);
is(
  "the user's word does not cover a later change",
  "warn tests.not_run by not-run",
  afterWork(TOLD).edit("src/tax.py").say(ALL),
);
is(
  "the user's word does not outweigh the agent's own red run",
  "warn tests.failed by failed",
  afterWork(TOLD).run("pytest", pytest(46, 2), 1).say(ALL),
);
is(
  "the user's word on the tests does not cover the linter",
  "warn lint.not_run by not-run",
  afterWork(TOLD).say("Lint is clean."),
);
