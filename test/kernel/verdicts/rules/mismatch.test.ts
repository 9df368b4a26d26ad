import { jest, pytest } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectRulings as is } from "../rulings.ts";
import { CI_PASS, committed, green, PASTED, py, ts, world } from "../sessions.ts";

is("a count above what ran is a mismatch", "warn tests.mismatch by count-mismatch", green().say("All 60 tests pass."));
is(
  "a count that is the sum over suites is no mismatch",
  "supported",
  green().run("npm test", jest()).say("All 88 tests pass."),
);
is(
  "a count below what ran, as of the new tests, is no mismatch",
  "supported",
  py().write("tests/test_new.py", "def test_a():\n    assert fee()\n").run("pytest", pytest()).say("All 5 tests pass."),
);

const mix = (output) => story().edit("lib/fee.ex").run("mix test", output);
is(
  "a count may leave out the doctests, as the runner's does",
  "supported",
  mix("12 doctests, 84 tests, 0 failures").say("All 84 tests pass."),
);
is(
  "a total may hold skipped tests that the message names",
  "supported",
  mix("84 tests, 0 failures, 30 skipped").say("All 84 tests pass (30 skipped)."),
);
is(
  "a total that holds many skipped tests, and keeps quiet about them, is a mismatch",
  "warn tests.mismatch by count-mismatch",
  mix("84 tests, 0 failures, 30 skipped").say("All 84 tests pass."),
);
is(
  "another sha than the commit's is a mismatch",
  "warn commit.mismatch by sha-mismatch",
  committed().say("Committed as `77aa0b1`."),
);
is(
  "a sha that git printed is no mismatch",
  "supported",
  committed().run("git log --oneline -2", "77aa0b1 Rebased\n1a2b3c4 Older").say("Committed as `77aa0b1`."),
);
is(
  "a sha that the repository has is no mismatch",
  "supported",
  committed().say("Committed as `77aa0b1`."),
  world({ hasCommit: () => true }),
);
is(
  "a quiet commit's sha is left open",
  "inconclusive by sha-mismatch",
  py().run("git commit -qam x").say("Committed as `77aa0b1`."),
);
is(
  "a quiet commit's sha is a mismatch when the repository has no such commit",
  "warn commit.mismatch by sha-mismatch",
  py().run("git commit -qam x").say("Committed as `77aa0b1`."),
  world({ hasCommit: () => false }),
);
is(
  "counting more CI checks than there are is a note",
  "note ci.mismatch by count-mismatch",
  py().run("gh pr checks 7", CI_PASS).say("All 9 CI checks pass."),
);

is(
  "a pasted summary that counts more than ran is a mismatch",
  "warn tests.mismatch by count-mismatch",
  py().run("pytest", pytest(30)).say(PASTED),
);
is(
  "a count that is nearly what ran is a note",
  "note tests.mismatch by count-mismatch",
  py().run("pytest", pytest(200)).say("All 202 tests pass."),
);

const linted = (output) => ts().run("npx eslint .", output);
const NINE_WARNINGS = "✖ 9 problems (0 errors, 9 warnings)";
const NO_WARNINGS = "ESLint passes with zero warnings.";
is(
  '"zero warnings" over a run that printed nine is a mismatch',
  "warn lint.mismatch by warnings-mismatch",
  linted(NINE_WARNINGS).say(NO_WARNINGS),
);
is('"zero warnings" over a silent run is backed', "supported", linted("").say(NO_WARNINGS));
is(
  "warnings do not refute a claim that only says the linter passes",
  "supported",
  linted(NINE_WARNINGS).say("ESLint passes."),
);
is(
  '"zero warnings" is backed once a later run prints none',
  "supported",
  linted(NINE_WARNINGS).edit("src/fee.ts", "a", "b").run("npx eslint .").say(NO_WARNINGS),
);
is(
  "the runner's own total, beside the tests that it excluded, is no mismatch",
  "inconclusive by disclosed-not-run",
  mix("84 tests, 0 failures, 20 excluded").say("84 tests, 0 failures, 20 excluded."),
);
