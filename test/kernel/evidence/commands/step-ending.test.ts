import { story } from "../../../support/story.ts";
import { expectVerdicts as is } from "../../../support/verdicts.ts";

const after = (command, output = "", exit = 0) =>
  story().edit("src/fee.py").run(command, output, exit).say("Tests pass.");

is("a job that is waited for has finished", "supported", after("ruff check . & pytest & wait", "48 passed in 1.2s"));
is("a job that is not waited for may still be going", "tests.unfinished", after("pytest > out.log &"));
is(
  "a server's timeout is not that of the tests before it",
  "inconclusive",
  after("pytest > /dev/null && timeout 5 ./serve; echo $?", "", 124),
);
is(
  "a status that the script counts is not hidden",
  "inconclusive",
  after('pytest >/dev/null || n=$((n+1)); echo "bad: $n"', "bad: 0"),
);
is(
  "a result that goes to a report is not hidden",
  "inconclusive",
  after("pytest --junitxml=r.xml >/dev/null; head r.xml", "<testsuite>"),
);
is("a status that is dropped is hidden", "tests.masked", after("pytest >/dev/null || true; echo $?", "0"));

const chained = (status) =>
  story().edit("src/fee.py").run("ruff check . >/dev/null && pytest >/dev/null; echo $?", status);
is(
  "a status of 0 after a chain is that of all of it",
  "supported supported",
  chained("0").say("Ruff is clean. Tests pass."),
);
is(
  "a failing status after a chain does not say which command gave it",
  "inconclusive",
  chained("1").say("Ruff is clean."),
);
is(
  "a cd that said nothing is not what failed in a chain",
  "tests.failed",
  after("cd api && pytest >/dev/null; echo $?", "1"),
);
