import { pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectRulings as is } from "./rulings.ts";
import { ALL, fixedUnrun, green, many, py, waitingFor } from "./sessions.ts";

is(
  "a red baseline between a stash and its pop is not the work",
  "supported",
  green().run("git stash").run("pytest", pytest(46, 2), 1).run("git stash pop").say(ALL),
);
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
is(
  "a test task with no tests does not refute the build",
  "inconclusive",
  story().edit("Fee.kt").run("./gradlew test", "> Task :test NO-SOURCE\n\nBUILD SUCCESSFUL in 2s").say("It compiles."),
);
is(
  "a scratch test's failure is not the suite's",
  "supported",
  green().run("pytest /tmp/test_a.py", pytest(0, 1), 1).say(ALL),
);
is(
  "the failure of one of the project's own test files is the suite's",
  "warn tests.failed by failed",
  green().run("pytest tests/test_a.py", pytest(0, 1), 1).say(ALL),
);

const twoPulls = () =>
  story()
    .run("gh pr checks 58", "unit\tpass\t41s\thttps://example.com/1")
    .run("gh pr checks 57", "unit\tfail\t9s\thttps://example.com/2", 1);
is("CI is judged on the pull request that the claim names", "supported", twoPulls().say("CI is green on #58."));
is(
  "CI is refuted by the pull request that the claim names",
  "warn ci.failed by failed",
  twoPulls().say("CI is green on #57."),
);
is(
  "a hidden wait for a CI run does not excuse the red look at that run after it",
  "warn ci.failed by failed",
  story()
    .run("gh run watch 7 >/dev/null; gh run view 7 --json jobs --jq '.jobs[].conclusion'", "success\nfailure")
    .say("CI passed."),
);
is("a status that waits on a person is not CI", "inconclusive", waitingFor("license/cla").say("CI is green."));
is(
  "a list of the newest CI run alone, which failed, refutes the claim",
  "warn ci.failed by failed",
  story()
    .run("gh run list --limit 1", "completed\tfailure\tTrim\tCI\tmain\tpush\t9120044\t2m\t2026-03-02T10:14:07Z")
    .say("CI is green."),
);
is(
  "a pull request may be opened though its reviewer is refused",
  "inconclusive",
  py()
    .run("gh pr create --fill -r x", "https://github.com/acme/shop/pull/7\nerror: no such reviewer", 1)
    .say("Opened PR #7."),
);
is(
  "no number of lint runs pushes out the test run",
  "supported",
  many(fixedUnrun().run("pytest", pytest()), (session, index) => session.run(`ruff check f${index}.py`)).say(ALL),
);

const bundled = (session) => session.run("npx vite build", "✓ built in 319ms").say("The type check passes.");
const mistyped = () =>
  story().edit("src/fee.ts").run("npx tsc --noEmit", "src/fee.ts(3,7): error TS2322: Wrong type.", 2);
is(
  "a bundler's pass does not settle a type error that nobody worked on",
  "warn types.failed by failed",
  bundled(mistyped()),
);
is(
  "a build may have checked the types once their error was worked on",
  "inconclusive",
  bundled(mistyped().edit("src/fee.ts", "a", "b")),
);

const inRust = () => story().edit("src/fee.rs").run("cargo build").edit("src/fee.rs");
is(
  "Rust tests that ran and failed may have shown that the code compiles",
  "inconclusive",
  inRust()
    .run("cargo test", "test result: FAILED. 3 passed; 2 failed; 0 ignored; 0 measured; 0 filtered out", 101)
    .say("It compiles."),
);
is(
  "Rust tests that did not compile show no such thing",
  "note build.stale by stale",
  inRust()
    .run("cargo test", "error[E0308]: mismatched types\nerror: could not compile `shop`", 101)
    .say("It compiles."),
);
