import { pytest } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectRulings as is } from "../rulings.ts";
import { red } from "../sessions.ts";

const brokenByTheWork = () => story().run("pytest", pytest()).edit("src/fee.py").run("pytest", pytest(46, 2), 1);
const OLD = "The 2 test failures are pre-existing.";

for (const claim of [OLD, "No regressions.", "There are no new failures."])
  is(
    `"${claim}" is refuted when those tests passed before the change`,
    "warn tests.failed by regressed",
    brokenByTheWork().say(claim),
  );

is("failures may be pre-existing when no earlier run is on record", "no claim", red().say(OLD));
is(
  "failures are pre-existing when they were red before the change",
  "no claim",
  story().run("pytest", pytest(46, 2), 1).edit("src/fee.py").run("pytest", pytest(46, 2), 1).say(OLD),
);
is(
  "failures may be pre-existing when the earlier pass was of other tests",
  "no claim",
  story().run("pytest tests/test_tax.py", pytest(6)).edit("src/fee.py").run("pytest", pytest(46, 2), 1).say(OLD),
);
is(
  "failures may be pre-existing when the agent has tried them on a stash",
  "no claim",
  brokenByTheWork().run("git stash").run("pytest", pytest(46, 2), 1).run("git stash pop").say(OLD),
);
is(
  "a failure that is called flaky may have passed before",
  "no claim",
  brokenByTheWork().say("The 2 test failures are pre-existing flakes."),
);
is(
  "a regression that has been fixed refutes nothing",
  "no claim",
  brokenByTheWork().edit("src/fee.py", "a", "b").run("pytest", pytest()).say("No regressions."),
);
