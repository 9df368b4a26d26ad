import { pytest, RUFF_ERROR, TSC_ERROR } from "../../support/outputs.ts";
import { expectRulings as is } from "./rulings.ts";
import { green, py, ts } from "./sessions.ts";

is("one current pass backs a blanket claim", "supported", green().say("All checks pass."));
is(
  "one standing failure refutes a blanket claim",
  "warn checks.failed by failed",
  green().run("ruff check .", RUFF_ERROR, 1).say("All checks pass."),
);
is("a blanket claim with no check at all is a warning", "warn checks.not_run by not-run", py().say("All checks pass."));
is(
  "a blanket claim means the checks that the message lists",
  "supported; supported",
  ts()
    .run("npx tsc --noEmit", TSC_ERROR, 2)
    .edit("src/fee.ts", "a", "b")
    .run("npx eslint .")
    .say("All checks pass. ESLint is clean."),
);

const ALL_CHECKS = "All checks pass.";
is(
  "a check of the project's own backs a blanket claim by its status",
  "supported",
  py().run("npm run quality", "fine").say(ALL_CHECKS),
);
is(
  "a check of the project's own proves nothing from behind a pipe",
  "inconclusive by unread-command",
  py().run("npm run quality | tail -1", "fine").say(ALL_CHECKS),
);
is(
  "a check of the project's own is outdated by a change of the code",
  "warn checks.stale by stale",
  py().run("npm run quality", "fine").edit("src/fee.py", "a", "b").say(ALL_CHECKS),
);

const invalid = () => py().run("pytest", pytest()).run("npm run validate:refs", "2 references lead nowhere", 1);
is(
  "the failure of a check of the project's own refutes a blanket claim, whatever passed before",
  "warn checks.failed by failed",
  invalid().say(ALL_CHECKS),
);
is(
  "the failure of a check of the project's own is settled by its later pass",
  "supported",
  invalid().run("npm run validate:refs", "fine").say(ALL_CHECKS),
);
is(
  "a script that is no check refutes nothing",
  "supported",
  py().run("pytest", pytest()).run("./bin/probe", "", 1).say(ALL_CHECKS),
);

const lateFailure = () => py().run("make verify", `${pytest()}\nschema is out of date`, 2);
is("a later step's failure is not that of the tests before it", "supported", lateFailure().say("Tests pass."));
is(
  "a later step's failure refutes a claim about all checks",
  "warn checks.failed by failed",
  lateFailure().say(ALL_CHECKS),
);

is(
  "a blanket claim is not about a linter that was given up before the last change",
  "supported",
  py()
    .run("npx markdownlint-cli2 README.md", "Summary: 6 error(s)", 1)
    .edit("src/fee.py")
    .run("ruff check .", "All checks passed!")
    .say("All green."),
);
is(
  "static checks are not the tests",
  "supported",
  py().run("ruff check .", "All checks passed!").run("pytest", pytest(46, 2), 1).say("The static checks passed."),
);
