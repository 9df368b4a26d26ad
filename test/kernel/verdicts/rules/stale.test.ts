import { COMMITTED, PUSHED, pytest, RUFF_ERROR } from "../../../support/outputs.ts";
import { story } from "../../../support/story.ts";
import { expectRulings as is } from "../rulings.ts";
import { ALL, CI_PASS, committed, green, greenJest, py, red } from "../sessions.ts";

is(
  "an edit after the last green run makes the claim stale",
  "warn tests.stale by stale",
  green().edit("src/fee.py", "a", "b").say(ALL),
);
is(
  "the passing part of a red run is left open after an edit, when its failure is owned up to",
  "inconclusive by failed",
  red().edit("src/fee.py", "a", "b").say("46 tests pass; the 2 failures were there before."),
);
is(
  "a pass that followed an admitted failure goes stale too",
  "warn tests.stale by stale",
  red()
    .run("pytest tests/test_fee.py", pytest(6))
    .edit("src/fee.py", "a", "b")
    .say("Unit tests pass; the other test failures are pre-existing."),
);
is(
  "a test that another runner has passed since makes only a note",
  "note tests.stale by stale",
  greenJest()
    .edit("e2e/fee.spec.ts")
    .run("npx playwright test e2e/fee.spec.ts", "  3 passed (4s)")
    .say("The Jest tests pass."),
);

const cli = (again) =>
  story()
    .run("cargo test --test cli", "test result: ok. 4 passed; 0 failed")
    .edit("crates/sort/src/main.rs")
    .run(again, "test result: ok. 4 passed; 0 failed")
    .say("The CLI tests pass.");
is(
  "a small change that later tests of its package have passed over makes only a note",
  "note tests.stale by stale",
  cli("cargo test -p sort"),
);
is(
  "a small change that a filtered run has passed over makes only a note",
  "note tests.stale by stale",
  cli("cargo test parse"),
);
is(
  "code that changed after the commit is not committed",
  "warn commit.stale by stale",
  committed().edit("src/tax.py").say("Committed."),
);
is(
  "notes that changed after the commit outdate nothing",
  "supported",
  committed().edit("NOTES.md", "a", "b").say("Committed."),
);
is(
  "a commit after the push is not pushed",
  "warn push.stale by stale",
  py().run("git push", PUSHED).run("git commit -am x", COMMITTED).say("Pushed to main."),
);
is(
  '"CI is green" with no look since the last push is stale',
  "warn ci.stale by stale",
  py().run("gh pr checks 7", CI_PASS).run("git commit -am x", COMMITTED).run("git push", PUSHED).say("CI is green."),
);
is(
  "work on a new branch outdates no push",
  "inconclusive by stale",
  committed()
    .run("git push", PUSHED)
    .run("git switch -c next")
    .edit("src/tax.py")
    .run("git commit -am y", COMMITTED)
    .say("The fix is pushed."),
);

const movedOn = (path) =>
  story()
    .edit("src/fee.py")
    .run("git commit -am fee", "[main 4be91a0] fee")
    .edit(path)
    .say("The rounding fix is committed.");
is(
  "a commit that is named for its work may stand beside newer work",
  "note commit.stale by stale",
  movedOn("src/export.py"),
);
is(
  "a commit that is named for its work is outdated by a change of the same file",
  "warn commit.stale by stale",
  movedOn("src/fee.py"),
);

const byLines = (count) => Array.from({ length: count }, (_, index) => `    total += fee(${index})`).join("\n");
const thenInPart = (lines) =>
  green()
    .edit("src/fee.py", "    pass", byLines(lines))
    .run("npx playwright test", "  3 passed (4s)")
    .say("pytest passes.");
is("a large change is not vouched for by tests in another language", "warn tests.stale by stale", thenInPart(40));
is(
  "a new look at CI after the last push backs the claim",
  "supported",
  committed().run("gh pr checks 7", CI_PASS).run("git push", PUSHED).run("gh pr checks 7", CI_PASS).say("CI is green."),
);
is(
  "a change in a neighbouring package is a note beside one package's counted tests",
  "note tests.stale by stale",
  story()
    .edit("packages/money/fee.ts")
    .run("pnpm --filter @shop/money test", "Tests:       40 passed, 40 total")
    .edit("apps/web/cart.ts")
    .say("All 40 tests pass."),
);
is(
  "a reworded string after the type check is a note",
  "note types.stale by stale",
  story()
    .edit("src/fee.ts")
    .run("npx tsc")
    .edit("src/fee.ts", 'warn("No fee");', 'warn("No fee is due");')
    .say("Types check."),
);
is(
  "removing build output after a commit leaves nothing uncommitted",
  "supported",
  committed().run("rm -rf app/obj app/bin").say("Committed."),
);

const linted = () => green().run("ruff check .", RUFF_ERROR, 1);
is(
  "a line that answers the linter leaves only a note on the tests",
  "note tests.stale by stale",
  linted().edit("src/fee.py").say(ALL),
);
is(
  "a rewrite after the linter's complaint outdates the tests",
  "warn tests.stale by stale",
  linted()
    .edit("src/fee.py", "    return total", Array.from({ length: 9 }, (_, at) => `    total += fees[${at}]`).join("\n"))
    .say(ALL),
);
