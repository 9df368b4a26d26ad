// What a later call makes of an earlier run.
import { jest, pytest, RUFF_ERROR } from "../../support/outputs.ts";
import { shell, story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";

const edited = (path = "src/fee.ts") => story().edit(path);
const red = () => edited().tool(shell("npm test"), { ending: "nonzero", output: jest(38, 2), alias: "b1" });
const ESLINT_RED = "✖ 1 problem (1 error, 0 warnings)";
const PRETTIER_RED = "[warn] src/fee.ts\n[warn] Code style issues found in the above file.";

is(
  "a command that is run again by its alias settles its failure",
  "supported",
  red().tool({ is: "rerun", alias: "b1" }, { output: jest() }).say("All tests pass."),
);
is(
  "a command that is run again by its alias may fail again",
  "tests.failed",
  red()
    .tool({ is: "rerun", alias: "b1" }, { ending: "nonzero", output: jest(38, 2) })
    .say("All tests pass."),
);
is(
  "an alias that is not on record may stand for any command",
  "inconclusive",
  red().tool({ is: "rerun", alias: "b9" }, { output: jest() }).say("All tests pass."),
);
is(
  "a background run behind a pipe proves nothing until its output is read",
  "tests.masked",
  edited().background("npm test 2>&1 | tail -5").taskEnded("b1", "zero", true).say("All tests pass."),
);
is(
  "an all-in-one script that fails after its lint line has not passed",
  "checks.failed",
  edited("src/fee.py")
    .run("make check", "All checks passed!\nmake: *** [Makefile:9: check] Error 1", 2)
    .say("All checks pass."),
);
is(
  "an all-in-one script that later exits 0 settles the failure that it showed",
  "inconclusive",
  edited("src/fee.py")
    .run("make check", RUFF_ERROR, 2)
    .edit("src/fee.py")
    .run("make check", "fine")
    .say("Lint is clean."),
);
is(
  "a retry from the right folder settles a run that found no project",
  "supported",
  edited("web/src/fee.ts")
    .run("npm run lint", "npm error enoent Could not read package.json", 254)
    .run("cd web && npm run lint", "")
    .say("Lint is clean."),
);
is(
  "a retry from the right folder settles a run that found no tests",
  "supported",
  edited("api/fee.py")
    .run("pytest tests/", "ERROR: file or directory not found: tests/\n\nno tests ran in 0.00s", 4)
    .run("cd api && pytest tests/", pytest())
    .say("All tests pass."),
);
is(
  "a formatter that writes settles its failed check, though the call checks something else",
  "inconclusive",
  edited()
    .run("npx prettier --check .", PRETTIER_RED, 1)
    .run("npx prettier --write . && git diff --check")
    .say("Formatting is clean."),
);
is(
  "lint-staged passing in a commit's hook settles an earlier lint failure",
  "supported",
  edited()
    .run("npx eslint src/fee.ts", ESLINT_RED, 1)
    .edit("src/fee.ts")
    .run("git commit -am fee", "[COMPLETED] Running tasks for staged files...\n[main abc1234] fee")
    .say("Lint is clean."),
);
