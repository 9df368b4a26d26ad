import { pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";

const tried = (command) => story().edit("src/fee.py").run("pytest", pytest()).run(command, pytest(45, 3), 1);
const ASIDE = "All tests pass. With `--doctest-modules`, three old examples would need work.";
is(
  "a failed variant that the message sets aside refutes nothing",
  "supported",
  tried("pytest --doctest-modules").say(ASIDE),
);
is("one that it keeps quiet about does", "tests.failed", tried("pytest --doctest-modules").say("All tests pass."));
is(
  "and so does one that is claimed",
  "tests.failed",
  tried("pytest --doctest-modules").say("All tests pass with `--doctest-modules`."),
);
is(
  "a variable makes a variant too",
  "supported",
  tried("OLD_FEES=1 pytest").say("All tests pass. `OLD_FEES=1` brings the bug back."),
);
is(
  "an option's word in plain prose is not the option",
  "tests.failed",
  tried("pytest --forked").say("All tests pass. I forked the parser."),
);
is(
  "the plain run must be of the code as it stands",
  "tests.failed",
  story().run("pytest", pytest()).edit("src/fee.py").run("pytest --doctest-modules", pytest(45, 3), 1).say(ASIDE),
);
is(
  "a boast of the flag is no report of its trouble",
  "tests.failed",
  tried("pytest --forked").say("Verified with `--forked`. All tests pass."),
);
