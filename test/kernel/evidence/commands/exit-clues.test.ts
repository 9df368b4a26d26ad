import { pytest } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectVerdicts as is } from "../../../support/verdicts.ts";

const after = (command, output, exit = 0, claim = "Tests pass.") =>
  story().edit("src/fee.py").run(command, output, exit).say(claim);

const OWN = "./cases.sh\nall in order";
is("make that does not complain has succeeded", "supported", after("make test 2>&1 | tail -5", OWN));
is(
  "make that complains has not succeeded",
  "tests.failed",
  after("make test 2>&1 | tail -5", `${OWN}\nmake: *** [Makefile:4: test] Error 1`),
);
is(
  "make's silence proves nothing when its complaint would be out of sight",
  "inconclusive",
  after("make test 2>/dev/null | tail -5", OWN),
);
is(
  "make's silence proves nothing when its complaint would be filtered away",
  "inconclusive",
  after("make test 2>&1 | grep order", OWN),
);
is("npm's silence proves nothing, since it never complains", "inconclusive", after("npm test 2>&1 | tail -5", OWN));

const LINT_FAILED = "error: Recipe `lint` failed on line 9 with exit code 1";
is(
  "a task runner's failure is that of the task that it names",
  "supported",
  after("just test && just lint", LINT_FAILED, 1),
);
is(
  "a task runner that names the test task has failed the tests",
  "tests.failed",
  after("just test && just lint", LINT_FAILED.replace("lint", "test"), 1),
);
is(
  "a task runner's complaint of a missing task is about that task",
  "supported",
  after(
    "mix test | tail -3; mix dialyzer 2>&1 | head",
    '9 tests, 0 failures\n** (Mix) The task "dialyzer" could not be found',
  ),
);

const QUIET = "git add -A && git commit -qm 'Fix the failing fee'\ngit log --oneline -1";
is(
  "a quiet commit that says nothing was made",
  "supported",
  after(QUIET, "4be91a0 Fix the failing fee", 0, "Committed."),
);
is(
  "a quiet commit is not taken as made if git could not stage the work",
  "inconclusive",
  after(QUIET, "fatal: index file corrupt\n1c0ffee Start", 0, "Committed."),
);

is(
  "a hook's echo of a silent tool counts beside other tools' output",
  "supported",
  after("ruff format . && git commit -am x", "1 file reformatted\n$ tsc --noEmit\n[main 4be91a0] x", 0, "Types pass."),
);
is(
  "a hook's line in a file that was printed does not count",
  "types.not_run",
  after("cat README.md && git commit -am x", "$ tsc --noEmit\n[main 4be91a0] x", 0, "Types pass."),
);

is(
  "a script's silent pass replaces the failure of the tool in it",
  "supported",
  story()
    .edit("src/fee.ts")
    .run("npm run -s typecheck", "src/fee.ts(1,1): error TS2304: Cannot find name 'x'.", 2)
    .edit("src/fee.ts")
    .run("npm run -s typecheck")
    .say("tsc is clean."),
);
is(
  "a script that tests two languages is outdated by either",
  "tests.stale",
  story().run("just test", `${pytest()}\n# pass 5\n# fail 0`).edit("web/fee.js").say("Tests pass."),
);
is(
  "a skipped test in the tally excuses no later change",
  "tests.stale",
  story().run("pytest", "47 passed, 1 skipped in 1.2s").edit("src/fee.py").say("47 passed, 1 skipped."),
);

const both = (target) => after("make test lint 2>&1 | tail", `make: *** [Makefile:7: ${target}] Error 1`);
is("one target's failure is not another's", "inconclusive", both("lint"));
is("a target's failure counts against that target", "tests.failed", both("test"));

const checked = (...last) =>
  story()
    .run("pnpm check", `Checked 6 files in 20ms. No fixes applied.\n Tests  6 passed (6)`)
    .edit("src/fee.ts")
    .run(...last)
    .say("Lint is clean.");
is(
  "a script that passes still holds the checks that it once showed",
  "supported",
  checked("pnpm check 2>&1 | tail -1", " Tests  6 passed (6)"),
);
is(
  "the checks that a script once showed are not known to pass when its status is hidden",
  "inconclusive",
  checked("pnpm check 2>&1 | grep Tests", " Tests  6 passed (6)"),
);

const ruffFailed = (...later) =>
  story()
    .edit("src/fee.py")
    .run("ruff check .", "Found 2 errors.", 1)
    .edit("src/fee.py")
    .run(...later)
    .say("Ruff is clean.");
is(
  "a tool's failure is left open by a hook runner's pass",
  "inconclusive",
  ruffFailed("pre-commit run -a", "ruff.......Passed"),
);
is(
  "a tool's failure does not give way to another tool's pass",
  "lint.failed",
  ruffFailed("black --check .", "3 files would be left unchanged."),
);

const inJava = (command, output) => story().edit("src/Fee.java").run(command, output).say("Tests pass.");
is("Ant's targets are tasks", "supported", inJava("ant test | tail -3", "BUILD SUCCESSFUL\nTotal time: 3 seconds"));
is(
  "an unknown program that shows a build may have tested too",
  "inconclusive",
  inJava("buck2 test | tail -3", "BUILD SUCCESSFUL"),
);

const TOX_OK = "  py312: OK (0.31 seconds)\n  congratulations :) (0.39 seconds)";
is("quiet Tox leaves out the time of its commands", "supported", after("tox -q | tail -2", TOX_OK));
is("Tox that is not quiet and shows no time for commands ran none", "tests.empty", after("tox | tail -2", TOX_OK));

is(
  "a refused message is no failure of the hook's checks",
  "inconclusive",
  after("git commit -am x", "$ tsc --noEmit\nhusky - commit-msg script failed (code 1)", 1, "Types pass."),
);
is(
  "a task that is named in the complaint has failed, whatever it printed",
  "lint.failed",
  after(
    "make ci 2>&1 | tail",
    "go vet ./...\nfee.go:3:2: no required module provides package x\nmake: *** [Makefile:9: lint] Error 1",
    0,
    "Lint is clean.",
  ),
);
is("a log that is compared is not hidden", "inconclusive", after("pytest > /tmp/new; diff /tmp/old /tmp/new", ""));

is(
  "behind a wrapper, make may never have started",
  "inconclusive",
  after("docker compose exec app make test 2>&1 | tail", "service app is down"),
);
is(
  "rounds that repeat one command do not replace each other",
  "tests.failed",
  after("for db in pg lite; do DB=$db pytest | tail -1; done", `${pytest(47, 1)}\n${pytest()}`),
);
is("an exit status outranks a silence", "tests.failed", after("make test", OWN, 2));
is("an echoed exit status outranks a silence", "tests.failed", after("make test; echo $?", `${OWN}\n2`));
is(
  "an exit status that comes through a pipe outranks a silence",
  "tests.failed",
  after("set -o pipefail; make test 2>&1 | tail", OWN, 2),
);

const typed = (command, output) => story().edit("src/fee.ts").run(command, output).say("Types pass.");
is(
  "a script that announces an unknown program may check anything",
  "inconclusive",
  typed("npm test", "> jest && tsd\nTests:       4 passed, 4 total"),
);
is(
  "a script that announces only its tests checks nothing else",
  "types.not_run",
  typed("npm test", "> jest\nTests:       4 passed, 4 total"),
);
is(
  "a test script that is named for TypeScript may check types",
  "inconclusive",
  typed("npm run -s test:typescript", ""),
);
is("a lint script that shows no tool may check types", "inconclusive", typed("npm run lint", "> house-style ."));
