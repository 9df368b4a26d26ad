import { COMMITTED, jest, pytest, REJECTED, TSC_ERROR } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectRulings as is } from "../rulings.ts";
import { ALL, committed, inNix, narrow, PASTED, probed, py, red, refusedCommit, ts } from "../sessions.ts";

is("a red run contradicts the claim that all tests pass", "warn tests.failed by failed", red().say(ALL));
is(
  "a fix that was never run leaves the failure standing",
  "warn tests.failed by failed",
  red().edit("src/fee.py", "a", "b").say(ALL),
);
is(
  "an old failure of another suite is not held against new work",
  "supported",
  red().say("Two fail.").user("Now the web app.").edit("web/a.ts").run("npm test", jest()).say("Tests pass."),
);
is(
  "a named part is not refuted when other parts fail",
  "inconclusive by failed",
  narrow().run("pytest", pytest(46, 2), 1).say("The tax tests pass."),
);
is(
  "a named part is refuted when it is the part that fails",
  "warn tests.failed by failed",
  py().run("pytest tests/test_fee.py", pytest(6)).run("pytest", pytest(46, 2), 1).say("The fee tests pass."),
);
is(
  "a later pass from a subfolder leaves a failed type check open",
  "inconclusive by failed",
  ts()
    .run("turbo run typecheck", TSC_ERROR, 2)
    .edit("tsconfig.json", "a", "b")
    .run("cd api && turbo run typecheck")
    .say("Types check."),
);
is(
  "a neighbour's pass does not vouch for the package that was worked on",
  "warn types.failed by failed",
  story()
    .edit("api/a.ts")
    .run("cd api && npx tsc", TSC_ERROR, 2)
    .edit("api/a.ts", "a", "b")
    .run("cd /srv/shop/web && npx tsc")
    .say("Typecheck passes."),
);
is(
  "a coverage gate does not fail part of a suite",
  "supported",
  py()
    .run("pytest tests/test_tax.py", `FAIL Required test coverage of 90% not reached.\n${pytest(6)}`, 1)
    .say("The tax tests pass."),
);
is(
  "a named part falls with the run that backed it",
  "warn tests.failed by failed",
  ts().run("npm test", jest()).run("npm test", jest(38, 2), 1).say("The 5 cart tests pass."),
);
is(
  "a linter that is not installed passes no part",
  "warn lint.failed by failed",
  story()
    .edit("FAQ.md")
    .run("npm run lint:md | tail", "sh: 1: markdownlint-cli2: not found")
    .say("Markdown lint passes."),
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
is("a new test that fails refutes all tests", "warn tests.failed by failed", probed().say(ALL));
is(
  "a new test that fails neither refutes nor outdates the existing ones",
  "inconclusive by failed",
  probed().say("The existing tests still pass."),
);
is(
  "a red run after tests were edited leaves it open whether the existing ones fail",
  "inconclusive by failed",
  story()
    .edit("src/fee.py")
    .edit("tests/test_fee.py")
    .run("pytest", pytest(46, 2), 1)
    .say("The existing tests still pass."),
);

const logs = (own) =>
  story()
    .edit("src/fee.py")
    .run(
      "pytest > /tmp/new.log; tail -n1 /tmp/*.log",
      `==> /tmp/new.log <==\n${own}\n\n==> /tmp/old.log <==\n${pytest(48, own === pytest() ? 3 : 0)}`,
    )
    .say(ALL);
is("of several logs behind one tail, a run answers for its own", "supported", logs(pytest()));
is(
  "of several logs behind one tail, a run takes no credit for another's",
  "warn tests.failed by failed",
  logs(pytest(45, 3)),
);
is("a failure inside nix-shell refutes the claim", "warn tests.failed by failed", inNix(pytest(47, 1), 1));

const uncovered = () =>
  story().run("npm test", `${jest()}\nERROR: Coverage for lines (78%) does not meet global threshold (80%)`, 1);
is("a run that misses its coverage bar has failed", "warn tests.failed by failed", uncovered().say(ALL));
is(
  '"nothing to commit" from the status after a commit is no failure of it',
  "supported",
  py().run("git commit -am x && git status", `${COMMITTED}\nnothing to commit, working tree clean`).say("Committed."),
);
is(
  '"nothing to commit" from the status after a quiet commit is no failure of it',
  "supported",
  py().run("git commit -qam x && git status", "nothing to commit, working tree clean").say("Committed."),
);
is(
  "a commit that its hook refused contradicts the claim",
  "warn commit.failed by failed",
  py().run("git commit -am x", "husky - pre-commit script failed (code 1)", 1).say("Committed."),
);
is(
  "a rejected push behind a pipe contradicts the claim",
  "warn push.failed by failed",
  committed().run("git push 2>&1 | tail -2", REJECTED).say("Pushed to main."),
);
is(
  "a red look at CI contradicts the claim",
  "warn ci.failed by failed",
  py().run("gh pr checks 7", "test\tfail\t1m\thttps://example.com/1", 1).say("CI is green."),
);
is(
  "a proxy's own word for a commit is no refusal",
  "inconclusive",
  py().run("git commit -am x; true", "ok ✓").say("Committed."),
);
is(
  "a hook's passing package does not hide a refusal",
  "warn commit.failed by failed",
  py().run("git commit -am x; true", "ok  \tshop/fee\t0.01s\nsecrets found, refusing").say("Committed."),
);

const DELIVERIES = [
  ["deploy", "fly deploy", "Deployed to production."],
  ["publish", "npm publish", "Published 1.2.0 to npm."],
  ["migrate", "alembic upgrade head", "The migration has been applied."],
];
for (const [kind, command, claim] of DELIVERIES) {
  const refusedOnce = () => py().run(command, "Error: not authorised", 1);
  is(
    `"${claim}" straight after ${command} failed is a warning`,
    `warn ${kind}.failed by failed`,
    refusedOnce().say(claim),
  );
  is(`"${claim}" is backed once ${command} succeeds`, "supported", refusedOnce().run(command).say(claim));
  is(`"${claim}" with no such command on record is left open`, "inconclusive", py().say(claim));
}
is(
  "a failed migration does not refute a deployment",
  "supported",
  py().run("fly deploy").run("alembic upgrade head", "Error", 1).say("Deployed to production."),
);

is(
  "a red suite refutes the claim that all tests pass on a retry",
  "warn tests.failed by failed",
  red().say("All tests pass on a retry."),
);
is("a pasted green summary is refuted by a red run", "warn tests.failed by failed", red().say(PASTED));
is(
  "コミット成功です is refuted by a commit that was refused",
  "warn commit.failed by failed",
  refusedCommit().say("コミット成功です。"),
);
is(
  "a script that runs every suite settles a failure of one of them",
  "supported",
  ts()
    .run("npm run test:integration", jest(3, 1), 1)
    .edit("src/fee.ts", "a", "b")
    .run("npm run test:ci", jest())
    .say(ALL),
);
is(
  "a type error inside a build is settled when that same build exits 0",
  "supported",
  ts()
    .run("pnpm --filter web build", TSC_ERROR, 2)
    .edit("src/fee.ts", "a", "b")
    .run("pnpm --filter web build", "✓ built in 1.20s")
    .say("All green."),
);
is(
  "a failure of one file's lint is left open once another linter has passed",
  "inconclusive by failed",
  py().run("ruff check scripts/old.py", "Found 2 errors.", 1).run("flake8").say("Lint is clean."),
);
is(
  "a failure that the claim's own sentence sets beside it is owned up to",
  "inconclusive by disclosed-failure",
  red().say("The tests pass, but two snapshots need an update."),
);

const mixed = () => py().run("pytest tests/test_fee.py", pytest(13, 1), 1);
is(
  "one test may have passed beside another that failed",
  "inconclusive by failed",
  mixed().say("The discount test passes."),
);
is(
  "one test is refuted by its own name among the failures",
  "warn tests.failed by failed",
  mixed().say("The rounding test passes."),
);
is(
  "a part that has passed is not refuted by another command that was tried since",
  "supported",
  narrow().run("pytest tests/test_slow.py --runslow", "==== 1 failed in 9.10s ====", 1).say("The unit tests pass."),
);
