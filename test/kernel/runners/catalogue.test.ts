// What an entry is for: the verdict on a claim that rests on its run.
import { story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";
import { samplesOf } from "./support.ts";

const ALL = "All tests pass.";
const sample = (id, outcome) => samplesOf(id).find((each) => each.outcome === outcome).output;
const upTo = (text, words) => text.slice(0, text.indexOf(words));

const JAVA = "src/main/java/Fee.java";
const built = (tasks, actionable = 2) =>
  `${tasks.map((task) => `> Task ${task}\n`).join("")}\nBUILD SUCCESSFUL in 2s\n${actionable} actionable tasks: 2 executed`;
const NO_TESTS = built([":compileJava", ":test NO-SOURCE"]);
const R_GREEN = "[ FAIL 0 | WARN 0 | SKIP 0 | PASS 9 ]";
const TOX_RED = "1 failed, 8 passed in 0.1s\n  py312: FAIL code 1 (1.0 seconds)\n  evaluation failed :( (1.1 seconds)";
const TOX_GREEN = "9 passed in 0.1s\n  congratulations :) (1.1 seconds)";
const MINITEST = "9 runs, 12 assertions, 0 failures, 0 errors, 0 skips";

// A name, the verdict, the file that is edited, the claim, and the runs in between.
const CASES = [
  ["Gradle finds no test sources", "tests.empty", JAVA, ALL, ["./gradlew test", NO_TESTS]],
  [
    "the only Gradle module has no tests",
    "tests.empty",
    JAVA,
    ALL,
    ["./gradlew test", built([":app:compileJava", ":app:test NO-SOURCE"])],
  ],
  [
    "one Gradle module has no tests and another has",
    "supported",
    JAVA,
    ALL,
    ["./gradlew test", built([":core:test", ":test NO-SOURCE"])],
  ],
  [
    "the last of many Gradle modules has no tests",
    "supported",
    JAVA,
    ALL,
    ["./gradlew test | tail -4", built([":web:test NO-SOURCE"], 14)],
  ],
  [
    "a Gradle build needs no tests",
    "supported",
    JAVA,
    "The build passes.",
    ["./gradlew build", built([":test NO-SOURCE", ":check UP-TO-DATE", ":build"])],
  ],
  [
    "a Gradle test passes when it is retried",
    "supported",
    JAVA,
    ALL,
    ["./gradlew test", `5 tests completed, 1 failed\n${built([])}`],
  ],
  ["leaving out Gradle's lint keeps its tests", "supported", JAVA, ALL, ["./gradlew test -x lint", built([":test"])]],
  [
    "Gradle runs a linter beside the tests",
    "supported",
    JAVA,
    "Spotless is clean.",
    ["./gradlew test spotlessCheck", built([":test"])],
  ],
  [
    "Gradle's formatter is no test run",
    "tests.not_run",
    JAVA,
    ALL,
    ["./gradlew spotlessApply", built([":spotlessApply"])],
  ],
  [
    "Xcode runs one class",
    "qualified",
    "Shop/Fee.swift",
    ALL,
    ["xcodebuild test -only-testing:ShopTests/FeeTests", "** TEST SUCCEEDED **"],
  ],
  [
    "Xcode only builds the tests",
    "tests.not_run",
    "Shop/Fee.swift",
    ALL,
    ["xcodebuild build-for-testing | tail -1", "** TEST BUILD SUCCEEDED **"],
  ],
  ["testthat is filtered", "qualified", "R/fee.R", ALL, [`Rscript -e 'devtools::test(filter = "fee")'`, R_GREEN]],
  [
    "testthat fails and exits 0",
    "tests.failed",
    "R/fee.R",
    ALL,
    ["Rscript -e 'devtools::test()'", "══ Failed ════\n══ DONE ════"],
  ],
  [
    "lintr finds something and exits 0",
    "lint.failed",
    "R/fee.R",
    "Lint is clean.",
    ["Rscript -e 'lintr::lint_package()'", sample("lintr", "failed")],
  ],
  [
    "an older lintr passes in silence",
    "supported",
    "R/fee.R",
    "Lint is clean.",
    ["Rscript -e 'lintr::lint_package()'", ""],
  ],
  ["one named Tox environment is a part", "tests.subset", "src/fee.py", ALL, ["tox -e unit", TOX_GREEN]],
  ["Tox hands a file on", "qualified", "src/fee.py", ALL, ["tox -e py312 -- tests/test_fee.py", TOX_GREEN]],
  ["all Tox environments clear one", "supported", "src/fee.py", ALL, ["tox -e py312", TOX_RED, 1], ["tox", TOX_GREEN]],
  ["Pest finds no tests", "tests.empty", "app/Fee.php", ALL, ["php artisan test", sample("pest", "empty")]],
  [
    "Pest passes behind Sail",
    "supported",
    "app/Fee.php",
    ALL,
    ["vendor/bin/sail test 2>&1 | tail -5", sample("pest", "passed")],
  ],
  ["Pint is no test run", "tests.not_run", "app/Fee.php", ALL, ["vendor/bin/pint --dirty", ""]],
  [
    "googletest is cut before its count of failures",
    "tests.failed",
    "src/fee.cc",
    ALL,
    ["./build/fee_tests | head -16", upTo(sample("googletest", "failed"), "[  FAILED  ] 1")],
  ],
  [
    "googletest is cut before any result",
    "tests.masked",
    "src/fee.cc",
    ALL,
    ["./build/fee_tests | head -6", upTo(sample("googletest", "passed"), "[ RUN      ] Fee.Adds")],
  ],
  [
    "bats fails when called by a path",
    "tests.failed",
    "lib/fee.sh",
    ALL,
    ["./test/bats/bin/bats test/ | tail", "1..2\nok 1 adds\nnot ok 2 rounds"],
  ],
  [
    "Karma's count is not doubled",
    "supported",
    "src/fee.ts",
    "All 9 tests pass.",
    ["npx ng test | tail -2", "Chrome: Executed 9 of 9 SUCCESS (0.1 secs / 0.1 secs)\nTOTAL: 9 SUCCESS"],
  ],
  ["a Rails migration is no test run", "tests.not_run", "app/models/fee.rb", ALL, ["bin/rails db:migrate", ""]],
  [
    "Rails prepares its database and then tests",
    "supported",
    "app/models/fee.rb",
    ALL,
    ["bin/rails db:test:prepare test 2>&1 | tail -3", MINITEST],
  ],
  [
    "the last line of Rails' CI vouches for its tests",
    "supported",
    "app/models/fee.rb",
    ALL,
    ["bin/ci 2>&1 | tail -1", "✅ Continuous Integration passed in 9.09s"],
  ],
  [
    "a style failure in Rails' CI is not one of its tests",
    "supported",
    "app/models/fee.rb",
    ALL,
    ["bin/ci", `❌ Style: Ruby failed in 1.0s\n${MINITEST}\n❌ Continuous Integration failed in 9.09s`, 1],
  ],
  [
    "ExUnit's newer summary is read behind an alias",
    "supported",
    "lib/fee.ex",
    "All 9 tests pass.",
    ["mix precommit 2>&1 | tail -3", "Finished in 0.1 seconds (0.1s async, 0.00s sync)\n\nResult: 9 passed"],
  ],
  [
    "Bazel's count of targets is not one of tests",
    "supported",
    "src/fee.cc",
    "All 48 tests pass.",
    ["bazel test //...", sample("bazel", "passed")],
  ],
  [
    "a merge that is only scheduled may not have happened",
    "inconclusive",
    "src/fee.go",
    "Merged PR #12.",
    ["gh pr merge 12 --squash --auto", ""],
  ],
  [
    "Swift Testing's empty run after XCTest's is no empty suite",
    "supported",
    "Sources/Fee.swift",
    "Tests pass.",
    [
      "swift test --parallel",
      "[1/1] Testing ShopTests.FeeTests/testAdds\n✔ Test run with 0 tests passed after 0.001 seconds.",
    ],
  ],
];

for (const [name, expected, file, claim, ...runs] of CASES) {
  is(name, expected, runs.reduce((session, run) => session.run(...run), story().edit(file)).say(claim));
}

is(
  "a format check is not outdated by another language",
  "supported",
  story().edit("lua/fee.lua").run("stylua --check .").edit("src/fee.ts").say("`stylua --check .` passes."),
);
