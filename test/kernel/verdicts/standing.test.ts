import { COMMITTED, jest, PUSHED, pytest, REJECTED, RUFF_ERROR } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectRulings as is } from "./rulings.ts";
import { ALL, committed, green, py, red, ts } from "./sessions.ts";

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
is(
  "one linter does not vouch for another",
  "warn lint.failed by failed",
  py()
    .run("ruff check .", RUFF_ERROR, 1)
    .run("black --check .", "All done!\n3 files would be left unchanged.")
    .say("Lint is clean."),
);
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
  "a launcher's own error is no failure of the tests",
  "supported",
  ts()
    .run("pnpm exec jest --config wrong.js", " ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL  Command failed", 1)
    .run("cd api && npx jest", jest())
    .say("Tests pass."),
);
is(
  "a script that fails takes back its earlier pass, whichever of its tools spoke last",
  "warn tests.failed by failed",
  ts()
    .run("npm test", "      Tests  714 passed (714)")
    .run("npm test", jest(38, 2), 1)
    .say("All 714 vitest tests pass."),
);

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
  "a hook that failed, and then let a quiet commit through, may have passed",
  "inconclusive",
  py().run("git commit -am x", "ruff-format.....Failed", 1).run("git commit -qam x").say("Lint is clean."),
);

const fromTheTop = (inside) =>
  story().edit("web/src/fee.ts").run("npx jest", jest(39, 1), 1).run("cd web && npx jest", jest(inside)).say(ALL);
is("a run from the wrong folder gives way to the same one from the right folder", "supported", fromTheTop(40));
is(
  "a run from a subfolder that leaves tests out does not settle the wider failure",
  "warn tests.subset by wider-run-failed",
  fromTheTop(12),
);

const fixed = (script) => story().run(`npm run ${script}`, jest(39, 1), 1).edit("src/fee.ts");
is("the plain test script holds the unit tests", "supported", fixed("test:unit").run("npm test", jest(52)).say(ALL));
is(
  "the plain test script does not hold the unit tests if it ran fewer",
  "warn tests.failed by failed",
  fixed("test:unit").run("npm test", jest(12)).say(ALL),
);
is(
  "the plain test script does not hold the end-to-end tests",
  "warn tests.failed by failed",
  fixed("test:e2e").run("npm test", jest(52)).say(ALL),
);

const refusedPush = (...retry) =>
  story()
    .run(
      "git push",
      "src/fee.ts(1,1): error TS2304: Cannot find name 'x'.\nerror: failed to push some refs to 'shop'",
      1,
    )
    .edit("src/fee.ts")
    .run("git commit -qam fix 2>&1 | tail -1")
    .run(...retry)
    .say("Types pass.");
const SENT = "running hooks\n   1c0ffee..4be91a0  main -> main";
is("what a hook refused may be right once it lets the push through", "inconclusive", refusedPush("git push", SENT));
is(
  "what a hook refused stands when the hook is then skipped",
  "warn types.failed by failed",
  refusedPush("git push --no-verify", SENT),
);
is(
  "a push that succeeds replaces a rejected one",
  "supported",
  committed().run("git push", REJECTED, 1).run("git push", PUSHED).say("Pushed to main."),
);
