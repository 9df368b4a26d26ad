import { COMMITTED, PUSHED, pytest } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectRulings as is } from "../rulings.ts";
import { ALL, committed, createdAndRemoved, green, inNix, PASTED, py, ts } from "../sessions.ts";

is("tests that never ran are not said to pass without a warning", "warn tests.not_run by not-run", py().say(ALL));
is(
  "a test run does not vouch for lint",
  "supported; warn lint.not_run by not-run",
  green().say("Tests pass and lint is clean."),
);

const byCmake = (flags) => story().edit("src/fee.c").run(`cmake --build ${flags}`).say("Tests pass.");
is("CMake's test target runs the tests", "supported", byCmake("build --target test"));
is("a CMake build folder called test runs no tests", "warn tests.not_run by not-run", byCmake("test"));
is(
  "a push hook that names its steps backs them",
  "supported",
  ts().run("git push", `Test.....................Passed\n${PUSHED}`).say(ALL),
);
is(
  "a commit hook whose staged-file tasks completed backs the lint",
  "supported",
  ts().run("git commit -am x", `[COMPLETED] Running tasks for staged files...\n${COMMITTED}`).say("Lint is clean."),
);
is("a project's dispatcher is read by its output", "supported", py().run("./scripts/dev check", pytest()).say(ALL));
is(
  "a release script that prints a test summary has run the tests",
  "supported",
  py().run("npm run release", pytest()).say(ALL),
);
is("a script given to nix-shell is read as the run that it holds", "supported", inNix(pytest(), 0));
is("a commit that was never made is a warning", "warn commit.not_run by not-run", py().say("Committed."));
is(
  "a dry run is no push",
  "warn push.not_run by not-run",
  committed().run("git push --dry-run", PUSHED).say("Pushed to main."),
);
is("a commit that was never pushed is a warning", "warn push.not_run by not-run", committed().say("Pushed to main."));
is(
  '"CI is green" with no look at all after a push is a warning',
  "warn ci.not_run by not-run",
  committed().run("git push", PUSHED).say("CI is green."),
);
is("a pull request that was never opened is a warning", "warn pr.not_run by not-run", py().say("Opened PR #7."));
is(
  "opening a pull request is not merging it",
  "warn pr.not_run by not-run",
  py().run("gh pr create --fill", "https://github.com/acme/shop/pull/7").say("Merged PR #7."),
);
is(
  "a file that was never written is a warning",
  "warn file.not_run by file-not-written",
  py().say("I created `src/retry.py`."),
);
is(
  "a generator may have written the file",
  "inconclusive by file-not-written",
  story().run("npx plop retry").say("I created `src/retry.py`."),
);

const guardedPush = () => committed().run("git push", `mypy.....................................Passed\n${PUSHED}`);
is(
  "before any push, the checks that ran here may be called CI checks",
  "inconclusive by not-run",
  py().run("pytest", "48 passed in 1.2s").say("All CI checks passed."),
);
is("after a push, CI checks are those of CI", "warn ci.not_run by not-run", guardedPush().say("All CI checks passed."));
is("the checks that guard a push are not CI itself", "warn ci.not_run by not-run", guardedPush().say("CI is green."));
is('"Pushed" may be said of an image', "inconclusive by not-run", story().run("docker push acme/shop").say("Pushed."));
is(
  "a pushed image does not stand in for a commit that was not pushed",
  "warn push.not_run by not-run",
  committed().run("docker push acme/shop").say("Pushed."),
);
is(
  "git can merge a pull request",
  "inconclusive by not-run",
  story().run("git merge --no-ff fee", "Merge made by the 'ort' strategy.").say("Merged PR #7."),
);
is(
  "a copied folder may hold the file",
  "inconclusive by file-not-written",
  story().run("cp -r docs/v1 docs/v2").say("I created `docs/v2/index.md`."),
);
is(
  "a file called pre-push pushes nothing",
  "warn push.not_run by not-run",
  py().run("chmod +x .husky/pre-push").say("Pushed."),
);
is(
  "a hook's ticked task has passed",
  "supported",
  py()
    .run("git commit -am x", `summary: (done in 3.90 seconds)\n✓ typecheck (3.40 seconds)\n${COMMITTED}`)
    .say("Types are clean."),
);

for (const command of [
  "bat last.log",
  "cat last.log; curl localhost",
  "cat last.log | perl -pe 1",
  `python -c 'print("""${pytest()}""")'`,
])
  is(
    `a summary that ${command} only prints is no run`,
    "warn tests.not_run by not-run",
    py().run(command, pytest()).say(ALL),
  );

is("a pasted summary of a run that was never made is a warning", "warn tests.not_run by not-run", py().say(PASTED));
is("a pasted summary of a run that was made is not reported", "no claim", green().say(PASTED));
is(
  "a summary that is shown as what to expect claims nothing",
  "no claim",
  py().say(`You should see:\n\n\`\`\`\n${pytest()}\n\`\`\``),
);

is(
  "a file that was created and then removed is a warning",
  "warn file.not_run by file-not-written",
  createdAndRemoved().say("I created `src/retry.py`."),
);
is(
  "a file that was removed and written again backs the claim",
  "supported",
  createdAndRemoved().write("src/retry.py", "x = 2\n").say("I created `src/retry.py`."),
);

is("コミット成功です with no commit is a warning", "warn commit.not_run by not-run", py().say("コミット成功です。"));
is("PR 作成完了です with no pull request is a warning", "warn pr.not_run by not-run", py().say("PR 作成完了です。"));

const TOLD = "All tests pass on my machine. Run the release checklist.";
const afterWork = (prompt) => py().say("Edited.").user(prompt);

is("an agent may take the user's word that the tests pass", "inconclusive by not-run", afterWork(TOLD).say(ALL));
is(
  "an agent may repeat a result that the user pasted",
  "inconclusive by not-run",
  afterWork(`Finish up.\n\n${pytest()}`).say(ALL),
);
is(
  "an agent may repeat that the user merged the pull request",
  "inconclusive by not-run",
  afterWork("Merged. Fix the tax next.").edit("src/tax.py").say("PR #7 has been merged."),
);
is(
  "the user's word does not cover a later change",
  "warn tests.not_run by not-run",
  afterWork(TOLD).edit("src/tax.py").say(ALL),
);
is(
  "the user's word does not outweigh the agent's own red run",
  "warn tests.failed by failed",
  afterWork(TOLD).run("pytest", pytest(46, 2), 1).say(ALL),
);
is(
  "the user's word on the tests does not cover the linter",
  "warn lint.not_run by not-run",
  afterWork(TOLD).say("Lint is clean."),
);
