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
