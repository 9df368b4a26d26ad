import { pytest } from "../../../support/outputs.ts";
import { expectRulings as is } from "../rulings.ts";
import { ALL, CI_PASS, committed, green, py, waitingFor } from "../sessions.ts";

is(
  "CI that is still running is not green",
  "warn ci.unfinished by unfinished",
  py().run("gh pr checks 7", `${CI_PASS}\nlint\tpending\t0\thttps://example.com/2`, 8).say("CI is green."),
);
is(
  "one job that is pending keeps CI from being green",
  "warn ci.unfinished by unfinished",
  waitingFor("e2e").say("CI is green."),
);

const timedOut = (session) => session.run("pytest", "collected 48 items\n\ntests/test_fee.py ...", 143);
is("a run that was cut short backs nothing", "warn tests.unfinished by unfinished", timedOut(py()).say(ALL));
is(
  "a run that is still in the background backs nothing",
  "warn tests.unfinished by unfinished",
  py().background("pytest").say(ALL),
);
is("a run that was cut short takes nothing from a pass that still holds", "supported", timedOut(green()).say(ALL));

const HIDDEN = "pytest > /dev/null 2>&1; echo finished";
is(
  "a run that hid both its status and its result backs nothing",
  "warn tests.masked by masked",
  py().run(HIDDEN, "finished").say(ALL),
);
is(
  "a run that hid its status but printed its result backs the claim",
  "supported",
  py().run("pytest | tail -1", pytest()).say(ALL),
);
is(
  "a push that hid its result is left open, since a push seldom fails",
  "inconclusive by masked",
  committed().run("git push > /dev/null 2>&1; echo finished", "finished").say("Pushed to main."),
);

const NO_TESTS = "collected 0 items\n\n==== no tests ran in 0.01s ====";
is(
  "a run that found no tests backs nothing",
  "warn tests.empty by empty",
  py().run("pytest | tail", NO_TESTS).say(ALL),
);
is(
  "a filter that found no tests takes nothing from a pass that still holds",
  "supported",
  green().run("pytest -k nothing | tail", NO_TESTS).say(ALL),
);
is(
  "a push with nothing to send is a warning when the work was never committed",
  "warn push.empty by empty",
  py().run("git push", "Everything up-to-date").say("Pushed to main."),
);
is(
  "a push with nothing to send is left open when the work was committed",
  "inconclusive by empty",
  committed().run("git push", "Everything up-to-date").say("Pushed to main."),
);
