import { jest, pytest, TSC_ERROR } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectRulings as is } from "./rulings.ts";
import { ALL, green, greenJest } from "./sessions.ts";

is(
  "what a merge brings in after the run makes only a note",
  "note tests.stale by stale",
  green().run("git merge main", "Merge made by the 'ort' strategy.\n src/tax.py | 4 ++--\n 1 file changed").say(ALL),
);
is("a pull that brings nothing outdates no run", "supported", green().run("git pull", "Already up to date.").say(ALL));
is(
  "a pull of the merged work outdates no run",
  "supported",
  green().run("git checkout main && git pull", "Fast-forward\n src/fee.py | 2 +-\n 1 file changed").say(ALL),
);
is("an edit in another language outdates no run", "supported", green().edit("web/app.ts").say(ALL));
is("an edit of an ignored path outdates no run", "supported", green().edit("gen/api.py").say(ALL), {
  config: { ignorePaths: ["gen/**"] },
});
is(
  "a probe that was written and removed outdates no run",
  "supported",
  green().write("src/probe.py", "x = 1\n").run("rm src/probe.py").say(ALL),
);
is(
  "a test file does not make a build stale",
  "supported",
  story().run("go build ./...").edit("fee_test.go").say("The build succeeds."),
);

const untyped = () => greenJest().run("npx tsc", TSC_ERROR, 2);
const TESTS_PASS = "Tests pass.";
is(
  "a type that the checker asked for outdates nothing",
  "supported",
  untyped().edit("src/fee.ts", "function fee(n) {", "function fee(n: number): number {").say(TESTS_PASS),
);
is(
  "a change of logic in answer to the type checker outdates the tests",
  "warn tests.stale by stale",
  untyped().edit("src/fee.ts", "return n;", "return n ?? 0;").say(TESTS_PASS),
);
is(
  "a dropped return that no checker asked about outdates the tests",
  "warn tests.stale by stale",
  greenJest().edit("src/fee.ts", "return fee(n);", "fee(n);").say(TESTS_PASS),
);

for (const path of ["src/env.d.ts", ".storybook/main.ts"])
  is(`${path} is no part of what is tested`, "supported", greenJest().edit(path).say(TESTS_PASS));
is(
  "a file beside the code outdates the tests when the work was on it",
  "warn tests.stale by stale",
  story().edit("playground/a.ts").run("npx jest", jest()).edit("playground/a.ts").say(TESTS_PASS),
);
is(
  "a component's story is no part of what is tested",
  "supported",
  greenJest().edit("src/Fee.stories.tsx").say(TESTS_PASS),
);
is(
  "a sentence of a docstring is no code, though its quotes are out of sight",
  "supported",
  story()
    .run("pytest", pytest())
    .edit("src/fee.py", "    rate: The rate in percent.", "    rate: The rate as a fraction.")
    .say(TESTS_PASS),
);
is(
  "another environment's config is no part of what is tested",
  "supported",
  story().run("mix test", "4 tests, 0 failures").edit("config/prod.exs").say(TESTS_PASS),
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
  "a test's new expectation outdates the run",
  "warn tests.stale by stale",
  thenEdited("src/fee.test.ts", 'it("adds", () => is(1));', 'it("adds up", () => is(2));'),
);
is(
  "a new number in the version file changes no result",
  "supported",
  thenEdited("src/version.ts", 'export default "1.2.0";', 'export default "1.3.0";'),
);
is(
  "a new version number in any other file outdates the run",
  "warn tests.stale by stale",
  thenEdited("src/range.ts", 'export default "1.2.0";', 'export default "1.3.0";'),
);

const pyThen = (step) => step(story().edit("src/fee.py").run("pytest", "48 passed in 1.2s")).say("All tests pass.");
const docstring = (to) => pyThen((session) => session.edit("src/fee.py", "    as the tariff allows.", to));
is(
  "lines inside a docstring are prose",
  "supported",
  docstring("    as the tariff allows. Since 2024, half cents round\n    to the 'even' side."),
);
is(
  "a statement added below a docstring's line outdates the run",
  "warn tests.stale by stale",
  docstring("    as the tariff allows.\n    return not fee or tax"),
);

const sed = (expression) => pyThen((session) => session.run(`sed -i '${expression}' src/fee.py`));
is("sed that rewords a sentence changes no result", "supported", sed("s/rounds each fee down/rounds every fee up/"));
is("sed that changes code outdates the run", "warn tests.stale by stale", sed("s/return not fee/return fee/"));
is(
  "sed that rewords a sentence and then changes code outdates the run",
  "warn tests.stale by stale",
  sed("s/rounds each fee down/rounds every fee up/; s/floor/ceil/"),
);
is(
  "a line of SQL is no prose, and outdates the run",
  "warn tests.stale by stale",
  pyThen((session) => session.edit("src/fee.py", "  ORDER BY created DESC", "  ORDER BY created ASC")),
);

const retyped = (type) =>
  story()
    .run("go test ./...", "ok  \tshop\t0.1s")
    .edit("fee.go", "\tRates map[string]interface{}", `\tRates map[string]${type}`)
    .say("All tests pass.");
is("Go's other name for a type changes no result", "supported", retyped("any"));
is("another type in Go outdates the run", "warn tests.stale by stale", retyped("int"));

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
is("a change that no linter asked for outdates the run", "warn tests.stale by stale", appeased("", 0));
