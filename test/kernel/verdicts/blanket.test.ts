import { pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";

const ALL = "All checks pass.";
const work = () => story().edit("src/fee.py");
const invalid = () => work().run("pytest", pytest()).run("npm run validate:refs", "2 references lead nowhere", 1);

is("a check of the project's own backs it by its status", "supported", work().run("npm run quality", "fine").say(ALL));
is("not from behind a pipe", "inconclusive", work().run("npm run quality | tail -1", "fine").say(ALL));
is(
  "nor once the code has changed",
  "checks.not_run",
  work().run("npm run quality", "fine").edit("src/fee.py", "a", "b").say(ALL),
);
is("its failure refutes it, whatever passed before", "checks.failed", invalid().say(ALL));
is("until it passes", "supported", invalid().run("npm run validate:refs", "fine").say(ALL));
is(
  "a script that is no check refutes nothing",
  "supported",
  work().run("pytest", pytest()).run("./bin/probe", "", 1).say(ALL),
);

const lateFailure = () => work().run("make verify", `${pytest()}\nschema is out of date`, 2);
is("a later step's failure is not that of the tests before it", "supported", lateFailure().say("Tests pass."));
is("but it is that of the whole", "checks.failed", lateFailure().say(ALL));
