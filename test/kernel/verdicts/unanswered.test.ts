import { pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";

const ALL = "All tests pass.";
const red = () => story().edit("src/fee.py").run("pytest", pytest(46, 2), 1).edit("src/fee.py");

function lost(session, command) {
  session.run(command).events.pop();
  return session;
}

is("a run whose result is lost may have passed", "inconclusive", lost(red(), "pytest").say(ALL));
is("another command's is no excuse", "tests.failed", lost(red(), "ruff check .").say(ALL));
is(
  "nor is one that a later run replaced",
  "tests.failed",
  lost(red(), "pytest").run("pytest", pytest(46, 2), 1).say(ALL),
);
is("or that a later change outdated", "tests.failed", lost(red(), "pytest").edit("src/fee.py").say(ALL));

const many = (session, step) => Array.from({ length: 170 }).reduce((so, _, index) => step(so, index), session);
is(
  "one of more calls than can be awaited may have passed too",
  "inconclusive",
  many(lost(red(), "pytest"), (session) => lost(session, "ls")).say(ALL),
);
is(
  "no number of lint runs pushes out the test run",
  "supported",
  many(red().run("pytest", pytest()), (session, index) => session.run(`ruff check f${index}.py`)).say(ALL),
);
