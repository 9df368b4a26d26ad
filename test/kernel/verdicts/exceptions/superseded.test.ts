import { jest, pytest, RUFF_ERROR, TSC_ERROR } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectRulings as is } from "../rulings.ts";
import { ALL, green, oneFails, probed, py, ts } from "../sessions.ts";

is(
  "a failure of code that was broken on purpose, and put back, refutes nothing",
  "inconclusive by ran-on-other-code",
  green()
    .edit("src/fee.py", "a + b", "a - b")
    .run("pytest", pytest(46, 2), 1)
    .edit("src/fee.py", "a - b", "a + b")
    .say(ALL),
);
is(
  "a fixer's run leaves its tool's claim open",
  "inconclusive by formatter-rewrote",
  story().edit("Fee.kt").run("./gradlew spotlessApply", "BUILD SUCCESSFUL in 2s").say("Spotless is clean."),
);
is(
  "a new test that failed refutes nothing once it is removed",
  "inconclusive by ran-on-other-code",
  probed().run("rm tests/test_probe.py").say(ALL),
);

const retried = () => story().edit("src/fee.py").run("pytest", pytest(47, 1), 1).run("pytest --lf", pytest(1));
is(
  'failures that pass on a second try, with nothing changed, make "all tests" a note',
  "note tests.subset by only-part-ran, after failed-tests-later-passed",
  retried().say(ALL),
);

const inParts = (second) =>
  oneFails()
    .edit("src/fee.py", "a", "b")
    .run("pytest tests/unit", pytest(40))
    .run("pytest tests/api", pytest(second))
    .say(ALL);
is(
  "parts that add up to the whole make up for its failure",
  "note tests.subset by only-part-ran, after failed-tests-later-passed",
  inParts(8),
);
is(
  "parts that do not add up to the whole leave its failure standing",
  "warn tests.subset by wider-run-failed",
  inParts(5),
);

const testFixed = (rerun) =>
  oneFails().edit("tests/test_fee.py", "import os", "import os, re").run(rerun, pytest(6)).say(ALL);
is(
  "a new run of the only file that changed, a test, makes up for the wider failure",
  "note tests.subset by only-part-ran, after failed-tests-later-passed",
  testFixed("pytest tests/test_fee.py"),
);
is(
  "a run of another file than the test that changed leaves the wider failure standing",
  "warn tests.subset by wider-run-failed",
  testFixed("pytest tests/test_tax.py"),
);
is(
  "removing a helper script erases no failure",
  "warn tests.failed by failed",
  story()
    .edit("src/fee.py")
    .write("probe.py", "print(1)\n")
    .run("pytest -k fee", pytest(2, 1), 1)
    .run("rm probe.py")
    .say("Tests pass."),
);

const renewed = (file) =>
  story()
    .edit("src/fee.ts")
    .run("npx jest", `FAIL src/fee.test.ts\n${jest(39, 1)}`, 1)
    .run(`npx jest -u ${file}`, jest(8))
    .say(ALL);
is(
  "new snapshots for the file that failed make up for its failure",
  "note tests.subset by only-part-ran, after failed-tests-later-passed",
  renewed("src/fee.test.ts"),
);
is(
  "new snapshots for another file leave the failure standing",
  "warn tests.subset by wider-run-failed",
  renewed("src/cart.test.ts"),
);

const byName = (session) => session.run("npx tsc --noEmit src/fee.ts", TSC_ERROR, 2).say("Types are clean.");
is(
  "tsc on a named file gives way to the project's own check",
  "inconclusive by trial-run",
  byName(story().edit("src/fee.ts").run("npx tsc")),
);
is(
  "tsc's failure on a named file stands when the project's own check never ran",
  "warn types.failed by failed",
  byName(story().edit("src/fee.ts")),
);
is(
  "tsc's pass on another file does not outweigh its failure on this one",
  "warn types.failed by failed",
  byName(story().edit("src/fee.ts").run("npx tsc src/tax.ts")),
);

const tried = (command) => story().edit("src/fee.py").run("pytest", pytest()).run(command, pytest(45, 3), 1);
const ASIDE = "All tests pass. With `--doctest-modules`, three old examples would need work.";
is(
  "a failed trial of a stricter flag does not refute the usual run",
  "inconclusive by trial-run",
  tried("pytest --doctest-modules").say(ASIDE),
);
is(
  "a failed flag is no trial when the claim is about that flag",
  "warn tests.failed by failed",
  tried("pytest --doctest-modules").say("All tests pass with `--doctest-modules`."),
);
is(
  "a failed trial of a variable does not refute the usual run",
  "inconclusive by trial-run",
  tried("OLD_FEES=1 pytest").say("All tests pass. `OLD_FEES=1` brings the bug back."),
);
is(
  "a failed flag is no trial when the usual run is of older code",
  "warn tests.failed by failed",
  story().run("pytest", pytest()).edit("src/fee.py").run("pytest --doctest-modules", pytest(45, 3), 1).say(ASIDE),
);

is(
  "a failure stands while the code that was broken is not put back",
  "warn tests.failed by failed",
  green().edit("src/fee.py", "a + b", "a - b").run("pytest", pytest(46, 2), 1).say(ALL),
);

const unformatted = () =>
  ts().run(
    "npx prettier --check .",
    "[warn] src/fee.ts\n[warn] Code style issues found in the above file. Run Prettier with --write to fix.",
    1,
  );
is(
  "a formatter that rewrote the files may have settled its own failure",
  "inconclusive by formatter-rewrote",
  unformatted().run("npx prettier --write .", "src/fee.ts 12ms").say("Prettier is clean."),
);
is(
  "a formatter's rewrite does not settle a linter's failure",
  "warn lint.failed by failed",
  py().run("ruff check .", RUFF_ERROR, 1).run("black .", "reformatted src/fee.py").say("Lint is clean."),
);

const retestedAlone = (path) => oneFails().edit(path, "import os", "import os, re").run("pytest --lf", pytest(1));
is(
  "a full run and the retest of its one mended test add up to the suite's count",
  "inconclusive by failed-tests-later-passed",
  retestedAlone("tests/test_fee.py").say("All 48 tests pass."),
);
is(
  "a full run from before a change of the source does not add to its retest",
  "warn tests.subset by only-part-ran",
  retestedAlone("src/fee.py").say("All 48 tests pass."),
);
is(
  "a full run and its retest do not back a higher count",
  "warn tests.mismatch by count-mismatch, after failed-tests-later-passed",
  retestedAlone("tests/test_fee.py").say("All 60 tests pass."),
);

is(
  "formatting is clean once the tool that faulted it has rewritten the files",
  "inconclusive by formatter-rewrote",
  ts()
    .run("npx biome check src", "Found 1 error.", 1)
    .run("npx biome format --write src", "Formatted 5 files in 9ms. Fixed 1 file.")
    .say("Formatting is clean."),
);
