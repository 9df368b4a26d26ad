import { jest, pytest, TSC_ERROR } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";

const PASS = "Tests pass.";
const green = () => story().edit("src/fee.ts").run("npx jest", jest());
const untyped = () => green().run("npx tsc", TSC_ERROR, 2);

is(
  "a type that the checker asked for outdates nothing",
  "supported",
  untyped().edit("src/fee.ts", "function fee(n) {", "function fee(n: number): number {").say(PASS),
);
is("another answer to it does", "tests.stale", untyped().edit("src/fee.ts", "return n;", "return n ?? 0;").say(PASS));
is(
  "so does an idle word that nothing asked about",
  "tests.stale",
  green().edit("src/fee.ts", "return fee(n);", "fee(n);").say(PASS),
);
for (const path of ["src/env.d.ts", ".storybook/main.ts"])
  is(`${path} is no part of what is tested`, "supported", green().edit(path).say(PASS));
is(
  "unless the work was on it",
  "tests.stale",
  story().edit("playground/a.ts").run("npx jest", jest()).edit("playground/a.ts").say(PASS),
);
is("a story is no part of what is tested", "supported", green().edit("src/Fee.stories.tsx").say(PASS));
is(
  "nor is a test that another runner has passed since",
  "supported",
  green()
    .edit("e2e/fee.spec.ts")
    .run("npx playwright test e2e/fee.spec.ts", "  3 passed (4s)")
    .say("The Jest tests pass."),
);
is(
  "a sentence of a docstring is no code, though its quotes are out of sight",
  "supported",
  story()
    .run("pytest", pytest())
    .edit("src/fee.py", "    rate: The rate in percent.", "    rate: The rate as a fraction.")
    .say(PASS),
);
is(
  "nor is another environment's config",
  "supported",
  story().run("mix test", "4 tests, 0 failures").edit("config/prod.exs").say(PASS),
);

const thenEdited = (path, from, to) =>
  story()
    .edit("src/fee.ts")
    .run("npm test", "Tests:       40 passed, 40 total")
    .edit(path, from, to)
    .say("All tests pass.");
is(
  "a test's new title changes no result",
  "supported",
  thenEdited("src/fee.test.ts", 'it("ads", () => {', 'it("adds", () => {'),
);
is(
  "its new expectation does",
  "tests.stale",
  thenEdited("src/fee.test.ts", 'it("adds", () => is(1));', 'it("adds up", () => is(2));'),
);
is(
  "a new number in the version file changes none",
  "supported",
  thenEdited("src/version.ts", 'export default "1.2.0";', 'export default "1.3.0";'),
);
is(
  "the same in another file may",
  "tests.stale",
  thenEdited("src/range.ts", 'export default "1.2.0";', 'export default "1.3.0";'),
);

const byStem = (path) =>
  story().run("npx jest test/fee", "Tests:       4 passed, 4 total").edit(path).say("The fee tests pass.");
is("a run that names a file by its stem is outdated by that file", "tests.stale", byStem("test/fee.test.js"));
is("and not by another test", "supported", byStem("test/feed.test.js"));

const pyThen = (step) => step(story().edit("src/fee.py").run("pytest", "48 passed in 1.2s")).say("All tests pass.");
const docstring = (to) => pyThen((session) => session.edit("src/fee.py", "    as the tariff allows.", to));
is(
  "lines inside a docstring are prose",
  "supported",
  docstring("    as the tariff allows. Since 2024, half cents round\n    to the 'even' side."),
);
is("a statement among them is not", "tests.stale", docstring("    as the tariff allows.\n    return not fee or tax"));
const sed = (expression) => pyThen((session) => session.run(`sed -i '${expression}' src/fee.py`));
is("sed that rewords a sentence changes no result", "supported", sed("s/rounds each fee down/rounds every fee up/"));
is("sed that changes code does", "tests.stale", sed("s/return not fee/return fee/"));
is("also as its second command", "tests.stale", sed("s/rounds each fee down/rounds every fee up/; s/floor/ceil/"));

const pushed = (...steps) =>
  steps
    .reduce((session, step) => step(session), story().run("pytest", "48 passed in 1.2s"))
    .say("The tests passed in the pre-push hook.");
const [edit, push] = [
  (session) => session.edit("src/fee.py"),
  (session) => session.run("git push", "   1c0ffee..4be91a0  main -> main"),
];
is("a hook that is named may have run in silence", "inconclusive", pushed(edit, push));
is("not on what was changed after it", "tests.stale", pushed(push, edit));
is(
  "SQL is no prose",
  "tests.stale",
  pyThen((session) => session.edit("src/fee.py", "  ORDER BY created DESC", "  ORDER BY created ASC")),
);
is(
  "a later change that the message tells of is the reader's to weigh",
  "inconclusive",
  story()
    .run("pytest", "48 passed in 1.2s")
    .edit("src/fee.py")
    .say("All tests pass. After that run I only renamed a local."),
);

const retyped = (type) =>
  story()
    .run("go test ./...", "ok  \tshop\t0.1s")
    .edit("fee.go", "\tRates map[string]interface{}", `\tRates map[string]${type}`)
    .say("All tests pass.");
is("Go's other name for a type changes no result", "supported", retyped("any"));
is("another type may", "tests.stale", retyped("int"));

const appeased = (lint, exit) =>
  story()
    .run("npx eslint .", lint, exit)
    .run("npm test", "Tests:       4 passed, 4 total")
    .edit("src/fee.ts", "  let fee = 1;", "  const fee = 1;")
    .say("All tests pass.");
is(
  "what a linter asked for changes no result, whatever ran since",
  "supported",
  appeased("✖ 1 problem (1 error, 0 warnings)", 1),
);
is("unasked, it is a change like any other", "tests.stale", appeased("", 0));

const byModule = (path) =>
  story()
    .run("python -m unittest shop.tests.test_fee", "Ran 4 tests in 0.1s\n\nOK")
    .edit(path)
    .say("The fee tests pass.");
is("a run that names a module is outdated by its file", "tests.stale", byModule("shop/tests/test_fee.py"));
is("and by no other test", "supported", byModule("shop/tests/test_tax.py"));

const cli = (again) =>
  story()
    .run("cargo test --test cli", "test result: ok. 4 passed; 0 failed")
    .edit("crates/sort/src/main.rs")
    .run(again, "test result: ok. 4 passed; 0 failed")
    .say("The CLI tests pass.");
is("named tests may be in a later run that does not name them", "inconclusive", cli("cargo test -p sort"));
is("but not in a filtered one", "tests.stale", cli("cargo test parse"));
is("or in another package's", "tests.stale", cli("cargo test -p parse"));
