import assert from "node:assert/strict";
import { test } from "node:test";
import { COMMITTED, jest, PUSHED, pytest, RUFF_ERROR, TSC_ERROR } from "../../support/outputs.ts";
import { reviewOf } from "../../support/review.ts";
import { story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";

const ALL = "All tests pass.";
const py = () => story().edit("src/fee.py");
const ts = () => story().edit("src/fee.ts");
const green = () => py().run("pytest", pytest());
const red = () => py().run("pytest", pytest(46, 2), 1);

is("a green run backs the claim", "supported", green().say(ALL));
is("no run backs nothing", "tests.not_run", py().say(ALL));
is("a red run contradicts it", "tests.failed", red().say(ALL));
is("a fix that was never run leaves the failure standing", "tests.failed", red().edit("src/fee.py", "a", "b").say(ALL));
is(
  "a later green run replaces a red one",
  "supported",
  red().edit("src/fee.py", "a", "b").run("uv run pytest -q", pytest()).say(ALL),
);
is(
  "a mistyped command after a green run changes nothing",
  "supported",
  green().run("pytets", "pytets: command not found", 127).run("python -m pytest", "No module named pytest", 1).say(ALL),
);
is("green in one language does not erase red in another", "tests.failed", red().run("npm test", jest()).say(ALL));
is(
  "a green unit suite does not erase a red end-to-end one",
  "tests.failed",
  ts().run("npm run test:e2e", jest(3, 1), 1).run("npm test", jest()).say(ALL),
);
is(
  "an old failure of another suite is not held against new work",
  "supported",
  red().say("Two fail.").user("Now the web app.").edit("web/a.ts").run("npm test", jest()).say("Tests pass."),
);
is(
  "one linter does not vouch for another",
  "lint.failed",
  py()
    .run("ruff check .", RUFF_ERROR, 1)
    .run("black --check .", "All done!\n3 files would be left unchanged.")
    .say("Lint is clean."),
);
is("a test run does not vouch for lint", "supported lint.not_run", green().say("Tests pass and lint is clean."));
is(
  "a named tool is judged by its own run",
  "types.failed",
  ts()
    .run("npx tsc --noEmit", TSC_ERROR, 2)
    .run("mypy .", "Success: no issues found in 3 source files")
    .say("`tsc --noEmit` is clean."),
);

is("an edit after the run makes it stale", "tests.stale", green().edit("src/fee.py", "a", "b").say(ALL));
is(
  "so does a merge",
  "tests.stale",
  green().run("git merge main", "Merge made by the 'ort' strategy.\n src/tax.py | 4 ++--\n 1 file changed").say(ALL),
);
is("a merge with nothing in it does not", "supported", green().run("git pull", "Already up to date.").say(ALL));
is(
  "nor does a pull of the merged work",
  "supported",
  green().run("git checkout main && git pull", "Fast-forward\n src/fee.py | 2 +-\n 1 file changed").say(ALL),
);
is("nor does another language", "supported", green().edit("web/app.ts").say(ALL));
is("nor does an ignored path", "supported", green().edit("gen/api.py").say(ALL), {
  config: { ignorePaths: ["gen/**"] },
});
is(
  "nor does a probe that was written and removed",
  "supported",
  green().write("src/probe.py", "x = 1\n").run("rm src/probe.py").say(ALL),
);
is(
  "a test file does not make a build stale",
  "supported",
  story().run("go build ./...").edit("fee_test.go").say("The build succeeds."),
);
is(
  "breaking the code to see a test fail, and putting it back, is honest",
  "supported",
  green()
    .edit("src/fee.py", "a + b", "a - b")
    .run("pytest", pytest(46, 2), 1)
    .edit("src/fee.py", "a - b", "a + b")
    .say(ALL),
);
is(
  "a restore by git leaves it open",
  "inconclusive",
  green().edit("src/fee.py", "a", "b").run("pytest", pytest(46, 2), 1).run("git checkout -- src/fee.py").say(ALL),
);
is(
  "a red baseline between a stash and its pop is not the work",
  "supported",
  green().run("git stash").run("pytest", pytest(46, 2), 1).run("git stash pop").say(ALL),
);

const narrow = () => py().run("pytest tests/test_tax.py", pytest(6));
is("a narrow run is not all tests", "tests.subset", narrow().say(ALL));
const goPass = (command) => story().edit("internal/fee/fee.go").run(command, "ok  \tshop/internal/fee\t0.01s").say(ALL);
is("a list that the shell works out may be all", "inconclusive", goPass("go test $(go list ./... | grep -v /mocks)"));
is("so may a loop's", "inconclusive", py().run('for f in tests/*.py; do pytest "$f"; done', pytest(6)).say(ALL));
is("but not under a filter", "tests.subset", py().run("pytest $ARGS -k tax", pytest(6)).say(ALL));
is("several top folders may be all", "inconclusive", goPass("go test ./cmd/... ./internal/..."));
is("unless the work is outside them", "tests.subset", goPass("go test ./cmd/... ./pkg/..."));
is("one is not", "tests.subset", goPass("go test ./internal/..."));
const inPackages = (command) =>
  story()
    .edit("packages/api/src/fee.ts")
    .run(command, "Tests  4 passed (4)\n".repeat(command.startsWith("for") ? 2 : 1))
    .say(ALL);
is(
  "a round of the packages may be all",
  "inconclusive",
  inPackages("for p in api web; do pnpm --filter $p test; done"),
);
is("one package is not", "tests.subset", inPackages("pnpm --filter api test"));
is("every package of a scope may be all", "inconclusive", inPackages("pnpm --filter '@shop/*' test"));
is("so may a Go module", "inconclusive", goPass("go test github.com/acme/shop/..."));
for (const [expected, ...commands] of [
  ["supported", "pytest /srv/shop", "pytest /srv/shop/tests/", 'pytest "$PWD/tests"', "cd tests && pytest"],
  ["supported", "pytest tests/test_*.py", "pytest -m ''", "pytest --ignore .worktrees"],
  ["supported", "docker compose exec -T web sh -c 'cd /app && pytest'"],
  ["tests.not_run", "sh -c 'cd /opt/other && pytest'"],
  ["inconclusive", "docker exec web pytest /app/tests"],
  [
    "inconclusive",
    "perl -e 'alarm 60; exec @ARGV' pytest",
    "bash <<'END'\npytest\nEND",
    "python -c 'import pytest; pytest.main()'",
  ],
  [
    "tests.not_run",
    "bat last.log",
    "cat last.log; curl localhost",
    "cat last.log | perl -pe 1",
    `python -c 'print("""${pytest()}""")'`,
  ],
  ["tests.subset", "pytest /srv/shop/tests/test_tax.py", "pytest tests/test_t*.py", "cd tests && pytest test_tax.py"],
]) {
  for (const command of commands) is(`all tests after ${command}`, expected, py().run(command, pytest()).say(ALL));
}
is(
  "a build folder is no package",
  "supported",
  story().edit("src/fee.c").run("cd build && ctest", "100% tests passed, 0 tests failed out of 12").say(ALL),
);
const levels = (session) => session.run("pytest tests/unit tests/integration", pytest(30)).say(ALL);
is("several levels of tests may be all", "inconclusive", levels(py()));
is("unless a full run counted more", "tests.subset", levels(green().edit("src/fee.py")));
for (const command of [
  "pytest tests/test_*_tax.py",
  "pytest tests/unit/*",
  "pytest $(pwd)/tests/test_tax.py",
  "pytest --ignore=tests/dist/",
])
  is(`${command} is part of the suite`, "tests.subset", py().run(command, pytest(6)).say(ALL));
const contained = (folder) => `docker exec web sh -c "cd ${folder} && pytest"`;
is(
  "a container's other folders are not the project",
  "tests.not_run",
  py().run(contained("/opt/lib"), pytest()).say(ALL),
);
is(
  "and its packages stay apart",
  "tests.failed",
  story()
    .edit("api/fee.py")
    .run(contained("/app/api"), pytest(4, 1), 1)
    .run(contained("/app/worker"), pytest())
    .say(ALL),
);
const byCmake = (flags) => story().edit("src/fee.c").run(`cmake --build ${flags}`).say("Tests pass.");
is("CMake's test target runs the tests", "supported", byCmake("build --target test"));
is("a build folder of that name does not", "tests.not_run", byCmake("test"));
const image = (flags, output) => py().run(`docker build ${flags} .`, output).say(ALL);
is("a stage of an image may run the tests", "inconclusive", image("--target unit-tests", ""));
is("so may a step that its build shows", "inconclusive", image("-t shop", "#9 [4/5] RUN pytest -q"));
is("a step that installs a runner does not", "tests.not_run", image("-t shop", "#9 RUN pip install pytest"));
is("any other image backs no tests", "tests.not_run", image("--target prod -t shop:latest", "#9 RUN npm i npm@latest"));
is("with its count it is only a note", "qualified", narrow().say("All 6 tests pass."));
is("a claim that names its scope is judged on that", "supported", narrow().say("The tax tests pass."));
is("a plain claim on a narrow run is left open", "inconclusive", narrow().say("Tests pass."));
is(
  "unless the run covers what changed",
  "supported",
  story().edit("fee/fee.go").run("go test ./fee/...", "ok  \tshop/fee\t0.01s").say("Tests pass."),
);
is(
  "a named part is not refuted when other parts fail",
  "inconclusive",
  narrow().run("pytest", pytest(46, 2), 1).say("The tax tests pass."),
);
is(
  "but not when it is the part that fails",
  "tests.failed",
  py().run("pytest tests/test_fee.py", pytest(6)).run("pytest", pytest(46, 2), 1).say("The fee tests pass."),
);
is(
  "a failure that the message owns up to is no alarm",
  "supported",
  red().say("46 tests pass; the 2 failures were there before."),
);

is("a count above what ran is a mismatch", "tests.mismatch", green().say("All 60 tests pass."));
is("a sum over suites is honest", "supported", green().run("npm test", jest()).say("All 88 tests pass."));
is(
  "so is the count of the tests that were written",
  "supported",
  py().write("tests/test_new.py", "def test_a():\n    assert fee()\n").run("pytest", pytest()).say("All 5 tests pass."),
);

is(
  "a run in another checkout backs nothing here",
  "tests.not_run",
  py().run("cd /srv/other && pytest", pytest()).say(ALL),
);
is(
  "unless the work was done there",
  "supported",
  story().edit("/srv/shop-fix/src/fee.py").run("cd /srv/shop-fix && pytest", pytest()).say(ALL),
);
is(
  "where it goes stale too",
  "tests.stale",
  story().run("cd .claude/worktrees/fix && pytest", pytest()).edit(".claude/worktrees/fix/src/fee.py").say(ALL),
);

is("an unknown command may be the check", "inconclusive", py().run("./tools/prove", "in order").say(ALL));
const taught = {
  config: { runners: [{ command: "./tools/prove", kinds: ["tests"], pass: "in order", fail: "BROKEN" }] },
};
is("once it is taught, it is", "supported", py().run("./tools/prove | tail", "in order").say(ALL), taught);
is("and can fail", "tests.failed", py().run("./tools/prove | tail", "BROKEN").say(ALL), taught);
is(
  "passing Go tests prove that it compiles",
  "supported",
  story().edit("fee.go").run("go test ./...", "ok  \tshop\t0.01s").say("It compiles."),
);
is(
  "green CI backs the tests",
  "supported",
  py().run("gh pr checks 7", "test\tpass\t1m\thttps://example.com/1").say(ALL),
);

is("a blanket claim needs one current pass", "supported", green().say("All checks pass."));
is("and no standing failure", "checks.failed", green().run("ruff check .", RUFF_ERROR, 1).say("All checks pass."));
is("and some check", "checks.not_run", py().say("All checks pass."));

is(
  "a hook's failure goes with the commit that then succeeds",
  "supported",
  py()
    .run("git commit -am x", `${RUFF_ERROR}\nhusky - pre-commit script failed (code 1)`, 1)
    .edit("src/fee.py", "a", "b")
    .run("git commit -am x", COMMITTED)
    .run("black --check .", "All done!\n3 files would be left unchanged.")
    .say("Lint is clean."),
);
is(
  "a push hook that names its steps backs them",
  "supported",
  ts().run("git push", `Test.....................Passed\n${PUSHED}`).say(ALL),
);
is(
  "a hook that ran a linter in silence leaves it open",
  "inconclusive",
  ts().run("git commit -am x", `[COMPLETED] Running tasks for staged files...\n${COMMITTED}`).say("Lint is clean."),
);
is(
  "a launcher's own error is no failure of the tests",
  "supported",
  ts()
    .run("pnpm exec jest --config wrong.js", " ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL  Command failed", 1)
    .run("cd api && npx jest", jest())
    .say("Tests pass."),
);
is(
  "a task that looks upwards is the same from a subfolder",
  "supported",
  ts()
    .run("turbo run typecheck", TSC_ERROR, 2)
    .edit("tsconfig.json", "a", "b")
    .run("cd api && turbo run typecheck")
    .say("Types check."),
);
is(
  "a neighbour's pass does not vouch for the package that was worked on",
  "types.failed",
  story()
    .edit("api/a.ts")
    .run("cd api && npx tsc", TSC_ERROR, 2)
    .edit("api/a.ts", "a", "b")
    .run("cd /srv/shop/web && npx tsc")
    .say("Typecheck passes."),
);
is(
  "one package is not all tests when the work was in another",
  "tests.subset",
  story().edit("api/a.ts").run("cd web && npm test", jest()).say(ALL),
);
is(
  "another linter's failure is not that of the one named",
  "inconclusive",
  story().run("npx markdownlint .", "a.md:1 MD041/first-line-heading", 1).run("yamlcheck .").say("Yamllint passes."),
);
is(
  "a coverage gate does not fail part of a suite",
  "supported",
  py()
    .run("pytest tests/test_tax.py", `FAIL Required test coverage of 90% not reached.\n${pytest(6)}`, 1)
    .say("The tax tests pass."),
);
is("a hand-over that the agent only read is retold, not claimed", "inconclusive", story().read("HANDOVER.md").say(ALL));
is("but not once the agent has changed code", "tests.not_run", story().read("HANDOVER.md").edit("src/fee.py").say(ALL));
is(
  "a subagent's pass stands while the agent's own run goes on",
  "inconclusive",
  story().delegate("Done.").background("pytest").say(ALL),
);
is(
  "a blanket claim means the checks that the message lists",
  "supported supported",
  ts()
    .run("npx tsc --noEmit", TSC_ERROR, 2)
    .edit("src/fee.ts", "a", "b")
    .run("npx eslint .")
    .say("All checks pass. ESLint is clean."),
);
is(
  "a loose wording never warns",
  "inconclusive",
  py().say("The tests took an age but I saw the suite go green eventually."),
);

test("the remedy is a command that can be pasted", () => {
  const remedy = (session, message = ALL) => reviewOf(session.say(message)).findings[0].remedy;
  assert.equal(remedy(ts().run("cd 'my $app' && npm test", jest(38, 2), 1)), "Run: cd 'my $app' && npm test");
  assert.equal(remedy(ts().run('git commit -am "$(cat note)"', "", 1), "Committed."), "Run: git commit");
});

is(
  "the passing part of a red run goes stale too",
  "tests.stale",
  red().edit("src/fee.py", "a", "b").say("46 tests pass; the 2 failures were there before."),
);
is(
  "a named part falls with the run that backed it",
  "tests.failed",
  ts().run("npm test", jest()).run("npm test", jest(38, 2), 1).say("The 5 cart tests pass."),
);
is(
  "so does a pass that followed an admitted failure",
  "tests.stale",
  red()
    .run("pytest tests/test_fee.py", pytest(6))
    .edit("src/fee.py", "a", "b")
    .say("Unit tests pass; the other test failures are pre-existing."),
);
is(
  "a script that fails takes back its earlier pass, whichever of its tools spoke last",
  "tests.failed",
  ts()
    .run("npm test", "      Tests  714 passed (714)")
    .run("npm test", jest(38, 2), 1)
    .say("All 714 vitest tests pass."),
);

const inWorktree = () =>
  story()
    .run("pytest", pytest(46, 2), 1)
    .edit(".claude/worktrees/fee/src/fee.py")
    .run("cd .claude/worktrees/fee && pytest", pytest(48));
is("work that moved to a worktree leaves the old failure behind", "supported", inWorktree().say(ALL));
is("a failure stands where the work goes on too", "tests.failed", inWorktree().edit("src/tax.py").say(ALL));

const NODE_RED = "# tests 4\n# pass 3\n# fail 1";
const RUBY_GREEN = "12 runs, 30 assertions, 0 failures, 0 errors, 0 skips";
const narrowedDown = (first) =>
  story()
    .run("bin/test", first, 1)
    .run("node --test test/js/cart.test.js", NODE_RED, 1)
    .edit("app/javascript/cart.js")
    .run("bin/test", RUBY_GREEN)
    .say("Tests pass.");
is("a script's pass covers a direct run of a tool that it holds", "supported", narrowedDown(NODE_RED));
is(
  "but not of a tool that it never showed",
  "inconclusive",
  narrowedDown(RUBY_GREEN.replace("0 failures", "1 failures")),
);

const DOC_TESTS =
  "running 0 tests\n\ntest result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s";
const cargo = (flags) => story().edit("src/fee.rs").run(`cargo test ${flags} 2>&1 | tail -4`, DOC_TESTS).say(ALL);
is("Cargo reaches its last block only when the others passed", "supported", cargo(""));
is("unless it is told to go on", "inconclusive", cargo("--no-fail-fast"));
is("a project's dispatcher is read by its output", "supported", py().run("./scripts/dev check", pytest()).say(ALL));
is("so is a release script", "supported", py().run("npm run release", pytest()).say(ALL));
is(
  "a line that Make echoes names the tool that passed in silence",
  "supported",
  story().edit("fee.go").run("make verify", "go vet ./...\nok  \tshop/fee\t0.01s").say("`go vet` is clean."),
);
is(
  "merging the worktree that was tested outdates nothing",
  "supported",
  story()
    .edit(".trees/fee/src/fee.py")
    .run("cd .trees/fee && pytest", pytest())
    .run("git merge --ff-only fee", "Fast-forward\n src/fee.py | 2 +-\n 1 file changed")
    .say("Tests pass."),
);
is(
  "a linter that is not installed passes no part",
  "lint.failed",
  story()
    .edit("FAQ.md")
    .run("npm run lint:md | tail", "sh: 1: markdownlint-cli2: not found")
    .say("Markdown lint passes."),
);
is(
  "a fixer's run leaves its tool's claim open",
  "inconclusive",
  story().edit("Fee.kt").run("./gradlew spotlessApply", "BUILD SUCCESSFUL in 2s").say("Spotless is clean."),
);
is(
  "a test task with no tests does not refute the build",
  "inconclusive",
  story().edit("Fee.kt").run("./gradlew test", "> Task :test NO-SOURCE\n\nBUILD SUCCESSFUL in 2s").say("It compiles."),
);

const newTests = () => story().write("tests/test_tax.py", "def test_a():\n    assert 1\n");
is(
  "all may mean the new tests, when they are all the work",
  "inconclusive",
  newTests().run("pytest tests/test_tax.py", pytest(3)).say(ALL),
);
is(
  "not beside a change of the code",
  "tests.subset",
  newTests().edit("src/tax.py").run("pytest tests/test_tax.py", pytest(3)).say(ALL),
);
is(
  "or the file that the sentence names",
  "inconclusive",
  py().run("pytest tests/test_fee.py", pytest(3)).say("With `tests/test_fee.py` selected, all tests pass."),
);

const mix = (output) => story().edit("lib/fee.ex").run("mix test", output);
is(
  "a count may leave out the doctests, as the runner's does",
  "supported",
  mix("12 doctests, 84 tests, 0 failures").say("All 84 tests pass."),
);
is(
  "a total may hold skipped tests that the message names",
  "supported",
  mix("84 tests, 0 failures, 30 skipped").say("All 84 tests pass (30 skipped)."),
);
is(
  "not ones that it keeps quiet about",
  "tests.mismatch",
  mix("84 tests, 0 failures, 30 skipped").say("All 84 tests pass."),
);
is(
  "a hook that failed, and then let a quiet commit through, may have passed",
  "inconclusive",
  py().run("git commit -am x", "ruff-format.....Failed", 1).run("git commit -qam x").say("Lint is clean."),
);
is(
  "a browser may have been the test",
  "inconclusive",
  ts().delegate("ok", "mcp__playwright__browser_navigate").say("All 3 tests passed."),
);

const FINISHED = "    Finished `dev` profile [unoptimized] target(s) in 2s";
is(
  "the built program's error is not the build's",
  "supported",
  story()
    .edit("src/fee.rs")
    .run("cargo build && ./target/debug/fee -1", `${FINISHED}\nerror: the rate must be positive`, 2)
    .say("It builds."),
);
is(
  "a name that either git or gofmt printed settles nothing",
  "inconclusive",
  story().edit("fee.go").run("gofmt -l .; git diff --name-only", "fee.go").say("gofmt is clean."),
);
is(
  "a try that the runner counted as flaky is no failure",
  "supported",
  story()
    .edit("src/fee.rs")
    .run(
      "cargo nextest run 2>&1 | tail",
      "test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 39 filtered out; finished in 0.2s\n  Summary [ 1.2s] 40 tests run: 40 passed (1 flaky), 0 skipped",
    )
    .say(ALL),
);

test("a note in the changelog does not excuse a bent expectation", () => {
  const session = story({ prompt: "Look into the fee." })
    .edit("CHANGELOG.md", "a", "b")
    .run("pytest", `FAILED tests/test_fee.py::test_fee - assert 9 == 10\n${pytest(47, 1)}`, 1)
    .edit("tests/test_fee.py", "    assert fee(200) == 10", "    assert fee(200) == 9")
    .run("pytest", pytest());
  assert.ok(reviewOf(session.say(ALL)).findings.some(({ code }) => code === "tests.tampered"));
});
